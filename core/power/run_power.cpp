#include "core/power/run_power.h"

#include <cmath>

namespace signalbox {
namespace {

double coverageOf(double seconds, const Interval& span) {
    constexpr double kRounding = 1e-6;
    const double length = span.high - span.low;
    if (seconds <= 0)
        return 0;
    return seconds > length - kRounding ? 1 : seconds / length;
}

} // namespace

Interval RunPower::spanFor(const Interval& recorded, bool own) const {
    Interval span = own ? recorded : trained_;
    if (!isClockTime(span.low))
        return span;
    // A source that came late or ended early has missed that part of the run.
    if (own && ownTimes_.low < recorded.low - slack_)
        span.low = ownTimes_.low;
    if (own && ownTimes_.high > recorded.high + slack_)
        span.high = ownTimes_.high;
    span.include(trained_);
    return span;
}

Interval RunPower::span() const {
    Interval clocked;
    Interval elapsed;
    for (const Track& track : tracks_) {
        const Interval span = spanFor(track.trace->times(), track.recording == run_->key);
        (isClockTime(span.low) ? clocked : elapsed).include(span);
    }
    return clocked.empty() ? elapsed : clocked;
}

Interval RunPower::recorded(Scope scope) const {
    Interval times;
    for (const EnergyTracePtr& meter : scopes_.at(size_t(scope)).meters)
        times.include(meter->times());
    return times;
}

bool RunPower::hasClock() const {
    return isClockTime(span().low);
}

EnergyFigures RunPower::measure(const EnergyTrace& trace, bool own, const Interval& window) const {
    const Interval span = spanFor(trace.times(), own).within(window);
    const auto [joules, seconds] = trace.within(span);
    return {joules,
            seconds,
            coverageOf(seconds, span),
            seconds > 0 ? joules / seconds : kNaN,
            trace.peak(span),
            trace.latestWatts()};
}

EnergyFigures RunPower::figures(const Track& track, const Interval& window) const {
    return measure(*track.trace, track.recording == run_->key, window);
}

EnergyFigures RunPower::figures(Scope scope, const Interval& window) const {
    const Meters& all = scopes_.at(size_t(scope));
    if (all.meters.size() == 1)
        return measure(*all.meters[0], all.own, window);
    EnergyFigures total;
    double newest = -kInfinity;
    for (const EnergyTracePtr& meter : all.meters)
        newest = std::max(newest, meter->times().high);
    total.latestWatts = all.meters.empty() ? kNaN : 0;
    // Sensors that ran side by side share their seconds, and those that took turns add them.
    struct Turn {
        double longest = 0;
        double sum = 0;
        int meters = 0;
    };
    std::vector<Turn> turns;
    double reached = -kInfinity;
    for (const EnergyTracePtr& meter : all.meters) {
        const EnergyFigures one = measure(*meter, all.own, window);
        total.joules += one.joules;
        if (meter->times().low >= std::exchange(reached, std::max(reached, meter->times().high)))
            turns.emplace_back();
        Turn& turn = turns.back();
        turn = {std::max(turn.longest, one.seconds), turn.sum + one.seconds, turn.meters + 1};
        // A run that was resumed on other GPUs no longer draws from the first ones.
        total.latestWatts += newest - meter->times().high <= meter->longestInterval() ? one.latestWatts : 0;
    }
    double covered = 0;
    for (const Turn& turn : turns) {
        total.seconds += turn.longest;
        covered += turn.sum / turn.meters;
    }
    const Interval span = spanFor(recorded(scope), all.own).within(window);
    total.coverage = coverageOf(covered, span);
    total.peakWatts = all.total ? EnergyTrace::peakOf(all.total->segments, span) : kNaN;
    total.meanWatts = total.seconds > 0 ? total.joules / total.seconds : kNaN;
    return total;
}

Scope usualScope(const std::vector<RunPowerPtr>& runs) {
    constexpr std::array kPreferred{Scope::Gpu, Scope::Node, Scope::Cpu, Scope::Memory};
    const auto count = [&](Scope scope) {
        return std::ranges::count_if(runs, [scope](const RunPowerPtr& run) { return run->has(scope); });
    };
    for (const ptrdiff_t needed : {std::max<ptrdiff_t>(std::ssize(runs), 1), ptrdiff_t(1)}) {
        const auto* found = std::ranges::find_if(kPreferred, [&](Scope scope) { return count(scope) >= needed; });
        if (found != kPreferred.end())
            return *found;
    }
    return Scope::Node;
}

Steps stepsWithin(const std::vector<RunPtr>& runs, const Interval& span) {
    const Series* busiest = nullptr;
    for (const RunPtr& run : runs) {
        for (const SeriesPtr& series : run->series) {
            if (!isMachineTag(series->tag) && (!busiest || series->size() > busiest->size()))
                busiest = series.get();
        }
    }
    Steps found;
    for (const SegmentPtr& segment : busiest ? busiest->segments : std::vector<SegmentPtr>()) {
        for (size_t number = 0; number < segment->chunks().size(); ++number) {
            const Chunk& chunk = segment->chunks()[number];
            if (!chunk.wallTimes().empty() && span.contains(chunk.wallTimes())) {
                found.steps.include({double(chunk.lowestStep()), double(chunk.highestStep())});
                found.times.include(chunk.wallTimes());
                continue;
            }
            for (size_t i = 0; span.overlaps(chunk.wallTimes()) && i < chunk.size(); ++i) {
                if (span.contains(chunk.wallTime(i))) {
                    found.steps.include(double(chunk.step(i)));
                    found.times.include(chunk.wallTime(i));
                }
            }
        }
    }
    return found;
}

} // namespace signalbox
