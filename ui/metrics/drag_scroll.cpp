#include "ui/metrics/drag_scroll.h"

#include <QDropEvent>
#include <QScrollBar>
#include <QWindow>

#include <algorithm>

namespace signalbox {

DragScroll::DragScroll(QAbstractScrollArea& area) : area_(area) {
    // The window hears of every move, also over headings and gaps, which take no drops.
    area.window()->windowHandle()->installEventFilter(this);
    connect(&timer_, &QTimer::timeout, this, [this] {
        QScrollBar* bar = area_.verticalScrollBar();
        bar->setValue(bar->value() + speed_);
    });
    timer_.start(16);
}

bool DragScroll::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int kEdge = 48;
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove) {
        const QPoint at = area_.mapFrom(area_.window(), static_cast<QDropEvent*>(event)->position().toPoint());
        const int beyond = at.y() - std::clamp(at.y(), kEdge, std::max(area_.height() - kEdge, kEdge));
        speed_ = at.x() < 0 ? 0 : std::clamp(beyond / 3, -24, 24);
    } else if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop) {
        speed_ = 0;
    }
    return false;
}

} // namespace signalbox
