#include "core/attention/run_ending.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

/// How many lines may follow the one that tells, such as a hint or a library's farewell.
constexpr qsizetype kEpilogueLines = 8;

std::optional<RunEnding> endedBySlurm(const QStringList& lines) {
    static const QRegularExpression cancelled(QStringLiteral(R"(\*\*\* (JOB|STEP) \d.* CANCELLED AT (.*))"));
    static const QRegularExpression memory(QStringLiteral(R"(Detected \d+ oom.kill event|Exceeded job memory limit)"));
    std::optional<RunEnding> ending;
    // A program that Slurm signals may go on to print a traceback.
    for (const QString& line : lines.mid(std::max<qsizetype>(lines.size() - 60, 0))) {
        if (line.contains(memory))
            return RunEnding{RunState::Failed, QStringLiteral("out_of_memory"), {}};
        const QString why = cancelled.match(line).captured(2);
        const char* reason = why.contains(u"TIME LIMIT")                               ? "time_limit"
                             : why.contains(u"PREEMPTION") || why.contains(u"REQUEUE") ? "preempted"
                             : why.contains(u"NODE")                                   ? "node_failure"
                                                                                       : nullptr;
        if (reason)
            ending = {RunState::Failed, QLatin1String(reason), {}};
        else if (!why.isEmpty() && !ending)
            ending = {RunState::Stopped, QStringLiteral("cancelled"), {}};
    }
    return ending;
}

/// The line that names the exception with which the output ends, or rather the last that is no echo of another.
QString finalException(QStringList lines) {
    static const QRegularExpression rank(QStringLiteral(R"(^(\[rank\d+\]: ?|\[\d+,\d+\]<std\w+>:))"));
    static const QRegularExpression frame(QStringLiteral(R"(^\s+File ".*", line \d+)"));
    static const QRegularExpression name(QStringLiteral(R"(^[A-Za-z_][\w.<>]*(: |:?$))"));
    static const QRegularExpression echo(
        QStringLiteral("ChildFailedError|SignalException|Connection (closed|reset) by|DistNetworkError"));
    qsizetype last = -1;
    qsizetype own = -1;
    bool inTraceback = false;
    bool isIgnored = false;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString& line = lines[i].remove(rank);
        isIgnored = isIgnored || line.startsWith(u"Exception ignored");
        if (line.contains(frame)) {
            inTraceback = true;
        } else if (inTraceback && line.contains(name)) {
            inTraceback = false;
            if (!std::exchange(isIgnored, false)) {
                last = i;
                own = line.contains(echo) ? own : i;
            }
        }
    }
    // torchrun lists its workers after its own exception.
    if (last < 0 || (lines.size() - 1 - last > kEpilogueLines && !lines[last].contains(u"ChildFailedError")))
        return {};
    return lines[own < 0 ? last : own];
}

std::optional<RunEnding> endedByError(const QString& exception, const QStringList& epilogue) {
    static const QRegularExpression gpuMemory(
        QStringLiteral("(CUDA|HIP)( error:)? out of memory|CUDA_ERROR_OUT_OF_MEMORY|OOM when allocating"
                       "|RESOURCE_EXHAUSTED: Out of memory|(cuda|torch).*OutOfMemoryError"));
    static const QRegularExpression memory(
        QStringLiteral(R"(^[\w.]*(?<!OutOf)MemoryError\b|std::bad_alloc|DefaultCPUAllocator: (can't|not enough))"));
    // A progress bar leaves its line open, so the shell's word may follow it.
    static const QRegularExpression killed(
        QStringLiteral(R"((^|/s\]|s/it\]|=\S+\]|: line \d+: +\d+ )(Killed|Segmentation fault|Aborted|Bus error))"
                       R"(( \(core dumped\))?( ?$|  ))"));
    const auto failed = [](const char* reason, const QString& line) {
        return RunEnding{RunState::Failed, QLatin1String(reason), line.trimmed()};
    };
    if (exception.startsWith(u"KeyboardInterrupt"))
        return RunEnding{RunState::Stopped, QStringLiteral("interrupted"), {}};
    // Without a traceback, only the very last line counts: a program may catch the error and say so.
    const QString suspect = exception.isEmpty() ? epilogue.back() : exception;
    const bool isError = !exception.isEmpty() || suspect.contains(u"Error") || suspect.contains(u"what():");
    if (isError && suspect.contains(gpuMemory))
        return failed("cuda_out_of_memory", suspect);
    if (isError && suspect.contains(memory))
        return failed("out_of_memory", suspect);
    if (!exception.isEmpty())
        return failed("exception", exception);
    if (const auto signal = killed.match(suspect); signal.hasMatch())
        return failed("signal", signal.captured(2));
    return std::nullopt;
}

} // namespace

std::optional<RunEnding> RunEnding::in(const QStringList& lines) {
    static const QRegularExpression finished(
        QStringLiteral(R"(`Trainer\.fit` stopped: .* reached|\d+ epochs completed in [\d.]+ hours|'train_runtime': )"
                       R"(|(?i:\btraining (is )?(complete|completed|finished|done)|\bfinished training)\s*([.!]|$))"));
    if (lines.isEmpty())
        return std::nullopt;
    const QStringList epilogue = lines.mid(std::max<qsizetype>(lines.size() - 1 - kEpilogueLines, 0));
    std::optional<RunEnding> ending = endedBySlurm(lines);
    ending = ending ? ending : endedByError(finalException(lines), epilogue);
    for (const QString& line : epilogue) {
        // "Epoch 3: training complete" is not the end.
        const auto words = finished.match(line);
        const bool isOfAPart = !words.captured().startsWith(u'`') && !words.captured().startsWith(u'\'') &&
                               line.left(words.capturedStart()).contains(u"epoch", Qt::CaseInsensitive);
        if (!ending && words.hasMatch() && !isOfAPart)
            ending = {RunState::Finished, QStringLiteral("finished"), {}};
    }
    return ending;
}

Explanation RunEnding::cause() const {
    using enum Explanation::Says;
    return reason == u"finished"      ? Explanation(OutputEnded)
           : reason == u"interrupted" ? Explanation(Interrupted)
                                      : Explanation(JobEnd, reason, line, QString());
}

} // namespace signalbox
