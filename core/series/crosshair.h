#pragma once

#include "core/series/curve.h"

// Finding the points under the pointer.
namespace signalbox {

/// The point of the branch whose x is nearest. Nothing if `reach`, the x around the pointer, misses the branch's span.
[[nodiscard]] std::optional<PointIndex> nearestPoint(const Curve& curve, const Branch& branch, double x,
                                                     const Interval& reach);

/// The points with the lowest and the highest finite value among those whose x is in `window`, and one whose value
/// is not finite. Where a pixel covers thousands of points, these are the ones that the user can see and aim at.
[[nodiscard]] std::vector<PointIndex> outstandingPoints(const Curve& curve, const Branch& branch,
                                                        const Interval& window);

} // namespace signalbox
