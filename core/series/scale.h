#pragma once

#include "core/series/point.h"

#include <cmath>

namespace signalbox {

/// Maps a range of values to 0 … length, evenly or by decades.
class Scale {
public:
    Scale() = default;
    /// `range` is wider than a point, and positive if `log`.
    Scale(const Interval& range, bool log, double length)
        : range_(range), log_(log), length_(length), origin_(warp(range.low)),
          factor_(length / (warp(range.high) - origin_)) {}

    [[nodiscard]] const Interval& range() const { return range_; }
    [[nodiscard]] bool log() const { return log_; }
    [[nodiscard]] double length() const { return length_; }

    [[nodiscard]] bool canShow(double value) const { return std::isfinite(value) && (!log_ || value > 0); }
    [[nodiscard]] double position(double value) const { return (warp(value) - origin_) * factor_; }
    [[nodiscard]] double value(double position) const {
        const double warped = origin_ + position / factor_;
        return log_ ? std::exp2(warped) : warped * 2;
    }

private:
    /// Halving is exact, and keeps the difference of any two finite values finite.
    [[nodiscard]] double warp(double value) const { return log_ ? std::log2(value) : value * 0.5; }

    Interval range_{0, 1};
    bool log_ = false;
    double length_ = 1;
    double origin_ = 0;
    double factor_ = 2;
};

} // namespace signalbox
