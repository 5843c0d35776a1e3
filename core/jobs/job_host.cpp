#include "core/jobs/job_host.h"

#include "core/host/node_script.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

Command controlScript() {
    static const Command command = nodeScript(nodeModules("job"), {});
    return command;
}

void nothing(const QJsonObject& /*answer*/) {}

} // namespace

Capacity Capacity::fromJson(const QJsonObject& json, bool isCluster) {
    return {isCluster,
            json["total_gpus"].toInt(),
            json["free_gpus"].toInt(),
            json["nodes"].toInt(),
            json["free_nodes"].toInt(),
            json["cpus"].toInt(),
            json["waiting"].toInt(),
            GpuReport::shortModel(json["gpu_model"].toString()),
            json["partition"].toString()};
}

Availability Capacity::availability() const {
    if (gpus == 0 && !isCluster)
        return Availability::NoGpus;
    return gpus > 0 ? availabilityOf(freeGpus, gpus) : availabilityOf(freeNodes, nodes);
}

QString Capacity::word() const {
    return availability() == Availability::Full ? tr("Will queue") : GpuReport::wordFor(availability());
}

QString Capacity::summary() const {
    QStringList parts;
    if (isCluster)
        parts << "Slurm" << partition << tr("%L1 of %Ln node(s) idle", nullptr, nodes).arg(freeNodes);
    if (gpus > 0)
        parts << QStringLiteral("%L1 × %2").arg(gpus).arg(gpuModel.isEmpty() ? "GPU" : gpuModel)
              << tr("%Ln free", nullptr, freeGpus);
    else if (!isCluster)
        parts << tr("%Ln CPU(s)", nullptr, cpus);
    if (waiting > 0)
        parts << tr("%Ln waiting", nullptr, waiting);
    parts.removeAll(QString());
    return parts.join(u" · ");
}

Error JobHost::errorOf(const Refusal& refusal) const {
    return {refusal.code == u"no_such_job" ? Error::Kind::NotFound : Error::Kind::Denied, profile_.name,
            refusal.message};
}

Result<QJsonObject> JobHost::call(const char* verb, QJsonObject request, const CancelToken& cancel,
                                  std::string_view bytes) const {
    Command script = controlScript();
    // Unpacking a large project for each job of a sweep is the longest that a call can take.
    script.timeLimit = std::chrono::minutes(std::string_view(verb) == "submit" ? 60 : 5);
    return call(std::move(script), verb, std::move(request), cancel, bytes);
}

Result<QJsonObject> JobHost::call(Command script, const char* verb, QJsonObject request, const CancelToken& cancel,
                                  std::string_view bytes, std::string* after) const {
    request["verb"] = verb;
    request["workdir"] = profile_.workdir;
    request["scheduler"] = profile_.scheduler;
    request["setup"] = profile_.setup;
    script.input = QJsonDocument(request).toJson(QJsonDocument::Compact).toStdString() + '\n';
    script.input += bytes;

    const Result<CommandOutput> output = host_->run(script, cancel);
    if (!output)
        return failure(output.error().kind, output.error().subject.isEmpty() ? profile_.name : output.error().subject,
                       output.error().detail);
    if (output->status == CommandOutput::kNoSuchProgram || output->err.find("SyntaxError") != std::string::npos)
        return failure(Error::Kind::Unsupported, profile_.name,
                       Refusal::fromJson({{"code", "python_missing"}}).message);
    const size_t end = after ? output->out.find('\n') : std::string::npos;
    const QJsonDocument answer = QJsonDocument::fromJson(QByteArray::fromStdString(output->out.substr(0, end)));
    if (after)
        after->assign(output->out, end + 1);
    if (!answer.isObject())
        return failure(Error::Kind::Io, profile_.name,
                       tr("Signalbox’s script on the host ended with exit code %1: %2")
                           .arg(output->status)
                           .arg(QString::fromStdString(output->err).trimmed().section(u'\n', -1)));
    if (answer["error"].isObject())
        return failure(errorOf(Refusal::fromJson(answer["error"].toObject())));
    return answer.object();
}

Result<Capacity> JobHost::capacity(const QString& partition, const CancelToken& cancel) const {
    return call("survey", {{"partition", partition}}, cancel).map([this](const QJsonObject& answer) {
        return Capacity::fromJson(answer, hasSlurm());
    });
}

Result<JobListing> JobHost::list(const CancelToken& cancel) const {
    return call("list", {{"others", true}}, cancel).map([this](const QJsonObject& answer) {
        JobListing listing;
        for (const char* kind : {"jobs", "others"}) {
            for (const auto& job : answer[QLatin1String(kind)].toArray())
                listing.jobs.push_back(Job::fromJson(profile_.id, job.toObject()));
        }
        if (answer["others_error"].isObject())
            listing.slurmProblem = errorOf(Refusal::fromJson(answer["others_error"].toObject()));
        return listing;
    });
}

Result<QJsonObject> JobHost::spec(const Job& job, const CancelToken& cancel) const {
    return call("spec", {{"id", job.id}}, cancel);
}

Result<void> JobHost::cancel(const Job& job, const CancelToken& cancel) const {
    return call("cancel", {{job.origin == Job::Origin::Slurm ? "slurm_id" : "id", job.id}}, cancel).map(nothing);
}

Result<void> JobHost::resume(const Job& job, const QJsonObject& secrets, const CancelToken& cancel) const {
    return call("resume", {{"id", job.id}, {"attempt", job.attempt}, {"secrets", secrets}}, cancel).map(nothing);
}

Result<void> JobHost::remove(const Job& job, const CancelToken& cancel) const {
    return call("remove", {{"id", job.id}}, cancel).map(nothing);
}

Result<std::optional<int64_t>> JobHost::search(const QString& path, const QString& text, int64_t from, bool backwards,
                                               const CancelToken& cancel) const {
    return call("search", {{"path", path}, {"text", text}, {"from", qint64(from)}, {"backwards", backwards}}, cancel)
        .map([](const QJsonObject& answer) {
            return answer["offset"].isDouble() ? std::optional<int64_t>(answer["offset"].toInteger()) : std::nullopt;
        });
}

} // namespace signalbox
