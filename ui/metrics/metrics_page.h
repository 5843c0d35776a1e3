#pragma once

#include "ui/metrics/card_grid.h"
#include "ui/metrics/chart_actions.h"
#include "ui/metrics/toolbar.h"
#include "ui/widgets/empty_state.h"

#include <QStackedLayout>

namespace signalbox {

/// A chart for each tag of the shown runs, or the reason why there is none.
class MetricsPage : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPage(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] ChartActions& chartActions() const { return *chartActions_; }
    void addViewActions(QMenu& menu);
    /// Leaves the full-size view.
    void showAllCharts();
    /// Scrolls to the card of `tag` and makes it the current one, as soon as a shown run has that tag. A search or a
    /// collapsed group that hides it gives way.
    void showTag(const QString& tag);

    /// The cards that are on screen.
    [[nodiscard]] std::vector<Card*> cards() const;
    /// Every chart on screen shows the newest data.
    [[nodiscard]] bool isUpToDate() const;

signals:
    void openRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void askXTag();
    void regroup();
    void showGroups(std::vector<TagGroup> groups);
    void refresh();
    void explainEmptiness();
    [[nodiscard]] QStringList listedTags() const;

    Workspace& workspace_;
    ChartBoard* board_;
    AxisActions* axisActions_;
    ChartActions* chartActions_;
    QMenu* groupMenu_;
    Toolbar* toolbar_;
    CardGrid* grid_;
    QWidget* fullPage_ = new QWidget;
    Card* fullCard_ = nullptr; ///< Made when first needed.
    EmptyState* empty_ = new EmptyState;
    std::function<void()> remedy_;
    QStackedLayout* stack_ = new QStackedLayout;

    QString search_;
    QStringList pinned_;
    std::optional<QString> sought_; ///< By showTag(), until it is listed.
    bool searchChanged_ = false;
    LatestJob<std::vector<TagGroup>> grouping_;
};

} // namespace signalbox
