#include "ui/hosts/cluster_banner.h"

#include "core/workspace/clusters.h"
#include "core/workspace/workspace.h"
#include "ui/hosts/cluster_words.h"

namespace signalbox {

ClusterBanner::ClusterBanner(Workspace& workspace, const std::function<void(const QString&)>& showHost)
    : workspace_(workspace) {
    setAction(tr("Show nodes"));
    connect(&workspace.clusters(), &Clusters::changed, this, &ClusterBanner::refresh);
    connect(&workspace.hosts(), &Hosts::profilesChanged, this, &ClusterBanner::refresh);
    connect(this, &Banner::actionTriggered, this, [this, showHost] { showHost(idle_.value(0)); });
    connect(this, &Banner::dismissed, this, [this] {
        dismissed_ += idle_;
        refresh();
    });
    // Without a parent yet, a message would show it as a window of its own.
    QMetaObject::invokeMethod(this, &ClusterBanner::refresh, Qt::QueuedConnection);
}

void ClusterBanner::refresh() {
    idle_.clear();
    QStringList lines;
    for (const Profile& profile : workspace_.hosts().profiles().all()) {
        const std::optional<NodeCost> cost = workspace_.clusters().cost(profile.id);
        if (cost && cost->idle.isEmpty()) {
            dismissed_.removeAll(profile.id);
        } else if (cost && !dismissed_.contains(profile.id)) {
            idle_.append(profile.id);
            lines.append(ClusterWords::idleWarning(profile.name, *cost));
        }
    }
    setMessages(lines, &Theme::warning);
}

} // namespace signalbox
