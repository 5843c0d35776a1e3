#include "core/workspace/host_monitor.h"

namespace signalbox {

HostMonitor::HostMonitor(std::shared_ptr<Host> host, Profile profile)
    : host_(std::move(host)), profile_(std::move(profile)), status_{host_->linkState()},
      linkNews_([this](bool) { followLink(); }),
      gpus_(pool_,
            [this](const Result<GpuReport>& report) {
                status_.gpus = report ? std::optional(*report) : std::nullopt;
                const bool worthRepeating =
                    report ? !report->gpus.empty() || !report->problem.isEmpty() : report.error().isLinkFailure();
                // A tool that hangs in the driver may not be killable, so each try can leave a process behind.
                if (worthRepeating)
                    nextReport_.start(std::chrono::seconds(report && report->timedOut ? 120 : 3));
                emit changed();
            }),
      test_(pool_, [this](HostCheck check) {
          followLink(); // The news of the connection that the test has made may come later, and would clear it.
          status_.check = std::move(check);
          status_.isTesting = false;
          emit changed();
      }) {
    host_->onLinkChange([send = linkNews_.sender()] { send(true); });
    nextReport_.setSingleShot(true);
    connect(&nextReport_, &QTimer::timeout, this, &HostMonitor::askAboutGpus);
}

HostMonitor::~HostMonitor() {
    host_->disconnect();
}

bool HostMonitor::isSettled() const {
    return host_->linkState() == status_.link && status_.link.phase != LinkState::Phase::Connecting &&
           !status_.isTesting && (status_.gpus || !gpus_.busy());
}

void HostMonitor::configure(const Profile& profile) {
    if (profile == profile_)
        return;
    if (!profile.connectsLike(profile_) || profile.favourites != profile_.favourites)
        status_.check.reset();
    profile_ = profile;
    host_->configure(profile);
    emit changed();
}

void HostMonitor::connectHost() {
    host_->connect();
    followLink();
}

void HostMonitor::test() {
    status_.isTesting = true;
    test_.request([host = host_, profile = profile_](const CancelToken& cancel) {
        return HostCheck::run(*host, profile, cancel);
    });
    emit changed();
}

void HostMonitor::watchGpus(bool watch) {
    if (std::exchange(watchesGpus_, watch) == watch)
        return;
    if (status_.gpus && status_.gpus->timedOut && nextReport_.isActive())
        return;
    status_.gpus.reset();
    askAboutGpus();
    emit changed();
}

void HostMonitor::followLink() {
    const LinkState before = std::exchange(status_.link, host_->linkState());
    const bool wasLeft = before.phase == LinkState::Phase::Connected && status_.link.phase != before.phase;
    if (wasLeft || (status_.link.isUp() != before.isUp() && !status_.isTesting))
        status_.check.reset();
    if (status_.link.phase != LinkState::Phase::Connected) {
        gpus_.abandon();
        status_.gpus.reset();
    } else if (!status_.gpus) {
        askAboutGpus();
    }
    emit changed();
}

void HostMonitor::askAboutGpus() {
    if (watchesGpus_ && status_.link.phase == LinkState::Phase::Connected)
        gpus_.request([host = host_](const CancelToken& cancel) { return GpuReport::of(*host, cancel); });
}

} // namespace signalbox
