#include "ui/shell/keyboard_frame.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPushButton>
#include <QToolButton>

namespace signalbox {
namespace {

bool isTabStop(const QWidget& widget, const QWidget& within) {
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy() && widget.isVisible() &&
           widget.isEnabled() && within.isAncestorOf(&widget);
}

} // namespace

KeyboardFrame::KeyboardFrame() {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if ((qobject_cast<QPushButton*>(now) || qobject_cast<QToolButton*>(now)) && isAncestorOf(now))
            now->installEventFilter(this);
    });
}

void KeyboardFrame::enter(QWidget& page) {
    QWidget* target = &page;
    while (target->focusProxy())
        target = target->focusProxy();
    if (!isTabStop(*target, page)) {
        // The tallest is the content, and among the buttons of an empty page the first.
        target = nullptr;
        for (QWidget* control : page.findChildren<QWidget*>()) {
            if (isTabStop(*control, page) && (!target || control->height() > target->height()))
                target = control;
        }
    }
    if (!target)
        return;
    // Lists outline their item only after a key has moved the focus, and charts only for the reason given here.
    page.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    target->clearFocus();
    target->setFocus(Qt::TabFocusReason);
}

// Qt's own search takes a page for its focus proxy, and so jumps over all that the page has above that.
bool KeyboardFrame::focusNextPrevChild(bool next) {
    const auto step = next ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    const QWidget* start = window()->focusWidget() ? window()->focusWidget() : this;
    for (QWidget* widget = (start->*step)(); widget != start; widget = (widget->*step)()) {
        if (isTabStop(*widget, *this)) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

// Outside a dialog, Qt presses a button only for Space.
bool KeyboardFrame::eventFilter(QObject* watched, QEvent* event) {
    const auto* press = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!press || (press->key() != Qt::Key_Return && press->key() != Qt::Key_Enter) ||
        press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::ShiftModifier))
        return false;
    if (!press->isAutoRepeat())
        static_cast<QAbstractButton*>(watched)->click();
    return true;
}

} // namespace signalbox
