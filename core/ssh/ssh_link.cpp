#include "core/ssh/ssh_link.h"

#include "core/base/clock.h"
#include "core/ssh/failures.h"

#include <future>

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Phase = LinkState::Phase;

constexpr auto kTick = 250ms;
constexpr auto kPingAfter = 2s;
constexpr auto kStalledAfter = 4500ms;
constexpr auto kLostAfter = 10s;
/// Where a new login would need a new code, or the only lane is busy and no ping can be sent.
constexpr auto kLostAtLastAfter = 90s;

} // namespace

SshLink::SshLink(Profile profile, Credentials credentials, std::function<void()> changed)
    : credentials_(std::move(credentials)), changed_(std::move(changed)), profile_(std::move(profile)),
      thread_([this] { run(); }) {}

SshLink::~SshLink() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
        cancel_.cancel();
        wake_.notify_all();
    }
    thread_.join();
}

void SshLink::restart(Phase phase, std::unique_lock<std::mutex>& lock) {
    std::exchange(cancel_, {}).cancel();
    const bool wasUp = state_.phase == Phase::Connected;
    state_ = {.phase = phase, .lastHeard = wasUp ? secondsSince1970() : state_.lastHeard};
    pool_.reset();
    downSince_ = Clock::now();
    wake_.notify_all();
    lock.unlock();
    changed_();
}

void SshLink::connect() {
    std::unique_lock lock(mutex_);
    const bool midAttempt = state_.phase == Phase::Retrying && Clock::now() >= retryAt_;
    if (midAttempt)
        state_.phase = Phase::Connecting;
    if (state_.phase == Phase::Idle || state_.phase == Phase::Failed || state_.phase == Phase::Retrying) {
        restart(Phase::Connecting, lock);
    } else if (midAttempt) {
        lock.unlock();
        changed_();
    }
}

void SshLink::disconnect() {
    std::unique_lock lock(mutex_);
    restart(Phase::Idle, lock);
}

void SshLink::configure(const Profile& profile) {
    std::unique_lock lock(mutex_);
    if (!std::exchange(profile_, profile).connectsLike(profile) && state_.phase != Phase::Idle)
        restart(Phase::Connecting, lock);
}

Profile SshLink::profile() const {
    const std::lock_guard lock(mutex_);
    return profile_;
}

LinkState SshLink::state() const {
    const std::lock_guard lock(mutex_);
    return state_;
}

Result<std::shared_ptr<LanePool>> SshLink::lanes(const CancelToken& cancel) const {
    std::unique_lock lock(mutex_);
    while (state_.phase == Phase::Connecting && !cancel.cancelled())
        wake_.wait_for(lock, 50ms);
    if (cancel.cancelled())
        return failure(Error::cancelled());
    if (pool_)
        return pool_;
    Error error = state_.failure.value_or(Failures::notConnected().value()).error;
    error.subject = profile_.name;
    return failure(error);
}

void SshLink::update(const CancelToken& cancel, const std::function<void()>& change) {
    {
        const std::lock_guard lock(mutex_);
        const LinkState before = state_;
        if (!cancel.cancelled())
            change();
        if (state_ == before)
            return;
        wake_.notify_all();
    }
    changed_();
}

void SshLink::run() {
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        if (state_.phase == Phase::Retrying && Clock::now() < retryAt_) {
            wake_.wait_until(lock, retryAt_);
            continue;
        }
        if (state_.phase != Phase::Retrying && state_.phase != Phase::Connecting) {
            wake_.wait(lock);
            continue;
        }
        const CancelToken cancel = cancel_;
        const Profile profile = profile_;
        lock.unlock();
        SessionAttempt session = logIn(profile, cancel);
        LinkFailure failed = session ? serve(profile, std::move(*session), cancel) : session.error();
        // What has worked may fail for a while, as when a host has no process to spare, or `ssh -G` needs the network.
        // Neither is a refused login, so trying again cannot get the account locked.
        const bool mayPass = proven_ && proven_->connectsLike(profile) && (session || failed.step == LinkStep::Name);
        const bool retries = failed.error.kind == Error::Kind::Disconnected ? session || credentials_.canRepeat()
                                                                            : mayPass && credentials_.canRepeat();
        failed.error.subject = profile.name;
        if (!failed.error.isLinkFailure())
            failed.error.kind = Error::Kind::AuthFailed;
        update(cancel, [&] {
            state_.phase = retries ? Phase::Retrying : Phase::Failed;
            state_.failure = failed;
            pool_.reset();
            // Soon after a short cut, and seldom once the host has long been away.
            retryAt_ = Clock::now() + std::clamp<Clock::duration>((Clock::now() - downSince_) / 6, 500ms, 30s);
        });
        lock.lock();
    }
}

