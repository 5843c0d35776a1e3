#include "app/gui_application.h"

#include "app/bundled_fonts.h"

#include <QIcon>

namespace signalbox {

GuiApplication::GuiApplication() : application_(arguments_.count, arguments_.values.data()) {
    QApplication::setApplicationDisplayName(QStringLiteral("Signalbox"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/signalbox.svg")));
    addBundledFonts();
}

bool GuiApplication::hasDisplay() {
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

} // namespace signalbox
