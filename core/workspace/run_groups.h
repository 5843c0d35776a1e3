#pragma once

#include "core/workspace/chart_settings.h"
#include "core/workspace/point_export.h"

#include <QHash>
#include <QRegularExpression>
#include <QVariantMap>

namespace signalbox {

/// Sorts runs into the groups of a Grouping, which are numbered as they first appear.
class RunGroups {
public:
    struct Group {
        QString label; ///< "lr = 0.001", or what the pattern captured.
        int runs = 0;
        int colour = -1;          ///< As that of a RunStyle.
        QVariantList values = {}; ///< Of the hyperparameters.

        bool operator==(const Group&) const = default;
    };

    explicit RunGroups(const Grouping& grouping);

    /// The number of the run's group. It is -1 for a run that has none of the hyperparameters, or whose name does not
    /// match: that one is drawn on its own.
    int add(const QString& name, const QVariantMap& hparams);
    [[nodiscard]] const std::vector<Group>& groups() const { return groups_; }

    /// The pattern that captures a name without its seed: "a/seed_1", "a-s2" and "a/3" all give "a".
    [[nodiscard]] static QString withoutSeed();

private:
    [[nodiscard]] std::optional<QString> labelOf(const QString& name, const QVariantMap& hparams) const;

    QStringList hparams_;
    QRegularExpression pattern_;
    std::vector<Group> groups_;
    QHash<QString, int> numbers_;
};

/// The names to match RunGroups::withoutSeed() against, by Run::key. They leave out the location, so that seeds on
/// different hosts meet. Where two locations have a run of the same name they hold different experiments, and the seeds
/// of that name keep the names that they are given here.
[[nodiscard]] QHash<QString, QString> namesAcrossLocations(const std::vector<NamedRun>& runs);

/// Sorts by the values of the hyperparameters, or else by label. Returns the new number for each old one.
[[nodiscard]] std::vector<int> sortGroups(std::vector<RunGroups::Group>& groups);

/// Gives the groups colours that neither another nor a line in `taken` has, for as long as there are enough. One that
/// is among the `earlier` ones keeps its colour where it can.
void colourGroups(std::vector<RunGroups::Group>& groups, const std::vector<RunGroups::Group>& earlier,
                  const std::vector<int>& taken);

/// The names of the hyperparameters in which some runs differ, in natural order. For runs that differ only in their
/// seeds it is the others, since grouping by the seed would keep them all apart.
[[nodiscard]] QStringList hparamsToGroupBy(const std::vector<QVariantMap>& runs);

} // namespace signalbox
