#pragma once

#include "core/compare/run_field.h"

#include <QIODevice>
#include <QJsonObject>

namespace signalbox {

/// How the user has set up the Runs page.
struct TableLayout {
    std::optional<std::vector<RunField>> metrics; ///< Nothing for the usual ones.
    QStringList hiddenColumns;                    ///< By RunField::id().
    RunField sortedBy;
    bool descending = false;
    bool onlyDiffering = false;
    bool showArchived = false;
    std::optional<RunField> plotX;
    std::optional<RunField> plotY;

    [[nodiscard]] QJsonObject toJson() const;
    /// A key that is missing or wrong keeps its default.
    [[nodiscard]] static TableLayout fromJson(const QJsonObject& json);

    bool operator==(const TableLayout&) const = default;
};

/// The names that some runs have, in natural order.
struct RunVocabulary {
    QStringList hparams;
    QStringList tags;

    [[nodiscard]] static RunVocabulary of(const RunRows& rows);
    /// The best value of a validation loss and of an accuracy, or else the last value of the first tag.
    [[nodiscard]] std::vector<RunField> usualMetrics() const;
};

/// Runs in order, and the columns that they have. It never changes, and any thread may make one.
struct RunTable {
    RunRows rows;
    std::vector<RunField> columns;   ///< The name comes first.
    std::vector<RunField> metrics;   ///< Those that are chosen, whether they differ or not.
    std::vector<RunField> differing; ///< The unhidden hyperparameters that differ, those worth plotting first.
    QHash<QString, int> places;      ///< Of the rows, by Run::key.

    /// `vocabulary` is that of all open runs, so that the metrics stay while the filter changes.
    /// `filteredBy` are further metrics to show, and hyperparameters to put beside them.
    [[nodiscard]] static RunTable make(RunRows rows, const TableLayout& layout, const RunVocabulary& vocabulary,
                                       const std::vector<RunField>& filteredBy = {});
    /// Columns are named by their ids.
    [[nodiscard]] Result<void> writeCsv(QIODevice& out) const;
};

/// One hyperparameter across some runs.
struct ConfigLine {
    QString name;
    std::vector<FieldValue> values;
    bool differs = false;
};

/// Every hyperparameter that any of them has, those that differ first.
[[nodiscard]] std::vector<ConfigLine> compareConfigs(const RunRows& rows);

} // namespace signalbox
