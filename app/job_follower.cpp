#include "app/job_follower.h"

#include "app/command_line.h"
#include "core/base/sentences.h"
#include "core/jobs/job_poll.h"
#include "core/jobs/read_in_pieces.h"

#include <unistd.h>

namespace signalbox {
namespace {

/// Follows one job until it has ended, however long its host is out of reach.
class JobFollower {
    Q_DECLARE_TR_FUNCTIONS(JobFollower)

public:
    JobFollower(JobFinder& finder, Job job) : finder_(finder), job_(std::move(job)), host_(finder.hostOf(job_.host)) {}

    [[nodiscard]] const Job& job() const { return job_; }

    /// Calls `step` a few times a second, and once more after the end.
    Result<void> untilEnd(const std::function<Result<void>()>& step) {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(300))) {
            const bool hasEnded = job_.isFinished();
            Result<void> result = step().and_then([&] { return hasEnded ? Result<void>() : look(); });
            const bool isCut = !result && result.error().kind == Error::Kind::Disconnected && !hasEnded &&
                               host_.host().linkState().phase != LinkState::Phase::Failed;
            if (isCut && !wasCut_)
                complainOfWarning(paragraphOf({result.error().message(), tr("Signalbox keeps trying.")}));
            wasCut_ = isCut;
            if (hasEnded || (!result && !isCut))
                return result;
        }
    }

    /// Prints what is new in its output.
    Result<void> printOutput() {
        const std::string path = job_.output.toStdString();
        return host_.host().stamps({&path, 1}, {}).and_then([&](const std::vector<std::optional<FileStamp>>& stamps) {
            const int64_t size = stamps.front().value_or(FileStamp()).size;
            printed_ = size < printed_ ? 0 : printed_;
            const WantedFile file{path, size, printed_};
            const auto take = [this](const WantedFile&, int64_t offset, const QByteArray& bytes) {
                printed_ = offset + bytes.size();
                return write(bytes);
            };
            return size == printed_ ? Result<void>() : readInPieces(host_.host(), {&file, 1}, take, {});
        });
    }

private:
    Result<void> look() {
        return poll_.next(host_, {}).and_then([this](const std::optional<JobListing>& listing) -> Result<void> {
            if (!listing)
                return {};
            finder_.remember(job_.host, listing->jobs);
            const auto found = std::ranges::find(listing->jobs, job_.id, &Job::id);
            if (found == listing->jobs.end() && !listing->slurmProblem)
                return failure(Error::Kind::NotFound, job_.id, tr("The host no longer has this job."));
            job_ = found == listing->jobs.end() ? job_ : *found;
            const bool isUnreadable = job_.reason == u"damaged" || job_.reason == u"newer_version";
            return isUnreadable ? failure(Error::Kind::Corrupt, job_.id, job_.explanation()) : Result<void>();
        });
    }

    Result<void> write(QByteArray bytes) {
        // A terminal gets colours and cursor movements, but nothing that sets its title or its clipboard.
        for (qsizetype i = 0; toTerminal_ && i < bytes.size(); ++i) {
            const bool followsEscape = std::exchange(afterEscape_, bytes[i] == '\x1b');
            if (followsEscape && QByteArrayView("]P^_X").contains(bytes[i]))
                bytes[i] = '\\';
        }
        if (fwrite(bytes.constData(), 1, size_t(bytes.size()), stdout) != size_t(bytes.size()) || fflush(stdout) != 0)
            return failure(Error::fromErrno(errno, {}));
        return {};
    }

    JobFinder& finder_;
    Job job_;
    JobHost host_;
    JobPoll poll_;
    int64_t printed_ = 0;
    bool wasCut_ = false;
    bool toTerminal_ = isatty(STDOUT_FILENO) != 0;
    bool afterEscape_ = false;
};

} // namespace

Result<void> printJobOutput(JobFinder& finder, const Job& job, bool follow) {
    JobFollower follower(finder, job);
    return follow ? follower.untilEnd([&] { return follower.printOutput(); }) : follower.printOutput();
}

Result<Job> awaitJobEnd(JobFinder& finder, const Job& job) {
    JobFollower follower(finder, job);
    return follower.untilEnd([] { return Result<void>(); }).map([&] { return follower.job(); });
}

} // namespace signalbox
