#include "tests/support/ssh_testbed.h"

#include <QFileInfo>
#include <QProcess>

namespace signalbox::testing {
namespace {

constexpr const char* kConfigVariable = "SIGNALBOX_SSH_CONFIG";
constexpr auto kOpenToAll = QFileDevice::Permissions::fromInt(0x7755);

struct Outcome {
    int status = 0;
    QString said;
};

Outcome attempt(const QString& script, const QStringList& arguments, const QString& hostKeyTypes = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("OWNER");
    environment.insert("HOSTKEYS", hostKeyTypes);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromUtf8(SIGNALBOX_TESTBED "/") + script, arguments);
    if (!process.waitForFinished(90'000) || process.exitStatus() != QProcess::NormalExit)
        return {-1, script + ": " + process.errorString()};
    const int status = process.exitCode();
    const QByteArray said = status == 0 ? process.readAllStandardOutput() : process.readAllStandardError();
    return {status, QString::fromUtf8(said.trimmed())};
}

QString run(const QString& script, const QStringList& arguments) {
    const Outcome outcome = attempt(script, arguments);
    if (outcome.status != 0)
        qFatal("%s %s failed: %s", qPrintable(script), qPrintable(arguments.join(u' ')), qPrintable(outcome.said));
    return outcome.said;
}

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

} // namespace

// Not below TMPDIR, which the accounts may be unable to reach.
SshTestbed::SshTestbed(const QStringList& serverLines, const QString& hostKeyTypes)
    : directory_("/tmp/signalbox-testbed-XXXXXX"), root_(QFileInfo(directory_.path()).canonicalFilePath()),
      formerConfigPath_(qgetenv(kConfigVariable)) {
    share(root_);
    qputenv(kConfigVariable, path("ssh_config").toUtf8());
    qunsetenv("SSH_AUTH_SOCK");
    const Outcome outcome = attempt("sshd.sh", QStringList{"start", root_ + "/node"} + serverLines, hostKeyTypes);
    if (outcome.status == 0) {
        usualConfig_ = read("ssh_config");
        return;
    }
    constexpr int kUnavailable = 77;
    problem_ = "The SSH server did not start. " + outcome.said;
    maySkip_ = outcome.status == kUnavailable && qEnvironmentVariableIsEmpty("CI");
}

SshTestbed::~SshTestbed() {
    if (hasProxy_)
        proxy("stop");
    if (problem_.isEmpty())
        run("sshd.sh", {"stop", root_ + "/node"});
    // Without the variable, a connection that is tried later would read the user's own ssh_config.
    qputenv(kConfigVariable, formerConfigPath_.isEmpty() ? QByteArray("/dev/null") : formerConfigPath_);
}

QByteArray SshTestbed::read(const QString& name) const {
    QFile file(path(name));
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    return file.readAll();
}

void SshTestbed::addProgram(const QString& name, const QByteArray& script) const {
    write(bin() + u'/' + name, "#!/bin/sh\n" + script + '\n');
    QFile::setPermissions(bin() + u'/' + name, kOpenToAll);
}

QString SshTestbed::nextCode() const {
    return run("sshd.sh", {"code", root_ + "/node"});
}

void SshTestbed::share(const QString& folder) {
    if (!QFile::setPermissions(folder, kOpenToAll))
        qFatal("Cannot open up the folder %s", qPrintable(folder));
}

void SshTestbed::overrideClientConfig(const QString& lines) const {
    write(path("ssh_config"), lines.toUtf8() + '\n' + usualConfig_);
}

Profile SshTestbed::profile(const QString& alias, const QString& transport) {
    Profile profile;
    profile.id = profile.name = profile.address = alias;
    profile.transport = transport;
    return profile;
}

void SshTestbed::startProxy(int roundTripMs) {
    if (std::exchange(hasProxy_, true))
        proxy("stop");
    run("proxy.sh", {"start", root_ + "/link", QString::number(port()), QString::number(roundTripMs)});
}

Profile SshTestbed::profileViaProxy(const QString& alias, const QString& transport) const {
    Profile far = profile(alias, transport);
    far.address += u':' + QString::number(proxyPort());
    return far;
}

void SshTestbed::proxy(const QString& verb, std::optional<int64_t> bytes) const {
    QStringList arguments{verb, root_ + "/link"};
    if (bytes)
        arguments.append(QString::number(*bytes));
    run("proxy.sh", arguments);
}

SshTestbed::Traffic SshTestbed::traffic() const {
    const QStringList numbers = run("proxy.sh", {"bytes", root_ + "/link"}).split(u' ');
    return {numbers.value(0).toLongLong(), numbers.value(1).toLongLong(), numbers.value(2).toInt()};
}

} // namespace signalbox::testing
