#pragma once

#include "core/remote/lane.h"

#include <condition_variable>
#include <mutex>

namespace signalbox {

/// The lanes of one connection, opened as they are needed. There are few, because servers allow ten channels or
/// fewer, and each is a process on the host. Any thread may call it.
class LanePool {
public:
    explicit LanePool(std::unique_ptr<Session> session) : session_(std::move(session)) {}

    /// Finds the best kind of lane that the account allows. If there is none, the error is what the host printed,
    /// or nothing if it fell silent.
    [[nodiscard]] tl::expected<LinkState::Access, std::optional<QString>> start(const CancelToken& cancel);

    enum class Priority { Bulk, Urgent };
    /// Runs `work` on a lane. False if none could be had, or it broke by anything but its own time limit.
    bool use(Priority priority, const CancelToken& cancel, const std::function<void(Lane&)>& work);
    /// A channel that is no lane, and belongs to the caller.
    [[nodiscard]] Result<Channel> openShell() { return session_->open(Session::Program::Shell); }
    /// Closes all but one of the lanes that have long been idle.
    void closeSpareLanes();
    /// Whether a request would have to wait for another.
    [[nodiscard]] bool isSaturated();

    /// Breaks every lane at once.
    void stop() { pulse_->stopped = true; }
    [[nodiscard]] bool hasEnded() { return pulse_->stopped || session_->hasEnded(); }
    [[nodiscard]] uint64_t beats() const { return pulse_->beats; }
    [[nodiscard]] QString transport() const { return session_->name(); }
    [[nodiscard]] double clockLead() const { return clockLead_; }

    static constexpr int kBulkLanes = 3;

private:
    struct Opened {
        std::unique_ptr<Lane> lane; ///< Null if the host refused.
        LinkState::Access access = LinkState::Access::Sftp;
        double time = 0; ///< On the host, or 0.
        std::string noise = {};
        bool timedOut = false;
    };
    struct Idle {
        std::unique_ptr<Lane> lane;
        Stream::Clock::time_point since;
    };

    [[nodiscard]] Opened open(Session::Program program, const CancelToken& cancel);
    [[nodiscard]] std::unique_ptr<Lane> acquire(Priority priority, const CancelToken& cancel);
    [[nodiscard]] std::unique_ptr<Lane> takeOrOpen(std::unique_lock<std::mutex>& lock, const CancelToken& cancel);

    std::unique_ptr<Session> session_;
    std::shared_ptr<Pulse> pulse_ = std::make_shared<Pulse>();
    Session::Program program_ = Session::Program::Shell;
    double clockLead_ = 0;

    std::mutex mutex_; ///< Guards what follows.
    std::condition_variable freed_;
    std::vector<Idle> idle_;
    int busy_ = 0; ///< Including those being opened.
    int bulk_ = 0;
    int urgentWaiting_ = 0;
    int refusals_ = 0;                      ///< In a row, while no lane was open.
    Stream::Clock::time_point mayOpenFrom_; ///< After a refusal, the lanes that there are must do for a while.
};

} // namespace signalbox
