#include "core/host/host_check.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/test_hosts.h"
#include "tests/support/ssh_testbed.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTest>

#include <future>

namespace signalbox::testing {

/// Logins and host keys, which both transports must handle alike.
class LoginTest : public QObject {
    Q_OBJECT

    [[nodiscard]] static Profile profile(const QString& alias) {
        QFETCH_GLOBAL(QString, transport);
        return SshTestbed::profile(alias, transport);
    }
    [[nodiscard]] std::shared_ptr<Host> logIn(const QString& alias, const QStringList& answers = {},
                                              bool remember = false) {
        user_ = std::make_shared<ScriptedPrompter>(answers, remember);
        return tryHost(profile(alias), user_, keychain_);
    }
    /// How often the server has logged this since the test began.
    [[nodiscard]] int logged(const char* pattern) const {
        return int(QString::fromUtf8(testbed_.read("log").mid(logStart_)).count(QRegularExpression(pattern)));
    }
    [[nodiscard]] int wrongAnswers() const { return logged("Failed password|PAM: Authentication failure"); }
    [[nodiscard]] bool allConnectionsEnded() const {
        return logged("Connection from") <= logged("Connection (closed|reset) by|Disconnected from|Disconnecting");
    }
    [[nodiscard]] QByteArray keyLine(const QString& key, const QByteArray& names = "testbed") const {
        return names + ' ' + testbed_.read("keys/" + key + ".pub");
    }
    void knowHosts(const QByteArray& lines, const QString& settings = "StrictHostKeyChecking ask") {
        folder_.write("known_hosts", lines.toStdString());
        testbed_.overrideClientConfig("UserKnownHostsFile " + folder_.path("known_hosts") + '\n' + settings);
    }
    /// "++-..": passed, failed and not reached.
    [[nodiscard]] static QString checked(const Profile& profile) {
        QString outcomes;
        for (const HostCheck::Step& step : HostCheck::run(*makeSshHost(profile, {nullptr, nullptr}), profile, {}).steps)
            outcomes += "+-."[int(step.outcome)];
        return outcomes;
    }
    static void addPasswordAccounts() {
        QTest::addColumn<QString>("account");
        QTest::newRow("password") << "password";
        QTest::newRow("keyboard-interactive") << "interactive";
    }

    SshTestbed testbed_{{}, "ed25519 ecdsa rsa"};
    LogFolder folder_;
    qsizetype logStart_ = 0;
    std::shared_ptr<ScriptedPrompter> user_;
    std::shared_ptr<MemoryKeychain> keychain_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("transport");
        QTest::newRow("libssh2") << "libssh2";
        QTest::newRow("openssh") << "openssh";
    }
    void initTestCase() { REQUIRE_TESTBED(testbed_); }
    void init() {
        testbed_.overrideClientConfig({});
        logStart_ = testbed_.read("log").size();
        keychain_ = std::make_shared<MemoryKeychain>();
    }

    void usesAgent() {
        const QString socket = testbed_.path("agent");
        QProcess agent;
        agent.start("ssh-agent", {"-D", "-a", socket});
        const auto stop = qScopeGuard([&] {
            agent.terminate();
            agent.waitForFinished();
            qunsetenv("SSH_AUTH_SOCK");
        });
        QVERIFY(agent.waitForReadyRead());
        qputenv("SSH_AUTH_SOCK", socket.toUtf8());
        testbed_.overrideClientConfig("Host agent\nUser testbed\nIdentitiesOnly no\nIdentityAgent SSH_AUTH_SOCK\n"
                                      "IdentityFile " +
                                      testbed_.path("keys/absent"));
        const auto add = [&](const char* key) { return QProcess::execute("ssh-add", {"-q", testbed_.path(key)}) == 0; };
        QVERIFY(add("keys/authority"));
        VERIFY_CONTAINS(problemOf(*logIn("agent")), "AuthFailed: The login as testbed@");
        QVERIFY(add("keys/id_rsa"));
        QCOMPARE(problemOf(*tryHost(SshTestbed::profile("agent"))), "");
        QVERIFY(add("keys/id_ed25519"));
        QCOMPARE(problemOf(*logIn("agent")), "");
        QCOMPARE(user_->asked(), "");
    }

    void asksAgainForWrongPassphrase() {
        QCOMPARE(problemOf(*logIn("passphrase", {"wrong", testbed_.password()}, true)), "");
        QCOMPARE(user_->asked(), "passphrase|passphrase again");
        QCOMPARE(user_->questions()[0].subject, testbed_.path("keys/id_passphrase"));
        QCOMPARE(keychain_->secrets.values(), QStringList{testbed_.password()});
        QCOMPARE(problemOf(*logIn("passphrase")), "");
    }

