#include "core/jobs/job_index.h"

#include <QJsonArray>

namespace signalbox {
namespace {

constexpr const char* kIndexShape = R"({"jobs": [{"host!": "", "id!": ""}], "run_outputs": {"*": ""}})";

KnownJobs fromJson(const QJsonObject& json) {
    KnownJobs known;
    for (const auto& value : json["jobs"].toArray()) {
        const QJsonObject entry = value.toObject();
        if (entry["host"].toString().isEmpty() || entry["id"].toString().isEmpty())
            continue;
        const QString key = known.jobs.emplace_back(Job::fromJson(entry["host"].toString(), entry)).key();
        if (entry["unopened"].toBool())
            known.unopened.insert(key);
        if (const QJsonValue figures = entry["figures"]; figures.isObject())
            known.figures[key] = {figures["tag"].toString(), figures["value"].toString().toDouble(),
                                  figures["joules"].toDouble(), figures["scope"].toString(),
                                  figures["final_as_of"].toDouble()};
    }
    const QJsonObject outputs = json["run_outputs"].toObject();
    for (auto output = outputs.begin(); output != outputs.end(); ++output)
        known.outputs[output.key()] = output->toString();
    return known;
}

QJsonObject toJson(const KnownJobs& known) {
    QJsonArray jobs;
    for (const Job& job : known.jobs) {
        QJsonObject entry = job.toJson();
        entry["host"] = job.host;
        entry["unopened"] = known.unopened.contains(job.key());
        if (const auto found = known.figures.find(job.key()); found != known.figures.end()) {
            const JobFigures& figures = found->second;
            // The value is text, since it may be NaN.
            entry["figures"] = QJsonObject{{"tag", figures.tag},
                                           {"value", QString::number(figures.value, 'g', 17)},
                                           {"joules", figures.joules},
                                           {"scope", figures.scope},
                                           {"final_as_of", figures.finalAsOf}};
        }
        jobs.append(entry);
    }
    QJsonObject outputs;
    for (const auto& [run, path] : known.outputs)
        outputs[run] = path;
    return {{"jobs", jobs}, {"run_outputs", outputs}};
}

} // namespace

void KnownJobs::adopt(const QString& host, const JobList& listed, double now) {
    QSet<QString> ids;
    for (const Job& job : listed)
        ids.insert(job.id);
    forget([&](const Job& job) {
        constexpr double kSecondsToArrive = 120;
        const bool mayArrive = job.reason == QLatin1String(Job::kUnconfirmed) && now < job.created + kSecondsToArrive;
        return job.host == host && !ids.contains(job.id) && !mayArrive;
    });
    put(listed);
}

void KnownJobs::put(const JobList& some) {
    QHash<QString, size_t> places;
    for (size_t i = 0; i < jobs.size(); ++i)
        places[jobs[i].key()] = i;
    for (const Job& job : some) {
        if (job.origin != Job::Origin::Signalbox)
            continue;
        const auto place = places.constFind(job.key());
        if (!job.isFinished() && (place == places.cend() || jobs[*place].attempt < job.attempt))
            unopened.insert(job.key());
        if (place != places.cend()) {
            jobs[*place] = job;
            continue;
        }
        places[job.key()] = jobs.size();
        jobs.push_back(job);
    }
}

void KnownJobs::forget(const std::function<bool(const Job&)>& which) {
    std::erase_if(jobs, [&](const Job& job) {
        if (!which(job))
            return false;
        figures.erase(job.key());
        unopened.remove(job.key());
        return true;
    });
}

const Job* KnownJobs::find(const QString& key) const {
    const auto found = std::ranges::find(jobs, key, &Job::key);
    return found == jobs.end() ? nullptr : &*found;
}

JobIndex::JobIndex(const QString& dataFolder)
    : file_(dataFolder.isEmpty() ? QString() : dataFolder + "/jobs.json", KnownJobs::kVersion, kIndexShape) {}

Result<KnownJobs> JobIndex::read() const {
    return path().isEmpty() ? KnownJobs() : file_.read().map(fromJson);
}

Result<void> JobIndex::change(const std::function<void(KnownJobs&)>& change) const {
    if (path().isEmpty())
        return {};
    return file_.change([&](const QJsonObject& json) -> Result<std::optional<QJsonObject>> {
        KnownJobs known = fromJson(json);
        const QJsonObject before = toJson(known);
        change(known);
        const QJsonObject after = toJson(known);
        return after == before ? std::nullopt : std::optional(after);
    });
}

} // namespace signalbox
