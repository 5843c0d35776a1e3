#include "ui/charts/plot.h"

#include <QEvent>
#include <QHelpEvent>
#include <QToolTip>

namespace signalbox {

Plot::Plot(WorkerPool& pool, QWidget* parent)
    : QGraphicsView(parent), pool_(pool), scene_(new QGraphicsScene(this)), axes_(*scene_),
      job_(pool, [this](FramePtr frame) { receive(std::move(frame)); }) {
    scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
    setScene(scene_);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(QGraphicsView::NoViewportUpdate);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void Plot::setContent(ChartContent content) {
    if (wanted_.content && *wanted_.content == content)
        return;
    wanted_.content = std::make_shared<const ChartContent>(std::move(content));
    request();
}

void Plot::clear() {
    job_.abandon();
    wanted_ = requested_ = {};
    frame_.reset();
    earlier_ = std::make_shared<FramePtr>();
    layOut();
}

void Plot::setZoom(const Zoom& zoom) {
    if (std::exchange(wanted_.zoom, zoom) == zoom)
        return;
    request();
    emit zoomChanged();
}

void Plot::setLeastLabelWidth(int width) {
    if (std::exchange(leastLabelWidth_, width) != width)
        layOut();
}

void Plot::layOut() {
    if (!isVisible())
        return;
    const int noteHeight = note().isEmpty() ? 0 : QFontMetrics(themeFont(TextSize::Small)).height() + 2;
    axes_.show(frame_.get(), rect().adjusted(0, noteHeight, 0, 0), leastLabelWidth_);
    viewport()->update();
    request();
}

void Plot::request() {
    wanted_.size = plotArea().size();
    wanted_.pixelRatio = devicePixelRatioF();
    wanted_.theme = &Theme::current();
    wanted_.font = themeFont(TextSize::Small, true);
    if (!wanted_.content || wanted_.size.isEmpty() || !isVisible() || wanted_ == requested_)
        return;
    requested_ = wanted_;
    job_.request([request = wanted_, earlier = earlier_, &pool = pool_](const CancelToken& cancel) {
        return *earlier = renderFrame(request, earlier->get(), pool, cancel);
    });
}

void Plot::receive(FramePtr frame) {
    // Freeing a frame of thousands of curves is work too.
    if (FramePtr old = std::exchange(frame_, std::move(frame)); old && old->curves.size() > 100)
        pool_.post([old = std::move(old)]() mutable { old.reset(); });
    layOut();
    setAccessibleDescription(note());
    emit frameShown();
}

QPointF Plot::pixelOf(double x, double y, bool onRight) const {
    const QRectF area = plotArea();
    return {area.left() + frame_->x.position(x) / frame_->x.length() * area.width(),
            area.bottom() - (onRight ? frame_->right : frame_->y).position(y) / frame_->y.length() * area.height()};
}

QPointF Plot::positionOf(QPointF pixel) const {
    const QRectF area = plotArea();
    return {(pixel.x() - area.left()) / area.width() * frame_->x.length(),
            (area.bottom() - pixel.y()) / area.height() * frame_->y.length()};
}

void Plot::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, Theme::current().card);
    const QRectF area = plotArea();
    if (area.isEmpty())
        return;
    painter->setPen(QPen(Theme::current().divider, 1));
    painter->drawLine(area.bottomLeft(), area.bottomRight());
    for (const Tick& tick : frame_ ? std::span(frame_->yTicks) : std::span<const Tick>()) {
        const double y = std::clamp(pixelOf(frame_->x.range().low, tick.value).y(), area.top(), area.bottom());
        painter->drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
    }
}

void Plot::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (!frame_)
        return;
    if (frame_->xExtent.empty()) {
        painter->fillRect(rect(), Theme::current().card);
        painter->setFont(themeFont(TextSize::Small));
        painter->setPen(Theme::current().warning);
        painter->drawText(rect().adjusted(24, 0, -24, -24), Qt::AlignCenter | Qt::TextWordWrap, note());
        return;
    }
    constexpr int kMargin = Frame::kMargin;
    painter->drawImage(plotArea().adjusted(-kMargin, -kMargin, kMargin, kMargin), frame_->image);
    painter->setFont(themeFont(TextSize::Small));
    painter->setPen(Theme::current().muted);
    for (const Tick& tick : frame_->rightTicks) {
        const double height = pixelOf(frame_->x.range().high, tick.value, true).y();
        painter->drawText(QRectF(plotArea().right() + 9, height - 20, 200, 40), Qt::AlignVCenter, tick.label);
    }
    if (const QString text = note(); !text.isEmpty()) {
        painter->setPen(Theme::current().warning);
        const QRect line = rect().adjusted(12, 0, -12, 0);
        painter->drawText(line, Qt::AlignTop, painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    }
}

bool Plot::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || note().isEmpty())
        return QGraphicsView::viewportEvent(event);
    // The note may have been shortened.
    const QRect line(0, 0, width(), plotArea().top());
    if (const auto* help = static_cast<QHelpEvent*>(event); line.contains(help->pos()))
        QToolTip::showText(help->globalPos(), plainToolTip(note()), this, line);
    return true;
}

void Plot::resizeEvent(QResizeEvent* event) {
    setSceneRect(rect());
    QGraphicsView::resizeEvent(event);
    layOut();
}

void Plot::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    layOut();
}

void Plot::paintEvent(QPaintEvent* event) {
    // Qt 6.4 has no event for a window that moves to a screen of another density.
    if (wanted_.pixelRatio != devicePixelRatioF())
        request();
    QGraphicsView::paintEvent(event);
}

void Plot::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        layOut();
}

} // namespace signalbox
