#pragma once

#include "core/host/host.h"
#include "core/power/bmc_sampler.h"
#include "core/secrets/credentials.h"

namespace signalbox {

/// The power sensors of one host, and why others cannot be read.
struct PowerSurvey {
    Q_DECLARE_TR_FUNCTIONS(PowerSurvey)

public:
    struct Problem {
        QString source; ///< "bmc", "ipmi", "gpu", "rapl", "hwmon" or "host".
        QString text;   ///< Why, and how to enable it.
        bool isMerelyAbsent = false;
    };
    enum class Depth {
        ForRecording, ///< It skips what would not be recorded, and does not wait long for a BMC if there is more.
        Everything,
    };

    std::vector<Sensor> sensors; ///< Those of `bmc` come first.
    std::vector<Problem> problems;
    /// The profile's BMC, or this computer's own. It may still be trying to reach it.
    std::shared_ptr<BmcSampler> bmc;
    bool bmcIsAway = false;

    /// Fails only if the host cannot be reached. It blocks, also while `credentials` asks for the BMC's password.
    [[nodiscard]] static Result<PowerSurvey> of(Host& host, const Profile& profile, Credentials& credentials,
                                                Depth depth, const CancelToken& cancel);

    /// Takes SIGNALBOX_BMC_PASSWORD out of the environment, so that no child process gets it. main() calls it first.
    static std::optional<QString> passwordFromEnvironment();

private:
    void addHostFindings(const Result<QJsonValue>& answer);
    void reachBmc(const Profile& profile, Credentials& credentials, bool all, const std::function<bool()>& mayLeave,
                  const CancelToken& cancel);
    [[nodiscard]] static QString advice(const QString& source, const QString& cause);
};

} // namespace signalbox
