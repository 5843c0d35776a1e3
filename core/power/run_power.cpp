#include "core/power/run_power.h"

#include "core/base/names.h"

#include <cmath>
#include <set>

namespace signalbox {
namespace {

class EnergyColumn final : public XColumn {
public:
    EnergyColumn(std::vector<EnergyTracePtr> meters, double start) : meters_(std::move(meters)) {
        for (const EnergyTracePtr& meter : meters_)
            times_.include(meter->times());
        origin_ = wattHours(start);
    }

    [[nodiscard]] double at(const Chunk& chunk, size_t index) const override {
        return times_.contains(chunk.wallTime(index)) ? wattHours(chunk.wallTime(index)) : kNaN;
    }
    [[nodiscard]] Interval extent(const Chunk& chunk) const override {
        Interval times = chunk.wallTimes();
        if (!times_.contains(times)) {
            times = {};
            for (size_t i = 0; times_.overlaps(chunk.wallTimes()) && i < chunk.size(); ++i)
                times.include(times_.contains(chunk.wallTime(i)) ? chunk.wallTime(i) : kNaN);
        }
        return times.empty() ? Interval() : Interval{wattHours(times.low), wattHours(times.high)};
    }
    [[nodiscard]] bool ascends(const Chunk& chunk) const override {
        return chunk.timesAscend() && times_.contains(chunk.wallTimes());
    }
    [[nodiscard]] bool resumesAtRestart() const override { return false; }

private:
    [[nodiscard]] double wattHours(double time) const {
        double joules = 0;
        for (const EnergyTracePtr& meter : meters_)
            joules += meter->until(time).joules;
        return joules / 3600 - origin_;
    }

