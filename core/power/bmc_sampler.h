#pragma once

#include "core/base/cancel_token.h"
#include "core/power/bmc.h"

#include <chrono>
#include <functional>

namespace signalbox {

/// Reads one BMC on a thread of its own, which nobody ever waits for. It reopens a BMC that has been away.
class BmcSampler {
public:
    /// Starts to look for sensors at once.
    BmcSampler(const BmcLogin& login, bool allSensors);
    ~BmcSampler();
    BmcSampler(const BmcSampler&) = delete;
    BmcSampler& operator=(const BmcSampler&) = delete;

    /// What the latest try has found. Nothing if the first is not over within `patience`.
    [[nodiscard]] std::optional<Result<std::vector<Sensor>>> sensors(std::chrono::milliseconds patience,
                                                                     const CancelToken& cancel) const;

    /// Gets the sensor's name, the time, and the watts or NaN, on the sampler's thread. It must not block.
    using Sink = std::function<void(const QString& name, double time, double watts)>;
    /// Returns once there is a first sample, or soon. If the BMC has not answered yet, samples begin when it does.
    void record(const QString& picked, double interval, Sink sink);
    /// Takes a last sample if the BMC answers soon, and then never calls the sink again.
    void finish();

private:
    class Work;

    std::shared_ptr<Work> work_;
};

} // namespace signalbox
