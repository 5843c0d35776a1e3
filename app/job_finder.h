#pragma once

#include "core/jobs/job_host.h"
#include "core/jobs/job_index.h"
#include "core/workspace/hosts.h"

namespace signalbox {

class Launch;
class Staging;

/// Finds jobs for the subcommands, by asking their hosts, and keeps the index in step with what those say.
class JobFinder {
    Q_DECLARE_TR_FUNCTIONS(JobFinder)

public:
    JobFinder();

    [[nodiscard]] Hosts& hosts() { return hosts_; }
    [[nodiscard]] const JobIndex& index() const { return index_; }
    [[nodiscard]] Staging staging();
    /// It starts connecting.
    [[nodiscard]] JobHost hostOf(const QString& id);
    /// The profile with this name, or one for an address that is written as one or is in ssh_config.
    [[nodiscard]] Result<Profile> profileNamed(const QString& name) const;

    /// Saves the profile of a host that was named by its address, if it has jobs, so that they are found again.
    void keepProfile(const Profile& used) const;

    /// Of one host, or of all that have a profile, the oldest first. A host that cannot be asked gets a
    /// warning, and its jobs are as last known.
    [[nodiscard]] JobList list(const QString& host = {});
    [[nodiscard]] Result<Job> find(const QString& id);
    void remember(const QString& host, const JobList& listed) const;

private:
    Hosts hosts_;
    JobIndex index_;
    KnownJobs known_;
};

/// Stages its datasets, submits it, and prints the ids of its jobs. Returns the status to exit with.
[[nodiscard]] int submitLaunch(const Launch& launch, JobFinder& finder);

} // namespace signalbox
