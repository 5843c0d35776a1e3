#include "core/attention/lookout.h"

namespace signalbox {
namespace {

Alert alertOn(const RunJudge::Verdict& verdict, Alert::Kind kind, const QString& occasion, const Explanation& detail,
              const QString& tag) {
    const QString& key = verdict.facts.run->key;
    // The runs of a job stall together.
    const QString& owner = kind == Alert::Kind::Stalled && !verdict.status.job.isEmpty() ? verdict.status.job : key;
    return {.kind = kind,
            .id = Alert::idOf(kind) + u' ' + owner + u' ' + occasion,
            .detail = detail,
            .run = key,
            .tag = tag,
            .job = verdict.status.job};
}

/// Tells one start of a run from the next. What comes and goes between two starts is one occasion.
QString startOf(const Run& run) {
    size_t starts = 0;
    for (const SeriesPtr& series : run.series)
        starts = std::max(starts, isMachineTag(series->tag) ? 0 : series->segments.size());
    return QString::number(run.startTime, 'f', 0) + u' ' + QString::number(starts);
}

/// Whether another run of the same program tells of its end, or is still logging: the run in the folder above, as
/// with PyTorch's add_scalars(), or `train` beside Keras's `validation`.
bool isSpokenFor(const RunJudge::Verdict& verdict, const RunJudge& judge) {
    const QString& key = verdict.facts.run->key;
    const QString above = key.section(u'/', 0, -2);
    QStringList others{above};
    if (isBesideTraining(key))
        others.append(above + "/train");
    return !verdict.facts.job && std::ranges::any_of(others, [&](const QString& otherKey) {
        const RunJudge::Verdict* other = judge.find(otherKey);
        return other && other->facts.pulse.points() > 0 &&
               other->facts.pulse.lastHeard() >= verdict.facts.pulse.lastHeard() - RunPulse::kShortestStall &&
               (verdict.status.state == RunState::Stalled || other->status.output == verdict.status.output);
    });
}

/// Whether no reading of the last kIdleGpuSeconds shows work, and they reach that far back without a gap.
bool showsIdleGpu(const Segment& readings) {
    constexpr double kLongestGap = 60;
    const double end = readings.last().wallTime;
    double later = end;
    for (size_t i = readings.size(); i-- > 0;) {
        const Point point = readings.point(i);
        if (!(point.value < Lookout::kIdleGpuPercent && later - point.wallTime < kLongestGap))
            return false;
        later = point.wallTime;
        if (end - point.wallTime >= Lookout::kIdleGpuSeconds)
            return true;
    }
    return false;
}

} // namespace

Alerts Lookout::look(const Scene& scene, const RunJudge& judge, const RunJudge::Round& round,
                     const std::vector<AlertRule>& rules) {
    if (scene.now - std::exchange(lastRound_, scene.now) > kLongestRest)
        awakeFrom_ = scene.now + kCatchUpSeconds;
    std::erase_if(runs_, [&](const auto& run) { return round.differs && !judge.find(run.first); });
    Alerts alerts;
    if (std::exchange(rules_, rules) != rules) {
        // A new rule starts from the points that there are.
        for (auto& [key, memory] : runs_) {
            const RunJudge::Verdict* verdict = judge.find(key);
            std::map<QString, RuleWatch> before = std::exchange(memory.rules, {});
            for (const AlertRule& rule : rules) {
                const SeriesPtr series = verdict->facts.run->find(rule.tag);
                if (!memory.rules.insert(before.extract(rule.id())).inserted && series)
                    std::ignore = memory.rules[rule.id()].follow(rule, *series, false);
            }
        }
    }
    for (const RunJudge::Verdict* verdict : round.verdicts)
        watch(scene, judge, *verdict, alerts);
    for (const auto& [key, until] : std::exchange(held_, {})) {
        if (const RunJudge::Verdict* verdict = judge.find(key))
            watchEnd(scene, judge, *verdict, runs_[key], alerts);
    }
    return alerts;
}

double Lookout::nextDue() const {
    double next = kInfinity;
    for (const auto& [key, until] : held_)
        next = std::min(next, until);
    return next;
}

void Lookout::watch(const Scene& scene, const RunJudge& judge, const RunJudge::Verdict& verdict, Alerts& to) {
    const RunFacts& facts = verdict.facts;
    if (facts.reach != Reach::Current) {
        if (const auto known = runs_.find(facts.run->key); known != runs_.end())
            known->second.wasCutOff = true;
        return;
    }
    const auto [entry, isFirst] = runs_.try_emplace(facts.run->key);
    Memory& memory = entry->second;
    if (std::exchange(memory.wasCutOff, false))
        memory.trustedFrom = scene.now + kCatchUpSeconds;

    const Scene::Logs& logs = scene.logs[verdict.logs];
    // A job's folder is opened only once the job has started.
    const bool isNewcomer =
        isFirst && ((logs.wasLoaded && facts.pulse.hasClock()) ||
                    (facts.job && facts.job->started >= std::max(startedAt_, logs.openedAt - kCatchUpSeconds)));
    const bool isNews =
        (verdict.hasGrown || isNewcomer) && facts.pulse.lastHeard() >= logs.openedAt - RunPulse::kShortestStall;
    // The time of a file alone may be that of a copy.
    memory.isAlive = memory.isAlive || isNews ||
                     (verdict.status.state == RunState::Running && facts.pulse.hasClock() && verdict.isFinal);

    if (const SeriesPtr loss = facts.brokenLoss()) {
        const QString occasion = startOf(*facts.run);
        if (std::exchange(memory.knownDivergence, occasion) != occasion && isNews)
            to.push_back(alertOn(verdict, Alert::Kind::Diverged, occasion, RunFacts::divergence(*loss), loss->tag));
    }
    for (const AlertRule& rule : rules_) {
        const SeriesPtr series = facts.run->find(rule.tag);
        // A machine's tags may grow while the metrics do not.
        const bool counts = isNews || (!isFirst && isMachineTag(rule.tag) && series &&
                                       series->newest().wallTime - logs.clockLead >= logs.openedAt);
        const auto breach = series ? memory.rules[rule.id()].follow(rule, *series, counts) : std::nullopt;
        // That a diverged run does not improve goes without saying.
        if (breach && !(rule.countsSteps() && verdict.status.state == RunState::Diverged))
            to.push_back(alertOn(verdict, rule.countsSteps() ? Alert::Kind::Plateau : Alert::Kind::Threshold,
                                 rule.id() + u' ' + startOf(*facts.run), *breach, rule.tag));
    }
    watchEnd(scene, judge, verdict, memory, to);
    watchGpus(scene, verdict, to);
}

void Lookout::watchEnd(const Scene& scene, const RunJudge& judge, const RunJudge::Verdict& verdict, Memory& memory,
                       Alerts& to) {
    const RunStatus& status = verdict.status;
    if (!memory.isAlive || !verdict.isFinal || status.state == RunState::Running || status.state == RunState::Unknown)
        return;
    const double loadedAt = scene.logs[verdict.logs].reach == Reach::Current ? 0 : scene.now + 1;
    if (const double until = std::max({memory.trustedFrom, awakeFrom_, loadedAt});
        status.state == RunState::Stalled && scene.now < until) {
        held_[verdict.facts.run->key] = until;
        return;
    }
    memory.isAlive = status.state == RunState::Diverged; // It may yet fail.
    if (isSpokenFor(verdict, judge))
        return;
    const QString occasion = QString::number(verdict.facts.deadline, 'f', 0);
    if (status.state == RunState::Stalled)
        to.push_back(alertOn(verdict, Alert::Kind::Stalled, occasion, status.cause, {}));
    // A job's failure is told by the job, whether or not it has a run.
    if (status.state == RunState::Failed && status.job.isEmpty())
        to.push_back(alertOn(verdict, Alert::Kind::Failed, occasion, status.cause, status.tag));
}

void Lookout::watchGpus(const Scene& scene, const RunJudge::Verdict& verdict, Alerts& to) {
    const std::optional<Job>& job = verdict.facts.job;
    if (!job || job->state != Job::State::Running)
        return;
    for (const SeriesPtr& series : verdict.facts.run->series) {
        const QString& tag = series->tag;
        const double age = scene.now + scene.logs[verdict.logs].clockLead - series->last().wallTime;
        if (!tag.startsWith(u"system/") || !tag.endsWith(u"/utilisation_percent") || !(age < kLongestRest) ||
            !showsIdleGpu(*series->segments.back()))
            continue;
        to.push_back(alertOn(verdict, Alert::Kind::GpuIdle, QString::number(job->attempt),
                             Explanation(Explanation::Says::GpuIdle, tag.section(u'/', 1, -2), kIdleGpuPercent), tag));
        return;
    }
}

} // namespace signalbox
