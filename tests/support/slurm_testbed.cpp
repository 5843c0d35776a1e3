#include "tests/support/slurm_testbed.h"

#include <QProcess>

namespace signalbox::testing {

SlurmTestbed::SlurmTestbed(const QStringList& arguments)
    : loginConfig_(arguments.value(0) == u"admin" ? "admin.conf" : "slurm.conf") {
    constexpr int kUnavailable = 77;
    const int status =
        QProcess::execute(SIGNALBOX_TESTBED "/slurm.sh", QStringList{"start", folder_.path()} + arguments);
    problem_ = status == 0 ? QString() : QStringLiteral("Slurm did not start.");
    maySkip_ = status == kUnavailable && qEnvironmentVariableIsEmpty("CI");
}

SlurmTestbed::~SlurmTestbed() {
    if (problem_.isEmpty())
        QProcess::execute(SIGNALBOX_TESTBED "/slurm.sh", {"stop", folder_.path()});
}

QString SlurmTestbed::run(const QStringList& command) const {
    QProcess process;
    process.setWorkingDirectory("/");
    process.start("env", QStringList{"SLURM_CONF=" + folder_.filePath("slurm.conf")} + command);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(command.join(u' ')), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput().trimmed());
}

} // namespace signalbox::testing
