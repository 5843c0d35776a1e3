#include "ui/widgets/pill.h"

#include <QPainter>

namespace signalbox {

Pill::Pill(QWidget* parent) : QWidget(parent) {
    setFont(themeFont(TextSize::Small));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Pill::setStatus(const QString& text, QColor Theme::*colour) {
    if (text == text_ && colour == colour_)
        return;
    text_ = text;
    colour_ = colour;
    setAccessibleName(text);
    updateGeometry();
    update();
}

QSize Pill::sizeHint() const {
    return {steadyWidth(fontMetrics(), text_) + 36, std::max(24, fontMetrics().height() + 6)};
}

void Pill::paintEvent(QPaintEvent* /*event*/) {
    const QColor colour = Theme::current().*colour_;
    const double radius = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour, 0.13));
    painter.drawRoundedRect(rect(), radius, radius);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(13, radius), 3.5, 3.5);
    painter.setPen(colour);
    painter.drawText(rect().adjusted(23, 0, 0, 0), Qt::AlignVCenter, text_);
}

} // namespace signalbox
