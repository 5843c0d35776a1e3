#include "core/base/worker_pool.h"

#include <QThread>

#include <atomic>
#include <memory>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace signalbox {

WorkerPool::WorkerPool(int threads) {
    for (int i = 0; i < threads; ++i)
        threads_.emplace_back([this] { work(); });
}

WorkerPool::~WorkerPool() {
    {
        const std::lock_guard lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    for (std::thread& thread : threads_)
        thread.join();
}

int WorkerPool::cores() {
    constexpr int kEnough = 16;
    return std::clamp(QThread::idealThreadCount(), 1, kEnough);
}

void WorkerPool::runInBackground() {
#ifdef Q_OS_LINUX
    constexpr int kNicer = 5;
    setpriority(PRIO_PROCESS, id_t(gettid()), getpriority(PRIO_PROCESS, id_t(getpid())) + kNicer);
#endif
}

void WorkerPool::post(std::function<void()> job) {
    {
        const std::lock_guard lock(mutex_);
        jobs_.push_back(std::move(job));
    }
    wake_.notify_one();
}

void WorkerPool::forEach(size_t count, const std::function<void(size_t)>& job) {
    struct Progress {
        std::atomic<size_t> next = 0;
        std::atomic<size_t> done = 0;
    };
    // A helper may start after this call has returned. It then finds no index left, and never touches `job`.
    const auto progress = std::make_shared<Progress>();
    const auto drain = [progress, count, &job] {
        for (size_t index = progress->next++; index < count; index = progress->next++) {
            job(index);
            if (++progress->done == count)
                progress->done.notify_all();
        }
    };
    for (size_t helper = 1; helper < count && helper <= threads_.size(); ++helper)
        post(drain);
    drain();
    for (size_t done = progress->done; done < count; done = progress->done)
        progress->done.wait(done);
}

void WorkerPool::work() {
    runInBackground();
    for (;;) {
        std::function<void()> job;
        {
            std::unique_lock lock(mutex_);
            wake_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
            if (jobs_.empty())
                return;
            job = std::move(jobs_.front());
            jobs_.pop_front();
        }
        job();
    }
}

} // namespace signalbox
