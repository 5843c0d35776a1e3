#pragma once

#include "ui/runlist/run_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>

namespace signalbox {

class FilterField;

/// The run list, which is also the legend, with its filter, its count and its menu.
class RunPanel : public QWidget {
    Q_OBJECT

public:
    explicit RunPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// Everything that can be done to runs, for the menu bar.
    [[nodiscard]] QMenu* menu() const { return menu_; }

private:
    void buildMenu();
    void buildColourMenu(QMenu& menu);
    void chooseColour();
    void showContextMenu(QPoint place);
    void refresh();

    Workspace& workspace_;
    FilterField* search_;
    RunView* view_;
    QLabel* count_;
    QMenu* menu_;
    QList<QAction*> needSelection_;
};

} // namespace signalbox
