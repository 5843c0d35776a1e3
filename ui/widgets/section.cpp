#include "ui/widgets/section.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace signalbox {

Section::Section(const QString& title, QWidget* parent) : QWidget(parent), body_(new QVBoxLayout(this)) {
    setAccessibleName(title);
    QLabel* label = plainLabel(title);
    label->setFont(themeFont(TextSize::Body, true));
    label->setMinimumHeight(24);
    heading_->setSpacing(12);
    heading_->addWidget(label);
    if (title.isEmpty())
        label->hide();
    body_->setContentsMargins(16, 12, 16, 16);
    body_->setSpacing(8);
    body_->addLayout(heading_);
}

void Section::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().divider);
    painter.setBrush(Theme::current().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace signalbox
