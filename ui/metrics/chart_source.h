#pragma once

#include "core/power/run_power.h"
#include "core/workspace/point_export.h"
#include "core/workspace/run_groups.h"
#include "core/workspace/workspace_state.h"
#include "ui/charts/figure.h"

#include <QCoreApplication>

namespace signalbox {

/// The runs to chart and the settings, from which the window and `signalbox plot` alike make each tag's chart.
struct ChartSource {
    Q_DECLARE_TR_FUNCTIONS(ChartSource)

public:
    struct Member {
        RunPtr run;
        QString label;
        RunStyle style;
        RunPowerPtr power;
        int group = -1;
        bool selected = false;
    };

    ChartSettings charts;
    std::vector<Member> runs;
    std::vector<RunGroups::Group> groups;
    Scope scope = Scope::Node; ///< Of the energy axis.

    /// Takes the groups that the runs refer to, sorts them, and colours them apart from the runs that have lines of
    /// their own.
    void setGroups(std::vector<RunGroups::Group> found);
    /// With the tags that are overlaid on it.
    [[nodiscard]] ChartContent contentFor(const QString& tag, const Theme& theme) const;
    /// A panel for each tag. It still needs a size.
    [[nodiscard]] Figure figureOf(const QStringList& tags, const Theme& theme) const;
    /// The x of each point, for an axis that a CSV file would not otherwise have. It holds a copy of all that it needs.
    [[nodiscard]] PlaceColumn placeColumn() const;
    /// "lr = 0.001 (n = 3)".
    [[nodiscard]] static QString labelOf(const RunGroups::Group& group);

private:
    /// False if the run has nothing to place the line by.
    [[nodiscard]] bool place(const Member& member, ChartLine& line) const;
    [[nodiscard]] QString xTitle() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] static QString yTitle(const ChartContent& content, bool onRight);
};

} // namespace signalbox
