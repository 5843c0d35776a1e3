#include "core/workspace/host_alerts.h"

#include "core/attention/disk_space.h"
#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/workspace.h"

namespace signalbox {

HostAlerts::HostAlerts(Workspace& workspace, AlertLog& log, const std::function<double()>& clock)
    : workspace_(workspace), log_(log), clock_(clock), leftAt_(log.book().departure.time),
      startedAt_(secondsSince1970()) {
    connect(&workspace.jobs(), &Jobs::ended, this, [this](const JobList& jobs) { report(jobs, true); });
    connect(&workspace.jobs(), &Jobs::changed, this, [this] { report(workspace_.jobs().all(), false); });
    report(workspace.jobs().all(), false);
}

void HostAlerts::report(const JobList& jobs, bool areNew) {
    Alerts alerts;
    Alerts news;
    for (const Job& job : jobs) {
        const bool failed = job.state == Job::State::Failed;
        if (!failed && job.state != Job::State::Succeeded)
            continue;
        const Alert alert{.kind = failed ? Alert::Kind::Failed : Alert::Kind::Finished,
                          .id = "job " + job.key() + u' ' + QString::number(job.attempt),
                          .subject = job.title(),
                          .detail = failed ? Explanation::of(job) : Explanation(Explanation::Says::JobSucceeded),
                          .time = job.ended > 0 ? job.ended : clock_(),
                          .job = job.key(),
                          .host = job.host};
        if (!areNew && reported_.contains(alert.id))
            continue;
        reported_.insert(alert.id);
        if (failed && (areNew || job.ended >= startedAt_))
            alerts.push_back(alert);
        if (leftAt_ > 0 && job.ended < startedAt_ && (areNew || job.ended > leftAt_))
            news.push_back(alert);
    }
    log_.addNews(news);
    log_.raise(alerts);
}

void HostAlerts::checkDisks(const Folders& folders) {
    if (!log_.settings().wants(Alert::Kind::DiskFull))
        return;
    const auto note = [this](const QString& host, const std::string& folder) {
        if (constexpr size_t kMostFolders = 32; busy_[host].size() < kMostFolders)
            busy_[host].insert(folder);
    };
    for (const Job& job : workspace_.jobs().all()) {
        if (job.state == Job::State::Running && !job.folder.isEmpty() && job.origin == Job::Origin::Signalbox)
            note(job.host, job.folder.toStdString());
    }
    for (const auto& [id, some] : folders) {
        for (const std::string& folder : some)
            note(id, folder);
    }
    for (auto& [id, all] : busy_) {
        if (all.empty() || clock_() < nextDiskCheck_.value(id) ||
            (id != kLocalId && workspace_.hosts().status(id).link.phase != LinkState::Phase::Connected))
            continue;
        nextDiskCheck_[id] = kInfinity;
        HostMonitor& monitor = workspace_.hosts().monitor(id);
        const std::vector<std::string> paths(all.begin(), all.end());
        all.clear();
        inBackground(
            monitor.pool(), this,
            [host = monitor.host(), paths, cancel = closing_] { return DiskSpace::of(*host, paths, cancel); },
            [this, host = id](const std::vector<DiskSpace>& disks) { report(host, disks); });
    }
}

void HostAlerts::report(const QString& host, const std::vector<DiskSpace>& disks) {
    // A df that hangs on a dead mount may never end, so each try can leave a process behind.
    nextDiskCheck_[host] = clock_() + (disks.empty() ? 12 : 1) * kDiskSeconds;
    const Profile profile = workspace_.hosts().profile(host);
    for (const DiskSpace& disk : disks) {
        const QString id = "disk " + host + u' ' + disk.mount;
        if (!disk.isNearlyFull(2))
            log_.rearm(id);
        if (disk.isNearlyFull())
            log_.raise({{.kind = Alert::Kind::DiskFull,
                         .id = id,
                         .subject = profile.isLocal() ? QSysInfo::machineHostName() : profile.name,
                         .detail = Explanation(Explanation::Says::DiskLeft, disk.mount, disk.available,
                                               disk.used + disk.available),
                         .time = clock_(),
                         .host = host}});
    }
}

} // namespace signalbox
