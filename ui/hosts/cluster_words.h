#pragma once

#include "core/clusters/scaler.h"
#include "ui/theme/theme.h"

namespace signalbox {

/// How nodes, their cost and their scaling are described, the same in the window and on the command line.
class ClusterWords {
    Q_DECLARE_TR_FUNCTIONS(ClusterWords)

public:
    /// The nodes in one state.
    struct Group {
        QString state;
        QColor Theme::*colour;
        int count;
        QString names;
    };

    [[nodiscard]] static std::vector<Group> groups(const NodeReport& report);
    [[nodiscard]] static QString summary(const NodeReport& cluster);
    /// What Slurm does by itself, whatever the target.
    [[nodiscard]] static QString powerSaving(const NodeReport& cluster);
    [[nodiscard]] static QString cost(const NodeCost& cost);
    /// Empty if no paid node is idle.
    [[nodiscard]] static QString idleWarning(const QString& host, const NodeCost& cost);
    [[nodiscard]] static QString job(const NodeJob& job);
    [[nodiscard]] static QString outcome(const Profile& profile, const Scaling& scaling, const Scaled& scaled);
};

} // namespace signalbox
