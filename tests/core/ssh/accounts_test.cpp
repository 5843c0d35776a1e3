#include "core/host/gpus.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/test_hosts.h"
#include "tests/support/event_records.h"
#include "tests/support/ssh_testbed.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QScopeGuard>
#include <QTest>

#include <filesystem>
#include <future>

#include <libssh2.h>

namespace signalbox::testing {
namespace {

using Access = LinkState::Access;

/// Release 1.11 brought SHA-2 signatures for RSA, and AES-GCM.
const char* transportForNewerAlgorithms() {
    return libssh2_version(0x010b00) ? "libssh2" : "OpenSSH";
}

} // namespace

/// The kinds of account and of route that clusters have.
class AccountsTest : public QObject {
    Q_OBJECT

    SshTestbed testbed_;
    LogFolder folder_;

private slots:
    void initTestCase() {
        REQUIRE_TESTBED(testbed_);
        SshTestbed::share(folder_.path());
        folder_.write(eventFile("it's $HOME!"), scalarRecords("loss", 0, 99));
        folder_.write("large", noise(2'000'000));
        testbed_.overrideClientConfig(QString("Host piped\nUser testbed\nIdentityFile %1\n"
                                              "ProxyCommand ssh -F %2 -W %h:%p testbed")
                                          .arg(testbed_.path("keys/id_ed25519"), testbed_.path("ssh_config")));
    }

    void readsAndRuns_data() {
        QTest::addColumn<QString>("account");
        QTest::addColumn<QString>("transport");
        QTest::addColumn<int>("access");
        const std::map<std::string, Access> accounts{{"noisy", Access::Python},     {"zsh", Access::Python},
                                                     {"fish", Access::Python},      {"tcsh", Access::Python},
                                                     {"nopython", Access::Shell},   {"noisysftp", Access::Sftp},
                                                     {"onesession", Access::Python}};
        for (const char* transport : {"libssh2", "openssh"}) {
            for (const auto& [account, access] : accounts)
                QTest::addRow("%s by %s", account.c_str(), transport) << account.c_str() << transport << int(access);
        }
    }
    void readsAndRuns() {
        QFETCH(QString, account);
        QFETCH(QString, transport);
        QFETCH(int, access);
        const auto host = tryHost(SshTestbed::profile(account, transport));
        QCOMPARE(problemOf(*host), "");
        QCOMPARE(int(host->linkState().access), access);
        QCOMPARE(host->linkState().transport.toLower(), transport);
        QCOMPARE(host->resolve("~", {}).value().folder, testbed_.home().toStdString());
        const LoadedLogs logs(folder_.path(), host);
        QCOMPARE(logs.steps("loss", "it's $HOME!"), "0-99");
        QCOMPARE(logs.warnings(), "");
        if (Access(access) == Access::Sftp)
            return;
        const CommandOutput output = host->run({{"printf", "%s", "'a'\n\\ $b!"}}, {}).value();
        QCOMPARE(output.out, "'a'\n\\ $b!");
        QCOMPARE(output.err, "");
    }

    void sharesTheOnlySession_data() {
        QTest::addColumn<QString>("transport");
        QTest::newRow("libssh2") << "libssh2";
        QTest::newRow("openssh") << "openssh";
    }
    void sharesTheOnlySession() {
        QFETCH(QString, transport);
        const auto host = tryHost(SshTestbed::profile("onesession", transport));
        const std::string path = folder_.path("large").toStdString();
        const std::string bytes = folder_.read("large").toStdString();
        std::array<std::future<std::string>, 4> callers;
        for (auto& caller : callers)
            caller = std::async(std::launch::async, [&] { return readWhole(*host, path); });
        for (auto& caller : callers)
            QVERIFY(caller.get() == bytes);

        // Giving up a large file closes the one channel, and the next must wait for the server to notice.
        folder_.write("sparse", "");
        const std::string sparse = folder_.path("sparse").toStdString();
        std::filesystem::resize_file(sparse, 1 << 30);
        Collected unwanted;
        unwanted.goesOn = [] { return false; };
        host->read(std::vector<ReadRequest>{{sparse, {{0, 1 << 30}}, &unwanted}}, {});
        QVERIFY(readWhole(*host, path) == bytes);
    }

    void choosesTransport_data() {
        QTest::addColumn<QString>("alias");
        QTest::addColumn<QString>("chosen");
        for (const char* alias : {"testbed", "ecdsa"})
            QTest::newRow(alias) << alias << "libssh2";
        for (const char* alias : {"certificate", "jumped", "piped"})
            QTest::newRow(alias) << alias << "OpenSSH";
        QTest::newRow("rsa") << "rsa" << transportForNewerAlgorithms();
    }
    void choosesTransport() {
        QFETCH(QString, alias);
        QFETCH(QString, chosen);
        const auto host = tryHost(SshTestbed::profile(alias));
        QCOMPARE(problemOf(*host), "");
        QCOMPARE(host->linkState().transport, chosen);
        if (chosen == "OpenSSH")
            VERIFY_CONTAINS(problemOf(*tryHost(SshTestbed::profile(alias, "libssh2"))), "Choose the transport auto");
    }

    void choosesTransportForServersCiphers() {
        const SshTestbed hardened({"Ciphers aes256-gcm@openssh.com"});
        REQUIRE_TESTBED(hardened);
        const auto host = tryHost(SshTestbed::profile("testbed"));
        QCOMPARE(problemOf(*host), "");
        QCOMPARE(host->linkState().transport, transportForNewerAlgorithms());
    }

