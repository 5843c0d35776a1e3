#pragma once

#include "core/logs/run.h"
#include "core/power/energy_trace.h"
#include "core/power/sensor.h"
#include "core/power/series_sum.h"
#include "core/series/x_column.h"

#include <QHash>

#include <map>

namespace signalbox {

/// What was measured in some span. A figure that is not known is NaN.
struct EnergyFigures {
    double joules = 0;
    double seconds = 0;  ///< That were measured.
    double coverage = 0; ///< Their part of the span.
    double meanWatts = kNaN;
    double peakWatts = kNaN;
    double latestWatts = kNaN;
};

/// The power recordings that apply to one run: for each scope, those of the nearest folder at or above it, unless
/// one further up has measured more than twice as much of its time. It never changes.
class RunPower {
public:
    struct Track {
        PowerTag tag;
        SeriesPtr series;
        EnergyTracePtr trace;
        QString recording; ///< The key of the run that holds it.
    };

    [[nodiscard]] const RunPtr& run() const { return run_; }
    /// By scope, then by name.
    [[nodiscard]] const std::vector<Track>& tracks() const { return tracks_; }
    /// The machines whose readings the scope of the whole node adds up.
    [[nodiscard]] size_t nodes() const { return scopes_.at(size_t(Scope::Node)).meters.size(); }
    [[nodiscard]] bool has(Scope scope) const { return !scopes_.at(size_t(scope)).meters.empty(); }
    /// The time that counts as the run's: all of a recording in its own folder, and otherwise that of its metrics.
    [[nodiscard]] Interval span() const;
    /// From the first reading of a scope to its last.
    [[nodiscard]] Interval recorded(Scope scope) const;
    /// False if its readings count from their own start, as PowerBoard's do, and cannot be joined to any metric.
    [[nodiscard]] bool hasClock() const;

    /// Of the run's time, or of the part of it in `window`.
    [[nodiscard]] EnergyFigures figures(const Track& track, const Interval& window = kAlways) const;
    /// The sum of a scope's sensors. It has a peak only if they were read together.
    [[nodiscard]] EnergyFigures figures(Scope scope, const Interval& window = kAlways) const;
    /// Their watts added up. Null for a single sensor, and for several that were not read together.
    [[nodiscard]] const SeriesPtr& total(Scope scope) const { return scopes_.at(size_t(scope)).total; }
    /// Watt-hours since the run's start, at each point's wall time. Null if it has no such scope, or no clock.
    [[nodiscard]] const XColumnPtr& energyColumn(Scope scope) const { return scopes_.at(size_t(scope)).column; }

    static constexpr Interval kAlways{-kInfinity, kInfinity};

private:
    friend class PowerIndex;

    struct Meters {
        std::vector<EnergyTracePtr> meters; ///< In the order of their starts. No two measure the same thing.
        bool own = false;
        SeriesPtr total;
        XColumnPtr column;
    };

    [[nodiscard]] Interval spanFor(const Interval& recorded, bool own) const;
    [[nodiscard]] EnergyFigures measure(const EnergyTrace& trace, bool own, const Interval& window) const;

    RunPtr run_;
    Interval trained_;  ///< The wall times of its metrics.
    Interval ownTimes_; ///< Of all that is recorded in its own folder.
    double slack_ = 1;  ///< By how many seconds the sources of one recording may start or end apart.
    std::vector<Track> tracks_;
    std::array<Meters, kScopes.size()> scopes_;
};

using RunPowerPtr = std::shared_ptr<const RunPower>;

/// Joins runs to the recordings among them. It never changes.
class PowerIndex {
public:
    PowerIndex() = default;
    /// What has not changed since `earlier` is shared with it.
    explicit PowerIndex(const std::vector<RunPtr>& runs, const PowerIndex* earlier = nullptr);

    /// Null for a run without power data.
    [[nodiscard]] RunPowerPtr of(const QString& key) const { return runs_.value(key); }
    [[nodiscard]] bool isEmpty() const { return runs_.isEmpty(); }
    [[nodiscard]] static bool holdsRecording(const Run& run);

private:
    struct Folder {
        std::vector<RunPower::Track> tracks;
        std::map<std::pair<Scope, QString>, EnergyTracePtr> meters; ///< By what they measure.
        std::array<SeriesSum, kScopes.size()> totals;
    };

    [[nodiscard]] static Folder read(const Run& run, const Folder& earlier);
    /// Takes the scope from `folder` if that has measured clearly more of the run than `measured` seconds.
    static void offer(RunPower& power, const Folder& folder, Scope scope, bool own, double& measured);
    [[nodiscard]] RunPowerPtr join(const RunPtr& run) const;

    QHash<QString, Folder> folders_; ///< By the key of the run that holds the recording.
    QHash<QString, RunPowerPtr> runs_;
};

/// The scope that runs are compared by unless the user chooses: the GPUs, else the node, else the processors. One that
/// all of them have comes first.
[[nodiscard]] Scope usualScope(const std::vector<RunPowerPtr>& runs);

struct Steps {
    Interval steps; ///< Empty if there are none.
    Interval times; ///< When they were logged.
};
/// Those of the most often logged metric of some runs, within a span of wall time.
[[nodiscard]] Steps stepsWithin(const std::vector<RunPtr>& runs, const Interval& span);

} // namespace signalbox
