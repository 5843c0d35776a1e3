#pragma once

#include "core/series/scale.h"

#include <QString>

#include <vector>

namespace signalbox {

/// What the numbers on an axis are.
enum class AxisUnit { Number, Step, Duration, Clock, WattHours };

struct Tick {
    double value;
    QString label;

    bool operator==(const Tick&) const = default;
};

/// Round values within the scale's range, in ascending order: at most about `count` of them.
[[nodiscard]] std::vector<Tick> ticksFor(const Scale& scale, AxisUnit unit, int count);

/// `values` made wide enough for a Scale. An empty interval gives a range to show an empty chart with.
[[nodiscard]] Interval widened(const Interval& values, bool log);
/// `range` with each end moved out to a round value that is very close: steps 9 to 999,999 become 0 to 1M.
[[nodiscard]] Interval nearlyRound(const Interval& range);
/// `values` widened, and stretched outwards to round values.
[[nodiscard]] Interval roundRange(const Interval& values, bool log, int count);

} // namespace signalbox
