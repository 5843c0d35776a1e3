#include "core/jobs/job_poll.h"

namespace signalbox {

Result<JobPoll::Stamps> JobPoll::stamps(const JobHost& host, const CancelToken& cancel) const {
    Result<Stamps> found = paths_.empty() ? Stamps() : host.host().stamps(paths_, cancel);
    for (size_t i = 0; found && i < found->size(); ++i) {
        // A running job touches the file now and then, to show that it lives.
        if (std::optional<FileStamp>& stamp = (*found)[i]; stamp && stamp->identity != 0)
            stamp->modifiedNs = 0;
    }
    return found;
}

Result<std::optional<JobListing>> JobPoll::next(const JobHost& host, const CancelToken& cancel) {
    using std::chrono::seconds;
    const Clock::duration age = listed_ ? Clock::now() - *listed_ : Clock::duration::max();
    if (age < seconds(host.hasSlurm() ? 3 : 0))
        return std::nullopt;
    // Before the listing, so that a change between the two shows the next time.
    const Result<Stamps> now = stamps(host, cancel);
    if (now && *now == stamps_ && age < seconds(15))
        return std::nullopt;

    Result<JobListing> listing = now.and_then([&](const Stamps&) { return host.list(cancel); });
    listed_ = Clock::now();
    std::vector<std::string> paths;
    for (const Job& job : listing ? listing->jobs : JobList()) {
        if (!job.isFinished() && job.origin == Job::Origin::Signalbox)
            paths.push_back(job.folder.toStdString() + "/state.json");
    }
    stamps_ = listing && paths == paths_ ? *now : Stamps();
    paths_ = std::move(paths);
    if (!listing && listing.error().isLinkFailure())
        hurry();
    return listing;
}

} // namespace signalbox
