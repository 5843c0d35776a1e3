#include "ui/charts/chart_view.h"

#include "ui/charts/picking.h"

#include <QApplication>
#include <QMouseEvent>

namespace signalbox {
namespace {

/// The values from one position to another, or the scale's own range if those cannot be shown.
Interval between(const Scale& scale, double from, double to) {
    const Interval range{scale.value(std::min(from, to)), scale.value(std::max(from, to))};
    const bool usable = scale.canShow(range.low) && scale.canShow(range.high) && widened(range, scale.log()) == range;
    return usable ? range : scale.range();
}

Interval shifted(const Scale& scale, double by) {
    return between(scale, by, scale.length() + by);
}

Interval scaled(const Scale& scale, double around, double factor) {
    return between(scale, around - around * factor, around + (scale.length() - around) * factor);
}

} // namespace

ChartView::ChartView(WorkerPool& pool, QWidget* parent) : Plot(pool, parent) {
    viewport()->setMouseTracking(true);
    connect(this, &Plot::frameShown, this, [this] {
        if (pointer_)
            point();
        else if (crosshair_)
            rows_ = readoutAt(*frame(), *crosshair_);
    });
}

ChartView::~ChartView() {
    delete popup_;
}

void ChartView::setCrosshair(std::optional<double> x) {
    if (std::exchange(crosshair_, x) == x)
        return;
    rows_ = x && frame() ? readoutAt(*frame(), *x) : std::vector<ReadoutRow>();
    viewport()->update();
}

void ChartView::stopPointing() {
    if (popup_)
        popup_->hide();
    aimed_.reset();
    if (!std::exchange(pointer_, std::nullopt))
        return;
    setCrosshair(std::nullopt);
    emit crosshairMoved(std::nullopt);
}

void ChartView::point() {
    aimed_ = canPoint() && !(drag_ && drag_->moved) ? pointUnder(*frame(), positionOf(*pointer_)) : std::nullopt;
    crosshair_ = aimed_ ? std::optional(aimed_->x) : std::nullopt;
    rows_ = aimed_ ? readoutAt(*frame(), aimed_->x) : std::vector<ReadoutRow>();
    if (!popup_)
        popup_ = new ReadoutPopup(window());
    if (aimed_) {
        const QPoint anchor(qRound(pixelOf(aimed_->x, frame()->y.range().low).x()), plotArea().top() + 4);
        popup_->present(*frame(), rows_, *aimed_, mapTo(window(), anchor), anchor.x() > plotArea().center().x());
    } else {
        popup_->hide();
    }
    viewport()->update();
    emit crosshairMoved(crosshair_);
}

Scale ChartView::wantedX() const {
    return zoom().x ? Scale(*zoom().x, frame()->x.log(), frame()->x.length()) : frame()->x;
}

Interval ChartView::notTooNarrow(const Interval& range) const {
    const AxisUnit unit = frame()->content().xUnit;
    const double least = unit == AxisUnit::Step ? 2 : unit == AxisUnit::Number ? 0 : 0.01;
    return range.high - range.low >= least ? range : Interval{range.low, range.low + least};
}

void ChartView::zoomAt(QPointF position, double factor) {
    Zoom next{notTooNarrow(scaled(wantedX(), position.x(), factor)), {}};
    if (factor < 1 && next.x->high - next.x->low >= wantedX().range().high - wantedX().range().low)
        return;
    if (zoom().y)
        next.y = scaled(Scale(*zoom().y, frame()->y.log(), frame()->y.length()), position.y(), factor);
    // Zooming out past the data goes back to following it.
    setZoom(factor > 1 && next.x->contains(frame()->xExtent) ? Zoom() : next);
}

void ChartView::stepCrosshair(int direction) {
    const QRectF area = plotArea();
    const std::optional<double> before = crosshair_;
    QPointF pointer = pointer_.value_or(QPointF(area.right() + 8 * -direction, area.center().y()));
    // Points may be far apart, so go on until the crosshair has moved.
    do {
        pointer.rx() += 8 * direction;
        pointer_ = QPointF(std::clamp(pointer.x(), area.left(), area.right()), pointer.y());
        aimed_ = pointUnder(*frame(), positionOf(*pointer_));
    } while (aimed_ && aimed_->x == before && pointer == *pointer_);
    point();
}

void ChartView::pointAtExtreme(bool highest) {
    if (const std::optional<QPointF> position = extremeIn(*frame(), highest)) {
        const Scale& y = frame()->y;
        pointer_ = pixelOf(frame()->x.value(position->x()), y.value(std::clamp(position->y(), 0.0, y.length())));
        point();
    }
}

bool ChartView::handleKey(const QKeyEvent& event) {
    if (!canPoint())
        return false;
    const int direction = event.key() == Qt::Key_Right ? 1 : event.key() == Qt::Key_Left ? -1 : 0;
    const QPointF centre = positionOf(pointer_.value_or(QRectF(plotArea()).center()));
    if (direction != 0 && event.modifiers().testFlag(Qt::ShiftModifier))
        setZoom({shifted(wantedX(), direction * frame()->x.length() / 8), zoom().y});
    else if (direction != 0)
        stepCrosshair(direction);
    else if (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down)
        pointAtExtreme(event.key() == Qt::Key_Up);
    else if (event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal)
        zoomAt(centre, 0.5);
    else if (event.key() == Qt::Key_Minus)
        zoomAt(centre, 2);
    else if (event.key() == Qt::Key_0)
        setZoom({});
    else
        return false;
    return true;
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handleKey(*event));
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    event->ignore();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    emit pressed();
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (canPoint() && (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton))
        drag_ = Drag{event->position(), event->position(), pans, false, frame()->x, frame()->y};
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ && canPoint()) {
        drag_->now = event->position();
        drag_->moved =
            drag_->moved || (drag_->now - drag_->start).manhattanLength() >= QApplication::startDragDistance();
        if (drag_->moved && drag_->pans) {
            const QPointF by = positionOf(drag_->start) - positionOf(drag_->now);
            setZoom({shifted(drag_->x, by.x()), zoom().y ? std::optional(shifted(drag_->y, by.y())) : std::nullopt});
        }
    }
    if (drag_ || plotArea().adjusted(-12, -8, 12, 8).contains(event->position().toPoint())) {
        pointer_ = event->position();
        point();
    } else {
        stopPointing();
    }
}

