#include "ui/config/key_form.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

namespace signalbox {
namespace {

/// Whether its values are short enough for two fields to share a row.
bool isShort(const Key& key) {
    const QStringList longOnes{"image",   "command",    "config_file",  "arguments",
                               "prepare", "stdout_dir", "instance_type"};
    return !key.holdsMap() && !key.holdsList() && !longOnes.contains(key.name());
}

} // namespace

KeyForm::KeyForm(const std::vector<const Key*>& keys, FormEdits& edits, QWidget* parent)
    : QWidget(parent), edits_(edits) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(12);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int row = -1;
    bool hasRoom = false;
    for (const Key* key : keys) {
        const bool beside = hasRoom && isShort(*key);
        row += int(!beside);
        hasRoom = isShort(*key) && !beside;
        if (key->kind == Key::Kind::Section) {
            QLabel* heading = plainLabel(key->label());
            heading->setFont(themeFont(TextSize::Body, true));
            heading->setContentsMargins(0, 12, 0, 0);
            heading->setToolTip(plainToolTip(key->help()));
            grid->addWidget(heading, row, 0, 1, 2);
        } else {
            grid->addLayout(labelled(key->label(), makeField(*key)), row, int(beside), 1, isShort(*key) ? 1 : 2);
        }
    }
}

QWidget* KeyForm::makeField(const Key& key) {
    if (key.holdsMap() || key.holdsList()) {
        tables_.push_back(new EntryTable(key, edits_));
        tables_.back()->present({});
        return tables_.back();
    }
    auto* field = new SuggestingField;
    field->setObjectName(key.dottedPath);
    field->setPlaceholderText(tr("e.g. %1").arg(QString::fromUtf8(key.example)));
    edits_.enrol(field);
    fields_.emplace_back(&key, field);
    connect(field, &SuggestingField::edited, this, [this, &key, field](const QString& text) {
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

void KeyForm::present(const Checked& checked) {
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
}

} // namespace signalbox
