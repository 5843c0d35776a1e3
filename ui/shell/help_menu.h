#pragma once

#include <QMenu>

namespace signalbox {

/// The gestures that no menu shows, and what this program is.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    explicit HelpMenu(QWidget* window);

private:
    void showGestures();
    void showAbout();
};

} // namespace signalbox
