#include "ui/shell/drop_hint.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace signalbox {

DropHint::DropHint(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void DropHint::cover() {
    setGeometry(parentWidget()->rect());
    raise();
    show();
}

void DropHint::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 2, Qt::DashLine));
    painter.setBrush(faded(theme.selection, 0.94));
    painter.drawRoundedRect(rect().adjusted(8, 8, -8, -8), 8, 8);
    painter.setFont(themeFont(TextSize::Display, true));
    painter.drawText(rect(), Qt::AlignCenter, tr("Drop to open"));
}

} // namespace signalbox
