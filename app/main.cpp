#include "app/commands.h"
#include "app/subcommands.h"
#include "core/power/survey.h"
#include "core/ssh/askpass.h"

#include <QCoreApplication>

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

    if (const Subcommand* subcommand = subcommandIn(arguments))
        return subcommand->run(arguments.mid(1));
    return windowCommand(arguments);
}
