#pragma once

#include "ui/charts/frame.h"

class QCategoryAxis;
class QChart;
class QGraphicsScene;

namespace signalbox {

/// A chart's axes and labels, drawn by Qt Charts. Its axes run from 0 to 1 and the ticks are placed as
/// categories, so that linear, logarithmic and time axes are all the same to it.
class Axes {
public:
    /// The scene takes ownership of the chart.
    explicit Axes(QGraphicsScene& scene);

    /// Shows the frame's ticks, or none for null, within `room`.
    void show(const Frame* frame, const QRect& room, int leastLabelWidth);
    [[nodiscard]] int labelWidth() const { return labelWidth_; }
    /// Where the curves go. It moves only when y labels need more room than usual.
    [[nodiscard]] QRect plotArea() const { return plotArea_; }

private:
    void restyle(const Theme& theme);

    QChart* chart_;
    QCategoryAxis* x_;
    QCategoryAxis* y_;
    const Theme* theme_ = nullptr;
    QRect plotArea_;
    int labelWidth_ = 0;
};

} // namespace signalbox
