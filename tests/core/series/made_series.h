#pragma once

#include "core/series/series.h"

#include <vector>

namespace signalbox::testing {

/// A series with one segment for each list of points.
[[nodiscard]] SeriesPtr seriesOf(const std::vector<std::vector<Point>>& segments);

/// For use in a property: up to a few chunks of points, evenly spaced or not. Some lists have values that are not
/// finite or not positive, and unless `orderly`, steps or times that go back and times that are missing.
[[nodiscard]] std::vector<Point> pickPoints(bool orderly);

/// Equal, or both NaN.
[[nodiscard]] bool same(double left, double right);

} // namespace signalbox::testing
