#include "ui/widgets/text_line.h"

#include <QPainter>

namespace signalbox {

TextLine::TextLine(TextSize size, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setFont(themeFont(size, size >= TextSize::Heading));
}

void TextLine::set(const QString& text, QColor Theme::*colour) {
    setText(text);
    if (std::exchange(colour_, colour) != colour)
        update();
}

QSize TextLine::minimumSizeHint() const {
    return QLabel::minimumSizeHint().boundedTo({48, QWIDGETSIZE_MAX});
}

bool TextLine::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip)
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    return QLabel::event(event);
}

void TextLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(Theme::current().*colour_);
    const bool isPath = text().contains(u'/') && !text().contains(u' '); // Its last name matters most.
    const bool fits = sizeHint().width() <= width();
    painter.drawText(rect(), int(alignment()),
                     fits ? text()
                          : fontMetrics().elidedText(text(), isPath ? Qt::ElideMiddle : Qt::ElideRight, width()));
}

} // namespace signalbox
