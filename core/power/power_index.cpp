#include "core/base/names.h"
#include "core/power/run_power.h"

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

} // namespace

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

} // namespace signalbox
