#include "app/command_line.h"
#include "app/commands.h"
#include "app/job_finder.h"
#include "core/base/plain_text.h"
#include "ui/hosts/cluster_words.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class NodesCommand {
    Q_DECLARE_TR_FUNCTIONS(NodesCommand)

public:
    static int nodes(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        line.addArguments({"NAME"});
        if (const auto status = line.parse(arguments))
            return *status;
        JobFinder finder;
        const Result<Profile> profile = finder.profileNamed(line.argument(0));
        const Result<NodeReport> report =
            profile.and_then([&](const Profile& found) { return Scaler(finder.hostOf(found.id)).report({}); });
        if (!report)
            fail(report.error());
        const Result<Price> price = Price::parse(profile->hourlyPrice);
        if (!price && !profile->hourlyPrice.isEmpty())
            complainOfWarning(price.error().message());
        const std::optional<NodeCost> cost = price ? std::optional(report->cost(*price, 0)) : std::nullopt;
        const int status = print(line.isSet("json") ? json(*profile, *report, cost) : text(*profile, *report, cost));
        if (cost && !cost->idle.isEmpty())
            complainOfWarning(ClusterWords::idleWarning(profile->name, *cost));
        exitAtOnce(status);
    }

    static int scale(CommandLine& line, const QStringList& arguments) {
        line.describeFurther(
            tr("NODES may be 0, and is 0 or 1 for a single machine. If jobs are in the way, it names them and changes "
               "nothing."));
        line.addOption({"after-jobs"}, {}, tr("Let Slurm stop busy nodes once their jobs have ended."));
        line.addOption({"end-jobs"}, "ID,…", tr("End these jobs if they are in the way, whoever they belong to."));
        line.addArguments({"NAME", "NODES"});
        if (const auto status = line.parse(arguments))
            return *status;
        bool isNumber = false;
        const Scaling scaling{line.argument(1).toInt(&isNumber), line.isSet("after-jobs"),
                              line.values("end-jobs").join(u',').split(u',', Qt::SkipEmptyParts)};
        if (!isNumber || scaling.target < 0)
            return line.refuse(tr("NODES is a whole number, 0 or more."));
        if (scaling.waitsForJobs && line.isSet("end-jobs"))
            return line.refuse(tr("Give either --after-jobs or --end-jobs."));
        JobFinder finder;
        const Result<Profile> profile = finder.profileNamed(line.argument(0));
        if (!profile)
            fail(profile.error());
        if (scaling.waitsForJobs && !profile->isCluster())
            return line.refuse(tr("--after-jobs needs a host whose scheduler is Slurm."));
        const Scaler scaler({finder.hosts().monitor(profile->id).host(), *profile});
        const Result<Scaled> scaled = scaler.scale(scaling, {});
        if (!scaled)
            fail(scaled.error());
        QStringList lines;
        std::ranges::transform(scaled->jobs, std::back_inserter(lines), ClusterWords::job);
        if (!scaled->isBlocked) {
            lines.prepend(ClusterWords::outcome(*profile, scaling, *scaled));
            if (const auto now = profile->isCluster() ? scaler.report({}) : failure(Error::cancelled()))
                lines.append(ClusterWords::powerSaving(*now));
            exitAtOnce(print(lines.join(u'\n') + u'\n'));
        }
        for (const QString& job : lines)
            complain(job);
        const QString advice = profile->isCluster()
                                   ? tr("Nothing has changed, because of the jobs above. Add --after-jobs to let them "
                                        "finish first, or --end-jobs %1 to cancel them.")
                                   : tr("The machine was not stopped, because that would end whatever runs on it. Add "
                                        "--end-jobs %1 to stop it anyway.");
        fail({Error::Kind::Denied, profile->name, advice.arg(scaled->jobIds().join(u','))});
    }

private:
    [[noreturn]] static void fail(const Error& error) { exitAtOnce(failWith(error)); }

    static QString text(const Profile& profile, const NodeReport& report, const std::optional<NodeCost>& cost) {
        std::vector<QStringList> rows;
        for (const ClusterWords::Group& group : ClusterWords::groups(report))
            rows.push_back({group.state, QString::number(group.count), group.names});
        QStringList lines;
        std::ranges::transform(report.jobs, std::back_inserter(lines), ClusterWords::job);
        if (profile.isCluster())
            lines << ClusterWords::summary(report) << ClusterWords::powerSaving(report);
        if (cost)
            lines << ClusterWords::cost(*cost);
        return inColumns(rows) + (lines.isEmpty() ? QString() : u'\n' + lines.join(u'\n') + u'\n');
    }

    static QString json(const Profile& profile, const NodeReport& report, const std::optional<NodeCost>& cost) {
        const auto orNull = [](const auto& figure) { return figure ? QJsonValue(*figure) : QJsonValue(); };
        QJsonArray nodes;
        for (const Node& node : report.nodes)
            nodes.append(QJsonObject{{"name", node.name},
                                     {"state", node.stateKey()},
                                     {"slurm_state", node.slurmState},
                                     {"scalable", node.isScalable},
                                     {"reason", node.reason},
                                     {"up_seconds", orNull(node.upSeconds)},
                                     {"idle_seconds", orNull(node.idleSeconds)}});
        QJsonObject all{{"name", profile.name},
                        {"nodes", nodes},
                        {"scalable", report.scalable()},
                        {"on", report.size()},
                        {"suspend_seconds", orNull(report.suspendTime)},
                        {"cost", QJsonValue()}};
        if (cost)
            all["cost"] = QJsonObject{{"currency", cost->currency},
                                      {"paid_nodes", cost->nodes},
                                      {"per_hour", cost->perHour},
                                      {"since_boot", cost->sinceStart},
                                      {"idle", QJsonArray::fromStringList(cost->idle)},
                                      {"idle_per_hour", cost->idlePerHour}};
        QJsonArray jobs;
        std::ranges::transform(report.jobs, std::back_inserter(jobs), &NodeJob::toJson);
        if (!profile.isCluster())
            all["jobs"] = jobs;
        return QJsonDocument(all).toJson();
    }
};

} // namespace

int hostNodesCommand(CommandLine& line, const QStringList& arguments) {
    return NodesCommand::nodes(line, arguments);
}

int hostScaleCommand(CommandLine& line, const QStringList& arguments) {
    return NodesCommand::scale(line, arguments);
}

} // namespace signalbox
