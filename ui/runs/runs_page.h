#pragma once

#include "core/host/location.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedLayout;

namespace signalbox {

class ConfigDiff;
class EmptyState;
class FilterField;
class RunDetails;
class RunPlot;
class RunTableView;
class TabbedSection;
class TableActions;
class Workspace;

/// All runs in a table, and plots of their hyperparameters.
class RunsPage : public QWidget {
    Q_OBJECT

public:
    explicit RunsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Adds its actions to the Runs menu, and takes over those that would need the run list.
    void addActions(QMenu& menu);
    [[nodiscard]] bool isUpToDate() const;

signals:
    /// One of its actions needs the page in view.
    void wanted();
    void chartsRequested();
    void openRequested();
    /// `key` is that of the job that made a run.
    void cloneRequested(const QString& key);
    /// The training.yaml of a run that no job made.
    void copyRequested(const signalbox::Location& file);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QLayout* buildToolbar();
    void buildParts();
    void showPart(QWidget* part);
    void refresh();
    void followSelection();
    void actOnEmptyState();

    Workspace& workspace_;
    TableActions* actions_;
    FilterField* filter_;
    QWidget* toolbar_ = new QWidget;
    QLabel* count_;
    RunTableView* table_;
    EmptyState* empty_;
    QStackedLayout* content_;
    TabbedSection* parts_;
    RunDetails* details_;
    ConfigDiff* diff_;
    RunPlot* scatter_;
    RunPlot* parallel_;
    QPushButton* plotX_;
    QPushButton* plotY_;
    qsizetype chosen_ = 0;
};

} // namespace signalbox
