#include "app/commands.h"
#include "app/loading.h"
#include "core/power/run_power.h"
#include "core/power/tariff.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace signalbox {
namespace {

class EnergyReport {
    Q_DECLARE_TR_FUNCTIONS(EnergyReport)

public:
    explicit EnergyReport(const LoadedLogs& logs) : logs_(logs) {
        std::vector<RunPtr> runs;
        for (const auto& [name, run] : logs.runs) {
            runs.push_back(run);
            names_[run->key] = name;
        }
        index_ = PowerIndex(runs);
    }

    [[nodiscard]] bool isEmpty() const { return index_.isEmpty(); }

    [[nodiscard]] QString json() const {
        QJsonArray runs;
        for (const auto& [name, run] : logs_.runs) {
            const RunPowerPtr power = index_.of(run->key);
            QJsonArray sensors;
            QJsonObject scopes;
            for (const RunPower::Track& track : power ? power->tracks() : std::vector<RunPower::Track>()) {
                QJsonObject sensor = jsonOf(power->figures(track));
                sensor["name"] = track.tag.sensor;
                sensor["scope"] = keyOf(track.tag.scope);
                sensor["recording"] = names_[track.recording];
                sensors.append(sensor);
                scopes[keyOf(track.tag.scope)] = jsonOf(power->figures(track.tag.scope));
            }
            runs.append(QJsonObject{{"name", name}, {"sensors", sensors}, {"scopes", scopes}});
        }
        return QJsonDocument(QJsonObject{{"runs", runs}, {"warnings", QJsonArray::fromStringList(logs_.warnings)}})
            .toJson();
    }

    [[nodiscard]] QString text() const {
        std::vector<QStringList> rows{{tr("Run"), tr("Scope"), tr("Sensor"), QStringLiteral("kWh"), QStringLiteral("J"),
                                       tr("Seconds"), tr("Coverage"), tr("Mean W"), tr("Peak W")}};
        for (const auto& [name, run] : logs_.runs) {
            const RunPowerPtr power = index_.of(run->key);
            if (!power) {
                rows.push_back({name, {}, tr("no power data")});
                continue;
            }
            const std::vector<RunPower::Track>& tracks = power->tracks();
            for (size_t i = 0; i < tracks.size(); ++i) {
                const Scope scope = tracks[i].tag.scope;
                const bool shared = tracks[i].recording != run->key;
                rows.push_back(QStringList{name, keyOf(scope), tracks[i].tag.sensor} +
                               cellsOf(power->figures(tracks[i])));
                rows.back().append(shared ? tr("part of %1").arg(names_[tracks[i].recording]) : QString());
                if (i > 0 && tracks[i - 1].tag.scope == scope &&
                    (i + 1 == tracks.size() || tracks[i + 1].tag.scope != scope))
                    rows.push_back(QStringList{name, keyOf(scope), tr("all")} + cellsOf(power->figures(scope)));
            }
        }
        return inColumns(rows);
    }

private:
    static QJsonObject jsonOf(const EnergyFigures& figures) {
        const auto number = [](double value) { return std::isnan(value) ? QJsonValue("NaN") : QJsonValue(value); };
        return {{"joules", figures.joules},
                {"seconds", figures.seconds},
                {"coverage", figures.coverage},
                {"mean_watts", number(figures.meanWatts)},
                {"peak_watts", number(figures.peakWatts)}};
    }

    static QStringList cellsOf(const EnergyFigures& figures) {
        const auto number = [](double value, int decimals) {
            return std::isnan(value) ? QStringLiteral("-") : QString::number(value, 'f', decimals);
        };
        return {number(figures.joules / Tariff::kJoulesPerKwh, 6),
                number(figures.joules, 2),
                number(figures.seconds, 3),
                number(std::floor(figures.coverage * 1000) / 10, 1) + u'%',
                number(figures.meanWatts, 1),
                number(figures.peakWatts, 1)};
    }

    const LoadedLogs& logs_;
    QHash<QString, QString> names_; ///< By key.
    PowerIndex index_;
};

} // namespace

int energyCommand(const QStringList& arguments) {
    CommandLine line("signalbox energy LOCATION... [--json]");
    line.setDescription(QCoreApplication::translate("EnergyReport", "Gives the energy of each run and sensor."));
    line.addJsonOption();
    line.requireLocations();
    if (const auto status = line.parse(arguments))
        return *status;
    const LoadedLogs logs = loadLogs(line);
    if (logs.runs.empty() && !line.isSet("json"))
        return Failed;
    const EnergyReport report(logs);
    if (report.isEmpty() && !logs.runs.empty())
        complainOfWarning(
            QCoreApplication::translate("EnergyReport", "These logs hold no power data. See signalbox power record."));
    const int status = print(line.isSet("json") ? report.json() : report.text());
    exitAtOnce(logs.failed ? Failed : status);
}

} // namespace signalbox