    void keepsPasswordInMemoryUnlessToldToRemember_data() { addPasswordAccounts(); }
    void keepsPasswordInMemoryUnlessToldToRemember() {
        QFETCH(QString, account);
        const auto host = logIn(account, {"wrong", testbed_.password()});
        QCOMPARE(problemOf(*host), "");
        QVERIFY(host->linkState().neededUser);
        host->disconnect();
        host->connect();
        QCOMPARE(problemOf(*host), "");
        QCOMPARE(user_->asked(), "password|password again");
        QCOMPARE(user_->questions()[0].subject, account + "@127.0.0.1:" + QString::number(testbed_.port()));
        QVERIFY(keychain_->secrets.isEmpty());
    }

    void sendsRefusedStoredPasswordOnce_data() { addPasswordAccounts(); }
    void sendsRefusedStoredPasswordOnce() {
        QFETCH(QString, account);
        QCOMPARE(problemOf(*logIn(account, {testbed_.password()}, true)), "");
        QCOMPARE(keychain_->secrets.values(), QStringList{testbed_.password()});
        keychain_->secrets.first() = "stale";
        const auto host = tryHost(profile(account), nullptr, keychain_);
        QCOMPARE(host->linkState().phase, LinkState::Phase::Failed);
        QVERIFY(keychain_->secrets.isEmpty());
        host->connect();
        VERIFY_CONTAINS(problemOf(*host), "no terminal to ask on");
        QTRY_VERIFY_WITH_TIMEOUT(allConnectionsEnded(), 40'000);
        QCOMPARE(wrongAnswers(), 1);
    }

    void sendsNothingWhenDeclined_data() { addPasswordAccounts(); }
    void sendsNothingWhenDeclined() {
        QFETCH(QString, account);
        const auto host = logIn(account);
        VERIFY_CONTAINS(problemOf(*host), "AuthFailed: The login was not completed.");
        QCOMPARE(host->linkState().phase, LinkState::Phase::Failed);
        QCOMPARE(user_->asked(), "password");
        QTRY_VERIFY_WITH_TIMEOUT(allConnectionsEnded(), 40'000);
        QCOMPARE(wrongAnswers(), 0);
    }

    void givesUpAfterThreeWrongPasswords() {
        VERIFY_CONTAINS(problemOf(*logIn("password", {"1", "2", "3", "4"}, true)), "was refused");
        QCOMPARE(user_->asked(), "password|password again|password again");
        QVERIFY(keychain_->secrets.isEmpty());
    }

    void asksForOneCodeHoweverMuchIsDone() {
        const auto host = logIn("code", {"000000", testbed_.nextCode()}, true);
        QCOMPARE(problemOf(*host), "");
        // Each waits for all the others, so each needs a lane of its own.
        const std::string meeting = "meeting-" + host->linkState().transport.toStdString();
        const Command meet{
            {"sh", "-c", R"(: >"$0.$$"; until set -- "$0".*; [ $# = 3 ]; do sleep 0.01; done)", meeting}};
        std::array<std::future<Result<CommandOutput>>, 3> commands;
        for (auto& command : commands)
            command = std::async(std::launch::async, [&] { return host->run(meet, {}); });
        for (auto& command : commands)
            QCOMPARE(outcomeOf(command.get()), "ok");
        QCOMPARE(user_->asked(), "code|code again");
        QCOMPARE(logged("Connection from"), 1);
        QVERIFY(keychain_->secrets.isEmpty());
    }

    void recordsApprovedHostKey_data() {
        QTest::addColumn<QString>("hashed");
        QTest::newRow("plain") << "no";
        QTest::newRow("hashed") << "yes";
    }
    void recordsApprovedHostKey() {
        QFETCH(QString, hashed);
        QFETCH_GLOBAL(QString, transport);
        // Older releases of OpenSSH append to a last line that has no newline.
        const QByteArray other = keyLine("id_ecdsa", "other");
        knowHosts(transport == "libssh2" ? other.trimmed() : other,
                  "StrictHostKeyChecking ask\nHashKnownHosts " + hashed);
        QCOMPARE(problemOf(*logIn("testbed", {""})), "");
        QCOMPARE(user_->asked(), "host key");
        QProcess keygen;
        keygen.start("ssh-keygen", {"-lf", testbed_.path("keys/host_ed25519.pub")});
        QVERIFY(keygen.waitForFinished());
        QCOMPARE(user_->questions()[0].text, "ED25519 " + QString(keygen.readAll()).section(u' ', 1, 1));
        QVERIFY(folder_.read("known_hosts").contains(hashed == "yes" ? "\n|1|" : "\ntestbed ssh-ed25519 "));
        for (const char* reader : {"libssh2", "openssh"})
            QCOMPARE(problemOf(*tryHost(SshTestbed::profile("testbed", reader))), "");
    }

    void refusesUnknownHostKeyWithoutApproval() {
        knowHosts("");
        VERIFY_CONTAINS(problemOf(*logIn("password")), "was not trusted");
        QCOMPARE(user_->asked(), "host key");
        VERIFY_CONTAINS(problemOf(*tryHost(profile("testbed"))), "nobody to approve it");
        knowHosts("", "StrictHostKeyChecking yes");
        VERIFY_CONTAINS(problemOf(*logIn("testbed", {""})), "forbids new ones");
        QCOMPARE(user_->asked(), "");
        QCOMPARE(folder_.read("known_hosts"), "");
        QCOMPARE(logged("Accepted"), 0);
    }

    void asksAboutHostKeyThatCannotBeRecorded() {
        QFETCH_GLOBAL(QString, transport);
        if (transport != "libssh2")
            return;
        testbed_.overrideClientConfig("StrictHostKeyChecking accept-new\nUserKnownHostsFile " +
                                      folder_.path("no/such/folder"));
        VERIFY_CONTAINS(problemOf(*tryHost(profile("testbed"))), "cannot be recorded");
        QCOMPARE(problemOf(*logIn("testbed", {""})), "");
        QCOMPARE(user_->asked(), "host key");
        VERIFY_CONTAINS(user_->questions()[0].explanation(), "connecting to testbed.");
    }

    void knowsHostByAnyOneOfItsKeys() {
        knowHosts(keyLine("host_ecdsa"));
        QCOMPARE(problemOf(*logIn("testbed")), "");
        // Before 1.11, libssh2 can check an RSA host key only by SHA-1, and leaves it to OpenSSH.
        knowHosts(keyLine("host_rsa"));
        const QString problem = problemOf(*logIn("testbed"));
        QVERIFY2(problem.isEmpty() || problem.contains("Choose the transport auto"), qPrintable(problem));
        QCOMPARE(problemOf(*tryHost(SshTestbed::profile("testbed"))), "");
    }

    void refusesChangedHostKey_data() {
        QTest::addColumn<QString>("strictness");
        for (const char* strictness : {"ask", "accept-new", "no"})
            QTest::newRow(strictness) << strictness;
    }
    void refusesChangedHostKey() {
        QFETCH(QString, strictness);
        const QByteArray lines = "# Recorded before the host was reinstalled.\n" + keyLine("id_ed25519");
        knowHosts(lines, "StrictHostKeyChecking " + strictness);
        const auto host = logIn("testbed", {""});
        VERIFY_CONTAINS(problemOf(*host), "Untrusted: Its host key has changed: ED25519 SHA256:");
        VERIFY_CONTAINS(problemOf(*host), folder_.path("known_hosts:2"));
        VERIFY_CONTAINS(problemOf(*host), "ssh-keygen");
        QCOMPARE(host->linkState().phase, LinkState::Phase::Failed);
        QCOMPARE(user_->asked(), "");
        QCOMPARE(folder_.read("known_hosts"), lines);
        QCOMPARE(logged("Accepted"), 0);
    }

    void refusesRevokedHostKey() {
        for (const char* strictness : {"ask", "no"}) {
            knowHosts(keyLine("host_ed25519") + keyLine("host_ed25519", "@revoked *"),
                      QString("StrictHostKeyChecking ") + strictness);
            VERIFY_CONTAINS(problemOf(*logIn("testbed", {""})), "Untrusted: Its host key has been revoked");
        }
        QCOMPARE(logged("Accepted"), 0);
    }

    void checksStepByStep() {
        Profile good = profile("testbed");
        good.workdir = "made-when-needed";
        QCOMPARE(checked(good), "+++++");
        good.favourites = QStringList{"~", "missing"};
        QCOMPARE(checked(good), "++++-");
        QCOMPARE(checked(profile("password")), "+++-.");
        good.keyFile = testbed_.path("keys/absent");
        QCOMPARE(checked(good), "-....");
        QCOMPARE(checked(profile("-oProxyCommand=false")), "-....");

        testbed_.startProxy();
        const Profile closed = testbed_.profileViaProxy("testbed", good.transport);
        testbed_.proxy("cut");
        QCOMPARE(checked(closed), "+-...");
        testbed_.proxy("stop");
        VERIFY_CONTAINS(problemOf(*tryHost(closed)), "Disconnected: 127.0.0.1 refuses connections");
        knowHosts("");
        QCOMPARE(checked(profile("testbed")), "++-..");
    }
};

SIGNALBOX_TEST(LoginTest);

} // namespace signalbox::testing

#include "login_test.moc"
