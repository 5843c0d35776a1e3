#pragma once

#include "core/attention/explanation.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <array>
#include <optional>

namespace signalbox {

/// Something that the user is told of.
struct Alert {
    Q_DECLARE_TR_FUNCTIONS(Alert)

public:
    enum class Kind {
        Diverged,
        Stalled,
        Failed,
        Threshold,
        Plateau,
        GpuIdle,
        DiskFull,
        // Only "Since you left" has these.
        Finished,
        Stopped,
        Best,
    };

    Kind kind = Kind::Failed;
    QString id;           ///< Of the event. No two alerts with one id are ever raised.
    QString subject = {}; ///< The name of the run, job or host.
    Explanation detail = {};
    double time = 0;
    QString run = {}; ///< What it leads to: Run::key, a tag of that run, Job::key() and a host's id. Any may be empty.
    QString tag = {};
    QString job = {};
    QString host = {};
    bool isSeen = false;

    [[nodiscard]] static QString idOf(Kind kind);
    [[nodiscard]] static std::optional<Kind> kindWithId(const QString& id);
    /// For a pill: "GPU idle".
    [[nodiscard]] QString word() const;
    /// "NAME has diverged".
    [[nodiscard]] QString headline() const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static std::optional<Alert> fromJson(const QJsonObject& json);

    bool operator==(const Alert&) const = default;
};

using Alerts = std::vector<Alert>;

/// A condition of the user's own, on one tag of every run.
struct AlertRule {
    enum class Test {
        RisesAbove,
        FallsBelow,
        StopsFalling, ///< No new lowest value for `number` steps.
        StopsRising,
    };

    QString tag;
    Test test = Test::RisesAbove;
    double number = 0;

    [[nodiscard]] bool countsSteps() const { return test >= Test::StopsFalling; }
    [[nodiscard]] bool isValid() const;
    [[nodiscard]] QString id() const;
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static std::optional<AlertRule> fromJson(const QJsonObject& json);

    bool operator==(const AlertRule&) const = default;
};

/// What the user wants to be told, and how.
struct AlertSettings {
    std::vector<Alert::Kind> off;
    std::vector<AlertRule> rules;
    bool notifies = true;
    bool staysInTray = false;

    [[nodiscard]] bool wants(Alert::Kind kind) const { return std::ranges::count(off, kind) == 0; }

    static constexpr size_t kMostRules = 50;

    bool operator==(const AlertSettings&) const = default;
};

} // namespace signalbox
