#pragma once

#include "core/host/host.h"
#include "core/power/sensor.h"

namespace signalbox {

/// A recording that is under way.
struct RecordingInfo {
    QString id;
    QString folder;       ///< On its host, as it was given.
    double started = 0;   ///< By the clock of the computer that started it, in seconds since 1970.
    double seconds = 0;   ///< Its duration, or 0 until it is stopped.
    bool withBmc = false; ///< The process that started it also reads a BMC, for as long as it lives.

    bool operator==(const RecordingInfo&) const = default;
};

/// Drives resources/node/record_power.py on one host. Its calls block.
class HostRecorder {
    Q_DECLARE_TR_FUNCTIONS(HostRecorder)

public:
    HostRecorder(Host& host, CancelToken cancel) : host_(host), cancel_(std::move(cancel)) {}

    /// Each gives the script's answer. Unsupported means that the host cannot run it.
    [[nodiscard]] Result<QJsonValue> ask(const char* verb, const QJsonObject& plan) const;

    [[nodiscard]] Result<std::vector<RecordingInfo>> list() const;
    /// Returns once its last sample is written. It is no error if it has ended already.
    [[nodiscard]] Result<void> stop(const QString& id) const;
    /// By how many seconds the host's clock is ahead of this computer's.
    [[nodiscard]] double clockLead() const;

private:
    Host& host_;
    CancelToken cancel_;
};

} // namespace signalbox
