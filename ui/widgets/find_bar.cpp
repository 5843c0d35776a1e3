#include "ui/widgets/find_bar.h"

#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace signalbox {

FindBar::FindBar(QWidget* parent)
    : QWidget(parent), field_(new QLineEdit), status_(plainLabel({}, TextSize::Small, true)) {
    status_->setObjectName("findStatus");
    field_->setObjectName("findText");
    field_->setPlaceholderText(tr("Find"));
    field_->setAccessibleName(tr("Find"));
    QToolButton* previous = iconButton(QStringLiteral("chevron-up"), tr("Previous match"));
    QToolButton* next = iconButton(QStringLiteral("chevron-down"), tr("Next match"));
    QToolButton* close = iconButton(QStringLiteral("close"), tr("Close"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(11, 7, 11, 4);
    row->setSpacing(4);
    row->addWidget(field_, 1);
    for (QWidget* control : std::initializer_list<QWidget*>{status_, previous, next, close})
        row->addWidget(control);
    connect(field_, &QLineEdit::textChanged, this, [this] { emit wanted(Step::Here); });
    connect(previous, &QToolButton::clicked, this, [this] { emit wanted(Step::Previous); });
    connect(next, &QToolButton::clicked, this, [this] { emit wanted(Step::Next); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    hide();
}

void FindBar::open(const QString& text) {
    show();
    if (!text.isEmpty())
        field_->setText(text);
    field_->selectAll();
    field_->setFocus();
}

QString FindBar::text() const {
    return field_->text();
}

void FindBar::setStatus(const QString& status) {
    status_->setText(status);
}

void FindBar::setMatches(int current, int count) {
    if (count == 0)
        setFound(false);
    else
        setStatus(current == 0 ? tr("%Ln match(es)", nullptr, count) : tr("%L1 of %L2").arg(current).arg(count));
}

void FindBar::dismiss() {
    hide();
    emit closed();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_F3)
        emit wanted(event->modifiers().testFlag(Qt::ShiftModifier) ? Step::Previous : Step::Next);
    else
        QWidget::keyPressEvent(event);
}

} // namespace signalbox
