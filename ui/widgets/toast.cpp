#include "ui/widgets/toast.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace signalbox {

Toast::Toast(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& text) {
    const QSize room = parentWidget()->size();
    text_ = fontMetrics().elidedText(text, Qt::ElideMiddle, room.width() - 96);
    setAccessibleName(text);
    resize(fontMetrics().horizontalAdvance(text_) + 32, fontMetrics().height() + 20);
    move((room.width() - width()) / 2, room.height() - height() - 24);
    raise();
    show();
    update();
    timer_.start(4000);
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.text);
    painter.drawRoundedRect(rect(), 8, 8);
    painter.setPen(theme.card);
    painter.drawText(rect(), Qt::AlignCenter, text_);
}

} // namespace signalbox
