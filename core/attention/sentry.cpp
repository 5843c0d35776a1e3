#include "core/attention/sentry.h"

namespace signalbox {

Sentry::Report Sentry::take(Scene scene, const std::vector<AlertRule>& rules) {
    scene_ = std::move(scene);
    rules_ = rules;
    RunJudge::Round round = judge_.judge(scene_);
    Report report;
    if (round.differs)
        report.statuses = judge_.statuses();
    report.alerts = lookout_.look(scene_, judge_, round, rules);
    report.news = homecoming_.greet(scene_, round, rules);
    report.queries = std::move(round.queries);
    report.nextDue = std::min(round.nextDue, lookout_.nextDue());

    std::vector<bool> isTaken(scene_.logs.size());
    for (const RunJudge::Verdict* verdict : round.verdicts) {
        const Scene::Logs& logs = scene_.logs[verdict->logs];
        if (verdict->hasGrown && verdict->status.state == RunState::Running && logs.hasOutputs &&
            !isTaken[verdict->logs]) {
            isTaken[verdict->logs] = true;
            report.busyFolders[logs.host].insert(verdict->facts.run->folder());
        }
    }
    // So that a crash loses little.
    constexpr double kSecondsBetween = 60;
    if (comparedAt_ == 0 || scene_.now < comparedAt_) {
        comparedAt_ = scene_.now;
    } else if (scene_.now >= comparedAt_ + kSecondsBetween) {
        comparedAt_ = scene_.now;
        if (const Departure now = departure(); now.states != stored_.states || now.bests != stored_.bests)
            report.departure = stored_ = now;
    }
    return report;
}

} // namespace signalbox
