#include "core/remote/lane_pool.h"

#include "core/base/clock.h"
#include "core/remote/python_lane.h"
#include "core/remote/sftp_lane.h"
#include "core/remote/shell_lane.h"

#include <QUuid>

namespace signalbox {
namespace {

using namespace std::chrono_literals;
using Clock = Stream::Clock;

constexpr int kMostLanes = LanePool::kBulkLanes + 2;

} // namespace

LanePool::Opened LanePool::open(Session::Program program, const CancelToken& cancel) {
    Result<Channel> channel = session_->open(program);
    if (!channel)
        return {.lane = nullptr, .noise = channel.error().message().toStdString()};
    Stream stream(std::move(*channel), pulse_);
    stream.limit(cancel, Clock::now() + 45s); // Login scripts on a cluster can be very slow.
    Opened opened;
    if (program == Session::Program::Sftp) {
        auto lane = std::make_unique<SftpLane>(std::move(stream));
        opened.noise = lane->greet();
        opened.lane = std::move(lane);
    } else {
        constexpr size_t kMostNoise = 1 << 20;
        const std::string mark = QUuid::createUuid().toByteArray(QUuid::Id128).toStdString();
        stream.write("{\nif " + PythonLane::starter(mark) + "then exit; fi\n" + ShellLane::starter(mark) +
                     "} 2>/dev/null\n");
        opened.noise = stream.takeUntil(mark, kMostNoise);
        const QString greeting = QString::fromStdString(stream.takeUntil("\n", kMostNoise));
        opened.time = greeting.section(u' ', 1).toDouble();
        opened.access = greeting.startsWith(u"python") ? LinkState::Access::Python : LinkState::Access::Shell;
        if (opened.access == LinkState::Access::Python)
            opened.lane = std::make_unique<PythonLane>(std::move(stream));
        else
            opened.lane = std::make_unique<ShellLane>(std::move(stream), mark);
    }
    opened.timedOut = opened.lane->stream().isLate();
    if (opened.lane->stream().isBroken())
        opened.lane.reset();
    return opened;
}

tl::expected<LinkState::Access, std::optional<QString>> LanePool::start(const CancelToken& cancel) {
    Opened first = open(program_, cancel);
    const std::string noise = first.noise;
    if (!first.lane) {
        program_ = Session::Program::Sftp;
        first = open(program_, cancel);
    }
    if (!first.lane)
        return tl::unexpected(first.timedOut ? std::nullopt : std::optional(QString::fromStdString(noise)));
    // Less than this is the time that the greeting took.
    if (const double lead = first.time - secondsSince1970(); first.time > 0 && std::abs(lead) > 3)
        clockLead_ = lead;
    idle_.push_back({std::move(first.lane), Clock::now()});
    return first.access;
}

std::unique_ptr<Lane> LanePool::takeOrOpen(std::unique_lock<std::mutex>& lock, const CancelToken& cancel) {
    std::erase_if(idle_, [](const Idle& idle) { return !idle.lane->stream().isUsable(); });
    if (!idle_.empty()) {
        std::unique_ptr<Lane> lane = std::move(idle_.back().lane);
        idle_.pop_back();
        return lane;
    }
    if (busy_ >= kMostLanes || (busy_ > 0 && Clock::now() < mayOpenFrom_))
        return nullptr;
    ++busy_;
    lock.unlock();
    std::unique_ptr<Lane> lane = open(program_, cancel).lane;
    lock.lock();
    --busy_;
    if (lane || cancel.cancelled()) {
        refusals_ = 0;
        return lane;
    }
    mayOpenFrom_ = Clock::now() + 10min;
    // A server that allows one channel may not have seen the last one close yet.
    if (constexpr int kPatience = 20; busy_ == 0 && idle_.empty() && ++refusals_ > kPatience)
        stop();
    return nullptr;
}

std::unique_ptr<Lane> LanePool::acquire(Priority priority, const CancelToken& cancel) {
    const bool bulk = priority == Priority::Bulk;
    std::unique_lock lock(mutex_);
    std::unique_ptr<Lane> lane;
    while (!lane && !cancel.cancelled() && !pulse_->stopped) {
        if (!bulk || (bulk_ < kBulkLanes && urgentWaiting_ == 0)) {
            bulk_ += int(bulk);
            lane = takeOrOpen(lock, cancel);
            bulk_ -= int(bulk && !lane);
        }
        if (!lane) {
            urgentWaiting_ += int(!bulk);
            freed_.wait_for(lock, 50ms);
            urgentWaiting_ -= int(!bulk);
        }
    }
    busy_ += int(lane != nullptr);
    return lane;
}

bool LanePool::use(Priority priority, const CancelToken& cancel, const std::function<void(Lane&)>& work) {
    std::unique_ptr<Lane> lane = acquire(priority, cancel);
    if (!lane)
        return false;
    Stream& stream = lane->stream();
    stream.limit(cancel);
    work(*lane);
    const bool served = !stream.isBroken() || stream.isLate();
    if (stream.isBroken())
        lane.reset();

    const std::lock_guard lock(mutex_);
    --busy_;
    bulk_ -= int(priority == Priority::Bulk);
    if (lane)
        idle_.push_back({std::move(lane), Clock::now()});
    freed_.notify_all();
    return served;
}

void LanePool::closeSpareLanes() {
    const std::lock_guard lock(mutex_);
    if (idle_.size() > 1 && Clock::now() > idle_.front().since + 30s)
        idle_.erase(idle_.begin());
}

bool LanePool::isSaturated() {
    const std::lock_guard lock(mutex_);
    return urgentWaiting_ > 0;
}

} // namespace signalbox
