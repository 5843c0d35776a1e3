#pragma once

#include "core/attention/rule_watch.h"
#include "core/attention/run_judge.h"

namespace signalbox {

/// Turns verdicts into alerts. Only what happens while a location is open is news: whatever a run already shows when
/// it is first seen is taken as known, and so are old points that a copy brings.
class Lookout {
public:
    explicit Lookout(double startedAt) : startedAt_(startedAt), lastRound_(startedAt) {}

    /// Their subjects are left to the caller. An alert may come again, with the same id.
    [[nodiscard]] Alerts look(const Scene& scene, const RunJudge& judge, const RunJudge::Round& round,
                              const std::vector<AlertRule>& rules);
    /// When a stall that is being held back is due, or infinity.
    [[nodiscard]] double nextDue() const;

    /// After a sleep or a lost link, logs get this long to catch up before silence counts.
    static constexpr double kCatchUpSeconds = 60;
    /// Rounds that are further apart show that the computer has slept.
    static constexpr double kLongestRest = 120;
    static constexpr double kIdleGpuSeconds = 600;
    static constexpr double kIdleGpuPercent = 5;

private:
    struct Memory {
        bool isAlive = false; ///< It was running when last judged, so its silence or its failure would be news.
        bool wasCutOff = false;
        double trustedFrom = 0;
        QString knownDivergence;
        std::map<QString, RuleWatch> rules;
    };

    void watch(const Scene& scene, const RunJudge& judge, const RunJudge::Verdict& verdict, Alerts& to);
    void watchEnd(const Scene& scene, const RunJudge& judge, const RunJudge::Verdict& verdict, Memory& memory,
                  Alerts& to);
    static void watchGpus(const Scene& scene, const RunJudge::Verdict& verdict, Alerts& to);

    double startedAt_;
    double lastRound_;
    double awakeFrom_ = 0;
    std::vector<AlertRule> rules_;
    std::unordered_map<QString, Memory> runs_;
    std::map<QString, double> held_; ///< Stalled runs, and until when.
};

} // namespace signalbox
