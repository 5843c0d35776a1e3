#pragma once

#include "core/attention/sentry.h"
#include "core/host/local_host.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/night_logs.h"

namespace signalbox::testing {

/// A folder under a sentry's eyes, with a clock that moves only when it is told to.
struct WatchedFolder {
    /// Reads the logs and the outputs, and returns the headlines of the alerts that are new.
    QString look() {
        if (logs)
            logs->refresh();
        else
            logs.emplace(folder);
        if (!sentry)
            sentry.emplace(left, openedAt = now);
        Scene scene{now, {{kLocalId, logs->snapshot().runs, reach, 0, true, openedAt, true, wasLoaded}}, jobs};
        wasLoaded = true;
        QStringList fresh;
        do {
            Sentry::Report report = sentry->take(scene, rules);
            statuses = report.statuses.value_or(statuses);
            for (const Alert& alert : report.alerts) {
                if (std::ranges::count(alerts, alert.id, &Alert::id) == 0)
                    fresh.append(describe(alerts.emplace_back(alert)));
            }
            std::ranges::transform(report.news, std::back_inserter(news), describe);
            const std::vector<OutputQuery>& queries = report.queries[kLocalId];
            const std::vector<RunOutput> outputs = readOutputs(host, queries, {}).value();
            scene.outputs.clear();
            for (size_t i = 0; i < queries.size(); ++i)
                scene.outputs.emplace_back(queries[i].key, outputs[i]);
        } while (!scene.outputs.empty());
        return fresh.join(u'|');
    }

    /// Looks twice a minute, as the window does.
    QString wait(double seconds) {
        QStringList fresh;
        for (const double end = now + seconds; now < end;) {
            now = std::min(now + 30, end);
            fresh += look().split(u'|', Qt::SkipEmptyParts);
        }
        return fresh.join(u'|');
    }

    void quit() {
        left = Departure::fromJson(sentry->departure().toJson());
        sentry.reset();
        wasLoaded = false;
        news.clear();
    }

    static QString describe(const Alert& alert) { return alert.run.section(u'/', -1) + u' ' + Alert::idOf(alert.kind); }
    [[nodiscard]] RunStatus status(const QString& run) const { return statuses.value("local:" + folder.path(run)); }
    [[nodiscard]] QString state(const QString& run) const { return idOf(status(run).state); }
    [[nodiscard]] QString output(const QString& run) const { return status(run).output.mid(folder.path().size() + 1); }

    LogFolder folder;
    LocalHost host;
    double now = kStartTime;
    Reach reach = Reach::Current;
    JobList jobs;
    std::vector<AlertRule> rules;
    Alerts alerts;
    QStringList news;
    Departure left;
    double openedAt = 0;
    bool wasLoaded = false;
    std::optional<LoadedLogs> logs;
    std::optional<Sentry> sentry;
    QHash<QString, RunStatus> statuses;
};

} // namespace signalbox::testing
