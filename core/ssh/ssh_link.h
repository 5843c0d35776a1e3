#pragma once

#include "core/remote/lane_pool.h"
#include "core/ssh/transports.h"

#include <thread>

namespace signalbox {

/// Keeps one host connected, on a thread of its own: logs in, notices silence, and comes back after a loss.
class SshLink {
public:
    /// `changed` is called on any thread, after each change of state().
    SshLink(Profile profile, Credentials credentials, std::function<void()> changed);
    ~SshLink();
    SshLink(const SshLink&) = delete;
    SshLink& operator=(const SshLink&) = delete;

    void connect();
    void disconnect();
    void configure(const Profile& profile);

    [[nodiscard]] Profile profile() const;
    [[nodiscard]] LinkState state() const;
    /// Waits while the first try is under way. Otherwise it fails at once, so that a dead host holds nobody up.
    [[nodiscard]] Result<std::shared_ptr<LanePool>> lanes(const CancelToken& cancel) const;

private:
    using Clock = std::chrono::steady_clock;

    void run();
    void restart(LinkState::Phase phase, std::unique_lock<std::mutex>& lock);
    /// Changes the state, unless the user has overtaken the work that `cancel` belongs to.
    void update(const CancelToken& cancel, const std::function<void()>& change);
    [[nodiscard]] SessionAttempt logIn(const Profile& profile, const CancelToken& cancel);
    /// Returns when the connection is over, with the reason.
    [[nodiscard]] LinkFailure serve(const Profile& profile, std::unique_ptr<Session> session,
                                    const CancelToken& cancel);
    void watch(LanePool& pool, const CancelToken& cancel);

    Credentials credentials_;
    std::function<void()> changed_;
    std::optional<Profile> neededOpenSsh_; ///< So that libssh2 does not fail again at each reconnection.
    std::optional<Profile> proven_;        ///< The last with which the host has served.

    mutable std::mutex mutex_; ///< Guards what follows.
    mutable std::condition_variable wake_;
    Profile profile_;
    LinkState state_;
    std::shared_ptr<LanePool> pool_;
    CancelToken cancel_;
    Clock::time_point downSince_;
    Clock::time_point retryAt_;
    bool stopping_ = false;

    std::thread thread_;
};

} // namespace signalbox
