#pragma once

#include "core/base/cancel_token.h"
#include "core/base/mailbox.h"
#include "core/base/worker_pool.h"

namespace signalbox {

/// Runs one job at a time on a pool and delivers its result on the owner's thread. Of the requests
/// made meanwhile only the newest runs, so results keep coming however fast requests arrive.
template <typename T>
class LatestJob {
public:
    using Job = std::function<T(const CancelToken&)>;

    LatestJob(WorkerPool& pool, std::function<void(T)> deliver)
        : pool_(pool), deliver_(std::move(deliver)), mailbox_([this](T result) { finish(std::move(result)); }) {}
    ~LatestJob() { token_.cancel(); }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    void request(Job job) {
        waiting_ = std::move(job);
        if (!running_)
            start();
    }

    /// Drops the waiting request and the result of the running one.
    void abandon() {
        waiting_ = nullptr;
        token_.cancel();
    }

    [[nodiscard]] bool busy() const { return running_; }

private:
    void start() {
        running_ = true;
        token_ = {};
        pool_.post(
            [job = std::exchange(waiting_, nullptr), token = token_, send = mailbox_.sender()] { send(job(token)); });
    }

    void finish(T result) {
        running_ = false;
        if (!token_.cancelled())
            deliver_(std::move(result));
        if (waiting_ && !running_)
            start();
    }

    WorkerPool& pool_;
    std::function<void(T)> deliver_;
    Job waiting_;
    CancelToken token_;
    bool running_ = false;
    Mailbox<T> mailbox_;
};

} // namespace signalbox
