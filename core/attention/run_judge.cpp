#include "core/attention/run_judge.h"

namespace signalbox {
namespace {

/// A job's folder is WORKDIR/jobs/ID. The id tells it even where the work folder is reached through a link.
QString jobKeyIn(const QString& key, const QHash<QString, const Job*>& jobs) {
    for (qsizetype at = 0; !jobs.isEmpty() && (at = key.indexOf(u"/jobs/", at) + 1) > 0;) {
        if (QString job = key.section(u':', 0, 0) + u':' + key.mid(at).section(u'/', 1, 1); jobs.contains(job))
            return job;
    }
    return {};
}

/// How many trainings are at or below each folder of a location.
std::unordered_map<std::string, int> countTrainings(const std::vector<RunPtr>& runs) {
    std::unordered_map<std::string, int> counts;
    for (const RunPtr& run : runs) {
        if (isBesideTraining(run->name))
            continue;
        std::string folder = run->folder();
        for (qsizetype level = 0; level <= run->name.count(u'/') + 1; ++level, folder = parentOf(folder))
            ++counts[folder];
    }
    return counts;
}

OutputQuery queryFor(const RunFacts& facts, const QString& linked, std::unordered_map<std::string, int>& trainings) {
    const Run& run = *facts.run;
    OutputQuery query{run.key, run.folder(), (facts.job ? facts.job->output : linked).toStdString(), run.paths};
    query.startedAt = isClockTime(run.startTime) ? std::min(run.startTime, facts.pulse.lastHeard()) : 0;
    query.known = facts.output;
    const size_t depth = run.name == u"." ? 0 : size_t(run.name.count(u'/')) + 1;
    std::string folder = query.folder;
    for (size_t level = 0; level < std::min(depth, query.isAlone.size()); ++level) {
        folder = parentOf(folder);
        query.isAlone.at(level) = trainings[folder] <= 1;
    }
    return query;
}

} // namespace

bool isBesideTraining(const QString& run) {
    static const QStringList names{"validation", "valid", "val", "eval", "test"};
    return names.contains(run.section(u'/', -1));
}

const RunJudge::Verdict* RunJudge::find(const QString& key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second;
}

RunJudge::Round RunJudge::judge(const Scene& scene) {
    ++round_;
    for (const auto& [key, output] : scene.outputs) {
        if (const auto found = entries_.find(key); found != entries_.end()) {
            Entry& entry = found->second;
            entry.facts.output = output.value_or(entry.facts.output);
            entry.answeredAt = scene.now;
            entry.isAsking = false;
            entry.isStale = true;
        }
    }
    QHash<QString, const Job*> jobs;
    for (const Job& job : scene.jobs) {
        if (job.origin == Job::Origin::Signalbox)
            jobs.insert(job.key(), &job);
    }
    std::vector<Entry*> open;
    QHash<QString, double> deadlines;
    for (size_t i = 0; i < scene.logs.size(); ++i) {
        for (const RunPtr& run : scene.logs[i].runs) {
            Entry& entry = entries_[run->key];
            if (std::exchange(entry.round, round_) == round_)
                continue;
            entry.logs = i;
            observe(entry, run, scene, jobs);
            open.push_back(&entry);
            if (const RunFacts& facts = entry.facts; facts.job && facts.pulse.points() > 0)
                deadlines[entry.jobKey] = std::max(deadlines.value(entry.jobKey), facts.deadline);
        }
    }
    Round round;
    std::vector<std::unordered_map<std::string, int>> trainings(scene.logs.size());
    for (Entry* entry : open) {
        const Scene::Logs& logs = scene.logs[entry->logs];
        if (entry->facts.job)
            entry->facts.deadline = deadlines.value(entry->jobKey, entry->facts.deadline);
        if (logs.reach == entry->facts.reach && (entry->isStale || scene.now >= entry->dueAt)) {
            if (scene.now >= outputDue(*entry, scene)) {
                entry->isAsking = true;
                if (trainings[entry->logs].empty())
                    trainings[entry->logs] = countTrainings(logs.runs);
                round.queries[logs.host].push_back(queryFor(entry->facts, entry->linked, trainings[entry->logs]));
            }
            decide(*entry, scene, round);
        }
        if (logs.reach == entry->facts.reach)
            round.nextDue = std::min(round.nextDue, entry->dueAt);
    }
    if (open.size() != entries_.size()) {
        std::erase_if(entries_, [this](const auto& entry) { return entry.second.round != round_; });
        statuses_.removeIf([this](const auto& status) { return !entries_.contains(status.key()); });
        round.differs = true;
    }
    selected_ = scene.selected;
    return round;
}

void RunJudge::observe(Entry& entry, const RunPtr& run, const Scene& scene, const QHash<QString, const Job*>& jobs) {
    RunFacts& facts = entry.facts;
    const Scene::Logs& logs = scene.logs[entry.logs];
    entry.hasGrown = false;
    // While more of it is being read, a run stays as it was.
    if (logs.reach == Reach::Loading && facts.reach == Reach::Current)
        return;
    const bool wasJudged = std::exchange(facts.reach, logs.reach) == logs.reach && facts.run;
    if (!wasJudged)
        entry.answeredAt = -kInfinity;
    entry.isStale = entry.isStale || !wasJudged || (scene.selected != selected_ && run->key == scene.selected);
    if (logs.reach == Reach::Current && (facts.run != run || !wasJudged)) {
        const bool isKnown = facts.pulse.lastHeard() > 0;
        entry.hasGrown = facts.pulse.follow(*run, logs.clockLead) && isKnown;
        entry.isStale = true;
    }
    facts.run = run;
    entry.jobKey = jobKeyIn(run->key, jobs);
    const Job* job = jobs.value(entry.jobKey);
    const auto linked = scene.linkedOutputs.find(run->key);
    const QString path = linked == scene.linkedOutputs.end() ? QString() : linked->second;
    if ((job ? facts.job != *job : facts.job.has_value()) || path != entry.linked) {
        facts.job = job ? std::optional(*job) : std::nullopt;
        entry.linked = path;
        entry.answeredAt = -kInfinity;
        entry.isStale = true;
    }
    // Another of its job's runs may have moved the deadline.
    entry.isStale = entry.isStale || (job && !job->isFinished());
    const double resumedAt = job && job->attempt > 1 ? job->started : 0;
    facts.deadline = std::max(facts.pulse.lastHeard(), resumedAt) + facts.pulse.patience();
}

double RunJudge::outputDue(const Entry& entry, const Scene& scene) {
    const RunFacts& facts = entry.facts;
    const double last = entry.answeredAt;
    if (entry.isAsking || facts.reach != Reach::Current || !scene.logs[entry.logs].hasOutputs)
        return kInfinity;
    if (std::isinf(last))
        return last;
    const double end = facts.deadline + (facts.wasSeenRunning ? RunFacts::kWatchedSeconds : RunFacts::kStalledSeconds);
    if (facts.job ? facts.job->isFinished() : last > end)
        return kInfinity;
    if (facts.run->key == scene.selected)
        return last + 3;
    // Not while it logs, then ever more seldom, but always before it is called stalled.
    const double due = std::max(last + std::clamp((last - facts.pulse.lastHeard()) / 4, 10.0, 600.0),
                                facts.job ? facts.deadline : facts.quietFrom());
    return last < facts.deadline ? std::min(due, facts.deadline) : due;
}

void RunJudge::decide(Entry& entry, const Scene& scene, Round& round) {
    RunFacts& facts = entry.facts;
    const QString& key = facts.run->key;
    facts.wasSeenRunning = running_.remove(key) || facts.wasSeenRunning;
    RunStatus status = facts.statusAt(scene.now);
    facts.wasSeenRunning = facts.wasSeenRunning || status.state == RunState::Running;
    entry.isFinal = !entry.isAsking && facts.reach == Reach::Current;
    entry.isStale = false;
    entry.dueAt = std::min(facts.nextTurn(scene.now), outputDue(entry, scene));
    if (status != entry.status || !statuses_.contains(key)) {
        statuses_.insert(key, status);
        entry.status = std::move(status);
        round.differs = true;
    }
    round.verdicts.push_back(&entry);
}

QHash<QString, RunStatus> judgeOnce(Scene scene, const std::function<std::shared_ptr<Host>(const QString&)>& hostOf) {
    RunJudge judge;
    for (const auto& [id, queries] : judge.judge(scene).queries) {
        const std::shared_ptr<Host> host = hostOf(id);
        const auto outputs = host ? readOutputs(*host, queries, {}) : failure(Error());
        for (size_t i = 0; outputs && i < queries.size(); ++i)
            scene.outputs.emplace_back(queries[i].key, (*outputs)[i]);
    }
    std::ignore = judge.judge(scene);
    return judge.statuses();
}

} // namespace signalbox