QRectF ChartView::dragBox() const {
    constexpr double kFlat = 16;
    const QRectF area = plotArea();
    QRectF box = QRectF(drag_->start, drag_->now).normalized();
    // A flat drag chooses steps only, and leaves the height to follow the data.
    if (dragsOnlyX_ || frame()->content().hasRightAxis() || box.height() < kFlat)
        box = QRectF(box.left(), area.top(), box.width(), area.height());
    return box.intersected(area);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && canPoint() && drag_->moved && !drag_->pans && dragBox().width() >= 4) {
        const QPointF from = positionOf(dragBox().bottomLeft());
        const QPointF to = positionOf(dragBox().topRight());
        const bool flat = dragBox().height() == plotArea().height();
        setZoom({notTooNarrow(between(frame()->x, from.x(), to.x())),
                 flat ? zoom().y : between(frame()->y, from.y(), to.y())});
    } else if (drag_ && canPoint() && !drag_->moved && event->button() == Qt::LeftButton) {
        if (const QStringList keys = runsUnder(*frame(), positionOf(drag_->start)); !keys.isEmpty())
            emit lineClicked(keys, event->modifiers().testFlag(Qt::ControlModifier));
    }
    drag_.reset();
    viewport()->update();
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setZoom({});
}

void ChartView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier) || !canPoint()) {
        stopPointing(); // The page is about to scroll, and the readout would stay behind.
        event->ignore();
        return;
    }
    constexpr double kNotch = 120;
    zoomAt(positionOf(event->position()), std::pow(0.75, event->angleDelta().y() / kNotch));
    event->accept();
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    stopPointing();
}

void ChartView::hideEvent(QHideEvent* event) {
    drag_.reset();
    stopPointing();
    Plot::hideEvent(event);
}

void ChartView::paintCrosshair(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF area = plotArea();
    const double x = std::floor(pixelOf(*crosshair_, frame()->y.range().low).x()) + 0.5;
    painter.setPen(QPen(theme.edge, 1, Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));

    const auto dot = [&](const ReadoutRow& row, double value, bool hollow) {
        if (!frame()->yOf(row.line).canShow(value) || !frame()->x.canShow(row.x))
            return;
        const QColor colour = colourOf(*frame(), row);
        painter.setPen(hollow ? QPen(colour, 1.5) : QPen(theme.card, 1));
        painter.setBrush(hollow ? theme.card : colour);
        if (const QPointF place = pixelOf(row.x, value, frame()->content().isOnRight(row.line));
            area.adjusted(-1, -1, 1, 1).contains(place))
            painter.drawEllipse(place, hollow ? 3 : 4, hollow ? 3 : 4);
    };
    constexpr size_t kMaxDots = 100;
    for (size_t i = 0; rows_.size() <= kMaxDots && i < rows_.size(); ++i)
        dot(rows_[i], rows_[i].smoothed, false);
    if (aimed_) {
        dot(*aimed_, aimed_->point.value, true);
        dot(*aimed_, aimed_->smoothed, false);
    }
}

void ChartView::drawForeground(QPainter* painter, const QRectF& rect) {
    Plot::drawForeground(painter, rect);
    if (!canPoint())
        return;
    painter->setRenderHint(QPainter::Antialiasing);
    if (crosshair_ && frame()->x.range().contains(*crosshair_))
        paintCrosshair(*painter);
    if (drag_ && drag_->moved && !drag_->pans) {
        painter->setPen(Theme::current().accent);
        painter->setBrush(faded(Theme::current().accent, 0.14));
        painter->drawRect(dragBox());
    }
}

} // namespace signalbox
