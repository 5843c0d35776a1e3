#pragma once

#include "core/config/keys.h"

#include <QCompleter>

class QKeyEvent;
class QStringListModel;

namespace signalbox {

class YamlEditor;

/// Offers the keys, or the values, that could stand where the user is typing.
class YamlCompleter : public QCompleter {
    Q_OBJECT

public:
    using Suggestions = std::function<QStringList(const Key&)>;

    explicit YamlCompleter(YamlEditor* editor);

    void setSuggestions(Suggestions suggestions) { suggestions_ = std::move(suggestions); }
    /// Shows what fits, even where nothing has been typed yet.
    void offer();
    /// Whether the key is one for the list that is showing.
    [[nodiscard]] bool takes(const QKeyEvent& event) const;
    /// For each key that the editor has handled.
    void follow(const QKeyEvent& event);

private:
    void refresh(bool asked);
    void insert(const QString& choice);

    YamlEditor* editor_;
    QStringListModel* choices_;
    Suggestions suggestions_;
};

} // namespace signalbox
