#pragma once

#include "core/attention/run_outputs.h"
#include "core/attention/run_pulse.h"
#include "core/jobs/job.h"

namespace signalbox {

/// How well the runs of a location are known just now.
enum class Reach { Current, Loading, Cancelled, CutOff };

/// All that a run's status follows from, but for the time.
struct RunFacts {
    RunPtr run;
    Reach reach = Reach::Loading;
    RunPulse pulse;
    std::optional<Job> job;
    /// When it is stalled unless it logs before. The runs of a job share the latest of their times.
    double deadline = 0;
    RunOutput output;
    bool wasSeenRunning = false;

    [[nodiscard]] RunStatus statusAt(double now) const;
    /// The next time at which that may be different without any news, or infinity.
    [[nodiscard]] double nextTurn(double now) const;
    /// From then on, what its output ends with counts.
    [[nodiscard]] double quietFrom() const;
    /// A loss whose newest value is not finite. Null if there is none.
    [[nodiscard]] SeriesPtr brokenLoss() const;
    [[nodiscard]] static Explanation divergence(const Series& loss);

    /// How long past its deadline a run without a job counts as stalled, and how long if it was seen running.
    static constexpr double kStalledSeconds = 3600;
    static constexpr double kWatchedSeconds = 24 * 3600;

private:
    /// These leave divergence aside.
    [[nodiscard]] std::pair<RunState, Explanation> byJob(const Job& own, double now) const;
    [[nodiscard]] std::pair<RunState, Explanation> byFiles(double now) const;
    [[nodiscard]] bool logsItsEnd() const;
    [[nodiscard]] Explanation silence() const;
};

} // namespace signalbox
