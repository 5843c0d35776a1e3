#include "core/workspace/job_runs.h"

#include "core/base/clock.h"
#include "core/jobs/job_results.h"

namespace signalbox {

JobRuns::JobRuns(Jobs& jobs, Hosts& hosts, OpenLocations& locations)
    : jobs_(jobs), hosts_(hosts), locations_(locations), figures_(jobs.known().figures),
      reading_(pool_, [this](const Figures& figures) { adopt(figures); }) {
    // Queued, because opening a location changes the hosts that are listed.
    connect(&jobs, &Jobs::changed, this, &JobRuns::openStarted, Qt::QueuedConnection);
    connect(&jobs, &Jobs::removed, this, [this](const Job& job) {
        locations_.close(locationOf(job));
        figures_.erase(job.key());
        readAt_.remove(job.key());
    });
    connect(&locations, &OpenLocations::changed, this, [this] { isBehind_ = true; });
    connect(&nextReading_, &QTimer::timeout, this, &JobRuns::read);
}

Location JobRuns::locationOf(const Job& job) const {
    Location location = Location::on(hosts_.profile(job.host), job.folder);
    if (job.origin == Job::Origin::Signalbox)
        location.name = job.sweep.isEmpty() ? job.id : job.title();
    const auto isNamesake = [&](const Location& open) {
        return open.name == location.name && !open.samePlace(location);
    };
    if (!job.sweep.isEmpty() && std::ranges::any_of(locations_.all(), isNamesake))
        location.name = job.id + job.title().mid(job.name.size());
    return location;
}

JobFigures JobRuns::figures(const Job& job) const {
    const auto found = figures_.find(job.key());
    return found == figures_.end() ? JobFigures() : found->second;
}

const LogSnapshot* JobRuns::logsOf(const Job& job) const {
    for (size_t i = 0; i < locations_.size(); ++i) {
        if (locations_.location(i).host == job.host && locations_.location(i).path == job.folder)
            return &locations_.logs(i);
    }
    return nullptr;
}

bool JobRuns::makeRoom() {
    JobList open;
    std::ranges::copy_if(jobs_.all(), std::back_inserter(open),
                         [this](const Job& job) { return job.origin == Job::Origin::Signalbox && logsOf(job); });
    const auto oldest = std::find_if(open.rbegin(), open.rend(), std::mem_fn(&Job::isFinished));
    if (open.size() >= kMostOpen && oldest != open.rend())
        locations_.close(locationOf(*oldest));
    return open.size() < kMostOpen || oldest != open.rend();
}

void JobRuns::openStarted() {
    JobList started;
    std::ranges::copy_if(jobs_.all(), std::back_inserter(started), [this](const Job& job) {
        return (job.started > 0 || job.isFinished()) && jobs_.known().unopened.contains(job.key());
    });
    std::ranges::stable_sort(started, {}, &Job::created);
    if (started.empty())
        return;
    jobs_.remember([started](KnownJobs& known) {
        for (const Job& job : started)
            known.unopened.remove(job.key());
    });
    for (const Job& job : started) {
        if (job.started > 0 && makeRoom())
            locations_.add(locationOf(job));
    }
}

void JobRuns::watch(bool watching) {
    if (!watching) {
        nextReading_.stop();
        return;
    }
    nextReading_.start(1000);
    read();
}

const Job* JobRuns::nextToRead() const {
    // Reading a job that is not open means fetching all its logs, so only recent ones are read, and seldom.
    constexpr size_t kMostRecent = 50;
    constexpr double kSecondsBetween = 300;
    for (const Job& job : std::span(jobs_.all()).first(std::min(jobs_.all().size(), kMostRecent))) {
        const double last = readAt_.value(job.key());
        const bool isDue = job.isFinished() ? figures(job).finalAsOf != job.ended && last < job.ended + kSecondsBetween
                                            : secondsSince1970() > last + kSecondsBetween;
        if (job.origin == Job::Origin::Signalbox && job.started > 0 && isDue && secondsSince1970() > last + 5 &&
            !logsOf(job) && (job.host == kLocalId || hosts_.status(job.host).link.isUp()))
            return &job;
    }
    return nullptr;
}

void JobRuns::read() {
    if (reading_.busy())
        return;
    isBehind_ = false;
    std::map<QString, std::vector<RunPtr>> open;
    for (const Job& job : jobs_.all()) {
        if (const LogSnapshot* logs = logsOf(job); logs && !logs->runs.empty())
            open[job.key()] = logs->runs;
    }
    const Job* next = nextToRead();
    if (next)
        readAt_[next->key()] = secondsSince1970();
    reading_.request([open, job = next ? *next : Job(),
                      host = next ? hosts_.monitor(next->host).host() : nullptr](const CancelToken& cancel) {
        Figures figures;
        for (const auto& [key, runs] : open)
            figures[key] = figuresOf(runs);
        if (const Result<JobFigures> read = host ? readFigures(job, host, cancel) : failure(Error()))
            figures[job.key()] = *read;
        return figures;
    });
}

void JobRuns::adopt(const Figures& figures) {
    for (const auto& [key, now] : figures) {
        const JobFigures before = std::exchange(figures_[key], now);
        const bool bothNaN = std::isnan(before.value) && std::isnan(now.value) && before.joules == now.joules;
        if (const Job* job = jobs_.find(key); job && job->isFinished() && before != now && !bothNaN)
            jobs_.remember([key = key, now = now](KnownJobs& known) { known.figures[key] = now; });
    }
    emit changed();
    if (nextReading_.isActive() && nextToRead())
        read();
}

} // namespace signalbox
