#include "core/clusters/scaler.h"

#include "core/base/sentences.h"
#include "core/host/child_process.h"
#include "core/host/node_script.h"
#include "core/jobs/patience.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace signalbox {
namespace {

using namespace std::chrono_literals;

Command controlScript() {
    static const Command command = [] {
        Command script = nodeScript({"power_tools", "power_sources", "job_machine", "job_folder", "job_setup",
                                     "job_slurm", "cluster_slurm", "cluster_machine", "cluster_control"},
                                    {});
        script.timeLimit = 5min;
        return script;
    }();
    return command;
}

} // namespace

QStringList Scaled::jobIds() const {
    QStringList ids;
    std::ranges::transform(jobs, std::back_inserter(ids), &NodeJob::id);
    return ids;
}

Result<NodeReport> Scaler::report(const CancelToken& cancel) const {
    const Profile& profile = host_.profile();
    if (profile.isCluster())
        return host_.call(controlScript(), "nodes", {}, cancel).map(NodeReport::fromJson);
    const Result<GpuReport> gpus = GpuReport::of(host_.host(), cancel);
    if (!gpus)
        return failure(gpus.error());
    QJsonArray holders;
    for (const Gpu& gpu : gpus->gpus) {
        for (const GpuProcess& process : gpu.processes)
            holders.append(QJsonObject{{"pid", qint64(process.id)}, {"name", process.name}, {"user", process.user}});
    }
    const QJsonObject request{{"name", profile.name}, {"scalable", profile.isCloudBox()}, {"gpu_processes", holders}};
    return host_.call(controlScript(), "machine", request, cancel).map(NodeReport::fromJson);
}

Result<Scaled> Scaler::scale(const Scaling& scaling, const CancelToken& cancel) const {
    const Profile& profile = host_.profile();
    if (profile.isCluster())
        return reach(cancel).and_then([&] { return scaleCluster(scaling, cancel); });
    if (!profile.isCloudBox())
        return failure(Error::Kind::Unsupported, profile.name,
                       tr("This host cannot be scaled. Its profile needs Slurm as its scheduler, or a start and a stop "
                          "command."));
    if (scaling.target > 1)
        return failure(Error::Kind::Unsupported, profile.name, tr("A single machine scales to 0 or 1."));
    return scaling.target == 1 ? startMachine(cancel) : stopMachine(scaling.doomed, cancel);
}

Result<void> Scaler::reach(const CancelToken& cancel) const {
    host_.host().connect();
    return host_.host().ready(cancel);
}

Result<Scaled> Scaler::scaleCluster(const Scaling& scaling, const CancelToken& cancel) const {
    const QJsonObject request{{"target", scaling.target},
                              {"wait", scaling.waitsForJobs},
                              {"doomed", QJsonArray::fromStringList(scaling.doomed)}};
    return patiently(host_.host(), cancel, [&] { return host_.call(controlScript(), "scale", request, cancel); })
        .and_then([this](const QJsonObject& answer) -> Result<Scaled> {
            if (answer["refused"].isObject())
                return failure(refusal(answer["refused"].toObject()));
            return Scaled{answer["blocked"].toBool(), answer["starting"].toVariant().toStringList(),
                          answer["stopping"].toVariant().toStringList(), NodeJob::listFrom(answer["jobs"])};
        });
}

Error Scaler::refusal(const QJsonObject& json) const {
    const QString& name = host_.profile().name;
    if (json["code"] == "not_permitted")
        return {Error::Kind::Denied, name,
                tr("Slurm lets only its administrators switch nodes on and off, and %1 is not one. Nothing has "
                   "changed. Ask an administrator to do it, or for that role, which gives control of the whole "
                   "cluster: sacctmgr modify user %1 set adminlevel=admin. Without it, nodes still start for your "
                   "jobs and stop when idle.")
                    .arg(json["user"].toString())};
    if (json["code"] == "no_power_saving")
        return {Error::Kind::Unsupported, name,
                tr("Slurm’s power saving covers no node of this cluster. Ask an administrator to set ResumeProgram, "
                   "SuspendProgram and SuspendTime in slurm.conf.")};
    QString why = tr("At most %Ln node(s) can be on just now.", nullptr, json["available"].toInt());
    if (const int leaving = json["leaving"].toInt(); leaving > 0)
        why = paragraphOf({why, tr("%Ln node(s) must finish powering down before starting again.", nullptr, leaving)});
    return {Error::Kind::Unsupported, name, why};
}

Result<Scaled> Scaler::startMachine(const CancelToken& cancel) const {
    if (const Result<void> ran = runHere(true, cancel); !ran)
        return failure(ran.error());
    const auto deadline = std::chrono::steady_clock::now() + 5min;
    Result<void> reached = reach(cancel);
    // The link tries again by itself, but never repeats a question to the user.
    while (!reached && host_.host().linkState().phase == LinkState::Phase::Retrying && !cancel.cancelled() &&
           std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(250ms);
        reached = host_.host().ready(cancel);
    }
    if (cancel.cancelled())
        return failure(Error::cancelled());
    if (!reached && !host_.host().linkState().isUp())
        return failure(reached.error().kind, host_.profile().name,
                       tr("The start command succeeded, so the machine may be on and cost money, but it cannot be "
                          "reached: %1")
                           .arg(reached.error().detail));
    return Scaled{.starting = {host_.profile().name}};
}

Result<Scaled> Scaler::stopMachine(const QStringList& doomed, const CancelToken& cancel) const {
    const Result<NodeReport> now = reach(cancel).and_then([&] { return report(cancel); });
    if (cancel.cancelled())
        return failure(Error::cancelled());
    Scaled scaled;
    if (now)
        scaled.jobs = now->jobs;
    else
        scaled.jobs.push_back({NodeJob::Kind::Unknown, "unknown", now.error().detail});
    scaled.isBlocked = std::ranges::any_of(scaled.jobs, [&](const NodeJob& job) { return !doomed.contains(job.id); });
    if (scaled.isBlocked)
        return scaled;
    return runHere(false, cancel).map([&] {
        host_.host().disconnect();
        scaled.stopping.append(host_.profile().name);
        return scaled;
    });
}

Result<void> Scaler::runHere(bool starts, const CancelToken& cancel) const {
    const Profile& profile = host_.profile();
    const QString line = starts ? profile.startCommand : profile.stopCommand;
    const Result<CommandOutput> output = runLocally({{"sh", "-ec", line.toStdString()}, 10min}, cancel);
    if (!output)
        return failure(output.error().kind, profile.name, output.error().detail);
    if (output->status == 0)
        return {};
    constexpr qsizetype kRoom = 600;
    const QString said = QString::fromStdString(output->err.empty() ? output->out : output->err).simplified();
    const QString why = (starts ? tr("The start command failed with exit code %1: %2")
                                : tr("The stop command failed with exit code %1, so the machine may still be on: %2"))
                            .arg(output->status)
                            .arg(said.isEmpty() ? tr("It printed nothing.") : said.right(kRoom));
    static const QRegularExpression denial(QStringLiteral("denied|forbidden|authori[sz]|permission"),
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr int kCannotRun = 126; // The shell's own "Permission denied" is about a file on this computer.
    if (output->status == kCannotRun || !said.contains(denial))
        return failure(Error::Kind::Io, profile.name, why);
    return failure(
        Error::Kind::Denied, profile.name,
        paragraphOf(
            {why, tr("This looks like a missing permission. Check which cloud account this computer is logged in "
                     "to, and ask its administrator for the right to start and stop this machine.")}));
}

} // namespace signalbox
