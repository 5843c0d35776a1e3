#pragma once

#include "core/logs/run.h"

#include <unordered_map>

namespace signalbox {

/// When a run has logged, leaving power/ and system/ tags aside. Following it costs what was appended, and a chunk of
/// points that came in quick succession counts as one.
class RunPulse {
public:
    /// `clockLead` is that of the run's source. Returns whether a point has been added or completed.
    bool follow(const Run& run, double clockLead);

    [[nodiscard]] size_t points() const { return points_; }
    /// Its points carry the time of day. Otherwise the times are those of its files.
    [[nodiscard]] bool hasClock() const { return hasClock_; }
    /// By this computer's clock.
    [[nodiscard]] double lastHeard() const { return lastHeard_; }
    /// 0 if none was long enough to matter.
    [[nodiscard]] double longestPause() const { return longestPause_; }
    /// The silence from which on it is stalled.
    [[nodiscard]] double patience() const { return std::max(kShortestStall, kPauses * longestPause_); }

    static constexpr double kShortestStall = 300;
    static constexpr double kPauses = 3;

private:
    void add(const Interval& times);
    void add(const Segment& segment, size_t from);
    void join();

    std::unordered_map<uint64_t, size_t> taken_; ///< How many points of each segment, by its id.
    std::vector<Interval> busy_;                 ///< The stretches without a pause that matters.
    size_t points_ = 0;
    size_t settled_ = 0;
    bool hasClock_ = false;
    double lastHeard_ = 0;
    double longestPause_ = 0;
};

} // namespace signalbox
