#pragma once

#include "ui/charts/frame.h"

namespace signalbox {

/// One branch's or one bundle's point at the crosshair. It lasts as long as its frame.
struct ReadoutRow {
    size_t line;
    size_t branch;
    Point point;
    double x;
    double smoothed;
    bool replaced;
    const Bundle* bundle = nullptr;
    GroupPoint group = {};
};

[[nodiscard]] QColor colourOf(const Frame& frame, const ReadoutRow& row);

/// The point nearest to `x` on each branch and bundle that reaches there.
[[nodiscard]] std::vector<ReadoutRow> readoutAt(const Frame& frame, double x);

/// The point that a pointer means, at the given positions on the frame's scales. Where a pixel covers many points
/// it prefers those that stand out, so that a one-step spike can be pointed at.
[[nodiscard]] std::optional<ReadoutRow> pointUnder(const Frame& frame, QPointF position);

/// The position on the frame's scales of the highest value in view, or of the lowest.
[[nodiscard]] std::optional<QPointF> extremeIn(const Frame& frame, bool highest);

} // namespace signalbox
