#include "app/commands.h"
#include "app/connections.h"
#include "app/gui_application.h"
#include "ui/shell/desktop.h"

#include <QFileInfo>

namespace signalbox {
namespace {

class Window {
    Q_DECLARE_TR_FUNCTIONS(Window)

public:
    static int run(const QStringList& arguments, bool demo) {
        std::vector<TypedLocation> typed;
        {
            CommandLine line(demo ? "signalbox demo" : "signalbox [LOCATION | FILE.yaml]...");
            line.setDescription(demo ? demoDescription() : overview());
            if (!demo)
                line.addLocations();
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
            if (!demo)
                typed = line.typedLocations();
        }
        const GuiApplication application;
        Settings settings(Settings::defaultPath(), Settings::Storage::ReadWrite, Settings::defaultDataFolder());
        Desktop desktop(settings, hostSetup(AskIn::Window));
        Workspace& workspace = desktop.workspace();
        for (const Location& location :
             locationsOf(typed, workspace.hosts(), [&](const Error& error) { emit workspace.failed(error); }))
            desktop.window().open(location);
        if (demo)
            workspace.startDemo();
        desktop.window().show();
        const int status = QApplication::exec();
        workspace.finish();
        exitAtOnce(status);
    }

private:
    static QString demoDescription() { return tr("Trains a few small models and shows their curves live."); }

    static QString overview() {
        return tr("Opens the window, with the locations of last time and those given.") + "\n\n" +
               CommandLine::tr("Commands, each with its own --help:") + u'\n' +
               inColumns({{{}, "demo", demoDescription()},
                          {{}, "summary", tr("Lists runs and tags.")},
                          {{}, "export", tr("Prints every point as CSV or JSON Lines.")},
                          {{}, "screenshot", tr("Saves a picture of the window.")},
                          {{}, "host", tr("Adds, lists, tests and removes the profiles of SSH hosts.")},
                          {{}, "power", tr("Records the power of this computer or a host, and lists its sensors.")},
                          {{},
                           "energy",
                           QCoreApplication::translate("EnergyReport", "Gives the energy of each run and sensor.")},
                          {{}, "check", tr("Validates a training.yaml.")},
                          {{}, "init", tr("Writes a training.yaml to start from.")},
                          {{}, "import", tr("Converts a Batch AI job.json to a training.yaml.")},
                          {{}, "job", tr("Launches, follows and ends jobs.")},
                          {{}, "dataset", tr("Registers datasets, and copies them to hosts.")},
                          {{}, "storage", tr("Keeps the profiles of S3 storage, and lists their buckets.")},
                          {{}, "board", tr("Starts, opens and stops TensorBoard instances on hosts.")},
                          {{}, "schema", tr("Prints the JSON Schema of training.yaml.")},
                          {{}, "cache", tr("Shows, limits or clears what is kept of remote logs.")}})
                   .chopped(1);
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
