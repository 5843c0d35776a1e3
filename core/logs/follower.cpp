#include "core/logs/follower.h"

#include "core/base/worker_pool.h"

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Duration = std::chrono::steady_clock::duration;

/// Polls that a hint prompted take at most this fraction of the time.
constexpr int kBusyShare = 4;

Duration interval(Duration cost, int share, Duration shortest, Duration longest) {
    return std::clamp(cost * share, shortest, longest);
}

} // namespace

Follower::Follower(std::shared_ptr<FileSource> source, const QString& path, std::function<void(LogSnapshot)> publish,
                   std::shared_ptr<LogCache> cache)
    : source_(std::move(source)), publish_(std::move(publish)), tree_(source_, path, publish_, std::move(cache)),
      pace_(source_->pace()) {
    source_->connect();
    thread_ = std::thread([this] { run(); });
}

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
    source_->connect();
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
    const CancelToken restoring = cancel_;
    lock.unlock();
    tree_.restore(restoring);
    if (LogSnapshot restored = tree_.snapshot(); !restored.runs.empty())
        publish_(std::move(restored));
    lock.lock();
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
    // The time that a login takes is no part of what a listing costs.
    const Result<void> ready = source_->ready(cancel);
    const auto start = Clock::now();
    const Result<Listing> listing = ready.and_then([&] { return source_->list(tree_.listRequest(), cancel); });
    if (watch && listing && watch->follow(*listing))
        hint({});
    const bool linkFailed = !listing && listing.error().isLinkFailure();
    // One slow listing, as across a stall, does not put off the next for minutes.
    const Duration cost =
        linkFailed ? Duration() : std::min<Duration>(Clock::now() - start, std::max<Duration>(2 * lastCost_, 2s));
    lastCost_ = cost;
    const uint64_t surprises = tree_.surprises();
    tree_.refresh(listing, cancel);
    const auto now = Clock::now();
    if (linkFailed || tree_.surprises() != surprises)
        lastSurprise_ = now;
    constexpr int kQuietShare = 10;
    const Duration quiet = std::min((now - lastSurprise_) / kQuietShare, pace_.quietListing.after(cost));
    listDue_ = now + std::max({pace_.listing.after(cost), quiet, cost * std::min(pace_.listing.costs, 20)});
    listAllowed_ = now + interval(cost, 2 * kBusyShare, 30ms, Duration::max());
    recentDue_ = std::min(recentDue_, now + pace_.recentFiles.shortest);
}

void Follower::pollFiles(std::set<std::string> paths, bool withRecent, const CancelToken& cancel) {
    const auto start = Clock::now();
    std::set<std::string> recent;
    if (withRecent)
        recent = tree_.recentFiles();
    const bool anyRecent = !recent.empty();
    paths.merge(recent);
    if (!tree_.refreshFiles(paths, cancel))
        hint({});
    const auto now = Clock::now();
    if (tree_.changed())
        filesAllowed_ = now + interval(now - start, kBusyShare, 30ms, 500ms);
    if (withRecent)
        recentDue_ = anyRecent ? now + pace_.recentFiles.after(now - start) : Clock::time_point::max();
}

} // namespace signalbox
