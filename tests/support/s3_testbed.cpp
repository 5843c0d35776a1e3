#include "tests/support/s3_testbed.h"

#include <QFile>
#include <QProcess>

namespace signalbox::testing {
namespace {

constexpr const char* kScript = SIGNALBOX_TESTBED "/s3.sh";

void run(const QStringList& arguments) {
    if (QProcess::execute(kScript, arguments) != 0)
        qFatal("s3.sh %s failed.", qPrintable(arguments.join(u' ')));
}

} // namespace

S3Testbed::S3Testbed() {
    constexpr int kUnavailable = 77;
    const int status = QProcess::execute(kScript, {"start", directory_.path()});
    problem_ = status == 0 ? QString() : QStringLiteral("The S3 server did not start.");
    maySkip_ = status == kUnavailable && qEnvironmentVariableIsEmpty("CI");
}

S3Testbed::~S3Testbed() {
    if (problem_.isEmpty())
        tell("stop");
}

void S3Testbed::upload(const QString& source, const QString& path) const {
    run({"rclone", directory_.path(), "copyto", "--ignore-times", source, "tb:" + path});
}

void S3Testbed::tell(const QString& verb) const {
    run({verb, directory_.path()});
}

QString S3Testbed::read(const QString& name) const {
    QFile file(directory_.filePath(name));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll().trimmed()) : QString();
}

} // namespace signalbox::testing
