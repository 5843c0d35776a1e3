#include "core/power/survey.h"

#include "core/power/host_recorder.h"

#include <QJsonArray>

#include <cstdlib>
#include <cstring>
#include <future>

namespace signalbox {

using namespace std::chrono_literals;

std::optional<QString> PowerSurvey::passwordFromEnvironment() {
    static const std::optional<QString> password = [] {
        constexpr const char* kName = "SIGNALBOX_BMC_PASSWORD";
        auto value = qEnvironmentVariableIsSet(kName) ? std::optional(qEnvironmentVariable(kName)) : std::nullopt;
        // Unsetting it alone would leave it in /proc/PID/environ.
        if (char* text = std::getenv(kName))
            std::memset(text, 0, std::strlen(text));
        qunsetenv(kName);
        return value;
    }();
    return password;
}

QString PowerSurvey::advice(const QString& source, const QString& cause) {
    const bool denied = cause == u"denied";
    const bool missing = cause == u"missing";
    if (source == u"ipmi") {
        if (missing)
            return tr("IPMI: neither FreeIPMI’s tools nor ipmitool is installed. Install one, or name the BMC in the "
                      "host’s profile.");
        return denied ? tr("IPMI: /dev/ipmi0 is missing or needs root. Load the module ipmi_devintf and allow sudo in "
                           "the host’s profile, or name the BMC there.")
                      : tr("IPMI: the BMC gives neither DCMI power nor a sensor in watts. Switch on power monitoring "
                           "in its settings.");
    }
    if (source == u"gpu")
        return missing ? tr("GPUs: neither nvidia-smi nor rocm-smi is there. They come with the GPU’s driver.")
                       : tr("GPUs: the driver gives no power reading. Check that nvidia-smi or rocm-smi shows watts.");
    if (source == u"rapl")
        return denied ? tr("RAPL: only root can read its counters. An administrator can allow it with: chmod a+r "
                           "/sys/class/powercap/intel-rapl:*/energy_uj")
                      : tr("RAPL: there are no counters in /sys/class/powercap. They need the module intel_rapl_msr, "
                           "and virtual machines have none.");
    return denied ? tr("hwmon: its power meter cannot be read. Ask an administrator for read access to it in "
                       "/sys/class/hwmon.")
                  : tr("hwmon: there is no power meter for the whole node. Some servers have one with the module "
                       "acpi_power_meter.");
}

void PowerSurvey::addHostFindings(const Result<QJsonValue>& answer) {
    if (!answer) {
        problems.push_back({QStringLiteral("host"), answer.error().message()});
        return;
    }
    for (const auto& entry : (*answer)["sensors"].toArray()) {
        const QJsonObject json = entry.toObject();
        if (const auto scope = scopeWithKey(json["scope"].toString()))
            sensors.push_back({*scope, json["name"].toString(), json["source"].toString(),
                               json["watts"].isDouble() ? std::optional(json["watts"].toDouble()) : std::nullopt,
                               json});
    }
    for (const auto& entry : (*answer)["problems"].toArray()) {
        const QJsonObject json = entry.toObject();
        const QString source = json["source"].toString();
        const QString said = json["said"].toString();
        problems.push_back(
            {source, advice(source, json["cause"].toString()) + (said.isEmpty() ? QString() : " (" + said + u')'),
             json["cause"].toString() == u"missing"});
    }
}

void PowerSurvey::reachBmc(const Profile& profile, Credentials& credentials, bool all,
                           const std::function<bool()>& mayLeave, const CancelToken& cancel) {
    const QString subject = "BMC " + profile.bmc;
    const Question question{Question::Kind::Password, profile.bmcUser + u'@' + profile.bmc + " (BMC)", {}};
    const std::optional<QString> given = passwordFromEnvironment();
    Error error{Error::Kind::AuthFailed, subject,
                tr("Its password is needed. Enter it when asked, or set SIGNALBOX_BMC_PASSWORD.")};
    credentials.beginLogin(subject);
    // A further round takes a password that the user has typed anew.
    for (int round = 0; round < (given ? 1 : 3) && error.kind == Error::Kind::AuthFailed; ++round) {
        const auto password = given ? given : credentials.answer(question, 0, [&] { return cancel.cancelled(); });
        if (!password)
            break;
        bmc = std::make_shared<BmcSampler>(BmcLogin{profile.bmc, profile.bmcUser, *password}, all);
        std::optional<Result<std::vector<Sensor>>> found = bmc->sensors(1s, cancel);
        while (!found && !cancel.cancelled() && !mayLeave())
            found = bmc->sensors(50ms, cancel);
        if (found && *found) {
            credentials.endLogin(Credentials::Outcome::Accepted);
            sensors = **found;
            if (sensors.empty())
                problems.push_back({QStringLiteral("bmc"), advice(QStringLiteral("ipmi"), {})});
            return;
        }
        error = found ? found->error()
                      : Error{Error::Kind::Disconnected, subject,
                              tr("It has not answered yet, and is recorded as soon as it does.")};
    }
    credentials.endLogin(error.kind == Error::Kind::AuthFailed ? Credentials::Outcome::Refused
                                                               : Credentials::Outcome::Broken);
    problems.push_back({QStringLiteral("bmc"), error.message()});
    bmcIsAway = error.kind == Error::Kind::Disconnected;
    if (!bmcIsAway)
        bmc.reset();
}

Result<PowerSurvey> PowerSurvey::of(Host& host, const Profile& profile, Credentials& credentials, Depth depth,
                                    const CancelToken& cancel) {
    host.connect();
    if (const Result<void> ready = host.ready(cancel); !ready)
        return failure(ready.error());
    const bool all = depth == Depth::Everything || !profile.powerSensor.isEmpty();
    PowerSurvey survey;
    // A tree that stands in for the hardware, as in the tests, stands in for /dev/ipmi0 too.
    if (profile.isLocal() && profile.bmc.isEmpty() && !qEnvironmentVariableIsSet("SIGNALBOX_SYSFS")) {
        auto inBand = std::make_shared<BmcSampler>(BmcLogin(), all);
        if (const auto found = inBand->sensors(2min, cancel); found && *found && !(*found)->empty()) {
            survey.sensors = **found;
            survey.bmc = std::move(inBand);
        }
    }
    // The host's tools would reach the same BMC, and wait if it is dead.
    const QJsonObject plan{{"all", all}, {"sudo", profile.sudo}, {"skip_ipmi", survey.bmc || !profile.bmc.isEmpty()}};
    const std::shared_future answer =
        std::async(std::launch::async, [&] { return HostRecorder(host, cancel).ask("survey", plan); }).share();
    const auto hasOthers = [&] {
        return depth == Depth::ForRecording && answer.wait_for(0s) == std::future_status::ready && answer.get() &&
               !(*answer.get())["sensors"].toArray().isEmpty();
    };
    if (!profile.bmc.isEmpty())
        survey.reachBmc(profile, credentials, all, hasOthers, cancel);
    if (!answer.get() && (answer.get().error().isLinkFailure() || cancel.cancelled()))
        return failure(answer.get().error());
    survey.addHostFindings(answer.get());
    const auto isNodes = [](const Sensor& sensor) { return sensor.scope == Scope::Node; };
    if (std::ranges::any_of(survey.sensors, isNodes) && nodeSensorsAmong(survey.sensors, {}).empty() &&
        profile.powerSensor.isEmpty())
        survey.problems.push_back(
            {QStringLiteral("ipmi"), tr("IPMI: none of its sensors is known to measure the whole node. Pick one.")});
    return survey;
}

} // namespace signalbox
