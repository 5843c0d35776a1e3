#include "core/attention/run_facts.h"

#include "core/base/sentences.h"

#include <QDateTime>
#include <QLocale>

namespace signalbox {
namespace {

constexpr double kQuietSeconds = 30;

} // namespace

RunStatus RunFacts::statusAt(double now) const {
    RunStatus status{.lastLines = output.lines, .output = output.path, .job = job ? job->key() : QString()};
    if (job && !job->lastLines.isEmpty()) {
        status.lastLines = job->lastLines;
        status.output = job->output;
    }
    if (reach != Reach::Current && !(job && job->isFinished())) {
        status.cause = reach == Reach::CutOff      ? tr("Its host cannot be reached, so how it stands is not known.")
                       : reach == Reach::Cancelled ? tr("Loading its logs was cancelled.")
                                                   : tr("Its logs are being loaded.");
        return status;
    }
    std::tie(status.state, status.cause) = job ? byJob(*job, now) : byFiles(now);
    if (const SeriesPtr loss = brokenLoss(); loss && status.state != RunState::Unknown) {
        status.tag = loss->tag;
        const bool failed = status.state == RunState::Failed;
        status.cause = failed ? paragraphOf({divergence(*loss), status.cause}) : divergence(*loss);
        status.state = failed ? RunState::Failed : RunState::Diverged;
    }
    return status;
}

std::pair<RunState, QString> RunFacts::byJob(const Job& own, double now) const {
    switch (own.state) {
    case Job::State::Succeeded: return {RunState::Finished, tr("Its job has succeeded.")};
    case Job::State::Failed: return {RunState::Failed, own.explanation()};
    case Job::State::Cancelled:
    case Job::State::Queued: return {RunState::Stopped, own.explanation()};
    case Job::State::Unknown: return {RunState::Unknown, own.explanation()};
    case Job::State::Preparing: return {RunState::Running, {}};
    case Job::State::Running: break;
    }
    if (pulse.points() > 0 && now >= deadline)
        return {RunState::Stalled, paragraphOf({silence(), tr("Its job is still running.")})};
    return {RunState::Running, {}};
}

std::pair<RunState, QString> RunFacts::byFiles(double now) const {
    // An ending from before the last point is that of an earlier attempt.
    if (output.ending && now >= quietFrom() && output.writtenAt >= pulse.lastHeard() - kQuietSeconds)
        return {output.ending->state, output.ending->cause()};
    if (logsItsEnd())
        return {RunState::Finished, tr("Its trainer has logged the end of training.")};
    if (now < deadline)
        return {RunState::Running, {}};
    if (pulse.points() == 0)
        return {RunState::Stopped, tr("It has no metrics, and is no longer written to.")};
    // A few lines may follow the last point of a program that then hangs.
    const bool stillPrints = output.writtenAt > pulse.lastHeard() + pulse.patience() / 2 &&
                             now < output.writtenAt + RunPulse::kShortestStall;
    if (!output.ending && stillPrints && now < deadline + kWatchedSeconds)
        return {RunState::Stalled, paragraphOf({silence(), tr("Its output is still being written.")})};
    return {now < deadline + (wasSeenRunning ? kWatchedSeconds : kStalledSeconds) ? RunState::Stalled
                                                                                  : RunState::Stopped,
            paragraphOf({silence(), tr("Its files do not say whether it has ended, crashed or hung.")})};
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

QString RunFacts::divergence(const Series& loss) {
    const Point newest = loss.newest();
    const auto isNewest = [&](const SegmentPtr& one) { return one->last().wallTime == newest.wallTime; };
    const auto found = std::ranges::find_if(loss.segments.rbegin(), loss.segments.rend(), isNewest);
    const Segment& segment = found == loss.segments.rend() ? *loss.segments.back() : **found;
    size_t first = segment.size() - 1;
    while (first > 0 && !std::isfinite(segment.point(first - 1).value)) {
        const bool skipsChunk = segment.chunks()[(first - 1) / kChunkSize].values().finite.empty();
        first = skipsChunk ? (first - 1) / kChunkSize * kChunkSize : first - 1;
    }
    return (std::isnan(newest.value) ? tr("%1 has been NaN since step %2.") : tr("%1 has been infinite since step %2."))
        .arg(loss.tag, QLocale().toString(qint64(segment.point(first).step)));
}

QString RunFacts::silence() const {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(qint64(pulse.lastHeard()));
    return tr("It has logged nothing since %1.").arg(QLocale().toString(time, QLocale::ShortFormat));
}

} // namespace signalbox
