#include "ui/config/form_edits.h"

#include "ui/widgets/suggesting_field.h"

#include <QKeyEvent>

namespace signalbox {

FormEdits::FormEdits(std::function<QString()> read, Write write, QObject* parent)
    : QObject(parent), read_(std::move(read)), write_(std::move(write)) {}

bool FormEdits::isTypingIn(const SuggestingField* field) const {
    return field && field == field_ && read_() == written_;
}

void FormEdits::change(SuggestingField* field, const Change& change) {
    if (!isTypingIn(field)) {
        written_ = read_();
        base_ = YamlDocument::parse(written_);
        hasWritten_ = false;
    }
    field_ = field;
    const YamlEdits editor(base_);
    const std::optional<TextEdits> edits = change(editor, base_);
    const std::optional<QString> text = edits ? editor.result(*edits) : base_.text;
    if (!text) {
        field_ = nullptr;
        emit refused();
        emit settled();
    } else if (std::exchange(written_, *text) != *text) {
        write_(*text, std::exchange(hasWritten_, true));
    }
}

void FormEdits::enrol(SuggestingField* field) {
    field->installEventFilter(this);
}

void FormEdits::display(SuggestingField* field, const QString& text) {
    // Undo ends the typing, which Redo must not resume by bringing its text back.
    if (field == field_ && !isTypingIn(field))
        field_ = nullptr;
    if (field->text() != text && !isTypingIn(field)) {
        field->setText(text);
        if (!field->hasFocus())
            field->setCursorPosition(0);
    }
}

bool FormEdits::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut && watched == field_ &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        field_ = nullptr;
        QMetaObject::invokeMethod(this, &FormEdits::settled, Qt::QueuedConnection);
    }
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
}

} // namespace signalbox
