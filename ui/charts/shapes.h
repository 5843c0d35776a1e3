#pragma once

#include "ui/charts/frame.h"

class QPainter;

namespace signalbox {

/// Paints the bands, traces and marks of a frame that was made as shapes. The painter's origin is the plot area's top
/// left. Shapes are cut to that area here, because Qt 6.4 leaves a painter's clipping out of an SVG.
void paintShapes(QPainter& painter, const Frame& frame);

/// The stretch of line that stands for one in a legend, from `start` to the right.
void paintSample(QPainter& painter, QPointF start, const QColor& colour, int dash);
inline constexpr int kSampleLength = 26;

} // namespace signalbox
