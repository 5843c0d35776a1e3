#pragma once

#include "core/workspace/clusters.h"
#include "ui/widgets/panel_dialog.h"

namespace signalbox {

/// Names the jobs in the way of scaling down, and asks what to do about them. It deletes itself.
class ClusterQuestion : public PanelDialog {
    Q_OBJECT

public:
    ClusterQuestion(Clusters& clusters, const Profile& profile, int target, const Scaled& blocked, QWidget* parent);
};

} // namespace signalbox
