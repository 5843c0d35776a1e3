#include "app/commands.h"
#include "app/power_target.h"
#include "app/verbs.h"
#include "core/power/host_recorder.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class PowerCommand {
    Q_DECLARE_TR_FUNCTIONS(PowerCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{Verb{"record",
                                    "-o DIR [--host NAME] [--bmc HOST[:PORT] --bmc-user USER] [--gpus LIST] "
                                    "[--interval S] [--duration S | -- COMMAND...]",
                                    QT_TR_NOOP("Records power into a run’s folder."), powerRecordCommand},
                               Verb{"sensors", "[--host NAME] [--bmc HOST[:PORT] --bmc-user USER] [--save] [--json]",
                                    QT_TR_NOOP("Reads each power sensor once, and says why others cannot be read."),
                                    sensors},
                               Verb{"list", "[--host NAME] [--json]",
                                    QT_TR_NOOP("Lists the recordings that are running on a host."), list},
                               Verb{"stop", "ID|all [--host NAME]", QT_TR_NOOP("Stops a recording."), stop}};
        return runVerb("power", verbs, "PowerCommand", QT_TR_NOOP("Say what to do about power."), arguments);
    }

private:
    static int sensors(CommandLine& line, const QStringList& arguments) {
        PowerTarget::addSourceOptions(line);
        line.addOption({"save"}, {}, tr("If they work, keep the BMC, the sensor and --sudo in the host’s profile."));
        line.addJsonOption();
        return onHost(line, arguments, [&](PowerTarget& target) {
            PowerTarget::applySourceOptions(line, target.profile);
            return target.survey(PowerSurvey::Depth::Everything)
                .and_then([&](const PowerSurvey& survey) -> Result<int> {
                    const std::vector<Sensor> node = nodeSensorsAmong(survey.sensors, target.profile.powerSensor);
                    const int status = print(line.isSet("json") ? jsonOf(survey, node) : textOf(survey, node));
                    const bool bmcFailed =
                        std::ranges::count(survey.problems, QStringLiteral("bmc"), &PowerSurvey::Problem::source) > 0;
                    if (!target.profile.powerSensor.isEmpty() && node.empty())
                        return failure(Error::Kind::NotFound, target.profile.powerSensor,
                                       tr("There is no such sensor."));
                    if (bmcFailed || std::ranges::none_of(
                                         survey.sensors, [](const Sensor& sensor) { return sensor.watts.has_value(); }))
                        return Failed;
                    const auto save = [&](HostSettings& settings) {
                        return settings.profiles.keepPowerSettings(target.profile);
                    };
                    return line.isSet("save")
                               ? HostsFile().change(save).map([&](const HostSettings&) { return status; })
                               : status;
                });
        });
    }

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        return onHost(line, arguments, [&](const PowerTarget& target) {
            return HostRecorder(*target.host, {}).list().map([&](const std::vector<RecordingInfo>& running) {
                QJsonArray json;
                std::vector<QStringList> rows;
                for (const auto& [id, folder, started, seconds, withBmc] : running) {
                    json.append(QJsonObject{{"id", id},
                                            {"folder", folder},
                                            {"started", started},
                                            {"duration", seconds > 0 ? seconds : QJsonValue()}});
                    rows.push_back(
                        {id, QDateTime::fromSecsSinceEpoch(qint64(started)).toString(u"yyyy-MM-dd HH:mm"), folder});
                }
                return print(line.isSet("json") ? QString(QJsonDocument(json).toJson()) : inColumns(rows));
            });
        });
    }

    static int stop(CommandLine& line, const QStringList& arguments) {
        line.addArguments({"ID"});
        return onHost(line, arguments, [&](const PowerTarget& target) {
            const HostRecorder recorder(*target.host, {});
            return recorder.list().and_then(
                [&, id = line.argument(0)](const std::vector<RecordingInfo>& running) -> Result<int> {
                    if (id != u"all" && std::ranges::count(running, id, &RecordingInfo::id) == 0)
                        return failure(Error::Kind::NotFound, id,
                                       tr("No such recording is running. See signalbox power list."));
                    Result<void> stopped;
                    for (const RecordingInfo& info : running)
                        stopped = stopped && (id == u"all" || id == info.id) ? recorder.stop(info.id) : stopped;
                    return stopped.map([] { return int(Done); });
                });
        });
    }

    static int onHost(CommandLine& line, const QStringList& arguments,
                      const std::function<Result<int>(PowerTarget&)>& work) {
        PowerTarget::addHostOption(line);
        if (const auto status = line.parse(arguments))
            return *status;
        Hosts hosts(hostSetup(AskIn::Terminal));
        Result<PowerTarget> target = PowerTarget::named(line.value("host"), hosts);
        exitAtOnce(target ? conclude(work(*target)) : failWith(target.error()));
    }

    static bool isRecorded(const Sensor& sensor, const std::vector<Sensor>& node) {
        const auto same = [&](const Sensor& other) {
            return other.name == sensor.name && other.source == sensor.source;
        };
        return sensor.scope == Scope::Node ? std::ranges::any_of(node, same) : sensor.watts.has_value();
    }

    static QString textOf(const PowerSurvey& survey, const std::vector<Sensor>& node) {
        std::vector<QStringList> rows;
        rows.reserve(survey.sensors.size());
        for (const Sensor& sensor : survey.sensors)
            rows.push_back({keyOf(sensor.scope), sensor.name,
                            sensor.watts ? QString::number(*sensor.watts, 'f', 1) + " W" : tr("no reading"),
                            sensor.source, isRecorded(sensor, node) ? tr("recorded") : QString(), sensor.model()});
        QString text = inColumns(rows) + (rows.empty() || survey.problems.empty() ? "" : "\n");
        for (const PowerSurvey::Problem& problem : survey.problems)
            text += inColumns({{problem.text}});
        return text;
    }

    static QString jsonOf(const PowerSurvey& survey, const std::vector<Sensor>& node) {
        QJsonArray sensors;
        for (const Sensor& sensor : survey.sensors)
            sensors.append(QJsonObject{{"name", sensor.name},
                                       {"scope", keyOf(sensor.scope)},
                                       {"source", sensor.source},
                                       {"watts", sensor.watts ? *sensor.watts : QJsonValue()},
                                       {"recorded", isRecorded(sensor, node)}});
        QJsonArray problems;
        for (const PowerSurvey::Problem& problem : survey.problems)
            problems.append(QJsonObject{{"source", problem.source}, {"message", problem.text}});
        return QJsonDocument(QJsonObject{{"sensors", sensors}, {"problems", problems}}).toJson();
    }
};

} // namespace

int powerCommand(const QStringList& arguments) {
    return PowerCommand::run(arguments);
}

} // namespace signalbox
