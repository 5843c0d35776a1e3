#include "core/attention/run_pulse.h"

namespace signalbox {
namespace {

constexpr double kHarmlessPause = RunPulse::kShortestStall / RunPulse::kPauses;

bool areClose(const Interval& one, const Interval& other) {
    return other.low <= one.high + kHarmlessPause && one.low <= other.high + kHarmlessPause;
}

} // namespace

bool RunPulse::follow(const Run& run, double clockLead) {
    std::vector<const Segment*> segments;
    size_t kept = 0;
    size_t points = 0;
    size_t settled = 0;
    bool hasClock = false;
    for (const SeriesPtr& series : run.series) {
        if (isMachineTag(series->tag))
            continue;
        for (const SegmentPtr& segment : series->segments) {
            segments.push_back(segment.get());
            kept += taken_.count(segment->id());
            points += segment->size();
            settled += segment->settledSize();
            hasClock = hasClock || isClockTime(segment->wallTimes().high);
        }
    }
    // A file was rewritten, or a line that was still being written has been replaced.
    if (kept != taken_.size()) {
        taken_.clear();
        if (hasClock || points < points_)
            busy_.clear();
    }
    if (std::exchange(hasClock_, hasClock) != hasClock)
        busy_.clear();
    for (const Segment* segment : segments) {
        const size_t from = std::exchange(taken_[segment->id()], segment->size());
        if (hasClock)
            add(*segment, from);
    }
    const size_t before = std::exchange(points_, points);
    if (!hasClock && (points != before || points == 0))
        add({run.modifiedTime, run.modifiedTime});
    join();
    const double last = busy_.empty() ? run.modifiedTime : busy_.back().high;
    // No point is newer than its file, whatever the clock of the node that wrote it says.
    lastHeard_ = hasClock ? std::min(last - clockLead, run.modifiedTime) : last;
    return settled > std::exchange(settled_, settled) || points > before;
}

void RunPulse::add(const Interval& times) {
    if (!busy_.empty() && areClose(busy_.back(), times))
        busy_.back().include(times);
    else
        busy_.push_back(times);
}

void RunPulse::add(const Segment& segment, size_t from) {
    for (size_t number = from / kChunkSize; from < segment.size(); from = ++number * kChunkSize) {
        const Chunk& chunk = segment.chunks()[number];
        const Interval& times = chunk.wallTimes();
        if (isClockTime(times.low) && times.high - times.low <= kHarmlessPause && !times.empty()) {
            add(times);
            continue;
        }
        // At a steady pace, this many points take half of a harmless pause.
        const double span = std::max(times.high - times.low, kHarmlessPause);
        const auto stride = size_t(double(chunk.size()) * kHarmlessPause / 2 / span);
        for (size_t i = from % kChunkSize; i < chunk.size(); ++i) {
            const double time = chunk.wallTime(i);
            if (!isClockTime(time))
                continue;
            // Where times ascend, no pause that matters can hide between two that are close.
            const size_t ahead = std::min(i + stride, chunk.size() - 1);
            i = chunk.timesAscend() && chunk.wallTime(ahead) - time <= kHarmlessPause ? ahead : i;
            add({time, chunk.wallTime(i)});
        }
    }
}

void RunPulse::join() {
    std::vector<Interval> parts = std::exchange(busy_, {});
    std::ranges::sort(parts, {}, &Interval::low);
    for (const Interval& part : parts)
        add(part);
    longestPause_ = 0;
    for (size_t i = 1; i < busy_.size(); ++i)
        longestPause_ = std::max(longestPause_, busy_[i].low - busy_[i - 1].high);
}

} // namespace signalbox
