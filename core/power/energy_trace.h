#pragma once

#include "core/series/series.h"

namespace signalbox {

/// The energy of one sensor over time: trapezoids between its readings. An interval that touches a failed reading, or
/// is longer than five times the median one, counts as not measured. A reading that is no later than the one before is
/// passed over, so two recordings of the same time count once. It never changes.
class EnergyTrace {
public:
    /// `earlier`, a trace of an older snapshot of the same segments, spares summing what has not changed.
    explicit EnergyTrace(std::vector<SegmentPtr> segments, const EnergyTrace* earlier = nullptr);

    struct Sum {
        double joules = 0;
        double seconds = 0; ///< That were measured.
    };
    /// From its start until `time`.
    [[nodiscard]] Sum until(double time) const;
    [[nodiscard]] Sum within(const Interval& span) const;
    [[nodiscard]] double peak(const Interval& span) const { return peakOf(segments_, span); }
    /// The highest reading in the span, or NaN.
    [[nodiscard]] static double peakOf(const std::vector<SegmentPtr>& segments, const Interval& span);

    /// From its first reading to its last, failed ones included.
    [[nodiscard]] const Interval& times() const { return times_; }
    /// NaN if it failed.
    [[nodiscard]] double latestWatts() const { return marks_.back().watts; }
    /// How long after a reading the next may come without making a gap.
    [[nodiscard]] double longestInterval() const { return longest_.empty() ? 0 : longest_.back(); }

private:
    /// How things stand before the reading at `segment` and `index`.
    struct Mark {
        size_t segment = 0;
        size_t index = 0;
        double time = -kInfinity;
        double watts = kNaN;
        Sum sum;
    };

    [[nodiscard]] bool continues(const EnergyTrace& earlier) const;
    void findLongestIntervals();
    /// Takes in the next reading, or if that is later than `limit`, only the energy until then. False if it stopped.
    bool advance(Mark& mark, double limit) const;

    std::vector<SegmentPtr> segments_;
    std::vector<double> longest_; ///< For each segment, since each recording has its own interval.
    size_t sizeWhenJudged_ = 0;   ///< Of the last segment, when that was found.
    std::vector<Mark> marks_;     ///< Every few readings, and one at the end.
    Interval times_;
};

using EnergyTracePtr = std::shared_ptr<const EnergyTrace>;

} // namespace signalbox
