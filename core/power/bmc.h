#pragma once

#include "core/base/result.h"
#include "core/power/sensor.h"

#include <memory>

namespace signalbox {

/// How to reach a BMC. Without an address it is this computer's own, in-band.
struct BmcLogin {
    QString address; ///< host[:port]
    QString user;
    QString password;
};

/// A management controller, through FreeIPMI. One thread uses it, and a call may block for kTimeoutMs.
class Bmc {
    Q_DECLARE_TR_FUNCTIONS(Bmc)

public:
    explicit Bmc(BmcLogin login);
    ~Bmc();

    /// Tries the usual cipher suites and privileges, and later only the one that worked. It stops at the first sign of
    /// a wrong password, with AuthFailed, because trying again locks accounts. Only Disconnected is worth a retry.
    [[nodiscard]] Result<void> open();
    /// It closes by itself when the BMC falls silent.
    [[nodiscard]] bool isOpen() const { return session_ != nullptr; }

    /// DCMI if there is any, and with `all` or without DCMI the sensors whose unit is watts, which can take a minute.
    [[nodiscard]] std::vector<Sensor> sensors(bool all);
    /// Nothing for a failed reading.
    [[nodiscard]] std::optional<double> read(const Sensor& sensor);

    /// FreeIPMI counts idle time too, so an open BMC must be read more often than this.
    static constexpr int kTimeoutMs = 3000;

private:
    struct Session;

    [[nodiscard]] Error describe(int error) const;

    BmcLogin login_;
    std::optional<size_t> way_;
    std::unique_ptr<Session> session_;
};

} // namespace signalbox
