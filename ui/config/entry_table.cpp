#include "ui/config/entry_table.h"

#include "core/config/yaml_scalar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggesting_field.h"

namespace signalbox {

QString errorWithin(const Problems& problems, TextSpan span) {
    const auto found = std::ranges::find_if(problems.all(), [span](const Problem& problem) {
        return problem.severity == Problem::Severity::Error && problem.code != u"missing-key" &&
               span.touches(problem.span.begin);
    });
    return found == problems.all().end() ? QString() : found->message;
}

EntryTable::EntryTable(const Key& key, FormEdits& edits, QWidget* parent)
    : QWidget(parent), key_(key), edits_(edits), column_(new QVBoxLayout(this)), more_(wrappedLabel({}, true)) {
    setObjectName(key.dottedPath);
    column_->setContentsMargins({});
    column_->setSpacing(4);
    column_->addWidget(more_);
    more_->hide();
}

QStringList EntryTable::pathIn(const YamlDocument& document) const {
    // Starting an environment beside params would switch those off.
    return key_.kind == Key::Kind::Variables ? QStringList{Training::environmentKey(document)} : key_.path();
}

YamlValue EntryTable::valueOf(const QString& typed) const {
    if (key_.kind != Key::Kind::Sweep)
        return typed;
    // Read as the inside of a YAML list, so that quotes can hold a comma.
    const YamlDocument list = YamlDocument::parse(u'[' + typed + u']');
    QStringList items;
    for (const YamlMember& item : list.members({}))
        items.append(item.value().isCollection() ? item.value().span.of(list.text) : item.value().text);
    return list.problems.all().empty() ? items : typed.split(u',');
}

TextEdits EntryTable::setValue(const YamlEdits& editor, const YamlDocument& base, size_t index,
                               const QString& typed) const {
    const QStringList path = pathIn(base);
    const YamlMember member = base.members(path).at(index);
    const YamlNode& old = *member.entry->value;
    // A new row starts as "", whose quotes nobody chose. A dataset's id keeps them, so that no tool reads a number.
    if ((key_.kind == Key::Kind::Variables || key_.kind == Key::Kind::NamedFolders ||
         key_.kind == Key::Kind::Stagings) &&
        old.span.of(base.text) == u"\"\"" && member.owner == base.find(path).entry->value.get())
        return {{old.span, writtenScalar(typed, member.owner->style == YamlNode::Style::Flow)}};
    return editor.setAt(path, index, valueOf(typed));
}

QString EntryTable::textOf(const YamlNode& value, const YamlDocument& document) const {
    if (key_.kind != Key::Kind::Sweep || value.kind != YamlNode::Kind::List)
        return value.kind != YamlNode::Kind::Scalar
                   ? (value.kind == YamlNode::Kind::Null ? QString() : value.span.of(document.text))
               : key_.kind == Key::Kind::Variables ? value.passedText()
                                                   : value.text;
    QStringList items;
    for (const YamlMember& item : value.members())
        items.append(writtenScalar(item.value().passedText(), true));
    return items.join(u", ");
}

void EntryTable::addRow() {
    const size_t index = rows_.size();
    const Row row{new QWidget, new SuggestingField, new SuggestingField,
                  iconButton(QStringLiteral("close"), tr("Remove"))};
    auto* line = new QHBoxLayout(row.widget);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->addWidget(row.name, 2);
    line->addWidget(row.value, 3);
    line->addWidget(row.remove);
    QSizePolicy keepsPlace = row.remove->sizePolicy();
    keepsPlace.setRetainSizeWhenHidden(true);
    row.remove->setSizePolicy(keepsPlace);
    row.name->setVisible(key_.holdsMap());
    row.name->setObjectName(QStringLiteral("%1.name%2").arg(key_.dottedPath).arg(index));
    row.value->setObjectName(QStringLiteral("%1.value%2").arg(key_.dottedPath).arg(index));
    row.remove->setObjectName(QStringLiteral("%1.remove%2").arg(key_.dottedPath).arg(index));
    row.name->setAccessibleName(key_.label() + ": " + tr("Name"));
    row.value->setAccessibleName(key_.label() + ": " + tr("Value"));
    edits_.enrol(row.name);
    edits_.enrol(row.value);
    column_->insertWidget(int(index), row.widget);
    if (index > 0) {
        setTabOrder(rows_.back().remove, row.name);
        setTabOrder(row.name, row.value);
        setTabOrder(row.value, row.remove);
    }
    rows_.push_back(row);

    connect(row.name, &SuggestingField::edited, this, [this, row, index](const QString& name) {
        row.value->setEnabled(true); // A quick Tab must not skip it.
        edits_.change(row.name, [&](const YamlEdits& editor, const YamlDocument& base) -> std::optional<TextEdits> {
            if (index < base.members(pathIn(base)).size())
                return editor.renameAt(pathIn(base), index, name);
            return name.isEmpty() ? std::nullopt : std::optional(editor.addEntry(pathIn(base), name, valueOf({})));
        });
    });
    connect(row.value, &SuggestingField::edited, this, [this, row, index](const QString& text) {
        edits_.change(row.value, [&](const YamlEdits& editor, const YamlDocument& base) -> std::optional<TextEdits> {
            if (index < base.members(pathIn(base)).size())
                return setValue(editor, base, index, text);
            return text.isEmpty() ? std::nullopt : std::optional(editor.addItem(pathIn(base), text));
        });
    });
    connect(row.remove, &QToolButton::clicked, this, [this, index] {
        edits_.change(nullptr, [&](const YamlEdits& editor, const YamlDocument& base) {
            return editor.removeAt(pathIn(base), index);
        });
    });
}

void EntryTable::presentRow(const Row& row, const YamlMember& member, const Checked& checked) {
    const QString add = key_.kind == Key::Kind::Datasets || key_.kind == Key::Kind::Stagings ? tr("Add an alias")
                        : key_.kind == Key::Kind::NamedFolders                               ? tr("Add an id")
                        : key_.kind == Key::Kind::Paths ? tr("Add a path or a glob")
                        : key_.kind == Key::Kind::Words ? tr("Add an option")
                                                        : tr("Add a variable");
    edits_.display(row.name, member ? member.name() : QString());
    edits_.display(row.value, member ? textOf(member.value(), checked.document) : QString());
    row.name->setPlaceholderText(member ? QString() : add);
    row.value->setPlaceholderText(key_.kind == Key::Kind::Sweep ? tr("e.g. %1").arg(QStringLiteral("1, 2, 3"))
                                  : !member && key_.holdsList() ? add
                                                                : QString());
    row.value->setSuggestions(member && suggestions_ ? suggestions_(key_) : QStringList());
    row.value->setEnabled(member || key_.holdsList());
    row.remove->setVisible(bool(member));
    const bool named = member && member.entry->key;
    row.name->setProblem(named ? errorWithin(checked.problems, member.entry->key->span) : QString(), key_.help());
    row.value->setProblem(member ? errorWithin(checked.problems, member.entry->value->span) : QString(), key_.help());
}

void EntryTable::present(const Checked& checked) {
    constexpr size_t kMostRows = 100;
    const std::vector<YamlMember> members = checked.document.members(pathIn(checked.document));
    const size_t wanted = std::min(members.size() + 1, kMostRows);
    for (; rows_.size() > wanted; rows_.pop_back()) {
        rows_.back().widget->hide();
        rows_.back().widget->setParent(nullptr);
        rows_.back().widget->deleteLater();
    }
    while (rows_.size() < wanted)
        addRow();
    for (size_t i = 0; i < wanted; ++i)
        presentRow(rows_[i], i < members.size() ? members[i] : YamlMember(), checked);
    more_->setText(tr("Further rows are shown only in the text."));
    more_->setVisible(members.size() >= kMostRows);
}

} // namespace signalbox
