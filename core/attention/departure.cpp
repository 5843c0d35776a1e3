#include "core/attention/departure.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

constexpr size_t kMostBests = 100;

double bestOf(const Series& series, int direction) {
    const Interval values = series.finiteValues();
    return direction > 0 ? values.high : values.low;
}

std::optional<Alert::Kind> newsOf(RunState state) {
    switch (state) {
    case RunState::Finished: return Alert::Kind::Finished;
    case RunState::Failed: return Alert::Kind::Failed;
    case RunState::Diverged: return Alert::Kind::Diverged;
    case RunState::Stalled: return Alert::Kind::Stalled;
    case RunState::Stopped: return Alert::Kind::Stopped;
    case RunState::Running:
    case RunState::Unknown: break;
    }
    return std::nullopt;
}

} // namespace

QSet<QString> Departure::running() const {
    QSet<QString> keys;
    for (const auto& [key, state] : states) {
        if (state == RunState::Running || state == RunState::Stalled)
            keys.insert(key);
    }
    return keys;
}

QJsonObject Departure::toJson() const {
    QJsonObject runs;
    for (const auto& [key, state] : states)
        runs[key] = idOf(state);
    QJsonObject values;
    for (const auto& [tag, value] : bests)
        values[tag] = value;
    return {{"time", time}, {"runs", runs}, {"bests", values}};
}

Departure Departure::fromJson(const QJsonObject& json) {
    Departure left{json["time"].toDouble(), {}, {}};
    const QJsonObject runs = json["runs"].toObject();
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        if (const std::optional<RunState> state = runStateWithId(run->toString()))
            left.states[run.key()] = *state;
    }
    const QJsonObject values = json["bests"].toObject();
    for (auto best = values.begin(); best != values.end(); ++best) {
        if (best->isDouble())
            left.bests[best.key()] = best->toDouble();
    }
    return left;
}

int Homecoming::directionOf(const QString& tag, const std::vector<AlertRule>& rules) {
    for (const AlertRule& rule : rules) {
        if (rule.tag == tag && rule.countsSteps())
            return rule.test == AlertRule::Test::StopsRising ? 1 : -1;
    }
    static const QRegularExpression words(
        QStringLiteral(R"((?<![a-z])(?:(loss|error|perplexity|ppl|wer|cer|mse|rmse|mae|fid))"
                       R"(|acc|accuracy|f1|auc|auroc|map|miou|iou|dice|bleu|reward|precision|recall|psnr)(?![a-z]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression others(QStringLiteral("scale|weight|std|grad|time"),
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch word = words.match(tag);
    return !word.hasMatch() || isMachineTag(tag) || tag.contains(others) ? 0 : word.capturedLength(1) > 0 ? -1 : 1;
}

Alerts Homecoming::greet(const Scene& scene, const RunJudge::Round& round, const std::vector<AlertRule>& rules) {
    Alerts news;
    for (const RunJudge::Verdict* verdict : round.verdicts) {
        const RunFacts& facts = verdict->facts;
        const RunStatus& status = verdict->status;
        const QString& key = facts.run->key;
        if (left_.time == 0 || !verdict->isFinal || status.state == RunState::Unknown || greeted_.contains(key))
            continue;
        greeted_.insert(key);
        const Scene::Logs& logs = scene.logs[verdict->logs];
        const bool wasExpected = facts.job ? facts.job->started < startedAt_
                                           : logs.isRestored && !(facts.run->startTime - logs.clockLead > startedAt_);
        const bool hasLogged = facts.pulse.lastHeard() > left_.time;
        if (!wasExpected || facts.pulse.points() == 0)
            continue;
        if (hasLogged)
            findBests(*verdict, rules, news);
        const auto before = left_.states.find(key);
        const bool hasTurned = before == left_.states.end() ? hasLogged
                               : before->second == RunState::Stalled && status.state == RunState::Stopped
                                   ? hasLogged
                                   : before->second != status.state;
        // A job's end is told by the job.
        const bool isJobs = facts.job && status.state != RunState::Diverged && status.state != RunState::Stalled;
        if (const std::optional<Alert::Kind> kind = newsOf(status.state); kind && hasTurned && !isJobs)
            news.push_back({*kind, key, {}, status.cause, facts.pulse.lastHeard(), key, status.tag, status.job});
    }
    return news;
}

void Homecoming::findBests(const RunJudge::Verdict& verdict, const std::vector<AlertRule>& rules, Alerts& to) {
    const Run& run = *verdict.facts.run;
    for (const auto& [tag, before] : left_.bests) {
        const SeriesPtr series = run.find(tag);
        const int direction = series ? directionOf(tag, rules) : 0;
        const double best = direction == 0 ? 0 : bestOf(*series, direction);
        double& toBeat = beaten_.try_emplace(tag, before).first->second;
        if (direction * best <= direction * toBeat)
            continue;
        toBeat = best;
        to.push_back({Alert::Kind::Best,
                      "best " + tag,
                      {},
                      Explanation(Explanation::Says::NewBest, tag, best, before),
                      verdict.facts.pulse.lastHeard(),
                      run.key,
                      tag,
                      verdict.status.job});
    }
}

Departure Homecoming::departure(const Scene& scene, const RunJudge& judge, const std::vector<AlertRule>& rules) const {
    Departure next{scene.now, {}, {}};
    // What cannot be seen now is still to be compared with the departure before.
    if (std::ranges::any_of(scene.logs, [](const Scene::Logs& logs) { return !logs.wasLoaded; }))
        next.bests = left_.bests;
    QHash<QString, int> directions;
    for (auto status = judge.statuses().begin(); status != judge.statuses().end(); ++status) {
        const RunFacts& facts = judge.find(status.key())->facts;
        const auto before = left_.states.find(status.key());
        if (status->state != RunState::Unknown && scene.now < facts.deadline + RunFacts::kWatchedSeconds)
            next.states[status.key()] = status->state;
        else if (status->state == RunState::Unknown && before != left_.states.end() && !greeted_.contains(status.key()))
            next.states.insert(*before);
        else if (status->state == RunState::Unknown && facts.wasSeenRunning)
            next.states[status.key()] = RunState::Running;
        for (const SeriesPtr& series : facts.run->series) {
            const auto known = directions.constFind(series->tag);
            const int direction =
                known == directions.cend() ? *directions.insert(series->tag, directionOf(series->tag, rules)) : *known;
            const double best = direction == 0 ? kNaN : bestOf(*series, direction);
            if (!std::isfinite(best) || (next.bests.size() >= kMostBests && !next.bests.contains(series->tag)))
                continue;
            double& kept = next.bests.try_emplace(series->tag, best).first->second;
            kept = direction > 0 ? std::max(kept, best) : std::min(kept, best);
        }
    }
    return next;
}

} // namespace signalbox
