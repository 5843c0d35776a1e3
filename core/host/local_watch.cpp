#include "core/host/local_watch.h"

#ifdef __linux__

#include "core/host/descriptor.h"
#include "core/host/tree_walk.h"

#include <array>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <unordered_set>

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>

namespace signalbox {
namespace {

class InotifyWatch final : public Watch {
public:
    InotifyWatch(std::vector<std::string> patterns, Notify notify)
        : patterns_(std::move(patterns)), notify_(std::move(notify)) {
        if (works())
            thread_ = std::thread([this] { listen(); });
    }

    ~InotifyWatch() override {
        if (!thread_.joinable())
            return;
        eventfd_write(stop_.get(), 1);
        thread_.join();
    }

    [[nodiscard]] bool works() const { return inotify_.valid() && stop_.valid(); }

    bool follow(const Listing& listing) override {
        // The user's other programs draw on the same allowance of watches. The rest is left to polling.
        constexpr size_t kMaxWatches = 4096;
        std::unordered_set<std::string_view> wanted;
        for (const bool withFiles : {true, false}) {
            for (const Listing::Folder& folder : listing.folders) {
                if (folder.files.empty() != withFiles && wanted.size() < kMaxWatches)
                    wanted.insert(folder.canonicalPath);
            }
        }
        const std::lock_guard lock(mutex_);
        std::erase_if(folders_, [&](const auto& watched) {
            if (wanted.erase(watched.second) != 0)
                return false;
            inotify_rm_watch(inotify_.get(), watched.first);
            return true;
        });
        bool added = false;
        for (const std::string_view view : wanted) {
            const std::string path(view);
            constexpr uint32_t kEvents = IN_MODIFY | IN_CREATE | IN_DELETE | IN_MOVE | IN_MOVE_SELF | IN_ONLYDIR;
            if (const int number = inotify_add_watch(inotify_.get(), path.c_str(), kEvents); number >= 0)
                added = folders_.insert_or_assign(number, path).second || added;
        }
        return added;
    }

private:
    void listen() {
        std::array<pollfd, 2> waits{{{inotify_.get(), POLLIN, 0}, {stop_.get(), POLLIN, 0}}};
        alignas(inotify_event) std::array<char, 16384> buffer{};
        for (;;) {
            poll(waits.data(), waits.size(), -1);
            for (ssize_t count = 0; (count = ::read(inotify_.get(), buffer.data(), buffer.size())) > 0;) {
                for (ssize_t at = 0; at < count;) {
                    const auto* event = reinterpret_cast<const inotify_event*>(buffer.data() + at);
                    report(*event);
                    at += ssize_t(sizeof(inotify_event) + event->len);
                }
            }
            // The kernel merges the writes of a busy file while this waits.
            constexpr int kPauseMs = 10;
            if (poll(&waits[1], 1, kPauseMs) > 0)
                return;
        }
    }

    void report(const inotify_event& event) {
        std::unique_lock lock(mutex_);
        const auto folder = folders_.find(event.wd);
        const bool known = folder != folders_.end();
        std::string written;
        if (known && (event.mask & IN_IGNORED) != 0) {
            folders_.erase(folder);
        } else if (known && event.len > 0 && (event.mask & IN_MODIFY) != 0) {
            written = joinPath(folder->second, event.name);
        } else if ((event.mask & (IN_ISDIR | IN_MOVE_SELF | IN_Q_OVERFLOW)) == 0 &&
                   (event.len == 0 || !matchesAny(patterns_, event.name))) {
            return;
        }
        lock.unlock();
        notify_(written);
    }

    std::vector<std::string> patterns_;
    Notify notify_;
    Descriptor inotify_{inotify_init1(IN_NONBLOCK | IN_CLOEXEC)};
    Descriptor stop_{eventfd(0, EFD_CLOEXEC)};
    std::mutex mutex_;
    std::unordered_map<int, std::string> folders_;
    std::thread thread_;
};

} // namespace

std::unique_ptr<Watch> watchLocalFolders(const std::vector<std::string>& patterns, Watch::Notify notify) {
    auto watch = std::make_unique<InotifyWatch>(patterns, std::move(notify));
    return watch->works() ? std::move(watch) : nullptr;
}

} // namespace signalbox

#else

std::unique_ptr<signalbox::Watch> signalbox::watchLocalFolders(const std::vector<std::string>&, Watch::Notify) {
    return nullptr;
}

#endif
