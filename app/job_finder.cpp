#include "app/job_finder.h"

#include "app/command_line.h"
#include "app/connections.h"
#include "core/base/clock.h"
#include "core/host/ssh_aliases.h"
#include "core/workspace/datasets.h"
#include "core/workspace/settings.h"

namespace signalbox {

JobFinder::JobFinder() : hosts_(hostSetup(AskIn::Terminal)), index_(Settings::defaultDataFolder()) {
    const Result<KnownJobs> known = index_.read();
    known_ = known.value_or(KnownJobs());
    for (const std::optional<Error>& problem :
         {hosts_.loadProblem(), known ? std::nullopt : std::optional(known.error())}) {
        if (problem)
            complainOfWarning(problem->message());
    }
}

Staging JobFinder::staging() {
    return Staging(placesOf(DatasetRegistry(Settings::defaultDataFolder()).read(), hosts_));
}

JobHost JobFinder::hostOf(const QString& id) {
    const std::shared_ptr<Host> host = hosts_.monitor(id).host();
    host->connect();
    return {host, hosts_.profile(id)};
}

Result<Profile> JobFinder::profileNamed(const QString& name) const {
    const bool isAddress = name.contains(u'@') || name.contains(u'.') || name.contains(u':');
    if (!hosts_.profiles().named(name) && !isAddress && !sshAliases().value_or(QStringList()).contains(name))
        return failure(Profiles::noSuchProfile(name));
    return hosts_.profiles().lookUp(name);
}

void JobFinder::remember(const QString& host, const JobList& listed) const {
    std::ignore = index_.change([&](KnownJobs& known) { known.adopt(host, listed, secondsSince1970()); });
}

JobList JobFinder::list(const QString& host) {
    QStringList ids{host};
    if (host.isEmpty()) {
        ids.clear();
        std::ranges::transform(hosts_.profiles().all(), std::back_inserter(ids), &Profile::id);
    }
    std::vector<JobHost> asked;
    for (const QString& id : ids)
        asked.push_back(hostOf(id));
    std::vector<Result<JobListing>> listings(asked.size());
    WorkerPool(std::min(int(asked.size()), 16)).forEach(asked.size(), [&](size_t i) {
        listings[i] = asked[i].list({});
    });

    JobList jobs;
    for (size_t i = 0; i < asked.size(); ++i) {
        const Result<JobListing>& listing = listings[i];
        if (listing) {
            remember(ids[qsizetype(i)], listing->jobs);
            known_.adopt(ids[qsizetype(i)], listing->jobs, secondsSince1970());
            std::ranges::copy_if(listing->jobs, std::back_inserter(jobs),
                                 [](const Job& job) { return job.origin == Job::Origin::Slurm; });
        }
        // A host that cannot run jobs, and never has, is only there for its logs.
        const std::optional<Error> problem = listing ? listing->slurmProblem : listing.error();
        if (problem && (problem->kind != Error::Kind::Unsupported || !host.isEmpty() ||
                        std::ranges::count(known_.jobs, ids[qsizetype(i)], &Job::host) > 0))
            complainOfWarning(problem->message());
    }
    // In the index's order, which has a job first under the profile that launched it.
    for (const Job& job : known_.jobs) {
        if (const qsizetype place = ids.indexOf(job.host); place >= 0)
            jobs.push_back(listings[size_t(place)] ? job : job.outOfReach());
    }
    jobs = withoutDoubles(std::move(jobs));
    std::ranges::stable_sort(jobs, {}, &Job::created);
    return jobs;
}

void JobFinder::keepProfile(const Profile& used) const {
    const auto isThere = [&](const KnownJobs& known) {
        return std::ranges::count(known.jobs, used.id, &Job::host) > 0;
    };
    if (hosts_.profiles().withId(used.id) || !index_.read().map(isThere).value_or(false))
        return;
    const Result<HostSettings> saved = HostsFile().change([&](HostSettings& settings) -> Result<void> {
        if (settings.profiles.withId(used.id))
            return {};
        Profile profile = used;
        profile.name = settings.profiles.nameFor(profile.address);
        return settings.profiles.put(profile).map([](const QString&) {});
    });
    if (!saved)
        complainOfWarning(saved.error().message());
}

Result<Job> JobFinder::find(const QString& id) {
    const auto listedOn = [&](const QString& host) {
        JobList jobs = list(host);
        std::erase_if(jobs, [&](const Job& job) { return job.id != id; });
        return jobs;
    };
    // Asking only the host that had it spares logging in to all the others.
    const auto known = std::ranges::find_if(known_.jobs, [&](const Job& job) {
        return job.id == id && !job.isElsewhere && hosts_.profiles().withId(job.host);
    });
    const bool asksAll = known == known_.jobs.end();
    JobList jobs = listedOn(asksAll ? QString() : QString(known->host));
    if (!asksAll && !jobs.empty() && jobs.front().isElsewhere)
        jobs = listedOn({});
    if (jobs.empty())
        return failure(Error::Kind::NotFound, id, tr("There is no job with this id. See signalbox job list."));
    // Two clusters may each have a job with one number.
    if (jobs.size() > 1 && jobs[0].output != jobs[1].output)
        return failure(Error::Kind::Unsupported, id, tr("Several clusters have a job with this id."));
    return jobs.front();
}

} // namespace signalbox
