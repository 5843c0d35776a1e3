#pragma once

#include "core/base/latest_job.h"
#include "core/compare/run_field.h"
#include "core/host/location.h"

#include <QObject>

class QAction;
class QMenu;

namespace signalbox {

class Comparison;
class Workspace;

/// What can be done to the selected runs and to the table.
class TableActions : public QObject {
    Q_OBJECT

public:
    TableActions(Workspace& workspace, QWidget* page);

    [[nodiscard]] QAction* action(const char* name) const;
    [[nodiscard]] QMenu* bestMenu() const { return best_; }
    void addRunActions(QMenu& menu) const;
    void addTableActions(QMenu& menu) const;
    void addColumnActions(QMenu& menu, const RunField& field);

    // Each drops a list from `anchor`.
    void pickColumns(QWidget& anchor);
    void pickSorting(QWidget& anchor, const std::function<void(const RunField&)>& sort);
    void pickRanking(QWidget& anchor);
    void pickPlotAxis(QWidget& anchor, bool isMetric);

signals:
    void cloneRequested(const QString& jobKey);
    /// For a run that no job made: the training.yaml in its folder.
    void copyRequested(const signalbox::Location& file);

private:
    void refresh();
    void fillBestMenu();
    /// What the best runs are chosen by: the filter's ranking, else the metric that sorts the table, else the first.
    [[nodiscard]] std::optional<RunField> rankedBy() const;
    void keepBest(size_t count, const RunField& field, bool lowestFirst);
    [[nodiscard]] std::vector<RunField> metrics() const;
    [[nodiscard]] bool showsColumn(const RunField& field) const;
    void toggleColumn(const RunField& field);
    void toggle(bool RunNote::*flag);
    /// The key of the job that Signalbox launched for the selected run. Empty if there is none.
    [[nodiscard]] QString selectedJob() const;
    /// Sets config_, once the selected run's host has answered.
    void lookForConfig();
    void exportCsv();

    Workspace& workspace_;
    Comparison& comparison_;
    QWidget* page_;
    QMenu* best_;
    QString lookedAt_; ///< The key of the run that config_ belongs to.
    std::optional<Location> config_;
    std::optional<LatestJob<bool>> looking_;
};

} // namespace signalbox
