#include "core/workspace/recordings.h"

#include "core/base/clock.h"
#include "core/base/sentences.h"

#include <QPointer>

namespace signalbox {

/// A BMC's password is asked for once while the window is open.
struct Recordings::Logins {
    explicit Logins(Credentials given) : credentials(std::move(given)) {}

    std::mutex mutex;
    Credentials credentials;
};

Recordings::Recordings(Hosts& hosts)
    : hosts_(hosts), logins_(std::make_shared<Logins>(Credentials(hosts.questions().prompter(), systemKeychain()))) {
    connect(&ticking_, &QTimer::timeout, this, &Recordings::tick);
}

Recordings::~Recordings() {
    closing_.cancel();
}

void Recordings::watch(bool watch) {
    watching_ = watch;
    tick();
}

void Recordings::tick() {
    const double now = secondsSince1970();
    for (const Running& one : std::vector(running_)) {
        if (one.own && one.info.seconds > 0 && now > one.info.started + one.info.seconds)
            stop(one.info.id);
    }
    for (const Profile& profile : watching_ ? hosts_.listed() : std::vector<Profile>()) {
        if ((profile.isLocal() || hosts_.status(profile.id).link.phase == LinkState::Phase::Connected) &&
            now >= nextLook_.value(profile.id))
            look(profile.id);
    }
    if (watching_ || std::ranges::any_of(running_, [](const Running& one) { return one.own != nullptr; }))
        ticking_.start(1000);
    else
        ticking_.stop();
}

void Recordings::look(const QString& host) {
    nextLook_[host] = std::numeric_limits<double>::infinity();
    pool_.post([this, host, target = hosts_.monitor(host).host(), asked = secondsSince1970()] {
        QMetaObject::invokeMethod(this, [this, host, asked, found = HostRecorder(*target, closing_).list()] {
            constexpr double kSecondsBetweenLooks = 20;
            nextLook_[host] = secondsSince1970() + kSecondsBetweenLooks;
            if (found)
                adopt(host, *found, asked);
        });
    });
}

void Recordings::adopt(const QString& host, const std::vector<RecordingInfo>& found, double asked) {
    bool differs = false;
    for (const Running& one : std::vector(running_)) {
        constexpr double kTimeToStart = 10;
        const bool wouldBeListed = !one.own || (one.own->usesScript() && one.info.started + kTimeToStart < asked);
        if (one.host == host && wouldBeListed && std::ranges::count(found, one.info.id, &RecordingInfo::id) == 0)
            stop(one.info.id);
    }
    for (const RecordingInfo& info : found) {
        if (stopped_.contains(info.id) ||
            std::ranges::any_of(running_, [&](const Running& one) { return one.info.id == info.id; }))
            continue;
        running_.push_back({host, info});
        differs = true;
    }
    if (differs)
        emit changed();
}

std::function<Result<PowerSurvey>(const CancelToken&)> Recordings::surveyOf(const Profile& profile) {
    return [profile, host = hosts_.monitor(profile.id).host(), logins = logins_](const CancelToken& cancel) {
        std::unique_lock lock(logins->mutex, std::defer_lock);
        if (!profile.bmc.isEmpty())
            lock.lock();
        return PowerSurvey::of(*host, profile, logins->credentials, PowerSurvey::Depth::Everything, cancel);
    };
}

void Recordings::start(const QString& host, const PowerSurvey& survey, const RecordingPlan& plan, QObject* context,
                       std::function<void(const Result<void>&)> done) {
    pool_.post([=, this, target = hosts_.monitor(host).host(), alive = QPointer(context), done = std::move(done)] {
        QMetaObject::invokeMethod(this, [=, this, started = Recording::start(target, survey, plan, closing_)] {
            if (started) {
                std::erase_if(running_, [&](const Running& one) { return one.info.id == (*started)->info().id; });
                running_.push_back({host, (*started)->info(), *started});
                tick();
                emit changed();
            }
            if (alive)
                done(started.map([](const auto&) {}));
        });
    });
}

void Recordings::stop(const QString& id) {
    const auto found = std::ranges::find_if(running_, [&](const Running& one) { return one.info.id == id; });
    if (found == running_.end())
        return;
    stopped_.insert(id);
    pool_.post([this, id, own = std::move(found->own), target = hosts_.monitor(found->host).host()] {
        const Result<void> stopped = own ? own->stop(closing_) : HostRecorder(*target, closing_).stop(id);
        if (stopped)
            return;
        QMetaObject::invokeMethod(this, [this, id, error = stopped.error()] {
            stopped_.remove(id); // It shows again when its host is back.
            emit failed({error.kind, error.subject,
                         paragraphOf({error.detail, tr("The power recording may still be running.")})});
        });
    });
    running_.erase(found);
    emit changed();
}

} // namespace signalbox
