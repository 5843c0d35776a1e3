#include "ui/widgets/pill.h"

#include <QPainter>

namespace signalbox {

Pill::Pill(QWidget* parent) : QWidget(parent) {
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

QSize Pill::sizeFor(const QString& text) {
    const QFontMetrics metrics(themeFont(TextSize::Small));
    return {steadyWidth(metrics, text) + 36, std::max(24, metrics.height() + 6)};
}

void Pill::paint(QPainter& painter, const QRect& place, const QString& text, QColor Theme::*tone) {
    const QColor colour = Theme::current().*tone;
    const double radius = place.height() / 2.0;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour, 0.13));
    painter.drawRoundedRect(place, radius, radius);
    painter.setBrush(colour);
    painter.drawEllipse(place.topLeft() + QPointF(13, radius), 3.5, 3.5);
    painter.setPen(colour);
    painter.setFont(themeFont(TextSize::Small));
    painter.drawText(place.adjusted(23, 0, 0, 0), Qt::AlignVCenter, text);
}

void Pill::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, rect(), text_, colour_);
}

} // namespace signalbox
