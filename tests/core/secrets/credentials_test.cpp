#include "tests/core/test_hosts.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

using Outcome = Credentials::Outcome;

const Question kPassword{Question::Kind::Password, "ann@gpu1", {}};
const Question kPassphrase{Question::Kind::Passphrase, "/keys/a", {}};
const Question kCode{Question::Kind::Code, "ann@gpu1", "Code:"};
const QString kPasswordKey = "ssh password ann@gpu1";

struct Logins {
    explicit Logins(const QStringList& answers, bool remember = false)
        : user(std::make_shared<ScriptedPrompter>(answers, remember)) {}

    /// One login with these questions. Gives what was sent.
    QString sent(const std::vector<Question>& questions, Outcome outcome = Outcome::Accepted) {
        QStringList answers;
        credentials.beginLogin("box");
        for (const Question& question : questions)
            answers.append(credentials.answer(question, 0, [] { return false; }).value_or("nothing"));
        credentials.endLogin(outcome);
        return answers.join(u' ');
    }

    std::shared_ptr<ScriptedPrompter> user;
    std::shared_ptr<MemoryKeychain> keychain = std::make_shared<MemoryKeychain>();
    Credentials credentials{user, keychain};
};

} // namespace

class CredentialsTest : public QObject {
    Q_OBJECT

private slots:
    void storesOnlyWhatWasAccepted() {
        Logins logins({"cut", "wrong", "right"}, true);
        QCOMPARE(logins.sent({kPassword}, Outcome::Broken), "cut");
        QVERIFY(logins.keychain->secrets.isEmpty());
        QCOMPARE(logins.sent({kPassword, kPassword}), "wrong right");
        QCOMPARE(logins.keychain->secrets.value(kPasswordKey), "right");
        QVERIFY(!logins.credentials.needsUser());
        QCOMPARE(logins.sent({kPassword}), "right");
        QVERIFY(logins.credentials.canRepeat());
        QCOMPARE(logins.user->questions()[0].host, "box");
    }

    void neverKeepsCodes() {
        Logins logins({"1", "2"}, true);
        QCOMPARE(logins.sent({kCode}), "1");
        QVERIFY(logins.credentials.usedCode() && !logins.credentials.canRepeat());
        QVERIFY(logins.credentials.needsUser());
        QCOMPARE(logins.sent({kCode}), "2");
        QVERIFY(logins.keychain->secrets.isEmpty() && !logins.user->questions()[0].canRemember);
    }

    void givesPasswordOnlyToItsAccount() {
        Logins logins({});
        logins.keychain->secrets[kPasswordKey] = "stored";
        QCOMPARE(logins.sent({{Question::Kind::Password, "ann@gate", {}}, {Question::Kind::Password, {}, {}}, kCode}),
                 "nothing nothing nothing");
    }

    void neverResendsRefusedPasswordThatCannotBeRemoved() {
        Logins logins({});
        logins.keychain->secrets[kPasswordKey] = "stale";
        logins.keychain->readOnly = true;
        QCOMPARE(logins.sent({kPassword}, Outcome::Refused), "stale");
        QCOMPARE(logins.sent({kPassword}), "nothing");
    }

    void keepsStoredPasswordAfterCutButDoesNotRetryIt() {
        Logins logins({});
        logins.keychain->secrets[kPasswordKey] = "stored";
        QCOMPARE(logins.sent({kPassword}, Outcome::Broken), "stored");
        QVERIFY(!logins.credentials.canRepeat());
        QCOMPARE(logins.sent({kPassword}), "stored");
    }

    void offersToRememberOnlyWithUsableKeychain() {
        Logins logins({"a", "b"});
        logins.sent({kPassword});
        logins.keychain->locked = true;
        logins.sent({kPassphrase});
        QVERIFY(logins.user->questions()[0].canRemember && !logins.user->questions()[1].canRemember);
    }

    void asksOnceForPassphraseThatTwoProcessesNeed() {
        Logins logins({"secret"});
        logins.credentials.beginLogin("box");
        for (const int process : {1, 2})
            QCOMPARE(logins.credentials.answer(kPassphrase, process, [] { return false; }).value_or(""), "secret");
        QCOMPARE(logins.user->asked(), "passphrase");
    }
};

SIGNALBOX_TEST(CredentialsTest);

} // namespace signalbox::testing

#include "credentials_test.moc"
