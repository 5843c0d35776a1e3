#pragma once

#include "core/logs/log_tree.h"

#include <condition_variable>
#include <thread>

namespace signalbox {

/// Loads a location and keeps it up to date, on a thread of its own so that a slow disk or host delays no other.
///
/// Polling is the truth: the tree is listed now and then, and recently written files are checked more often.
/// Each interval grows with what the poll costs. A source's hints only bring a poll forward.
class Follower {
public:
    /// `publish` gets each new snapshot, on any thread.
    Follower(std::shared_ptr<FileSource> source, const QString& path, std::function<void(LogSnapshot)> publish,
             std::shared_ptr<LogCache> cache = {});
    /// Waits for the thread, which a hung disk can hold up. Call stop() and destroy it off the GUI thread.
    ~Follower();
    Follower(const Follower&) = delete;
    Follower& operator=(const Follower&) = delete;

    /// Stops reading and watching, and keeps what was read.
    void pause();
    /// Goes on after pause(), connects if need be, and looks at the whole location at once.
    void resume();
    void stop();

private:
    using Clock = std::chrono::steady_clock;

    void run();
    void list(Watch* watch, const CancelToken& cancel);
    void pollFiles(std::set<std::string> paths, bool withRecent, const CancelToken& cancel);
    void hint(const std::string& path);

    std::shared_ptr<FileSource> source_;
    std::function<void(LogSnapshot)> publish_;
    LogTree tree_;
    Pace pace_;
    Clock::time_point lastSurprise_ = Clock::now();
    Clock::duration lastCost_{};
    Clock::time_point listDue_;
    Clock::time_point listAllowed_;
    Clock::time_point recentDue_ = Clock::time_point::max();
    Clock::time_point filesAllowed_;

    std::mutex mutex_; ///< Guards what follows.
    std::condition_variable wake_;
    CancelToken cancel_;
    std::set<std::string> hintedFiles_;
    bool hintedTree_ = false;
    bool pauseReported_ = false;
    bool answerDue_ = false; ///< resume() is always answered by a snapshot, changed or not.
    bool stopping_ = false;

    std::thread thread_;
};

} // namespace signalbox
