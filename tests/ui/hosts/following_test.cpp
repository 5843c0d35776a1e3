#include "tests/ui/hosts/remote_window.h"

#include "ui/shell/link_banner.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace signalbox::testing {

class FollowingTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 30'000;

    SshTestbed server_;

    static QString banner(RemoteWindow& ui) { return ui.find<LinkBanner>().messages().join(u'\n'); }

    static void answer(QDialog& dialog, const QString& text) {
        QTest::keyClicks(dialog.findChild<QLineEdit*>(), text);
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
    }

private slots:
    void initTestCase() { REQUIRE_TESTBED(server_); }

    void followsThroughAJumpHostWithOneCode() {
        LogFolder remote;
        LogFolder local;
        remote.write(eventFile("a b"), scalarRecords("loss", 0, 9));
        remote.write(eventFile("other"), scalarRecords("loss", 0, 0));
        local.write(eventFile(), scalarRecords("loss", 0, 99));
        SshTestbed::share(remote.path());
        const LogFolder state;
        RemoteWindow ui(state);
        ui.drop({"sftp://behindcode" + remote.path("a%20b"), local.path()});
        QDialog* dialog = ui.awaitQuestion();
        QVERIFY(dialog);
        QVERIFY(dialog->findChild<QLabel*>("questionText")->text().contains("One-time password"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 100U, 40'000); // The local folder does not wait for the answer.
        answer(*dialog, server_.nextCode());
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 110U, kPatienceMs);

        remote.append(eventFile("a b"), scalarRecords("loss", 10, 14));
        ui.trigger("openAddress");
        ui.type("remoteAddress", "behindcode:" + remote.path("other"));
        QTest::keyClick(&ui.find<QLineEdit>("remoteAddress"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 116U, kPatienceMs);
        QVERIFY(!ui.hosts().questions().current());
    }

    void asksAgainAfterAWrongPasswordAndStoresNone() {
        LogFolder remote;
        remote.write(eventFile(), scalarRecords("loss", 0, 9));
        SshTestbed::share(remote.path());
        const LogFolder state;
        {
            RemoteWindow ui(state);
            ui.drop({"sftp://password:" + server_.password() + "@password" + remote.path()});
            QDialog* dialog = ui.awaitQuestion();
            QVERIFY(dialog);
            answer(*dialog, "wrong");
            dialog = ui.awaitQuestion();
            QVERIFY(dialog);
            QVERIFY(RemoteWindow::textsIn(*dialog).join(u' ').contains("That was refused."));
            answer(*dialog, server_.password());
            QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);
        }
        QVERIFY(state.read("workspace.json").contains(remote.path().toUtf8()));
        QVERIFY(!state.read("workspace.json").contains(server_.password().toUtf8()));
    }

    void trustsAKeyOnlyOnAClick() {
        LogFolder state;
        state.write(eventFile("run"), scalarRecords("loss", 0, 9));
        state.write("known", "");
        SshTestbed::share(state.path());
        server_.overrideClientConfig("StrictHostKeyChecking ask\nUserKnownHostsFile " + state.path("known"));
        const auto restore = qScopeGuard([this] { server_.overrideClientConfig({}); });
        RemoteWindow ui(state);
        ui.drop({"ssh://testbed" + state.path("run")});
        QDialog* dialog = ui.awaitQuestion();
        QVERIFY(dialog);
        QVERIFY(dialog->findChild<QLabel*>("questionText")->text().startsWith("ED25519 SHA256:"));
        QTest::keyClick(dialog, Qt::Key_Return);
        const auto& explanation = *ui.window().metrics().findChild<EmptyState*>();
        QTRY_VERIFY_WITH_TIMEOUT(explanation.content().sentence.contains("was not trusted"), 40'000);
        QVERIFY(state.read("known").isEmpty());
        QCOMPARE(ui.workspace().settings().state().locations.size(), 1U); // The host is no typing error.

        ui.trigger("reload");
        dialog = ui.awaitQuestion();
        QVERIFY(dialog);
        dialog->findChild<QPushButton*>("proceed")->click();
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);
        QVERIFY(state.read("known").contains("ssh-ed25519"));
    }

    void dropsPointsOfTheFormerAddress() {
        const LogFolder state;
        LogFolder remote;
        remote.write(eventFile(), scalarRecords("loss", 0, 9));
        SshTestbed::share(remote.path());
        server_.startProxy();
        server_.proxy("cut");
        RemoteWindow ui(state);
        Profile profile = ui.hosts().profile(ui.add(SshTestbed::profile("testbed")));
        ui.workspace().locations().open(Location::on(profile, remote.path()));
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);
        ui.hosts().monitor(profile.id).host()->disconnect();
        QTRY_VERIFY_WITH_TIMEOUT(banner(ui).startsWith("testbed is disconnected. Its charts are from"), kPatienceMs);

        profile.address = server_.profileViaProxy("testbed").address;
        ui.hosts().save(profile, this, [](const Result<QString>&) {});
        QTRY_VERIFY_WITH_TIMEOUT(ui.phase(profile.id) == LinkState::Phase::Retrying &&
                                     ui.workspace().locations().logs(0).isOffline(),
                                 kPatienceMs);
        QCOMPARE(ui.points(), 0U);
        server_.proxy("up");
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);
    }

    void keepsTheChartsThroughACutAndAnOfflineStart() {
        LogFolder remote;
        remote.write(eventFile("run"), scalarRecords("loss", 0, 9));
        SshTestbed::share(remote.path());
        server_.startProxy();
        const LogFolder state;
        {
            RemoteWindow ui(state);
            ui.add(server_.profileViaProxy("testbed"));
            ui.drop({"ssh://testbed" + remote.path()});
            QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);
            server_.proxy("cut");
            QTRY_VERIFY_WITH_TIMEOUT(banner(ui).contains("Its charts are from"), kPatienceMs);
            QCOMPARE(ui.points(), 10U);
            remote.append(eventFile("run"), scalarRecords("loss", 10, 19));
            server_.proxy("up");
            QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 20U, kPatienceMs);
            QTRY_COMPARE_WITH_TIMEOUT(banner(ui), QString(), 40'000);
        }
        server_.proxy("cut");
        RemoteWindow ui(state);
        QTRY_VERIFY_WITH_TIMEOUT(banner(ui).startsWith("testbed: "), kPatienceMs);
        QCOMPARE(ui.points(), 20U);
        QVERIFY(ui.settle());
        QCOMPARE(ui.tags(), QStringList{"loss"});
        QVERIFY(ui.rows().at(0).startsWith("testbed:/"));
    }
};

SIGNALBOX_TEST(FollowingTest);

} // namespace signalbox::testing

#include "following_test.moc"