    void readsWhileServerChangesKeys_data() { sharesTheOnlySession_data(); }
    void readsWhileServerChangesKeys() {
        QFETCH(QString, transport);
        const SshTestbed strict({"RekeyLimit 1M", "Banner " + folder_.path("banner")});
        REQUIRE_TESTBED(strict);
        folder_.write("banner", "Authorised use only.\n");
        const auto host = tryHost(SshTestbed::profile("testbed", transport));
        QCOMPARE(problemOf(*host), "");
        const std::string path = folder_.path("large").toStdString();
        const std::string bytes = folder_.read("large").toStdString();
        std::array<std::future<bool>, 4> callers;
        for (auto& caller : callers)
            caller = std::async(std::launch::async, [&] {
                return readWhole(*host, path) == bytes && host->resolve("~", {}) && readWhole(*host, path) == bytes;
            });
        for (auto& caller : callers)
            QVERIFY(caller.get());
    }

    void sharesUsersOwnConnection() {
        const SshTestbed own;
        REQUIRE_TESTBED(own);
        own.overrideClientConfig("ControlPath " + own.path("master"));
        QProcess master;
        master.start("ssh", {"-F", own.path("ssh_config"), "-MN", "testbed"});
        const auto stop = qScopeGuard([&] {
            master.terminate();
            master.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(own.path("master")), 30'000);
        // The second finds that the first has left the connection open.
        for (int host = 0; host < 2; ++host)
            QCOMPARE(outcomeOf(tryHost(SshTestbed::profile("testbed"))->run({{"true"}}, {})), "ok");
        QCOMPARE(own.read("log").count("Connection from"), 1);
    }

    void leavesUsersStalledConnectionAlone() {
        SshTestbed own;
        REQUIRE_TESTBED(own);
        own.startProxy();
        own.overrideClientConfig("ControlPath " + own.path("master"));
        QProcess master;
        master.start("ssh", {"-F", own.path("ssh_config"), "-p", QString::number(own.proxyPort()), "-MN", "testbed"});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(own.path("master")), 30'000);
        own.proxy("stall");
        const QString problem = problemOf(*tryHost(SshTestbed::profile("testbed")));
        master.kill();
        master.waitForFinished();
        QCOMPARE(problem, "");
        QCOMPARE(own.read("log").count("Connection from"), 2);
    }

    void blamesJumpHostForItsOwnFailures() {
        SshTestbed own;
        REQUIRE_TESTBED(own);
        own.startProxy();
        const QString closed = QString::number(own.proxyPort());
        own.proxy("stop");
        const auto problem = [&](const QString& address, const QString& gateSettings) {
            own.overrideClientConfig("Host zsh\n" + gateSettings);
            Profile profile = SshTestbed::profile("testbed");
            profile.address = address;
            profile.jumpHost = "zsh";
            return problemOf(*tryHost(profile));
        };
        VERIFY_CONTAINS(problem("testbed", "Port " + closed), "jump host zsh failed. 127.0.0.1 refuses");
        VERIFY_CONTAINS(problem("testbed", "PubkeyAuthentication no"), "jump host zsh failed. The login as zsh@");
        folder_.write("changed", ("testbed " + own.read("keys/id_ed25519.pub")).toStdString());
        VERIFY_CONTAINS(problem("testbed", "UserKnownHostsFile " + folder_.path("changed")),
                        "jump host zsh failed. Its host key has changed");
        VERIFY_CONTAINS(problem("testbed:" + closed, {}), "jump host zsh cannot reach 127.0.0.1 on port " + closed);
        VERIFY_CONTAINS(problem("testbed", "Host testbed\nPubkeyAuthentication no"),
                        "AuthFailed: The login as testbed@");
    }

    void asksOnceForJumpHostsCode() {
        Profile byProfile = SshTestbed::profile("testbed");
        byProfile.jumpHost = "code";
        for (const Profile& profile : {SshTestbed::profile("behindcode"), byProfile}) {
            const auto user = std::make_shared<ScriptedPrompter>(QStringList{testbed_.nextCode()});
            const auto host = tryHost(profile, user);
            QCOMPARE(problemOf(*host), "");
            QCOMPARE(LoadedLogs(folder_.path(), host).steps("loss", "it's $HOME!"), "0-99");
            QCOMPARE(outcomeOf(host->run({{"true"}}, {})), "ok");
            QCOMPARE(user->asked(), "code");
        }
    }

    void connectsAnewOnlyWhenTheWayChanges() {
        Profile profile = SshTestbed::profile("testbed");
        const auto host = makeSshHost(profile, {nullptr, nullptr});
        QCOMPARE(outcomeOf(host->resolve("~", {})), "Disconnected");
        host->connect();
        QCOMPARE(problemOf(*host), "");
        profile.name = "renamed";
        host->configure(profile);
        QVERIFY(host->linkState().isUp());
        QCOMPARE(host->pathPrefix(), "renamed:");
        profile.address = "sftponly";
        host->configure(profile);
        QCOMPARE(outcomeOf(GpuReport::of(*host, {})), "Unsupported");
        host->disconnect();
        QCOMPARE(host->linkState().phase, LinkState::Phase::Idle);
        QCOMPARE(outcomeOf(host->resolve("~", {})), "Disconnected");
    }
};

SIGNALBOX_TEST(AccountsTest);

} // namespace signalbox::testing

#include "accounts_test.moc"
