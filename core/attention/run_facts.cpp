#include "core/attention/run_facts.h"

namespace signalbox {
namespace {

using Says = Explanation::Says;

constexpr double kQuietSeconds = 30;

} // namespace

RunStatus RunFacts::statusAt(double now) const {
    RunStatus status{.lastLines = output.lines, .output = output.path, .job = job ? job->key() : QString()};
    if (job && !job->lastLines.isEmpty()) {
        status.lastLines = job->lastLines;
        status.output = job->output;
    }
    if (reach != Reach::Current && !(job && job->isFinished())) {
        status.cause = Explanation(reach == Reach::CutOff      ? Says::CutOff
                                   : reach == Reach::Cancelled ? Says::LoadingCancelled
                                                               : Says::Loading);
        return status;
    }
    std::tie(status.state, status.cause) = job ? byJob(*job, now) : byFiles(now);
    if (const SeriesPtr loss = brokenLoss(); loss && status.state != RunState::Unknown) {
        status.tag = loss->tag;
        const bool failed = status.state == RunState::Failed;
        status.cause = failed ? divergence(*loss) + status.cause : divergence(*loss);
        status.state = failed ? RunState::Failed : RunState::Diverged;
    }
    return status;
}

std::pair<RunState, Explanation> RunFacts::byJob(const Job& own, double now) const {
    switch (own.state) {
    case Job::State::Succeeded: return {RunState::Finished, Explanation(Says::JobSucceeded)};
    case Job::State::Failed: return {RunState::Failed, Explanation::of(own)};
    case Job::State::Cancelled:
    case Job::State::Queued: return {RunState::Stopped, Explanation::of(own)};
    case Job::State::Unknown: return {RunState::Unknown, Explanation::of(own)};
    case Job::State::Preparing: return {RunState::Running, {}};
    case Job::State::Running: break;
    }
    if (pulse.points() > 0 && now >= deadline)
        return {RunState::Stalled, silence() + Explanation(Says::JobRuns)};
    return {RunState::Running, {}};
}

std::pair<RunState, Explanation> RunFacts::byFiles(double now) const {
    // An ending from before the last point is that of an earlier attempt.
    if (output.ending && now >= quietFrom() && output.writtenAt >= pulse.lastHeard() - kQuietSeconds)
        return {output.ending->state, output.ending->cause()};
    if (logsItsEnd())
        return {RunState::Finished, Explanation(Says::TrainerEnded)};
    if (now < deadline)
        return {RunState::Running, {}};
    if (pulse.points() == 0)
        return {RunState::Stopped, Explanation(Says::NoMetrics)};
    // A few lines may follow the last point of a program that then hangs.
    const bool stillPrints = output.writtenAt > pulse.lastHeard() + pulse.patience() / 2 &&
                             now < output.writtenAt + RunPulse::kShortestStall;
    if (!output.ending && stillPrints && now < deadline + kWatchedSeconds)
        return {RunState::Stalled, silence() + Explanation(Says::StillPrints)};
    return {now < deadline + (wasSeenRunning ? kWatchedSeconds : kStalledSeconds) ? RunState::Stalled
                                                                                  : RunState::Stopped,
            silence() + Explanation(Says::FilesDoNotSay)};
}

bool RunFacts::logsItsEnd() const {
    // Hugging Face's Trainer logs this once, when train() returns. Only an evaluation may follow, at the same step.
    const SeriesPtr mark = run->find(QStringLiteral("train/train_runtime"));
    const SeriesPtr end = mark ? mark : run->find(QStringLiteral("train_runtime"));
    return end && std::ranges::none_of(run->series, [last = end->newest()](const SeriesPtr& series) {
               return !isMachineTag(series->tag) && series->newest().step != last.step &&
                      (series->newest().step > last.step || series->newest().wallTime > last.wallTime);
           });
}

double RunFacts::quietFrom() const {
    return pulse.lastHeard() + std::max(kQuietSeconds, RunPulse::kPauses * pulse.longestPause());
}

double RunFacts::nextTurn(double now) const {
    double next = kInfinity;
    for (const double turn : {quietFrom(), deadline, deadline + kStalledSeconds, deadline + kWatchedSeconds,
                              output.writtenAt + RunPulse::kShortestStall})
        next = turn > now ? std::min(next, turn) : next;
    return next;
}

SeriesPtr RunFacts::brokenLoss() const {
    const auto found = std::ranges::find_if(run->series, [this](const SeriesPtr& series) {
        return run->lossIsBroken && !std::isfinite(series->newest().value) &&
               series->tag.contains(u"loss", Qt::CaseInsensitive) && !isMachineTag(series->tag);
    });
    return found == run->series.end() ? nullptr : *found;
}

Explanation RunFacts::divergence(const Series& loss) {
    const Point newest = loss.newest();
    const auto isNewest = [&](const SegmentPtr& one) { return one->last().wallTime == newest.wallTime; };
    const auto found = std::ranges::find_if(loss.segments.rbegin(), loss.segments.rend(), isNewest);
    const Segment& segment = found == loss.segments.rend() ? *loss.segments.back() : **found;
    size_t first = segment.size() - 1;
    while (first > 0 && !std::isfinite(segment.point(first - 1).value)) {
        const bool skipsChunk = segment.chunks()[(first - 1) / kChunkSize].values().finite.empty();
        first = skipsChunk ? (first - 1) / kChunkSize * kChunkSize : first - 1;
    }
    return Explanation(std::isnan(newest.value) ? Says::NanSince : Says::InfiniteSince, loss.tag,
                       segment.point(first).step);
}

Explanation RunFacts::silence() const {
    return Explanation(Says::SilentSince, qint64(pulse.lastHeard()));
}

} // namespace signalbox
