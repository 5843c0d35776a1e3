#pragma once

#include "core/jobs/job_host.h"

namespace signalbox {

/// Follows a host's jobs gently. Looking at the stamps of their state files is cheap, so it lists them only when one
/// of those has been replaced, or else every quarter of a minute for what no file tells, such as Slurm's reasons.
class JobPoll {
public:
    /// Nothing if the last listing still holds. Call it about once a second.
    [[nodiscard]] Result<std::optional<JobListing>> next(const JobHost& host, const CancelToken& cancel);
    /// The next call lists them.
    void hurry() { listed_.reset(); }

private:
    using Clock = std::chrono::steady_clock;
    using Stamps = std::vector<std::optional<FileStamp>>;

    [[nodiscard]] Result<Stamps> stamps(const JobHost& host, const CancelToken& cancel) const;

    std::optional<Clock::time_point> listed_;
    std::vector<std::string> paths_;
    Stamps stamps_;
};

} // namespace signalbox
