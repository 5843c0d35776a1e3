#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace signalbox {

inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

/// One logged value.
struct Point {
    int64_t step;
    double wallTime; ///< Seconds since 1970, or NaN where the log has none.
    double value;
};

/// False for the times of a log that counts from its own start, as PowerBoard's does.
[[nodiscard]] constexpr bool isClockTime(double wallTime) {
    return wallTime >= 1e8;
}

/// A closed range of numbers. It starts empty, and NaN never widens it.
struct Interval {
    double low = kInfinity;
    double high = -kInfinity;

    [[nodiscard]] bool empty() const { return !(low <= high); }
    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
    [[nodiscard]] bool contains(const Interval& other) const { return other.low >= low && other.high <= high; }
    [[nodiscard]] bool overlaps(const Interval& other) const { return other.high >= low && other.low <= high; }

    [[nodiscard]] Interval within(const Interval& other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    void include(const Interval& other) {
        low = std::min(low, other.low);
        high = std::max(high, other.high);
    }

    bool operator==(const Interval&) const = default;
};

} // namespace signalbox
