#include "core/workspace/clusters.h"

#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/workspace/jobs.h"

namespace signalbox {

using namespace std::chrono_literals;

Clusters::Clusters(Settings& settings, Hosts& hosts, Jobs& jobs) : hosts_(hosts), jobs_(jobs) {
    for (const QString& id : settings.state().watchedHosts) {
        if (const Profile* profile = hosts.profiles().withId(id); profile && !profile->hourlyPrice.isEmpty())
            hosts.monitor(id).connectHost();
    }
    connect(&hosts, &Hosts::statusChanged, this, &Clusters::forgetIfCutOff);
    connect(&hosts, &Hosts::profilesChanged, this, [this] {
        for (auto& [host, followed] : followed_)
            followed.nextPoll = {};
    });
    connect(&ticking_, &QTimer::timeout, this, &Clusters::tick);
    ticking_.start(500);
}

Clusters::~Clusters() {
    closing_.cancel();
    for (const auto& [host, followed] : followed_)
        followed.cancel.cancel();
}

bool Clusters::covers(const Profile& profile) {
    return profile.isCluster() || profile.isCloudBox() || !profile.hourlyPrice.isEmpty();
}

ClusterStatus Clusters::status(const QString& host) const {
    const auto found = followed_.find(host);
    return found == followed_.end() ? ClusterStatus() : found->second.status;
}

std::optional<NodeCost> Clusters::cost(const QString& host) const {
    const auto found = followed_.find(host);
    const Result<Price> price = Price::parse(hosts_.profile(host).hourlyPrice);
    if (!price || found == followed_.end())
        return std::nullopt;
    const std::optional<NodeReport>& report = found->second.status.report;
    return report ? std::optional(report->cost(*price, double(patience_.count()))) : std::nullopt;
}

bool Clusters::isConnected(const QString& host) const {
    return host == kLocalId || hosts_.status(host).link.isUp();
}

void Clusters::watch(const QString& host) {
    if (std::exchange(watched_, host) == host || host.isEmpty())
        return;
    followed_[host].nextPoll = {};
    tick();
}

void Clusters::tick() {
    for (const Profile& profile : hosts_.profiles().all()) {
        const bool isWanted = !profile.hourlyPrice.isEmpty() || (profile.id == watched_ && covers(profile));
        if (isWanted && isConnected(profile.id) && followed_[profile.id].nextPoll.hasExpired())
            poll(profile.id);
    }
}

void Clusters::poll(const QString& host) {
    Followed& followed = followed_[host];
    if (std::exchange(followed.isPolling, true))
        return;
    const auto ask = [scaler = Scaler(jobs_.hostOf(host)), cancel = closing_] { return scaler.report(cancel); };
    inBackground(hosts_.monitor(host).pool(), this, ask,
                 [this, host, scalings = followed.scalings](const Result<NodeReport>& report) {
                     followed_[host].isPolling = false;
                     if (followed_[host].scalings == scalings && isConnected(host))
                         adopt(host, report);
                 });
}

void Clusters::adopt(const QString& host, const Result<NodeReport>& report) {
    Followed& followed = followed_[host];
    ClusterStatus& status = followed.status;
    status.report = report ? std::optional(*report) : std::nullopt;
    status.problem = report || report.error().isLinkFailure() ? std::nullopt : std::optional(report.error());
    status.isStopped = false;
    // Unlike Slurm, a single machine does not know when it last had work.
    if (!report || !report->jobs.empty() || hosts_.profile(host).isCluster()) {
        followed.idleSince.reset();
    } else if (status.report) {
        const double since = followed.idleSince.value_or(secondsSince1970());
        followed.idleSince = since;
        for (Node& node : status.report->nodes)
            node.idleSeconds = std::max(secondsSince1970() - since, 0.0);
    }
    const bool isChanging = !followed.hurrying.hasExpired() || (report && report->isChanging());
    followed.nextPoll = QDeadlineTimer(host != watched_ ? 60s : isChanging ? 2s : 10s);
    emit changed(host);
}

void Clusters::forgetIfCutOff(const QString& host) {
    const auto found = followed_.find(host);
    if (found == followed_.end() || isConnected(host))
        return;
    Followed& followed = found->second;
    followed.nextPoll = {};
    followed.idleSince.reset();
    if (!followed.status.report && !followed.status.problem)
        return;
    followed.status.report.reset();
    followed.status.problem.reset();
    emit changed(host);
}

void Clusters::scale(const QString& host, const Scaling& scaling) {
    Followed& followed = followed_[host];
    if (followed.status.target)
        return;
    followed.status.target = scaling.target;
    followed.status.refusal.reset();
    followed.status.isStopped = false;
    followed.cancel = {};
    const auto work = [scaler = Scaler(jobs_.hostOf(host)), scaling, cancel = followed.cancel] {
        return scaler.scale(scaling, cancel);
    };
    inBackground(actions_, this, work, [this, host, scaling](const Result<Scaled>& outcome) {
        Followed& ended = followed_[host];
        ++ended.scalings;
        ended.nextPoll = {};
        ended.hurrying = QDeadlineTimer(30s);
        ended.status.target.reset();
        ended.status.isStopped = outcome && !outcome->stopping.isEmpty() && hosts_.profile(host).isCloudBox();
        if (!outcome && outcome.error().kind != Error::Kind::Cancelled) {
            ended.status.refusal = outcome.error();
            if (host != watched_)
                emit failed(outcome.error());
        }
        tick();
        emit changed(host);
        if (outcome)
            emit scaled(host, scaling, *outcome);
    });
    emit changed(host);
}

void Clusters::abandon(const QString& host) {
    followed_[host].cancel.cancel();
}

} // namespace signalbox
