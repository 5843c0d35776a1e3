#pragma once

#include "ui/widgets/banner.h"

namespace signalbox {

class Workspace;

/// Warns, above every page, of paid nodes that sit idle.
class ClusterBanner : public Banner {
    Q_OBJECT

public:
    /// `showHost` leads the user to a host's nodes.
    ClusterBanner(Workspace& workspace, const std::function<void(const QString& id)>& showHost);

private:
    void refresh();

    Workspace& workspace_;
    QStringList idle_;      ///< The ids of the hosts that are warned of.
    QStringList dismissed_; ///< Each until none of its nodes is idle.
};

} // namespace signalbox
