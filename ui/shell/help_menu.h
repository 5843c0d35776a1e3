#pragma once

#include <QMenu>

namespace signalbox {

class Workspace;

/// The manual, the gestures that no menu shows, and what this program is.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(Workspace& workspace, QWidget* window);

private:
    void showManual();
    void showGestures();
};

} // namespace signalbox
