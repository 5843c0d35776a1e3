#pragma once

#include "core/host/profile.h"

#include <QTemporaryDir>

#include <optional>

/// Leaves a test function, or with initTestCase() the whole class, unless the server is running.
#define REQUIRE_TESTBED(testbed)                                                                                       \
    do {                                                                                                               \
        if ((testbed).maySkip())                                                                                       \
            QSKIP(qPrintable((testbed).problem()));                                                                    \
        QVERIFY2((testbed).problem().isEmpty(), qPrintable((testbed).problem()));                                      \
    } while (false)

namespace signalbox::testing {

/// A real SSH server on loopback, and a faulty link to it. tests/testbed/README.md lists the aliases and the verbs.
/// While it lives, SIGNALBOX_SSH_CONFIG names its ssh_config, and there is no SSH_AUTH_SOCK.
/// Once it has started, a failure ends the program, because no test could go on after it.
class SshTestbed {
public:
    /// `serverLines` override sshd_config. Each type of host key adds to the time that starting takes.
    explicit SshTestbed(const QStringList& serverLines = {}, const QString& hostKeyTypes = "ed25519");
    ~SshTestbed();
    SshTestbed(const SshTestbed&) = delete;
    SshTestbed& operator=(const SshTestbed&) = delete;

    /// Why the server is not running. Empty if it is.
    [[nodiscard]] QString problem() const { return problem_; }
    /// This machine cannot run the server, and is not CI, where that is a failure.
    [[nodiscard]] bool maySkip() const { return maySkip_; }

    /// A file of the server, such as "known_hosts", "keys/id_rsa" or "log".
    [[nodiscard]] QString path(const QString& name) const { return root_ + "/node/" + name; }
    [[nodiscard]] QByteArray read(const QString& name) const;
    [[nodiscard]] QString home() const { return path("home"); }
    /// First on the accounts' PATH.
    [[nodiscard]] QString bin() const { return path("bin"); }
    /// Puts a shell script there.
    void addProgram(const QString& name, const QByteArray& script) const;
    [[nodiscard]] int port() const { return read("port").trimmed().toInt(); }
    [[nodiscard]] QString password() const { return QString::fromUtf8(read("password").trimmed()); }
    /// Any thread may call it.
    [[nodiscard]] QString nextCode() const;
    /// Lets the accounts into a temporary folder, such as a LogFolder's, which starts out private.
    static void share(const QString& folder);

    /// Puts `lines` before the usual ssh_config, so that they win, in place of those of an earlier call.
    void overrideClientConfig(const QString& lines) const;
    /// Its id and its name are the alias.
    [[nodiscard]] static Profile profile(const QString& alias, const QString& transport = "auto");

    /// Replaces the link that there is, if any.
    void startProxy(int roundTripMs = 0);
    [[nodiscard]] int proxyPort() const { return read("../link/port").trimmed().toInt(); }
    [[nodiscard]] Profile profileViaProxy(const QString& alias, const QString& transport = "auto") const;
    /// "up", "stall" or "cut", or with `bytes` "stall-after" or "cut-after".
    void proxy(const QString& verb, std::optional<int64_t> bytes = {}) const;
    struct Traffic {
        int64_t toClients = 0;
        int64_t toServer = 0;
        int connections = 0;
    };
    /// Since the proxy started.
    [[nodiscard]] Traffic traffic() const;

private:
    QTemporaryDir directory_;
    QString root_;
    QString problem_;
    bool maySkip_ = false;
    bool hasProxy_ = false;
    QByteArray usualConfig_;
    QByteArray formerConfigPath_;
};

} // namespace signalbox::testing
