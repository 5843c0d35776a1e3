#pragma once

#include "ui/config/entry_table.h"

class QGridLayout;
class QPushButton;

namespace signalbox {

/// A field or a table for each of some keys of the file. The text is the document, and the form only shows it.
class KeyForm : public QWidget {
    Q_OBJECT

public:
    KeyForm(const std::vector<const Key*>& keys, FormEdits& edits, QWidget* parent = nullptr);

    /// How many fields with short values share a row. At first two do.
    void setColumns(int columns);
    void present(const Checked& checked);
    void suggest(const std::function<QStringList(const Key&)>& suggestions);

private:
    [[nodiscard]] QWidget* makeField(const Key& key);
    /// Its values are words of a language, unlike those of the other keys.
    [[nodiscard]] QWidget* makePriority(const Key& key);

    FormEdits& edits_;
    QGridLayout* grid_;
    int columns_ = 0;
    std::vector<std::pair<const Key*, QWidget*>> cells_;
    std::vector<std::pair<const Key*, SuggestingField*>> fields_;
    std::vector<EntryTable*> tables_;
    QPushButton* priority_ = nullptr;
};

} // namespace signalbox
