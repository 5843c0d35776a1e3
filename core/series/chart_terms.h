#pragma once

#include <optional>

namespace signalbox {

/// What stands for a group of runs.
enum class Centre { Mean, Median };
/// What the band around it shows.
enum class Spread { Deviation, Range, None };

/// The ends of an axis that were set by hand. A missing one follows the data.
struct AxisRange {
    std::optional<double> low;
    std::optional<double> high;

    [[nodiscard]] bool isSet() const { return low || high; }
    bool operator==(const AxisRange&) const = default;
};

} // namespace signalbox
