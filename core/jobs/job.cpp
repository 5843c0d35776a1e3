#include "core/jobs/job.h"

#include "core/base/sentences.h"

#include <QJsonArray>

namespace signalbox {
namespace {

constexpr std::array kStateKeys{"preparing", "queued", "running", "succeeded", "failed", "cancelled", "unknown"};

constexpr std::array<std::pair<const char*, QString Job::*>, 11> kTexts{{{"id", &Job::id},
                                                                         {"name", &Job::name},
                                                                         {"experiment", &Job::experiment},
                                                                         {"reason", &Job::reason},
                                                                         {"detail", &Job::detail},
                                                                         {"machine", &Job::machine},
                                                                         {"slurm_id", &Job::slurmId},
                                                                         {"folder", &Job::folder},
                                                                         {"output", &Job::output},
                                                                         {"source", &Job::source},
                                                                         {"git_commit", &Job::gitCommit}}};
constexpr std::array<std::pair<const char*, double Job::*>, 3> kTimes{
    {{"created", &Job::created}, {"started", &Job::started}, {"ended", &Job::ended}}};
constexpr std::array<std::pair<const char*, int Job::*>, 3> kCounts{
    {{"nodes", &Job::nodes}, {"gpus", &Job::gpus}, {"attempt", &Job::attempt}}};

} // namespace

Job Job::fromJson(const QString& host, const QJsonObject& json) {
    Job job;
    job.host = host;
    for (const auto& [key, field] : kTexts)
        job.*field = json[QLatin1String(key)].toString();
    for (const auto& [key, field] : kTimes)
        job.*field = json[QLatin1String(key)].toDouble();
    for (const auto& [key, field] : kCounts)
        job.*field = json[QLatin1String(key)].toInt(job.*field);
    for (size_t i = 0; i < kStateKeys.size(); ++i)
        job.state = json["state"] == QLatin1String(kStateKeys.at(i)) ? State(i) : job.state;
    if (json["exit_code"].isDouble())
        job.exitCode = json["exit_code"].toInt();
    job.lastLines = json["last_lines"].toVariant().toStringList();
    job.outputs = json["outputs"].toObject();
    job.sweep = json["sweep"].toObject();
    job.gitDirty = json["git_dirty"].toBool();
    job.isElsewhere = !json["mine"].toBool(true);
    if (job.id.isEmpty()) {
        job.origin = Origin::Slurm;
        job.id = job.slurmId;
        job.detail = job.state == State::Queued ? job.reason : json["slurm_state"].toString();
        job.reason = job.state == State::Queued ? "slurm_waiting" : job.state == State::Failed ? "slurm_state" : "";
    }
    return job;
}

QJsonObject Job::toJson() const {
    QJsonObject json{{"state", stateKey()},
                     {"exit_code", exitCode ? QJsonValue(*exitCode) : QJsonValue()},
                     {"last_lines", QJsonArray::fromStringList(lastLines)},
                     {"outputs", outputs},
                     {"sweep", sweep},
                     {"git_dirty", gitDirty},
                     {"mine", !isElsewhere}};
    for (const auto& [key, field] : kTexts)
        json[QLatin1String(key)] = this->*field;
    for (const auto& [key, field] : kTimes)
        json[QLatin1String(key)] = this->*field > 0 ? QJsonValue(this->*field) : QJsonValue();
    for (const auto& [key, field] : kCounts)
        json[QLatin1String(key)] = this->*field;
    return json;
}

QString Job::title() const {
    QStringList words{name.isEmpty() ? id : name};
    for (auto value = sweep.begin(); value != sweep.end(); ++value)
        words.append(value.key() + u'=' + value->toString());
    return words.join(u' ');
}

Job Job::outOfReach() const {
    Job job = *this;
    if (!isFinished() && reason != QLatin1String(kUnconfirmed)) {
        job.state = State::Unknown;
        job.reason = QStringLiteral("unreachable");
        job.detail.clear();
    }
    return job;
}

std::optional<double> Job::elapsed(double now) const {
    const double end = state == State::Running || state == State::Preparing ? now : isFinished() ? ended : 0;
    return started > 0 && end > 0 ? std::optional(std::max(end - started, 0.0)) : std::nullopt;
}

QString Job::stateKey() const {
    return QLatin1String(kStateKeys.at(size_t(state)));
}

QString Job::stateWord() const {
    switch (state) {
    case State::Preparing: return tr("Preparing");
    case State::Queued: return tr("Queued");
    case State::Running: return tr("Running");
    case State::Succeeded: return tr("Succeeded");
    case State::Failed: return tr("Failed");
    case State::Cancelled: return tr("Cancelled");
    case State::Unknown: break;
    }
    return tr("Unknown");
}

QString Job::slurmExplanation() const {
    if (detail == u"Resources")
        return tr("Slurm is waiting for resources to become free (%1).").arg(detail);
    if (detail == u"Priority")
        return tr("Other jobs are ahead of it in Slurm’s queue (%1).").arg(detail);
    return detail.isEmpty() ? tr("It waits in Slurm’s queue.") : tr("It waits in Slurm’s queue: %1").arg(detail);
}

QString Job::explanation() const {
    if (reason == u"slurm_waiting")
        return slurmExplanation();
    const QString status = exitCode ? QString::number(*exitCode) : QStringLiteral("?");
    const QHash<QString, QString> sentences{
        {"waiting_gpus", tr("It waits for free GPUs, and starts even if Signalbox is closed.")},
        {"cancelled", tr("It was cancelled.")},
        {"exception", tr("Python raised an exception.")},
        {"cuda_out_of_memory", tr("The GPU ran out of memory.")},
        {"out_of_memory", tr("The system ran out of memory.")},
        {"disk_full", tr("The disk that holds its folder is full. Make room there, and resume it.")},
        {"signal", tr("A signal ended it:")},
        {"exit_code", tr("It ended with exit code %1.").arg(status)},
        {"time_limit", tr("It reached its time limit.")},
        {"preempted", tr("Slurm preempted it for another job.")},
        {"node_failure", tr("One of its nodes failed.")},
        {"prepare_failed", tr("Its “prepare” line failed with exit code %1.").arg(status)},
        {"setup_failed", tr("The host’s set-up lines failed.")},
        {"container_failed", tr("Its container could not be started.")},
        {"staging_failed", tr("Its datasets could not be staged: %1").arg(detail)},
        {"start_failed", tr("It could not be started.")},
        {"sbatch_refused", tr("Slurm refused it.")},
        {"slurm_state", tr("Slurm says that it failed.")},
        {"too_many_gpus", tr("The host no longer has as many GPUs as it asks for.")},
        {"rebooted", tr("The host was restarted before it had finished.")},
        {"lost", tr("Its processes were killed before they could record why.")},
        {"other_machine", tr("It belongs to another machine that shares this folder, and that one has gone silent.")},
        {"slurm_unreachable", tr("Slurm does not answer.")},
        {"io", tr("Its folder cannot be read or written.")},
        {"damaged", tr("Its record on the host is damaged.")},
        {"newer_version", tr("A newer Signalbox launched it.")},
        {"unreachable", tr("Its host cannot be reached. The job goes on without the link.")},
        {kUnconfirmed, tr("The host has not confirmed the launch. Signalbox finds out when it reaches the host.")}};
    const QString sentence = sentences.value(reason, reason);
    return sentence.isEmpty() ? sentence : paragraphOf({sentence, detail});
}

JobList withoutDoubles(JobList jobs) {
    const auto rank = [](const Job& job) {
        return std::tuple(job.isElsewhere, job.state == Job::State::Unknown, -job.attempt);
    };
    JobList kept;
    QHash<QString, size_t> places;
    for (Job& job : jobs) {
        const auto place = places.constFind(job.id);
        if (job.origin != Job::Origin::Signalbox || place == places.cend()) {
            if (job.origin == Job::Origin::Signalbox)
                places[job.id] = kept.size();
            kept.push_back(std::move(job));
        } else if (rank(job) < rank(kept[*place])) {
            kept[*place] = std::move(job);
        }
    }
    return kept;
}

} // namespace signalbox
