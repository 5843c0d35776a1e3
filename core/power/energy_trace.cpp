#include "core/power/energy_trace.h"

#include <cmath>

namespace signalbox {
namespace {

constexpr size_t kReadingsPerMark = 32;

double medianOf(std::vector<double> values) {
    if (values.empty())
        return 0;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 != 0 ? *middle : (*middle + *std::max_element(values.begin(), middle)) / 2;
}

/// A recording without a single reading must not hide a working one of the same time.
void dropFailedDuplicates(std::vector<SegmentPtr>& segments) {
    std::erase_if(segments, [all = segments](const SegmentPtr& segment) {
        return segment->finiteValues().empty() && std::ranges::any_of(all, [&](const SegmentPtr& other) {
                   return !other->finiteValues().empty() && other->wallTimes().overlaps(segment->wallTimes());
               });
    });
}

} // namespace

EnergyTrace::EnergyTrace(std::vector<SegmentPtr> segments, const EnergyTrace* earlier)
    : segments_(std::move(segments)) {
    std::erase_if(segments_, [](const SegmentPtr& segment) { return segment->wallTimes().empty(); });
    std::ranges::stable_sort(segments_, {}, [](const SegmentPtr& segment) { return segment->wallTimes().low; });
    // Seconds from a log's own start have no place among those of a clock.
    const auto hasClock = [](const SegmentPtr& segment) { return isClockTime(segment->wallTimes().low); };
    segments_.erase(segments_.begin(), std::ranges::any_of(segments_, hasClock)
                                           ? std::ranges::find_if(segments_, hasClock)
                                           : segments_.begin());
    for (const SegmentPtr& segment : segments_)
        times_.include(segment->wallTimes());
    dropFailedDuplicates(segments_);
    if (earlier && continues(*earlier)) {
        longest_ = earlier->longest_;
        sizeWhenJudged_ = earlier->sizeWhenJudged_;
        marks_.assign(earlier->marks_.begin(), earlier->marks_.end() - 1);
    } else {
        findLongestIntervals();
        marks_.emplace_back();
    }
    Mark mark = marks_.back();
    for (size_t count = 1; advance(mark, kInfinity); ++count) {
        if (count % kReadingsPerMark == 0)
            marks_.push_back(mark);
    }
    marks_.push_back(mark);
}

bool EnergyTrace::continues(const EnergyTrace& earlier) const {
    // The median of a long recording hardly moves while it grows by an eighth.
    constexpr size_t kLong = 1024;
    const auto id = [](const SegmentPtr& segment) { return segment->id(); };
    return !segments_.empty() && std::ranges::equal(segments_, earlier.segments_, {}, id, id) &&
           std::equal(segments_.begin(), segments_.end() - 1, earlier.segments_.begin()) &&
           earlier.sizeWhenJudged_ >= kLong && segments_.back()->size() >= earlier.segments_.back()->size() &&
           segments_.back()->size() <= earlier.sizeWhenJudged_ / 8 * 9;
}

void EnergyTrace::findLongestIntervals() {
    constexpr double kMedians = 5;
    constexpr size_t kEnoughToJudge = 8;
    std::vector<double> all;
    for (const SegmentPtr& segment : segments_) {
        double before = kNaN; // The pause between two recordings is an interval of neither.
        const size_t first = all.size();
        for (size_t i = 0; i < segment->size(); ++i) {
            const double time = segment->point(i).wallTime;
            if (time > before)
                all.push_back(time - before);
            before = time;
        }
        longest_.push_back(all.size() - first < kEnoughToJudge
                               ? kNaN
                               : kMedians * medianOf({all.begin() + ptrdiff_t(first), all.end()}));
        sizeWhenJudged_ = segment->size();
    }
    if (std::ranges::any_of(longest_, [](double longest) { return std::isnan(longest); }))
        std::ranges::replace_if(
            longest_, [](double longest) { return std::isnan(longest); }, kMedians * medianOf(std::move(all)));
}

bool EnergyTrace::advance(Mark& mark, double limit) const {
    if (mark.segment + 1 < segments_.size() && mark.index == segments_[mark.segment]->size()) {
        ++mark.segment;
        mark.index = 0;
    }
    if (segments_.empty() || mark.index == segments_[mark.segment]->size())
        return false;
    const Point point = segments_[mark.segment]->point(mark.index);
    if (point.wallTime > mark.time) {
        const double watts = std::isfinite(point.value) && point.value >= 0 ? point.value : kNaN;
        const double length = point.wallTime - mark.time;
        // Between two recordings, the stricter of them decides.
        const double longest =
            std::min(longest_[mark.segment], longest_[mark.segment - size_t(mark.index == 0 && mark.segment > 0)]);
        if (length <= longest && !std::isnan(watts + mark.watts)) {
            const double seconds = std::min(point.wallTime, limit) - mark.time;
            mark.sum.joules += seconds * (mark.watts + std::lerp(mark.watts, watts, seconds / length)) / 2;
            mark.sum.seconds += seconds;
        }
        if (point.wallTime > limit)
            return false;
        mark.time = point.wallTime;
        mark.watts = watts;
    }
    ++mark.index;
    return true;
}

EnergyTrace::Sum EnergyTrace::until(double time) const {
    if (std::isnan(time))
        return {};
    Mark mark = *(std::ranges::upper_bound(marks_, time, {}, &Mark::time) - 1);
    while (advance(mark, time)) {
    }
    return mark.sum;
}

EnergyTrace::Sum EnergyTrace::within(const Interval& span) const {
    if (span.empty())
        return {};
    const Sum from = until(span.low);
    const Sum to = until(span.high);
    return {to.joules - from.joules, to.seconds - from.seconds};
}

double EnergyTrace::peakOf(const std::vector<SegmentPtr>& segments, const Interval& span) {
    Interval watts;
    for (const SegmentPtr& segment : segments) {
        for (size_t number = 0; number < segment->chunks().size(); ++number) {
            const Chunk& chunk = segment->chunks()[number];
            if (span.contains(chunk.wallTimes())) {
                watts.include(chunk.values().finite);
                continue;
            }
            for (size_t i = 0; span.overlaps(chunk.wallTimes()) && i < chunk.size(); ++i) {
                if (span.contains(chunk.wallTime(i)) && std::isfinite(chunk.value(i)))
                    watts.include(chunk.value(i));
            }
        }
    }
    return watts.empty() ? kNaN : watts.high;
}

} // namespace signalbox
