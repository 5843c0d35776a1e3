#pragma once

#include "ui/metrics/chart_board.h"
#include "ui/metrics/figure_dialog.h"

#include <QMenu>

namespace signalbox {

/// What can be done to the current chart: full size, pin, zoom, and copying or saving it.
class ChartActions : public QObject {
    Q_OBJECT

public:
    /// `page` is the parent of dialogs. `listedTags` gives the tags that the page lists.
    ChartActions(ChartBoard& board, QWidget* page, std::function<QStringList()> listedTags);

    /// For the menu bar and for a card's own menu.
    [[nodiscard]] QMenu* chartMenu() const { return chartMenu_; }
    [[nodiscard]] QMenu* exportMenu() const { return exportMenu_; }
    [[nodiscard]] QAction* exportAll() const { return exportAll_; }

signals:
    /// Something for the user to know that needs no answer.
    void done(const QString& message);

private:
    void refresh();
    /// The current chart's own, and those overlaid on it.
    [[nodiscard]] QStringList currentTags() const;
    [[nodiscard]] Figure currentFigure(const Theme& theme) const;
    void askPath(const QString& name, const QString& filter, const QString& suffix,
                 std::function<void(const QString&)> save);
    void copyImage();
    void saveFigure();
    void copyData();
    void saveData(const QString& name, const QStringList& tags);

    ChartBoard& board_;
    QWidget* page_;
    QMenu* chartMenu_;
    QMenu* exportMenu_;
    QAction* fullSize_;
    QAction* pin_;
    QAction* resetZoom_;
    QAction* exportAll_;
    QAction* chartName_;
    QList<QAction*> needChart_;
    FigureDialog::Choices choices_; ///< For the figure saved last.
    LatestJob<QImage> copying_;
    QString folder_; ///< Where the user saved last.
};

} // namespace signalbox
