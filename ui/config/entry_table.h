#pragma once

#include "core/config/check.h"
#include "core/config/keys.h"
#include "ui/config/form_edits.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace signalbox {

/// The rows of one map or list of the file, and an empty one below them that adds another.
class EntryTable : public QWidget {
    Q_OBJECT

public:
    EntryTable(const Key& key, FormEdits& edits, QWidget* parent = nullptr);

    void present(const Checked& checked);
    void suggest(const std::function<QStringList(const Key&)>& suggestions) { suggestions_ = suggestions; }

private:
    struct Row {
        QWidget* widget = nullptr;
        SuggestingField* name = nullptr; ///< Hidden in a list.
        SuggestingField* value = nullptr;
        QToolButton* remove = nullptr;
    };

    void addRow();
    void presentRow(const Row& row, const YamlMember& member, const Checked& checked);
    [[nodiscard]] QStringList pathIn(const YamlDocument& document) const;
    [[nodiscard]] YamlValue valueOf(const QString& typed) const;
    [[nodiscard]] TextEdits setValue(const YamlEdits& editor, const YamlDocument& base, size_t index,
                                     const QString& typed) const;
    [[nodiscard]] QString textOf(const YamlNode& value, const YamlDocument& document) const;

    const Key& key_;
    FormEdits& edits_;
    QVBoxLayout* column_;
    QLabel* more_;
    std::vector<Row> rows_;
    std::function<QStringList(const Key&)> suggestions_;
};

/// The message of the first error that starts within `span`.
[[nodiscard]] QString errorWithin(const Problems& problems, TextSpan span);

} // namespace signalbox
