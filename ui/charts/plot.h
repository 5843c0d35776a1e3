#pragma once

#include "core/base/latest_job.h"
#include "ui/charts/axes.h"

#include <QGraphicsView>

namespace signalbox {

/// Shows a chart: axes, and over them the newest frame. Frames are rendered in the background, so the
/// axes always match the curves, and the GUI thread only copies an image.
class Plot : public QGraphicsView {
    Q_OBJECT

public:
    explicit Plot(WorkerPool& pool, QWidget* parent = nullptr);

    void setContent(ChartContent content);
    /// Forgets content and frame, before the plot is used for something else.
    void clear();
    [[nodiscard]] const Zoom& zoom() const { return wanted_.zoom; }
    void setZoom(const Zoom& zoom);
    /// The room that its y labels need. Charts that are given each other's line up.
    [[nodiscard]] int labelWidth() const { return axes_.labelWidth(); }
    void setLeastLabelWidth(int width);

    /// Null until the first has been rendered.
    [[nodiscard]] const FramePtr& frame() const { return frame_; }
    [[nodiscard]] const std::shared_ptr<const ChartContent>& content() const { return wanted_.content; }
    /// The frame shows all that was asked for.
    [[nodiscard]] bool isUpToDate() const { return frame_ && frame_->request == wanted_; }
    [[nodiscard]] QRect plotArea() const { return axes_.plotArea(); }
    /// Where a point is drawn. It needs a frame.
    [[nodiscard]] QPointF pixelOf(double x, double y, bool onRight = false) const;
    /// What the chart leaves out and why, or an empty string.
    [[nodiscard]] QString note() const { return frame_ ? frame_->note() : QString(); }

signals:
    void frameShown();
    void zoomChanged();

protected:
    /// A place in the view as positions on the frame's scales.
    [[nodiscard]] QPointF positionOf(QPointF pixel) const;

    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    void request();
    void receive(FramePtr frame);

    WorkerPool& pool_;
    QGraphicsScene* scene_;
    Axes axes_;
    int leastLabelWidth_ = 0;
    FrameRequest wanted_;
    FrameRequest requested_;
    FramePtr frame_;
    /// The frame rendered last. Only the job that is running touches it.
    std::shared_ptr<FramePtr> earlier_ = std::make_shared<FramePtr>();
    LatestJob<FramePtr> job_;
};

} // namespace signalbox
