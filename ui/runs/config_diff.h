#pragma once

#include "core/compare/run_table.h"

#include <QTreeWidget>

namespace signalbox {

class Workspace;

/// The hyperparameters of the selected runs side by side, with those that differ first and marked.
class ConfigDiff : public QTreeWidget {
    Q_OBJECT

public:
    explicit ConfigDiff(Workspace& workspace, QWidget* parent = nullptr);

    static constexpr qsizetype kMostRuns = 6;

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void fitColumns();
    void fitTitle(int column);

    Workspace& workspace_;
    RunRows rows_;
    bool onlyDiffering_ = false;
    bool isCut_ = false;
};

} // namespace signalbox
