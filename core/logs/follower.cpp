#include "core/logs/follower.h"

#include "core/base/worker_pool.h"

#include <QDateTime>

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Duration = std::chrono::steady_clock::duration;

/// Polls that nothing prompted take at most this fraction of the time, within their bounds.
constexpr int kIdleShare = 200;
/// Polls that a hint prompted, at most this fraction.
constexpr int kBusyShare = 4;
constexpr double kRecentSeconds = 600;

Duration interval(Duration cost, int share, Duration shortest, Duration longest) {
    return std::clamp(cost * share, shortest, longest);
}

} // namespace

Follower::Follower(std::shared_ptr<FileSource> source, const QString& path, std::function<void(LogSnapshot)> publish)
    : source_(std::move(source)), publish_(std::move(publish)), tree_(source_, path, publish_),
      thread_([this] { run(); }) {}

Follower::~Follower() {
    stop();
    thread_.join();
}

void Follower::pause() {
    const std::lock_guard lock(mutex_);
    cancel_.cancel();
    wake_.notify_one();
}

void Follower::resume() {
    const std::lock_guard lock(mutex_);
    if (cancel_.cancelled() && !stopping_)
        cancel_ = {};
    pauseReported_ = false;
    hintedTree_ = answerDue_ = true;
    wake_.notify_one();
}

void Follower::stop() {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
    cancel_.cancel();
    wake_.notify_one();
}

void Follower::hint(const std::string& path) {
    const std::lock_guard lock(mutex_);
    if (cancel_.cancelled())
        return;
    if (path.empty())
        hintedTree_ = true;
    else
        hintedFiles_.insert(path);
    wake_.notify_one();
}

void Follower::run() {
    WorkerPool::runInBackground();
    const std::unique_ptr<Watch> watch =
        source_->watch(tree_.listRequest().patterns, [this](const std::string& path) { hint(path); });
    std::unique_lock lock(mutex_);
    while (!stopping_) {
        const CancelToken cancel = cancel_;
        const auto now = Clock::now();
        const auto listAt = hintedTree_ ? std::min(listDue_, listAllowed_) : listDue_;
        const auto filesAt = hintedFiles_.empty() ? recentDue_ : std::min(recentDue_, filesAllowed_);
        if (cancel.cancelled() && std::exchange(pauseReported_, true)) {
            wake_.wait(lock);
            continue;
        }
        if (!cancel.cancelled() && now < std::min(listAt, filesAt)) {
            wake_.wait_until(lock, std::min(listAt, filesAt));
            continue;
        }
        const bool listing = cancel.cancelled() || now >= listAt;
        std::set<std::string> hinted = std::exchange(hintedFiles_, {});
        hintedTree_ = hintedTree_ && !listing;
        const bool answer = listing && std::exchange(answerDue_, false);
        lock.unlock();
        if (listing)
            list(watch.get(), cancel);
        else
            pollFiles(std::move(hinted), now >= recentDue_, cancel);
        if (tree_.changed() || answer)
            publish_(tree_.snapshot());
        lock.lock();
    }
}

void Follower::list(Watch* watch, const CancelToken& cancel) {
    const auto start = Clock::now();
    const Result<Listing> listing = source_->list(tree_.listRequest(), cancel);
    if (watch && listing && watch->follow(*listing))
        hint({});
    const Duration cost = Clock::now() - start;
    tree_.refresh(listing, cancel);
    const auto now = Clock::now();
    listDue_ = now + interval(cost, 2 * kIdleShare, 1s, std::max<Duration>(20s, 20 * cost));
    listAllowed_ = now + interval(cost, 2 * kBusyShare, 30ms, Duration::max());
    recentDue_ = std::min(recentDue_, now + 250ms);
}

void Follower::pollFiles(std::set<std::string> paths, bool withRecent, const CancelToken& cancel) {
    const auto start = Clock::now();
    std::set<std::string> recent;
    if (withRecent)
        recent = tree_.filesModifiedSince(double(QDateTime::currentSecsSinceEpoch()) - kRecentSeconds);
    const bool anyRecent = !recent.empty();
    paths.merge(recent);
    if (!tree_.refreshFiles(paths, cancel))
        hint({});
    const auto now = Clock::now();
    if (tree_.changed())
        filesAllowed_ = now + interval(now - start, kBusyShare, 30ms, 500ms);
    if (withRecent)
        recentDue_ = anyRecent ? now + interval(now - start, kIdleShare, 250ms, 2s) : Clock::time_point::max();
}

} // namespace signalbox
