#include "ui/config/key_form.h"

#include "core/base/typed_numbers.h"
#include "core/config/training.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

#include <QActionGroup>

namespace signalbox {
namespace {

/// Whether its values are short enough for fields to share a row.
bool isShort(const Key& key) {
    const QStringList longOnes{"image",   "command",    "config_file",  "arguments",
                               "prepare", "stdout_dir", "instance_type"};
    return !key.holdsMap() && !key.holdsList() && !longOnes.contains(key.name());
}

} // namespace

KeyForm::KeyForm(const std::vector<const Key*>& keys, FormEdits& edits, QWidget* parent)
    : QWidget(parent), edits_(edits), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(8);
    grid_->setVerticalSpacing(12);
    for (const Key* key : keys) {
        if (key->kind == Key::Kind::Section) {
            QLabel* heading = plainLabel(key->label());
            heading->setFont(themeFont(TextSize::Body, true));
            heading->setContentsMargins(0, 12, 0, 0);
            heading->setToolTip(plainToolTip(key->help()));
            cells_.emplace_back(key, heading);
        } else {
            QWidget* cell = cells_.emplace_back(key, new QWidget).second;
            cell->setLayout(labelled(key->label(), makeField(*key)));
            cell->layout()->setContentsMargins({});
        }
    }
    setColumns(2);
}

void KeyForm::setColumns(int columns) {
    if (std::exchange(columns_, columns) == columns)
        return;
    for (int i = 0; i < std::max(columns, grid_->columnCount()); ++i)
        grid_->setColumnStretch(i, int(i < columns));
    int row = -1;
    int taken = columns;
    for (const auto& [key, cell] : cells_) {
        const int span = isShort(*key) ? 1 : columns;
        const int column = taken + span > columns ? 0 : taken;
        row += int(column == 0);
        taken = column + span;
        grid_->removeWidget(cell);
        grid_->addWidget(cell, row, column, 1, span);
    }
}

QWidget* KeyForm::makeField(const Key& key) {
    if (key.holdsMap() || key.holdsList()) {
        tables_.push_back(new EntryTable(key, edits_));
        tables_.back()->present({});
        return tables_.back();
    }
    if (key.name() == u"priority")
        return makePriority(key);
    auto* field = new SuggestingField;
    field->setObjectName(key.dottedPath);
    field->setPlaceholderText(tr("e.g. %1").arg(QString::fromUtf8(key.example)));
    edits_.enrol(field);
    fields_.emplace_back(&key, field);
    connect(field, &SuggestingField::edited, this, [this, &key, field](const QString& typed) {
        const bool isAmount = key.kind == Key::Kind::Size || key.kind == Key::Kind::Duration;
        const QString text = isAmount ? withDecimalPoint(typed) : typed;
        edits_.change(field, [&](const YamlEdits& editor, const YamlDocument& base) -> std::optional<TextEdits> {
            if (!text.isEmpty())
                return editor.set(key.path(), text);
            if (!base.find(key.path()))
                return std::nullopt;
            const TextEdits removal = editor.remove(key.path());
            return editor.result(removal) ? removal : editor.set(key.path(), text);
        });
    });
    return field;
}

QWidget* KeyForm::makePriority(const Key& key) {
    priority_ = menuButton({}, new QMenu(this));
    priority_->setObjectName(key.dottedPath);
    priority_->setToolTip(plainToolTip(key.help()));
    priority_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* choices = new QActionGroup(this);
    for (const auto& [value, word] : {std::pair(QStringLiteral("low"), tr("Low", "priority")),
                                      std::pair(QStringLiteral("normal"), tr("Normal", "priority")),
                                      std::pair(QStringLiteral("high"), tr("High", "priority"))}) {
        QAction* choice = choices->addAction(word);
        choice->setData(value);
        choice->setCheckable(true);
    }
    priority_->menu()->addActions(choices->actions());
    connect(choices, &QActionGroup::triggered, this, [this, &key](const QAction* choice) {
        edits_.change(nullptr, [&](const YamlEdits& editor, const YamlDocument& base) -> std::optional<TextEdits> {
            const QString value = choice->data().toString();
            if (!base.find(key.path()) && value == Training::read(base).priority)
                return std::nullopt;
            return editor.set(key.path(), value);
        });
    });
    return priority_;
}

void KeyForm::present(const Checked& checked) {
    for (QAction* choice : priority_ ? priority_->menu()->actions() : QList<QAction*>()) {
        if (choice->data() != checked.training.priority)
            continue;
        choice->setChecked(true);
        priority_->setText(choice->text());
        priority_->setAccessibleDescription(choice->text());
    }
    for (const auto& [key, field] : fields_) {
        const YamlMember member = checked.document.find(key->path());
        const YamlNode::Kind kind = member ? member.value().kind : YamlNode::Kind::Null;
        edits_.display(field, kind == YamlNode::Kind::Null     ? QString()
                              : kind == YamlNode::Kind::Scalar ? member.value().text
                                                               : member.value().span.of(checked.document.text));
        const auto missing = std::ranges::find(checked.problems.all(), QString(key->dottedPath), &Problem::missingKey);
        field->setProblem(member ? errorWithin(checked.problems, member.entry->span())
                          : missing != checked.problems.all().end() ? missing->message
                                                                    : QString(),
                          key->help());
    }
    for (EntryTable* table : tables_)
        table->present(checked);
}

void KeyForm::suggest(const std::function<QStringList(const Key&)>& suggestions) {
    for (const auto& [key, field] : fields_)
        field->setSuggestions(suggestions(*key));
    for (EntryTable* table : tables_)
        table->suggest(suggestions);
}

} // namespace signalbox
