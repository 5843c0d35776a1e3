#include "ui/hosts/cluster_words.h"

#include "core/base/plain_text.h"
#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"

namespace signalbox {
namespace {

QString someOf(const QStringList& names) {
    constexpr qsizetype kShown = 24;
    return printable(names.mid(0, kShown).join(u", ")) + (names.size() > kShown ? ", …" : "");
}

} // namespace

std::vector<ClusterWords::Group> ClusterWords::groups(const NodeReport& report) {
    const std::array<std::pair<QString, QColor Theme::*>, 9> states{{{tr("Busy"), &Theme::accent},
                                                                     {tr("Idle"), &Theme::ok},
                                                                     {tr("Starting"), &Theme::warning},
                                                                     {tr("Finishing jobs"), &Theme::warning},
                                                                     {tr("Stopping"), &Theme::warning},
                                                                     {tr("Unavailable"), &Theme::error},
                                                                     {tr("Off and unavailable"), &Theme::error},
                                                                     {tr("Off"), &Theme::muted},
                                                                     {tr("Unknown"), &Theme::muted}}};
    std::map<Node::State, QStringList> names;
    for (const Node& node : report.nodes)
        names[node.state].append(node.reason.isEmpty() ? node.name : node.name + " (" + node.reason + u')');
    std::vector<Group> all;
    for (const auto& [state, nodes] : names) {
        const auto& [word, colour] = states.at(size_t(state));
        all.push_back({word, colour, int(nodes.size()), someOf(nodes)});
    }
    return all;
}

QString ClusterWords::summary(const NodeReport& cluster) {
    QStringList parts;
    if (cluster.scalable() > 0)
        parts << tr("%L1 of %Ln scalable node(s) on", nullptr, cluster.scalable()).arg(cluster.size());
    if (const int fixed = int(cluster.nodes.size()) - cluster.scalable(); fixed > 0)
        parts << tr("%Ln always on", nullptr, fixed);
    return parts.join(u" · ");
}

QString ClusterWords::powerSaving(const NodeReport& cluster) {
    if (cluster.scalable() == 0)
        return tr("Slurm’s power saving covers no node of this cluster, so it cannot be scaled.");
    if (!cluster.suspendTime)
        return tr("Slurm also scales by itself: it starts nodes for waiting jobs, and may stop idle ones.");
    return tr("Slurm also scales by itself: it starts nodes for waiting jobs, and stops a node that has been idle for "
              "%1.")
        .arg(Numbers::duration(*cluster.suspendTime, 1));
}

QString ClusterWords::cost(const NodeCost& cost) {
    if (cost.nodes == 0)
        return tr("No paid node is on.");
    return tr("%1 per hour for %Ln paid node(s), and about %2 since booting.", nullptr, cost.nodes)
        .arg(Quantities::money(cost.perHour, cost.currency),
             Quantities::money(std::round(cost.sinceStart * 100) / 100, cost.currency));
}

QString ClusterWords::idleWarning(const QString& host, const NodeCost& cost) {
    const int count = int(cost.idle.size());
    const QString rate = Quantities::money(cost.idlePerHour, cost.currency);
    if (count == 0)
        return {};
    if (!cost.idleSeconds)
        return tr("%1 has %Ln paid node(s) sitting idle, at %2 per hour.", nullptr, count).arg(printable(host), rate);
    return tr("%1 has had %Ln paid node(s) sitting idle for %2, at %3 per hour.", nullptr, count)
        .arg(printable(host), Numbers::roughDuration(*cost.idleSeconds), rate);
}

QString ClusterWords::job(const NodeJob& job) {
    if (job.kind == NodeJob::Kind::Unknown)
        return printable(tr("The machine cannot be asked what runs on it: %1").arg(job.name));
    QStringList parts{(job.kind == NodeJob::Kind::Job ? tr("Job %1") : tr("Process %1")).arg(job.id), job.name,
                      job.user, someOf(job.nodes)};
    parts.removeAll(QString());
    return printable(parts.join(u" · "));
}

QString ClusterWords::outcome(const Profile& profile, const Scaling& scaling, const Scaled& scaled) {
    if (!profile.isCluster())
        return (scaling.target > 0 ? tr("%1 is on.") : tr("The stop command of %1 has succeeded."))
            .arg(printable(profile.name));
    if (!scaled.starting.isEmpty())
        return tr("Slurm is starting %1.").arg(someOf(scaled.starting));
    if (scaled.stopping.isEmpty())
        return tr("%1 is already at %Ln node(s).", nullptr, scaling.target).arg(printable(profile.name));
    const int jobs = int(scaled.jobs.size());
    return (jobs == 0              ? tr("Slurm is stopping %1.")
            : scaling.waitsForJobs ? tr("Slurm will stop %1 after the end of %Ln job(s).", nullptr, jobs)
                                   : tr("Cancelled %Ln job(s). Slurm is stopping %1.", nullptr, jobs))
        .arg(someOf(scaled.stopping));
}

} // namespace signalbox
