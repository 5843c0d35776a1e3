#include "ui/config/yaml_completer.h"

#include "core/config/typing_help.h"
#include "core/config/yaml_scalar.h"
#include "ui/config/yaml_editor.h"
#include "ui/widgets/controls.h"

#include <QAbstractItemView>
#include <QStringListModel>

namespace signalbox {

YamlCompleter::YamlCompleter(YamlEditor* editor)
    : QCompleter(editor), editor_(editor), choices_(new QStringListModel(this)) {
    setModel(choices_);
    setWidget(editor);
    setUpCompleter(*this);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &YamlCompleter::insert);
}

void YamlCompleter::offer() {
    editor_->setFocus();
    refresh(true);
}

bool YamlCompleter::takes(const QKeyEvent& event) const {
    return popup()->isVisible() &&
           QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(event.key());
}

void YamlCompleter::follow(const QKeyEvent& event) {
    const bool typed = !event.text().isEmpty() && event.text()[0].isPrint();
    if (typed || (event.key() == Qt::Key_Backspace && popup()->isVisible()))
        refresh(false);
    else if (event.key() != Qt::Key_Shift)
        popup()->hide();
}

void YamlCompleter::refresh(bool asked) {
    const QString text = editor_->text();
    const TypingPlace place = TypingPlace::at(text, editor_->textCursor().position());
    QStringList choices = place.valueOf && suggestions_ ? suggestions_(*place.valueOf) : QStringList();
    for (const Key* key : place.keys)
        choices.append(key->name());
    const QString typed = place.word.of(text);
    choices_->setStringList(choices);
    setCompletionPrefix(typed);
    // Enter after a value of the user's own must start a line, so a value is offered unasked only if it is a name.
    const bool isName = !place.valueOf || (!choices.contains(typed) && !typed.isEmpty() &&
                                           (typed[0].isLetter() || place.valueOf->kind == Key::Kind::Datasets));
    if (completionCount() == 0 || (!asked && (typed.isEmpty() || !isName))) {
        popup()->hide();
        return;
    }
    popup()->setFont(editor_->font());
    QRect beside = editor_->cursorRect().translated(editor_->viewport()->pos());
    beside.moveLeft(beside.left() - editor_->fontMetrics().horizontalAdvance(typed) - 8);
    beside.setWidth(std::max(popup()->sizeHintForColumn(0) + 24, 160));
    complete(beside);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void YamlCompleter::insert(const QString& choice) {
    QTextCursor cursor = editor_->textCursor();
    const TypingPlace place = TypingPlace::at(editor_->text(), cursor.position());
    const auto key = std::ranges::find(place.keys, choice, &Key::name);
    if (!place.valueOf && key == place.keys.end())
        return;
    cursor.setPosition(int(place.word.begin));
    const QString below = ":\n" + QString(cursor.positionInBlock() + 2, u' ');
    cursor.setPosition(int(place.word.end), QTextCursor::KeepAnchor);
    // An id of digits gets quotes, so that no tool reads a number.
    const bool isNumber = place.valueOf && place.valueOf->kind == Key::Kind::Datasets && looksLikeNoText(choice);
    cursor.insertText(isNumber        ? quotedScalar(choice)
                      : place.valueOf ? writtenScalar(choice, false)
                                      : choice + ((*key)->holdsList()  ? below + "- "
                                                  : (*key)->holdsMap() ? below
                                                                       : ": "));
    editor_->setTextCursor(cursor);
}

} // namespace signalbox