SessionAttempt SshLink::logIn(const Profile& profile, const CancelToken& cancel) {
    credentials_.beginLogin(profile.name);
    SessionAttempt session = SshConfig::of(profile, cancel).and_then([&](const SshConfig& config) {
        const bool automatic = profile.transport != u"libssh2" && config.hasOpenSsh();
        if (profile.transport != u"openssh" && !(neededOpenSsh_ && neededOpenSsh_->connectsLike(profile))) {
            SessionAttempt builtIn = connectWithLibssh2(config, credentials_, automatic, cancel);
            if (builtIn || profile.transport == u"libssh2" || !Failures::wantsOpenSsh(builtIn.error()))
                return builtIn;
            neededOpenSsh_ = profile;
        }
        return connectWithOpenSsh(config, credentials_, cancel);
    });
    using enum Credentials::Outcome;
    credentials_.endLogin(session ? Accepted : Failures::isRefusal(session.error()) ? Refused : Broken);
    return session;
}

LinkFailure SshLink::serve(const Profile& profile, std::unique_ptr<Session> session, const CancelToken& cancel) {
    const auto pool = std::make_shared<LanePool>(std::move(session));
    const auto access = pool->start(cancel);
    if (!access) {
        // A cut closes the channels a moment before the session is seen to end.
        std::this_thread::sleep_for(kTick);
        update(cancel, [&] { state_.lastHeard = secondsSince1970(); });
        return (pool->hasEnded() || !access.error() ? Failures::lost() : Failures::noAccess(*access.error())).value();
    }
    proven_ = profile;
    update(cancel, [&] {
        state_ = {.phase = Phase::Connected,
                  .transport = pool->transport(),
                  .access = *access,
                  .neededUser = credentials_.needsUser()};
        pool_ = pool;
    });
    watch(*pool, cancel);
    return Failures::lost().value();
}

void SshLink::watch(LanePool& pool, const CancelToken& cancel) {
    std::future<bool> ping;
    const bool worksSilently = state().access != LinkState::Access::Python;
    uint64_t beats = 0;
    double lastHeard = secondsSince1970();
    // Counted in ticks, so that time during which this process did not run is not held against the host.
    Clock::duration silence{};
    while (!cancel.cancelled() && !pool.hasEnded() &&
           silence <
               (credentials_.usedCode() || (worksSilently && pool.isSaturated()) ? kLostAtLastAfter : kLostAfter)) {
        {
            std::unique_lock lock(mutex_);
            wake_.wait_for(lock, kTick, [&] { return cancel.cancelled(); });
        }
        silence += kTick;
        if (std::exchange(beats, pool.beats()) != pool.beats()) {
            silence = {};
            lastHeard = secondsSince1970();
        }
        if (silence >= kPingAfter && (!ping.valid() || ping.wait_for(0s) == std::future_status::ready))
            ping = std::async(std::launch::async,
                              [&] { return pool.use(LanePool::Priority::Urgent, cancel, &Lane::ping); });
        pool.closeSpareLanes();
        update(cancel, [&] {
            state_.phase = silence < kStalledAfter ? Phase::Connected : Phase::Stalled;
            state_.lastHeard = silence < kStalledAfter ? 0 : lastHeard;
        });
    }
    pool.stop();
    const std::lock_guard lock(mutex_);
    state_.lastHeard = lastHeard;
    downSince_ = Clock::now();
}

} // namespace signalbox