    std::vector<EnergyTracePtr> meters_;
    Interval times_;
    double origin_ = 0;
};

/// A node has one true power, whichever sensor reads it. Its name, if there are several, comes before a slash.
QString thingMeasuredBy(const PowerTag& tag) {
    return tag.scope == Scope::Node ? tag.sensor.section(u'/', 0, -2) : tag.sensor;
}

/// Whether one of its recordings ran during the span, which may also lie in a pause between two.
bool ranDuring(const Series& series, const Interval& span) {
    return !span.empty() && std::ranges::any_of(series.segments, [&](const SegmentPtr& segment) {
        return segment->wallTimes().overlaps(span);
    });
}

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

bool PowerIndex::holdsRecording(const Run& run) {
    const auto first = std::ranges::lower_bound(run.series, QStringLiteral("power/"), {},
                                                [](const SeriesPtr& series) -> const QString& { return series->tag; });
    return first != run.series.end() && (*first)->tag.startsWith(u"power/");
}

PowerIndex::Folder PowerIndex::read(const Run& run, const Folder& earlier) {
    Folder folder;
    std::map<std::pair<Scope, QString>, std::vector<size_t>> alike;
    for (const SeriesPtr& series : run.series) {
        const std::optional<PowerTag> tag = PowerTag::parse(series->tag);
        if (!tag)
            continue;
        const auto before =
            std::ranges::find_if(earlier.tracks, [&](const auto& track) { return track.series->tag == series->tag; });
        EnergyTracePtr trace = before == earlier.tracks.end() ? nullptr : before->trace;
        if (!trace || before->series->segments != series->segments)
            trace = std::make_shared<EnergyTrace>(series->segments, trace.get());
        if (!trace->times().empty())
            folder.tracks.push_back({*tag, series, trace, run.key});
    }
    std::ranges::sort(folder.tracks, {},
                      [](const auto& track) { return std::pair(track.tag.scope, naturalKey(track.tag.sensor)); });
    for (size_t i = 0; i < folder.tracks.size(); ++i)
        alike[{folder.tracks[i].tag.scope, thingMeasuredBy(folder.tracks[i].tag)}].push_back(i);
    for (const auto& [thing, indices] : alike) {
        std::vector<SegmentPtr> segments;
        for (const size_t i : indices)
            std::ranges::copy(folder.tracks[i].series->segments, std::back_inserter(segments));
        const auto before = earlier.meters.find(thing);
        folder.meters[thing] = indices.size() == 1
                                   ? folder.tracks[indices[0]].trace
                                   : std::make_shared<EnergyTrace>(
                                         segments, before == earlier.meters.end() ? nullptr : before->second.get());
    }
    for (const Scope scope : kScopes) {
        std::vector<SeriesPtr> parts;
        for (const auto& [thing, indices] : alike) {
            if (thing.first == scope)
                parts.push_back(folder.tracks[indices[0]].series);
        }
        if (parts.size() > 1 && std::ranges::count(folder.tracks, scope, [](const auto& track) {
                                    return track.tag.scope;
                                }) == std::ssize(parts))
            folder.totals.at(size_t(scope)) = {PowerTag{scope, {}}.toString(), parts, earlier.totals.at(size_t(scope))};
    }
    return folder;
}

void PowerIndex::offer(RunPower& power, const Folder& folder, Scope scope, bool own, double& measured) {
    std::vector<RunPower::Track> tracks;
    std::set<QString> things;
    for (const RunPower::Track& track : folder.tracks) {
        if (track.tag.scope == scope && (own || ranDuring(*track.series, power.trained_))) {
            tracks.push_back(track);
            things.insert(thingMeasuredBy(track.tag));
        }
    }
    RunPower::Meters found{{}, own, folder.totals.at(size_t(scope)).series(), {}};
    double seconds = 0;
    for (const QString& thing : things)
        seconds = std::max(seconds,
                           found.meters.emplace_back(folder.meters.at({scope, thing}))->within(power.trained_).seconds);
    if (constexpr double kClearly = 2; tracks.empty() || (power.has(scope) && seconds <= kClearly * measured))
        return;
    measured = seconds;
    std::ranges::sort(found.meters, {}, [](const EnergyTracePtr& meter) { return meter->times().low; });
    power.scopes_.at(size_t(scope)) = std::move(found);
    std::erase_if(power.tracks_, [scope](const auto& track) { return track.tag.scope == scope; });
    power.tracks_.insert(power.tracks_.end(), tracks.begin(), tracks.end());
}

RunPowerPtr PowerIndex::join(const RunPtr& run) const {
    auto power = std::make_shared<RunPower>();
    power->run_ = run;
    for (const SeriesPtr& series : run->series) {
        for (const SegmentPtr& segment : series->segments)
            power->trained_.include(isMachineTag(series->tag) ? Interval() : segment->wallTimes());
    }
    std::array<double, kScopes.size()> measured{};
    for (QString key = run->key; key.contains(u':'); key.truncate(std::max<qsizetype>(key.lastIndexOf(u'/'), 0))) {
        const auto folder = folders_.constFind(key.contains(u":/") ? key : key + u'/'); // The root keeps its slash.
        for (size_t scope = 0; folder != folders_.constEnd() && scope < kScopes.size(); ++scope)
            offer(*power, *folder, kScopes.at(scope), key == run->key, measured.at(scope));
    }
    for (const RunPower::Track& track : power->tracks_) {
        constexpr double kOfLongestInterval = 0.3;
        if (track.recording != run->key || !isClockTime(track.trace->times().low))
            continue;
        power->ownTimes_.include(track.trace->times());
        power->slack_ = std::max(power->slack_, kOfLongestInterval * track.trace->longestInterval());
    }
    for (const Scope scope : kScopes) {
        RunPower::Meters& found = power->scopes_.at(size_t(scope));
        if (const Interval recorded = power->recorded(scope); !recorded.empty() && isClockTime(recorded.low))
            found.column = std::make_shared<EnergyColumn>(found.meters, power->spanFor(recorded, found.own).low);
    }
    std::ranges::stable_sort(power->tracks_, {}, [](const auto& track) { return track.tag.scope; });
    return power->tracks_.empty() ? nullptr : power;
}

PowerIndex::PowerIndex(const std::vector<RunPtr>& runs, const PowerIndex* earlier) {
    for (const RunPtr& run : runs) {
        if (holdsRecording(*run))
            folders_[run->key] = read(*run, earlier ? earlier->folders_.value(run->key) : Folder());
    }
    for (size_t i = 0; !folders_.isEmpty() && i < runs.size(); ++i) {
        const RunPowerPtr power = join(runs[i]);
        const RunPowerPtr before = earlier ? earlier->of(runs[i]->key) : nullptr;
        const bool same =
            power && before && before->run() == runs[i] &&
            std::ranges::equal(power->tracks(), before->tracks(), {}, &RunPower::Track::trace, &RunPower::Track::trace);
        if (power)
            runs_[runs[i]->key] = same ? before : power;
    }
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
