#include "core/power/host_recorder.h"

#include "core/base/clock.h"
#include "core/host/node_script.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace signalbox {

Result<QJsonValue> HostRecorder::ask(const char* verb, const QJsonObject& plan) const {
    Command command =
        nodeScript({"power_tools", "power_sources", "power_survey", "event_checksum", "record_power"},
                   {"signalbox-power", verb, QJsonDocument(plan).toJson(QJsonDocument::Compact).toStdString()});
    command.timeLimit = std::chrono::minutes(4); // A BMC can take a minute to list its sensors, for each tool.
    return host_.run(command, cancel_).and_then([](const CommandOutput& output) -> Result<QJsonValue> {
        const QJsonValue answer =
            QJsonDocument::fromJson(QByteArray::fromStdString(output.out)).object().value(u"answer");
        if (!answer.isUndefined())
            return answer;
        if (output.status == CommandOutput::kNoSuchProgram)
            return failure(Error::Kind::Unsupported, {},
                           tr("Its own sensors need python3, version 3.6 or later. Put one on its PATH."));
        return failure(Error::Kind::Unsupported, QStringLiteral("python3"),
                       QString::fromStdString(output.err).trimmed().section(u'\n', -1));
    });
}

Result<std::vector<RecordingInfo>> HostRecorder::list() const {
    const Result<QJsonValue> answer = ask("list", {});
    if (!answer && answer.error().kind != Error::Kind::Unsupported)
        return failure(answer.error());
    std::vector<RecordingInfo> found;
    for (const auto& entry : answer.value_or(QJsonValue()).toArray()) {
        const QJsonObject plan = entry.toObject();
        found.push_back({plan["id"].toString(), plan["path"].toString().section(u'/', 0, -2),
                         plan["started"].toDouble(), plan["seconds"].toDouble(), plan["bmc"].toBool()});
    }
    return found;
}

Result<void> HostRecorder::stop(const QString& id) const {
    return ask("stop", {{"id", id}}).map([](const QJsonValue&) {});
}

double HostRecorder::clockLead() const {
    // The quickest of a few round trips says most exactly when the host read its clock.
    double lead = 0;
    double uncertainty = std::numeric_limits<double>::infinity();
    for (int trip = 0; trip < 3; ++trip) {
        const double sent = secondsSince1970();
        const Result<CommandOutput> output = host_.run({{"date", "+%s.%N"}}, cancel_);
        const double taken = secondsSince1970() - sent;
        const QByteArray text = QByteArray::fromStdString(output.value_or(CommandOutput()).out).trimmed();
        const bool hasFraction = text.toDouble() > 0 && !text.endsWith('.'); // BusyBox gives none.
        const double time = hasFraction ? text.toDouble() : text.split('.')[0].toDouble() + 0.5;
        if (const double error = taken / 2 + (hasFraction ? 0 : 0.5); time > 1 && error < uncertainty) {
            uncertainty = error;
            lead = time - sent - taken / 2;
        }
    }
    return std::abs(lead) > uncertainty ? lead : 0;
}

} // namespace signalbox
