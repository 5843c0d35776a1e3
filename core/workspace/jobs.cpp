#include "core/workspace/jobs.h"

#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/patience.h"
#include "core/workspace/datasets.h"

#include <QFileInfo>

namespace signalbox {
namespace {

QSet<QString> keysOf(const JobList& jobs, bool (*suits)(const Job&)) {
    QSet<QString> keys;
    for (const Job& job : jobs) {
        if (suits(job))
            keys.insert(job.key());
    }
    return keys;
}

/// The newest launch first, and the jobs of a sweep in their own order.
void sortByLaunch(JobList& jobs) {
    const auto launchOf = [](const Job& job) {
        return job.sweep.isEmpty() ? job.key() : job.key().section(u'-', 0, -2);
    };
    QHash<QString, double> times;
    for (const Job& job : jobs)
        times[launchOf(job)] = std::max(times.value(launchOf(job)), job.created);
    std::multimap<std::tuple<double, qsizetype, QString>, Job> sorted;
    for (const Job& job : jobs)
        sorted.emplace(std::tuple(-times.value(launchOf(job)), job.id.size(), job.id), job);
    std::ranges::transform(sorted, jobs.begin(), [](const auto& entry) { return entry.second; });
}

/// An empty path undoes a link.
void linkOutputs(KnownJobs& known, const std::map<QString, QString>& links) {
    for (const auto& [run, path] : links) {
        known.outputs[run] = path;
        if (path.isEmpty())
            known.outputs.erase(run);
    }
}

} // namespace

Jobs::Jobs(Settings& settings, Hosts& hosts)
    : hosts_(hosts), index_(settings.dataFolder()), secrets_(hosts.questions().prompter(), systemKeychain()) {
    const Result<KnownJobs> stored = index_.read();
    known_ = stored.value_or(KnownJobs());
    if (!stored)
        indexProblem_ = stored.error();
    for (const Job& job : known_.jobs) {
        if (!job.isFinished() && hosts.profiles().withId(job.host))
            hosts.monitor(job.host).connectHost();
    }
    connect(&hosts, &Hosts::statusChanged, this, &Jobs::present);
    connect(&hosts, &Hosts::profilesChanged, this, &Jobs::present);
    connect(&ticking_, &QTimer::timeout, this, &Jobs::tick);
    ticking_.start(1000);
    present();
}

Jobs::~Jobs() {
    closing_.cancel();
}

const Job* Jobs::find(const QString& key) const {
    const auto found = std::ranges::find(shown_, key, &Job::key);
    return found == shown_.end() ? nullptr : &*found;
}

std::vector<Error> Jobs::problems() const {
    std::vector<Error> all;
    if (indexProblem_)
        all.push_back(*indexProblem_);
    for (const auto& [host, followed] : followed_) {
        // A host that cannot run jobs, and never has, is only there for its logs.
        if (followed.problem && (followed.problem->kind != Error::Kind::Unsupported ||
                                 std::ranges::count(known_.jobs, host, &Job::host) > 0))
            all.push_back(*followed.problem);
    }
    return all;
}

QStringList Jobs::unaskedHosts() const {
    QStringList ids;
    for (const Profile& profile : hosts_.profiles().all()) {
        // Much of an ssh_config never runs a job, as a jump host does not.
        if (!known_.jobs.empty() && std::ranges::count(known_.jobs, profile.id, &Job::host) == 0)
            continue;
        if (const LinkState::Phase phase = hosts_.status(profile.id).link.phase;
            !profile.isLocal() && (phase == LinkState::Phase::Idle || phase == LinkState::Phase::Failed))
            ids.append(profile.id);
    }
    return ids;
}

bool Jobs::isSettled() const {
    return hosts_.isSettled() && std::ranges::all_of(hosts_.listed(), [this](const Profile& profile) {
               const auto found = followed_.find(profile.id);
               return (!profile.isLocal() && !hosts_.status(profile.id).link.isUp()) ||
                      (found != followed_.end() && (found->second.isCurrent || found->second.problem));
           });
}

JobHost Jobs::hostOf(const QString& id) const {
    return {hosts_.monitor(id).host(), hosts_.profile(id)};
}

void Jobs::watch(bool watching) {
    watching_ = watching;
    for (auto& [host, followed] : followed_)
        followed.isUrgent = followed.isUrgent || watching;
    tick();
}

void Jobs::tick() {
    lookAtIndex();
    for (const Profile& profile : hosts_.listed()) {
        const auto isUnderWay = [&](const Job& job) { return job.host == profile.id && !job.isFinished(); };
        if ((profile.isLocal() || hosts_.status(profile.id).link.phase == LinkState::Phase::Connected) &&
            (watching_ || std::ranges::any_of(shown_, isUnderWay)))
            poll(profile.id);
    }
}

void Jobs::lookAtIndex() {
    if (!disk_ || index_.path().isEmpty() || std::exchange(readsIndex_, true))
        return;
    // The command line may have launched something.
    const auto read = [index = index_, before = indexTime_] {
        const QDateTime time = QFileInfo(index.path()).lastModified();
        return std::pair(time, time == before ? KnownJobs() : index.read().value_or(KnownJobs()));
    };
    inBackground(*disk_, this, read, [this](const std::pair<QDateTime, KnownJobs>& stored) {
        readsIndex_ = false;
        if (indexProblem_ && !unsavedLinks_.empty())
            remember([](KnownJobs&) {});
        indexTime_ = stored.first;
        const QSet<QString> listed = keysOf(known_.jobs, [](const Job&) { return true; });
        JobList added = stored.second.jobs;
        std::erase_if(added, [&](const Job& job) { return job.isFinished() || listed.contains(job.key()); });
        if (added.empty())
            return;
        known_.put(added);
        for (const Job& job : added)
            followed_[job.host].isUrgent = true;
        present();
    });
}

void Jobs::poll(const QString& host) {
    Followed& followed = followed_[host];
    if (std::exchange(followed.isBusy, true))
        return;
    const auto next = [poll = followed.poll, isUrgent = std::exchange(followed.isUrgent, false), target = hostOf(host),
                       cancel = closing_] {
        if (isUrgent)
            poll->hurry();
        return poll->next(target, cancel);
    };
    inBackground(hosts_.monitor(host).pool(), this, next, [this, host](const auto& listing) { adopt(host, listing); });
}

void Jobs::adopt(const QString& host, const Result<std::optional<JobListing>>& listing) {
    Followed& followed = followed_[host];
    followed.isBusy = false;
    // Something was launched or changed meanwhile, which this listing may have missed.
    if (followed.isUrgent && listing) {
        poll(host);
        return;
    }
    if (listing && !*listing)
        return;
    followed.isCurrent = listing.has_value();
    followed.problem = listing                           ? (*listing)->slurmProblem
                       : listing.error().isLinkFailure() ? std::nullopt
                                                         : std::optional(listing.error());
    JobList justEnded;
    if (listing) {
        const QSet<QString> underWay = keysOf(known_.jobs, [](const Job& job) { return !job.isFinished(); });
        followed.others.clear();
        for (const Job& job : (*listing)->jobs) {
            if (job.origin == Job::Origin::Slurm)
                followed.others.push_back(job);
            else if (job.isFinished() && underWay.contains(job.key()))
                justEnded.push_back(job);
            if (const Asked asked = changing_.value(job.key());
                job.attempt != asked.attempt || (asked.change == Change::Cancel && job.isFinished()))
                changing_.remove(job.key());
        }
        remember([host, jobs = (*listing)->jobs](KnownJobs& known) { known.adopt(host, jobs, secondsSince1970()); });
    }
    present();
    std::erase_if(justEnded, [this](const Job& job) { return !find(job.key()); });
    if (!justEnded.empty())
        emit ended(justEnded);
}

void Jobs::remember(const std::function<void(KnownJobs&)>& change) {
    change(known_);
    linkOutputs(known_, unsavedLinks_);
    const auto save = [index = index_, change, links = unsavedLinks_] {
        return index.change([&](KnownJobs& known) {
            change(known);
            linkOutputs(known, links);
        });
    };
    const auto conclude = [this, links = unsavedLinks_](const Result<void>& saved) {
        if (saved && links == unsavedLinks_)
            unsavedLinks_.clear();
        // That a file was set aside stays true whatever is saved later.
        if (saved && indexProblem_ && indexProblem_->kind == Error::Kind::Corrupt)
            return;
        const std::optional<Error> problem = saved ? std::nullopt : std::optional(saved.error());
        if (std::exchange(indexProblem_, problem) != problem)
            emit changed();
    };
    if (disk_)
        inBackground(*disk_, this, save, conclude);
}

void Jobs::present() {
    shown_.clear();
    QSet<QString> listed;
    for (const Profile& profile : hosts_.listed()) {
        listed.insert(profile.id);
        Followed& followed = followed_[profile.id];
        if (!profile.isLocal() && hosts_.status(profile.id).link.phase != LinkState::Phase::Connected) {
            followed.isCurrent = false;
            followed.isUrgent = true;
        }
        for (const Job& job : followed.others)
            shown_.push_back(followed.isCurrent ? job : job.outOfReach());
    }
    for (const Job& job : known_.jobs) {
        if (listed.contains(job.host))
            shown_.push_back(followed_[job.host].isCurrent ? job : job.outOfReach());
    }
    // Nothing is kept of a host or a job that has gone.
    std::erase_if(followed_, [&](const auto& entry) { return !listed.contains(entry.first); });
    const QSet<QString> keys = keysOf(shown_, [](const Job&) { return true; });
    changing_.removeIf([&](QHash<QString, Asked>::iterator asked) { return !keys.contains(asked.key()); });
    shown_ = withoutDoubles(std::move(shown_));
    sortByLaunch(shown_);
    for (const auto& [run, path] : known_.outputs) {
        Job& job = shown_.emplace_back();
        job.origin = Job::Origin::LinkedRun;
        job.host = run.section(u':', 0, 0);
        job.id = job.folder = run.section(u':', 1);
        job.name = job.folder.section(u'/', -2);
        job.output = path;
    }
    emit changed();
}

void Jobs::take(const Launch::Outcome& outcome) {
    for (const Error& error : outcome.errors) {
        if (error.kind != Error::Kind::Cancelled)
            emit failed(error);
    }
    if (outcome.jobs.empty())
        return;
    const QString host = outcome.jobs.front().host;
    // A poll may have brought later news of some.
    const QSet<QString> confirmed =
        keysOf(known_.jobs, [](const Job& job) { return job.reason != QLatin1String(Job::kUnconfirmed); });
    JobList added = outcome.jobs;
    std::erase_if(added, [&](const Job& job) { return confirmed.contains(job.key()); });
    known_.put(added);
    followed_[host].isUrgent = followed_[host].isCurrent = true;
    present();
    poll(host);
    emit launched(outcome.jobs.front().key());
}

void Jobs::act(const Job& job, Change change, std::function<Result<void>(const JobHost&, const CancelToken&)> action,
               const std::function<void()>& succeeded) {
    changing_[job.key()] = {change, job.attempt};
    hosts_.monitor(job.host).connectHost();
    const auto work = [host = hostOf(job.host), action = std::move(action), cancel = closing_] {
        return host.host().ready(cancel).and_then(
            [&] { return patiently(host.host(), cancel, [&] { return action(host, cancel); }); });
    };
    inBackground(actions_, this, work, [this, job, succeeded](const Result<void>& result) {
        if (result && succeeded)
            succeeded();
        if (!result)
            changing_.remove(job.key());
        if (!result && result.error().kind != Error::Kind::Cancelled)
            emit failed(result.error());
        followed_[job.host].isUrgent = true;
        poll(job.host);
        emit changed();
    });
    emit changed();
}

void Jobs::cancel(const Job& job) {
    act(job, Change::Cancel,
        [job](const JobHost& host, const CancelToken& cancel) { return host.cancel(job, cancel); });
}

void Jobs::resume(const Job& job) {
    act(job, Change::Resume,
        [job, secrets = secrets_, staging = datasets_->staging(),
         report = datasets_->restagingReporter()](const JobHost& host, const CancelToken& cancel) {
            return staging.resume(job, host, secrets, report, cancel);
        });
}

void Jobs::remove(const Job& job) {
    act(
        job, Change::Remove, [job](const JobHost& host, const CancelToken& cancel) { return host.remove(job, cancel); },
        [this, job] { emit removed(job); });
}

void Jobs::relaunch(const Job& job) {
    changing_[job.key()] = {Change::Relaunch, job.attempt};
    hosts_.monitor(job.host).connectHost();
    const auto work = [job, host = hostOf(job.host), secrets = secrets_, index = index_, cancel = closing_,
                       staging = datasets_->staging(), report = datasets_->restagingReporter()] {
        const Result<Launch> launch = Launch::again(job, host, newLaunchToken(), cancel);
        return launch ? staging.submit(*launch, secrets, index, report, cancel) : Launch::Outcome{{}, {launch.error()}};
    };
    inBackground(actions_, this, work, [this, job](const Launch::Outcome& outcome) {
        changing_.remove(job.key());
        take(outcome);
        emit changed();
    });
    emit changed();
}

void Jobs::link(const QString& runKey, const QString& path) {
    unsavedLinks_[runKey] = path;
    remember([](KnownJobs&) {});
    present();
}

void Jobs::forgetSecrets(const Profile& profile, const QStringList& names) {
    actions_.post([secrets = secrets_, profile, names] { secrets.forget(profile, names); });
}

} // namespace signalbox
