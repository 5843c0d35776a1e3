#pragma once

#include "ui/charts/plot.h"
#include "ui/charts/readout_popup.h"

#include <QPointer>

namespace signalbox {

/// A plot that answers mouse and keyboard: a crosshair with exact values, zooming and panning.
class ChartView : public Plot {
    Q_OBJECT

public:
    explicit ChartView(WorkerPool& pool, QWidget* parent = nullptr);
    ~ChartView() override;

    /// A drag then never zooms y.
    void setDragsOnlyX(bool only) { dragsOnlyX_ = only; }
    /// Shows the crosshair that another chart has, or none.
    void setCrosshair(std::optional<double> x);
    [[nodiscard]] std::optional<double> crosshair() const { return crosshair_; }
    /// Takes down this chart's own crosshair and readout.
    void stopPointing();

    /// Left and Right move the crosshair, and with Shift pan. Up and Down put it on the highest and the lowest point.
    /// Plus and Minus zoom, and 0 resets. True if it was one of these.
    bool handleKey(const QKeyEvent& event);

signals:
    void crosshairMoved(std::optional<double> x);
    void pressed();
    /// The keys of its runs, which are several for a group's line. `toggles` if Ctrl was held.
    void lineClicked(const QStringList& keys, bool toggles);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    struct Drag {
        QPointF start;
        QPointF now;
        bool pans;
        bool moved;
        Scale x; ///< As they were at the start.
        Scale y;
    };

    [[nodiscard]] bool canPoint() const { return frame() && !plotArea().isEmpty(); }
    /// The x scale that was asked for last, which may be ahead of the frame's.
    [[nodiscard]] Scale wantedX() const;
    /// An x range wide enough to hold ticks.
    [[nodiscard]] Interval notTooNarrow(const Interval& range) const;
    [[nodiscard]] QRectF dragBox() const;
    void point();
    void stepCrosshair(int direction);
    void pointAtExtreme(bool highest);
    void zoomAt(QPointF position, double factor);
    void paintCrosshair(QPainter& painter) const;

    std::optional<QPointF> pointer_;
    std::optional<double> crosshair_;
    std::vector<ReadoutRow> rows_;
    std::optional<ReadoutRow> aimed_;
    std::optional<Drag> drag_;
    bool dragsOnlyX_ = false;
    QPointer<ReadoutPopup> popup_;
};

} // namespace signalbox
