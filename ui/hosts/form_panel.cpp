#include "ui/hosts/form_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/leading_button.h"
#include "ui/widgets/section.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace signalbox {

constexpr int kWidestForm = 720;

FormPanel::FormPanel(const QString& title, const QString& verb, QWidget* parent)
    : QWidget(parent), area_(new QScrollArea), problem_(wrappedLabel({})), button_(leadingButton(verb)) {
    auto* card = new Section(title);
    form_ = card->body();
    QVBoxLayout* column = scrolledColumn(*area_);
    // Limiting the card instead would have its wrapped text measured at a width that it does not get.
    area_->widget()->setMaximumWidth(kWidestForm + 32);
    column->addWidget(card);
    column->addStretch();

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(area_, 1);
    problem_->setProperty("error", true);
    connect(button_, &QPushButton::clicked, this, [this] { submit(); });
}

void FormPanel::addFoot() {
    auto* cancel = new QPushButton(tr("Cancel"));
    auto* foot = new QWidget;
    foot->setMaximumWidth(kWidestForm + 32);
    auto* row = new QHBoxLayout(foot);
    row->setContentsMargins(16, 8, 16, 12);
    row->setSpacing(8);
    row->addWidget(problem_, 1);
    row->addWidget(cancel, 0, Qt::AlignBottom);
    row->addWidget(button_, 0, Qt::AlignBottom);
    layout()->addWidget(foot);
    connect(cancel, &QPushButton::clicked, this, &FormPanel::cancelled);
}

void FormPanel::addRow(const QList<QLayout*>& parts) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QLayout* part : parts)
        row->addLayout(part, 1);
    form_->addLayout(row);
}

void FormPanel::addHeading(const QString& text, const QString& note) {
    QLabel* heading = plainLabel(text);
    heading->setFont(themeFont(TextSize::Body, true));
    form_->addSpacing(8);
    form_->addWidget(heading);
    if (!note.isEmpty())
        form_->addWidget(wrappedLabel(note, true));
}

void FormPanel::focusOn(QWidget& field) {
    field.setFocus();
    area_->ensureWidgetVisible(&field);
}

void FormPanel::keyPressEvent(QKeyEvent* event) {
    auto* focused = qobject_cast<QAbstractButton*>(focusWidget());
    if (event->key() == Qt::Key_Escape)
        emit cancelled();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        (focused && !focused->isCheckable() ? focused : button_)->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace signalbox
