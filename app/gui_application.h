#pragma once

#include "app/command_line.h"

#include <QApplication>

namespace signalbox {

/// Qt's application object for commands that have a window. It can be made only once the CommandLine has gone.
class GuiApplication {
public:
    GuiApplication();

    [[nodiscard]] static bool hasDisplay();

private:
    QtArguments arguments_;
    QApplication application_;
};

} // namespace signalbox
