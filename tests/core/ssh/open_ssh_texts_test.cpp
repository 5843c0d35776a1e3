#include "core/remote/wire_fields.h"
#include "core/ssh/known_hosts.h"
#include "core/ssh/prompts.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

using Kind = Question::Kind;
using Verdict = KnownHosts::Verdict;

QByteArray keyOf(const char* bytes) {
    return QByteArray::fromStdString(wireText("ssh-ed25519") + wireText(bytes));
}

} // namespace

/// OpenSSH's files and messages. `ssh -G` is all that runs, and it neither connects nor looks a name up.
class OpenSshTextsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Attempt<SshConfig> configOf(const QString& address, const std::string& lines = {}) {
        folder_.write("config", lines + "\nUser ann\nGlobalKnownHostsFile /dev/null\nUserKnownHostsFile \"" +
                                    folder_.path("known hosts").toStdString() + "\"\n");
        Profile profile;
        profile.address = address;
        return SshConfig::of(profile, {});
    }

    LogFolder folder_;

private slots:
    void initTestCase() {
        qputenv("SIGNALBOX_SSH_CONFIG", folder_.path("config").toUtf8());
        if (!configOf("gpu1").value().hasOpenSsh())
            QSKIP("This machine has no ssh.");
    }

    void takesSettingsFromSsh() {
        const std::string lines = "Host box\nHostName gpu1.example.org\nPort 2222\nHost far\nProxyJump box\nHost *";
        const SshConfig config = configOf("bo@box", lines).value();
        QCOMPARE(config.account(), "bo@gpu1.example.org:2222");
        QCOMPARE(config.files("userknownhostsfile"), QStringList{folder_.path("known hosts")});
        QCOMPARE(config.beyondLibssh2(), "");
        QCOMPARE(configOf("far", lines)->beyondLibssh2(), "ProxyJump");
        VERIFY_CONTAINS(configOf("box", "NoSuchKeyword yes").error().error.detail, "nosuchkeyword");
    }

    void judgesHostKeys_data() {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<int>("verdict");
        const auto row = [](const char* address, const char* lines, Verdict verdict) {
            QTest::addRow("%s in %s", address, qPrintable(QString(lines).simplified()))
                << address << lines << int(verdict);
        };
        row("gpu1", "other,GPU1 KEY comment\r\n", Verdict::Known);
        row("gpu1", "gpu? KEY", Verdict::Known);
        row("gpu1", "g*,!gpu1 KEY", Verdict::Unknown);
        row("gpu1", "gpu10 KEY\n#gpu1 KEY\ngpu1\ngpu1 ssh-ed25519 !!!\n@", Verdict::Unknown);
        row("gpu1", "gpu[12] KEY\n[gpu1]:2222 KEY", Verdict::Unknown);
        row("gpu1", "gpu1 OLD", Verdict::Changed);
        row("gpu1", "gpu1 OLD\ngpu1 KEY", Verdict::Known);
        row("gpu1", "gpu1 KEY\n@revoked * KEY", Verdict::Revoked);
        row("gpu1", "@cert-authority * KEY\n@other gpu1 KEY", Verdict::Unknown);
        row("gpu1:2222", "[gpu*]:2222 KEY", Verdict::Known);
        row("gpu1:2222", "gpu1 KEY", Verdict::Known);
        row("gpu1:2222", "gpu1 OLD", Verdict::Unknown);
        row("gpu1:2222", "gpu1 KEY\n[gpu1]:2222 OLD", Verdict::Changed);
    }
    void judgesHostKeys() {
        QFETCH(QString, address);
        QFETCH(QString, lines);
        lines.replace("OLD", "ssh-ed25519 " + keyOf("old").toBase64());
        lines.replace("KEY", "ssh-ed25519 " + keyOf("new").toBase64());
        folder_.write("known hosts", lines.toStdString());
        QTEST(int(KnownHosts(configOf(address).value()).judge(keyOf("new"))), "verdict");
    }

    void findsAKeyAcrossTheEndOfABlock() {
        const QByteArray lines = QByteArray((2 << 20) - 20, 'x') + "\ngpu1 ssh-ed25519 " + keyOf("old").toBase64();
        folder_.write("known hosts", lines.toStdString());
        const KnownHosts known(configOf("gpu1").value());
        QCOMPARE(known.judge(keyOf("new")), Verdict::Changed);
        VERIFY_CONTAINS(known.refusalOf(keyOf("new")).value().error.detail, "known hosts:2");
    }

    void takesOnlyPlainPromptsForPasswords() {
        for (const char* prompt : {"Password: ", "password for ann@EXAMPLE.ORG:", "LDAP Password:", "ann's Password: "})
            QVERIFY2(serverQuestion("ann@gpu1", prompt).kind == Kind::Password, prompt);
        for (const char* prompt : {"One-time password (OATH) for `ann': ", "Verification code: ", "New password: ",
                                   "Password and token: ", "Expired.\nPassword: ", ""})
            QVERIFY2(serverQuestion("ann@gpu1", prompt).kind == Kind::Code, prompt);
    }

    void readsQuestions() {
        const SshConfig config = configOf("gpu1:2222").value();
        const auto is = [&](const char* prompt, Kind kind, const char* subject, const char* hint = "") {
            const Question question = openSshQuestion(prompt, hint, config);
            return question.kind == kind && question.subject == subject;
        };
        QVERIFY(is("ann@gpu1's password: ", Kind::Password, "ann@gpu1:2222"));
        QVERIFY(is("(bo@gate) Password: ", Kind::Password, "bo@gate"));
        QVERIFY(is("Enter passphrase for key '/keys/it's mine': ", Kind::Passphrase, "/keys/it's mine"));
        QVERIFY(is("(bo@gate) Enter passphrase for key '/keys/a': ", Kind::Code, "bo@gate"));
        QVERIFY(is("(bo@gate) ann@gpu1's password: ", Kind::Password, "bo@gate"));
        QVERIFY(is("The authenticity of host 'gate (192.0.2.1)' can't be established.\n"
                   "ED25519 key fingerprint is SHA256:abc.\nContinue (yes/no/[fingerprint])? ",
                   Kind::HostKey, "gate"));
        QVERIFY(is("Accept updated hostkeys? (yes/no): ", Kind::Confirm, ""));
        QVERIFY(is("Confirm user presence for key", Kind::Notice, "", "none"));
    }

    void explainsFailures() {
        const SshConfig config = configOf("gpu1").value();
        const std::vector<std::tuple<const char*, LinkStep, const char*>> cases{
            {"ssh: Could not resolve hostname gpu1: Name or service not known", LinkStep::Name, "gpu1 cannot be found"},
            {"ssh: connect to host gate port 22: No route to host", LinkStep::Connection, "gate cannot be reached"},
            {"Connection timed out during banner exchange", LinkStep::Connection, "does not answer on port 22"},
            {"channel 0: open failed: administratively prohibited\n", LinkStep::Connection, "prohibited"},
            {"Unable to negotiate with gpu1 port 22: no matching cipher found. Their", LinkStep::Name, "cipher found"},
            {"Banner\nann@gpu1: Permission denied (publickey,password).", LinkStep::Login, "publickey, password"},
            {"Received disconnect: Too many authentication failures", LinkStep::Login, "IdentitiesOnly"}};
        for (const auto& [said, step, part] : cases) {
            const LinkFailure failed = openSshFailure(said, config).value();
            QCOMPARE(failed.step, step);
            VERIFY_CONTAINS(failed.error.detail, part);
        }
    }
};

SIGNALBOX_TEST(OpenSshTextsTest);

} // namespace signalbox::testing

#include "open_ssh_texts_test.moc"
