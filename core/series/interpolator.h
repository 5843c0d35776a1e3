#pragma once

#include "core/series/curve.h"

namespace signalbox {

/// Reads a curve at any x that it spans, and never beyond. Old tails are left out. Where the curve passes an x more
/// than once, the first branch counts, and in it the last pass. The curve must outlive this.
class Interpolator {
public:
    explicit Interpolator(const Curve& curve);

    [[nodiscard]] const Curve& curve() const { return curve_; }
    /// On the straight line between the smoothed values on either side. NaN where the curve does not reach.
    [[nodiscard]] double at(double x) const;
    /// The x of the points on either side, which is `x` twice at a point. Empty where the curve does not reach.
    [[nodiscard]] Interval around(double x) const;
    /// The first and last x of each pass.
    [[nodiscard]] std::vector<Interval> spans() const;
    /// The points whose x is in `window`.
    [[nodiscard]] Branch within(const Interval& window) const;

    /// Of an x that keeps going back, only this many of the longest passes are read.
    static constexpr size_t kMaxPasses = 64;

private:
    struct Stretch {
        Curve::Slice slice;
        Interval x;
    };
    /// Consecutive points whose x never falls.
    struct Pass {
        std::vector<Stretch> stretches;
        Interval x;
        size_t points = 0;
    };

    void addBranch(const Branch& branch);
    static void keepLongest(std::vector<Pass>& passes);
    [[nodiscard]] std::optional<std::pair<PointIndex, PointIndex>> neighbours(double x) const;

    const Curve& curve_;
    std::vector<Pass> passes_;
};

} // namespace signalbox
