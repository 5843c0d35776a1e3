#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace signalbox {

/// Threads that run jobs in the order given. They yield the processor to the GUI thread.
class WorkerPool {
public:
    explicit WorkerPool(int threads = cores());
    /// Finishes the jobs that are queued.
    ~WorkerPool();
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;

    [[nodiscard]] static int cores();
    /// Lowers the priority of the calling thread, where the system has one per thread.
    static void runInBackground();

    void post(std::function<void()> job);

    /// Calls `job` for 0 to count - 1 and returns when all are done. The caller works too, so a job may call this.
    void forEach(size_t count, const std::function<void(size_t)>& job);

    [[nodiscard]] size_t size() const { return threads_.size(); }

private:
    void work();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

} // namespace signalbox
