#pragma once

#include "core/attention/alert.h"
#include "core/attention/run_judge.h"

namespace signalbox {

/// How things stood when Signalbox last looked.
struct Departure {
    double time = 0;                    ///< 0 before the first time.
    std::map<QString, RunState> states; ///< Of the runs that might still have changed, by Run::key.
    std::map<QString, double> bests;    ///< Over all runs, by tag.

    [[nodiscard]] QSet<QString> running() const;
    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static Departure fromJson(const QJsonObject& json);

    bool operator==(const Departure&) const = default;
};

/// Compares each run, when it is first judged, with the last departure, and prepares the next.
class Homecoming {
public:
    Homecoming(Departure left, double startedAt) : left_(std::move(left)), startedAt_(startedAt) {}

    /// What has happened to these runs meanwhile. A new best replaces an earlier one with its id.
    [[nodiscard]] Alerts greet(const Scene& scene, const RunJudge::Round& round, const std::vector<AlertRule>& rules);
    [[nodiscard]] Departure departure(const Scene& scene, const RunJudge& judge,
                                      const std::vector<AlertRule>& rules) const;

    /// 1 if higher is better, -1 if lower is, and 0 if neither a rule nor the tag's name tells.
    [[nodiscard]] static int directionOf(const QString& tag, const std::vector<AlertRule>& rules);

private:
    void findBests(const RunJudge::Verdict& verdict, const std::vector<AlertRule>& rules, Alerts& to);

    Departure left_;
    double startedAt_;
    QSet<QString> greeted_;
    std::map<QString, double> beaten_; ///< The new bests so far.
};

} // namespace signalbox
