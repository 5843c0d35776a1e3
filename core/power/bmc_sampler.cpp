#include "core/power/bmc_sampler.h"

#include "core/base/clock.h"

#include <condition_variable>
#include <limits>
#include <thread>

namespace signalbox {

using namespace std::chrono_literals;

constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

class BmcSampler::Work {
public:
    using Clock = std::chrono::steady_clock;

    Work(const BmcLogin& login, bool allSensors) : bmc_(login), allSensors_(allSensors) {}

    void run() {
        std::unique_lock lock(mutex);
        while (!ended) {
            const bool last = finishing;
            const bool samples = sink && (last || Clock::now() >= due);
            const QString wanted = picked;
            const auto began = Clock::now();
            lock.unlock();
            if (!last && !bmc_.isOpen())
                reopen();
            if (chosen_.empty() || std::exchange(chosenFor_, wanted) != wanted)
                chosen_ = nodeSensorsAmong(sensors_, wanted);
            const double watts = samples || !last ? read() : 0;
            lock.lock();
            name = nameOfSum(chosen_);
            if (samples && sink && !chosen_.empty())
                sink(name, secondsSince1970(), watts);
            if (samples)
                due = std::max(due + interval, began);
            rounds += int(samples);
            ended = last;
            changed.notify_all();
            // Between samples that are far apart, a reading that is thrown away keeps the session open.
            const auto next = sink ? std::min(due, began + 1500ms) : began + 1500ms;
            changed.wait_until(lock, next,
                               [&, wasRecording = bool(sink)] { return finishing || bool(sink) != wasRecording; });
        }
    }

    std::mutex mutex; ///< Guards the members that are public.
    std::condition_variable changed;
    std::optional<Result<std::vector<Sensor>>> found;
    Sink sink;
    QString picked;
    QString name; ///< Of what is being read.
    Clock::duration interval{};
    Clock::time_point due;
    int rounds = 0;
    bool finishing = false;
    bool ended = false;

private:
    void reopen() {
        if (givenUp_)
            return;
        const Result<void> opened = bmc_.open();
        givenUp_ = !opened && opened.error().kind != Error::Kind::Disconnected;
        if (listed_ && !givenUp_)
            return;
        if (opened)
            sensors_ = bmc_.sensors(allSensors_);
        listed_ = bmc_.isOpen();
        const std::lock_guard lock(mutex);
        found = opened.map([this] { return sensors_; });
        changed.notify_all();
    }

    double read() {
        double watts = 0;
        for (const Sensor& sensor : chosen_)
            watts += bmc_.read(sensor).value_or(kMissing);
        // A spare supply may draw nothing, but a running node cannot.
        return watts > 0 ? watts : kMissing;
    }

    Bmc bmc_;
    bool allSensors_;
    bool listed_ = false;
    bool givenUp_ = false;
    std::vector<Sensor> sensors_;
    std::vector<Sensor> chosen_;
    QString chosenFor_;
};

BmcSampler::BmcSampler(const BmcLogin& login, bool allSensors) : work_(std::make_shared<Work>(login, allSensors)) {
    std::thread([work = work_] { work->run(); }).detach();
}

BmcSampler::~BmcSampler() {
    const std::lock_guard lock(work_->mutex);
    work_->sink = nullptr;
    work_->finishing = true;
    work_->changed.notify_all();
}

std::optional<Result<std::vector<Sensor>>> BmcSampler::sensors(std::chrono::milliseconds patience,
                                                               const CancelToken& cancel) const {
    const auto deadline = Work::Clock::now() + patience;
    std::unique_lock lock(work_->mutex);
    while (!work_->found && !cancel.cancelled() && Work::Clock::now() < deadline)
        work_->changed.wait_for(lock, 50ms);
    return work_->found;
}

void BmcSampler::record(const QString& picked, double interval, Sink sink) {
    std::unique_lock lock(work_->mutex);
    work_->picked = picked;
    work_->interval = std::chrono::duration_cast<Work::Clock::duration>(std::chrono::duration<double>(interval));
    work_->due = Work::Clock::now();
    work_->sink = std::move(sink);
    work_->changed.notify_all();
    if (work_->found && *work_->found)
        work_->changed.wait_for(lock, 500ms, [this] { return work_->rounds > 0; });
}

void BmcSampler::finish() {
    std::unique_lock lock(work_->mutex);
    work_->finishing = true;
    work_->changed.notify_all();
    // If it has just fallen silent, the time since its last answer must still count as not measured.
    if (work_->sink && !work_->changed.wait_for(lock, 500ms, [this] { return work_->ended; }) && !work_->name.isEmpty())
        work_->sink(work_->name, secondsSince1970(), kMissing);
    work_->sink = nullptr;
}

} // namespace signalbox
