#include "app/commands.h"
#include "core/power/survey.h"
#include "core/ssh/askpass.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <array>

int main(int argc, char** argv) {
    using namespace signalbox;
    if (const auto status = actAsAskpass(argc, argv))
        return *status;
    PowerSurvey::passwordFromEnvironment();
    QCoreApplication::setApplicationName(QStringLiteral("signalbox"));
    QCoreApplication::setApplicationVersion(QStringLiteral(SIGNALBOX_VERSION));

    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments.append(QString::fromUtf8(argv[i]));

    struct Subcommand {
        const char* name;
        int (*run)(const QStringList&);
    };
    constexpr std::array kSubcommands{
        Subcommand{"demo", demoCommand},       Subcommand{"summary", summaryCommand},
        Subcommand{"export", exportCommand},   Subcommand{"screenshot", screenshotCommand},
        Subcommand{"host", hostCommand},       Subcommand{"cache", cacheCommand},
        Subcommand{"power", powerCommand},     Subcommand{"energy", energyCommand},
        Subcommand{"check", checkCommand},     Subcommand{"init", initCommand},
        Subcommand{"schema", schemaCommand},   Subcommand{"import", importCommand},
        Subcommand{"job", jobCommand},         Subcommand{"dataset", datasetCommand},
        Subcommand{"storage", storageCommand}, Subcommand{"board", boardCommand},
        Subcommand{"plot", plotCommand}};
    for (const Subcommand& subcommand : kSubcommands) {
        // A folder named "export" is a location.
        if (arguments.value(0) == QLatin1String(subcommand.name) && !QFileInfo::exists(arguments[0]))
            return subcommand.run(arguments.mid(1));
    }
    return windowCommand(arguments);
}
