#include "app/commands.h"
#include "app/connections.h"
#include "app/gui_application.h"
#include "app/open_window.h"
#include "app/subcommands.h"
#include "core/workspace/views.h"
#include "ui/shell/desktop.h"

#include <QFileInfo>

namespace signalbox {
namespace {

class Window {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    static int run(const QStringList& arguments, bool demo) {
        WindowRequest request;
        std::optional<OpenWindow> openWindow;
        {
            CommandLine line(demo ? "signalbox demo" : "signalbox [LOCATION | FILE.yaml]...");
            line.setDescription(demo ? tr("Trains a few small models and shows their curves live.") : overview());
            if (!demo) {
                line.addLocations();
                line.addOption({"view"}, "NAME", tr("Switch to one of your named views."));
            }
            line.addOption({"new-window"}, {}, tr("Open another window, even if one is open."));
            if (const auto status = line.parse(arguments))
                return *status;
            if (const QString first = arguments.value(0); !demo && !GuiApplication::hasDisplay() && !first.isEmpty() &&
                                                          first[0].isLetter() && !first.contains(u':') &&
                                                          !QFileInfo::exists(first))
                return line.refuse(tr("“%1” is neither a command nor a path. See signalbox --help.").arg(first));
            if (!GuiApplication::hasDisplay()) {
                complainOfError(tr("There is no display. The commands summary, export and screenshot need none: see "
                                   "signalbox --help."));
                return Failed;
            }
            request = demo ? WindowRequest::fromHere({}, {}, true)
                           : WindowRequest::fromHere(line.typedLocations(), line.value("view"), false);
            if (!line.isSet("new-window") && openWindow.emplace().handOver(request))
                return Done;
        }
        const GuiApplication application;
        Settings settings(Settings::defaultPath(), Settings::Storage::ReadWrite, Settings::defaultDataFolder());
        Desktop desktop(settings, hostSetup(AskIn::Window));
        carryOut(request, desktop);
        desktop.window().show();
        if (openWindow) {
            openWindow->listen([&desktop](const WindowRequest& later) {
                carryOut(later, desktop);
                bringForward(desktop.window(), later.activationToken);
            });
        }
        const int status = QApplication::exec();
        desktop.workspace().finish();
        openWindow.reset(); // Only now, so that the next window reads what this one has saved.
        exitAtOnce(status);
    }

private:
    static void carryOut(const WindowRequest& request, Desktop& desktop) {
        Workspace& workspace = desktop.workspace();
        if (!request.view.isEmpty())
            workspace.views().switchTo(request.view);
        for (const auto& [name, text] : request.locations) {
            Result<Location> location = Location::parse(text, workspace.hosts().profiles());
            if (!location) {
                emit workspace.failed(location.error());
                continue;
            }
            location->name = name;
            desktop.window().open(*location);
        }
        if (request.demo)
            workspace.startDemo();
    }

    static void bringForward(QWidget& window, const QString& activationToken) {
        if (!activationToken.isEmpty())
            qputenv("XDG_ACTIVATION_TOKEN", activationToken.toUtf8());
        window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
        window.show();
        window.raise();
        window.activateWindow();
    }

    static QString overview() {
        std::vector<QStringList> rows;
        for (const Subcommand& subcommand : subcommands())
            rows.push_back({{}, subcommand.name, tr(subcommand.description)});
        return tr("Opens the window, with the locations of last time and those given.") + u'\n' +
               tr("If the window is open already, they are opened there.") + "\n\n" +
               CommandLine::tr("Commands, each with its own --help:") + u'\n' + inColumns(rows).chopped(1);
    }
};

} // namespace

int windowCommand(const QStringList& arguments) {
    return Window::run(arguments, false);
}

int demoCommand(const QStringList& arguments) {
    return Window::run(arguments, true);
}

} // namespace signalbox
