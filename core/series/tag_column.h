#pragma once

#include "core/series/series.h"
#include "core/series/x_column.h"

namespace signalbox {

/// Places the points of `series`, and of no other, at the value that the tag `x` of the same run had at their steps.
/// Between two of its steps that is interpolated. Before its first and after its last, a point has no place.
[[nodiscard]] XColumnPtr tagColumn(SeriesPtr x, SeriesPtr series);

} // namespace signalbox
