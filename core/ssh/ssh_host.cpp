#include "core/ssh/ssh_host.h"

#include "core/ssh/failures.h"
#include "core/ssh/ssh_link.h"

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Priority = LanePool::Priority;

/// Those who want to hear of changes to the link.
struct Listeners {
    std::mutex mutex;
    std::map<const void*, std::function<void()>> all;

    void set(const void* owner, std::function<void()> listener) {
        const std::lock_guard lock(mutex);
        if (listener)
            all[owner] = std::move(listener);
        else
            all.erase(owner);
    }
    void tell() {
        const std::lock_guard lock(mutex);
        for (const auto& [owner, listener] : all)
            listener();
    }
};

/// A remote host gives no hints about files, but anything may have changed when its link does.
class LinkWatch final : public Watch {
public:
    LinkWatch(std::shared_ptr<Listeners> listeners, Notify notify) : listeners_(std::move(listeners)) {
        listeners_->set(this, [notify = std::move(notify)] { notify({}); });
    }
    ~LinkWatch() override { listeners_->set(this, nullptr); }

    bool follow(const Listing& /*listing*/) override { return false; }

private:
    std::shared_ptr<Listeners> listeners_;
};

class SshHost final : public Host {
public:
    SshHost(const Profile& profile, Credentials credentials)
        : id_(profile.id), link_(profile, std::move(credentials), [this] { listeners_->tell(); }) {}

    [[nodiscard]] QString id() const override { return id_; }
    [[nodiscard]] QString cacheId() const override { return id_ + u' ' + link_.profile().address; }
    [[nodiscard]] int lanes() const override { return LanePool::kBulkLanes; }
    [[nodiscard]] QString pathPrefix() const override { return link_.profile().name + u':'; }
    [[nodiscard]] double clockLead() const override { return clockLead_; }
    [[nodiscard]] Pace pace() const override {
        return {.recentFiles = {4, 500ms, 5s},
                .listing = {10, 1s, 60s},
                .quietListing = {100, 10s, 60s},
                .smallestBatch = 8 << 20};
    }

    void connect() override { link_.connect(); }
    void disconnect() override { link_.disconnect(); }
    void configure(const Profile& profile) override { link_.configure(profile); }
    [[nodiscard]] LinkState linkState() const override { return link_.state(); }
    void onLinkChange(const std::function<void()>& changed) override { listeners_->set(this, changed); }
    Result<void> ready(const CancelToken& cancel) override {
        return link_.lanes(cancel).map([](const auto&) {});
    }
    std::unique_ptr<Watch> watch(const std::vector<std::string>& /*patterns*/, Watch::Notify notify) override {
        return std::make_unique<LinkWatch>(listeners_, std::move(notify));
    }

    Result<Place> resolve(const std::string& path, const CancelToken& cancel) override {
        Entries entries;
        return use(Priority::Urgent, cancel, [&](Lane& lane) { entries = lane.resolve(path); }).and_then([&] {
            return placeFrom(entries, path);
        });
    }

    Result<Folders> scan(const ScanRequest& request, const CancelToken& cancel) override {
        Entries entries;
        return use(Priority::Urgent, cancel, [&](Lane& lane) { entries = lane.scan(request); }).map([&] {
            return foldersFrom(entries, request);
        });
    }

    Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                         const CancelToken& cancel) override {
        Entries entries;
        return use(Priority::Urgent, cancel, [&](Lane& lane) { entries = lane.stamps(paths); }).map([&] {
            return stampsFrom(entries, paths);
        });
    }

    void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override {
        // What has just been appended does not wait behind the first load of another location.
        int64_t bytes = 0;
        for (const ReadRequest& request : requests)
            bytes += request.ranges.empty() ? 0 : request.ranges.back().length;
        const Priority priority = bytes < (1 << 20) ? Priority::Urgent : Priority::Bulk;
        while (!requests.empty()) {
            bool cutShort = false;
            const Result<void> result = use(priority, cancel, [&](Lane& lane) {
                Delivery delivery(requests, lane.stream());
                lane.read(delivery);
                requests = delivery.pending();
                cutShort = delivery.cutShort();
            });
            for (; !result && !cutShort && !requests.empty(); requests = requests.subspan(1))
                requests.front().sink->done(result);
        }
    }

    Result<CommandOutput> run(const Command& command, const CancelToken& cancel) override {
        Result<CommandOutput> output;
        return use(Priority::Urgent, cancel, [&](Lane& lane) { output = lane.run(command); }).and_then([&] {
            return output;
        });
    }

    Result<Channel> openShell(const CancelToken& cancel) override {
        return link_.lanes(cancel).and_then([](const std::shared_ptr<LanePool>& pool) { return pool->openShell(); });
    }

private:
    Result<void> use(Priority priority, const CancelToken& cancel, const std::function<void(Lane&)>& work) {
        return link_.lanes(cancel).and_then([&](const std::shared_ptr<LanePool>& pool) -> Result<void> {
            clockLead_ = pool->clockLead();
            if (pool->use(priority, cancel, work))
                return {};
            const Error lost{Error::Kind::Disconnected, link_.profile().name, Failures::lost().value().error.detail};
            return failure(cancel.cancelled() ? Error::cancelled() : lost);
        });
    }

    QString id_;
    std::atomic<double> clockLead_ = 0;
    std::shared_ptr<Listeners> listeners_ = std::make_shared<Listeners>();
    SshLink link_;
};

} // namespace

std::shared_ptr<Host> makeSshHost(const Profile& profile, Credentials credentials) {
    return std::make_shared<SshHost>(profile, std::move(credentials));
}

} // namespace signalbox
