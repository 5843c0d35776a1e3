#include "tests/ui/hosts/remote_window.h"

#include "core/workspace/views.h"
#include "tests/support/ssh_testbed.h"
#include "ui/shell/problem_banner.h"
#include "ui/widgets/panel_dialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace signalbox::testing {

class ViewsTest : public QObject {
    Q_OBJECT

    static void writeTwoFolders(LogFolder& logs) {
        for (const char* run : {"one/a", "one/b", "two/c"})
            logs.write(eventFile(run), valueRecords("loss", {1, 2}) + valueRecords("lr", {1, 2}));
    }

    static void answer(TestWindow& ui, const QString& button) {
        ui.find<PanelDialog>().findChild<QPushButton*>(button)->click();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    static void name(TestWindow& ui, const QString& text) {
        ui.find<QLineEdit>("viewName").setText(text);
        answer(ui, "confirm");
    }

    static void pick(TestWindow& ui, const QString& menu, const QString& text) {
        QCoreApplication::sendPostedEvents();
        const QList<QAction*> entries = ui.find<QMenu>(menu).actions();
        const auto found = std::ranges::find(entries, text, &QAction::text);
        QVERIFY2(found != entries.end(), qUtf8Printable(text));
        (*found)->trigger();
        QCoreApplication::sendPostedEvents();
    }

    static void saveFile(TestWindow& ui, const QString& path) {
        ui.trigger("saveViewFile");
        ui.choosePath(path);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path + ".signalbox-view"), 40'000);
    }

private slots:
    void switchesBetweenViewsAfterARestart() {
        LogFolder logs;
        writeTwoFolders(logs);
        const LogFolder state;
        {
            TestWindow ui(state.path("workspace.json"));
            QVERIFY(ui.open(logs.path("one")));
            QTest::keyClicks(&ui.find<QLineEdit>("tagSearch"), "loss");
            QTest::keyClicks(&ui.find<QLineEdit>("runSearch"), "^b");
            QTRY_COMPARE_WITH_TIMEOUT(ui.workspace().runs().shown().size(), 1U, 40'000);
            ui.trigger("logY");
            ui.trigger("saveView");
            name(ui, "R&D");
            ui.find<QLineEdit>("tagSearch").clear();
            ui.find<QLineEdit>("runSearch").clear();
            QTRY_COMPARE_WITH_TIMEOUT(ui.workspace().runs().shown().size(), 2U, 40'000);
            ui.trigger("logY");
            ui.workspace().locations().close(Location::local(logs.path("one")));
            QVERIFY(ui.open(logs.path("two")));
        }
        TestWindow ui(state.path("workspace.json"));
        QVERIFY(ui.settle());
        pick(ui, "views", "R&&D");
        QVERIFY(ui.settle());
        QCOMPARE(ui.workspace().locations().all(), std::vector{Location::local(logs.path("one"))});
        QCOMPARE(ui.find<QLineEdit>("tagSearch").text(), "loss");
        QCOMPARE(ui.find<QLineEdit>("runSearch").text(), "^b");
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"loss"}, 40'000);
        QTRY_COMPARE_WITH_TIMEOUT(ui.chart("loss").frame()->content().lines.size(), 1U, 40'000);
        QVERIFY(ui.chart("loss").frame()->content().logY);

        ui.trigger("previousView");
        QVERIFY(ui.settle());
        QCOMPARE(ui.workspace().locations().all(), std::vector{Location::local(logs.path("two"))});
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), (QStringList{"loss", "lr"}), 40'000);
    }

    void renamesAndRemovesWithoutLosingAnotherWindowsViews() {
        const LogFolder state;
        {
            TestWindow ui(state.path("workspace.json"));
            TestWindow(state.path("workspace.json")).workspace().views().save("theirs");
            ui.workspace().views().save("first");
            ui.workspace().views().save("second");
            pick(ui, "renameView", "first");
            ui.find<QLineEdit>("viewName").setText("second");
            QCOMPARE(ui.find<QPushButton>("confirm").text(), "Replace");
            name(ui, " third ");
            pick(ui, "removeView", "second");
            answer(ui, "confirm");
        }
        TestWindow ui(state.path("workspace.json"));
        QStringList names;
        for (const View& view : ui.workspace().views().all())
            names.append(view.name);
        QCOMPARE(names, (QStringList{"theirs", "third"}));
    }

    void tellsAColleagueNothingOfWhatIsClosed() {
        LogFolder logs;
        writeTwoFolders(logs);
        {
            TestWindow ui;
            QVERIFY(ui.open(logs.path("two")));
            ui.workspace().runs().select("local:" + logs.path("two/c"));
            ui.workspace().locations().close(Location::local(logs.path("two")));
            QVERIFY(ui.open(logs.path("one")));
            ui.workspace().runs().rename("local:" + logs.path("one/a"), "best");
            saveFile(ui, logs.path("night"));
        }
        QVERIFY(!logs.read("night.signalbox-view").contains("/two"));
        TestWindow colleague;
        colleague.drop({logs.path("night.signalbox-view")});
        QTRY_VERIFY_WITH_TIMEOUT(colleague.rows().contains("best"), 40'000);
        QVERIFY(colleague.workspace().views().named("night"));
    }

    void connectsOnlyWithConsent() {
        SshTestbed node;
        REQUIRE_TESTBED(node);
        node.startProxy();
        LogFolder logs;
        writeTwoFolders(logs);
        SshTestbed::share(logs.path());
        const QString file = logs.path("both.signalbox-view");
        const Profile host = node.profileViaProxy("testbed");
        const Location remote = Location::on(*Profiles().lookUp(host.address), logs.path("two"));
        const View view{"both", {Location::local(logs.path("one")), remote}, {}};
        logs.write("both.signalbox-view", view.toFile({}).toStdString());
        const LogFolder state;
        RemoteWindow ui(state);
        ui.add(host);
        const auto offer = [&] {
            ui.drop({file});
            QTRY_VERIFY_WITH_TIMEOUT(ui.window().findChild<PanelDialog*>(), 40'000);
            QVERIFY(ui.find<QPlainTextEdit>("viewPlaces").toPlainText().endsWith("/two"));
        };
        offer();
        QTest::keyClick(&ui.find<PanelDialog>(), Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<PanelDialog*>(), 40'000);
        QVERIFY(ui.workspace().locations().size() == 0 && ui.workspace().views().all().empty());

        offer();
        answer(ui, "leaveOut");
        pick(ui, "views", "both");
        QVERIFY(ui.settle());
        QCOMPARE(ui.workspace().runs().items().size(), 2U);
        QCOMPARE(node.traffic().connections, 0);

        offer();
        answer(ui, "confirm");
        QTRY_COMPARE_WITH_TIMEOUT(ui.workspace().runs().items().size(), 3U, 40'000);
    }
};

SIGNALBOX_TEST(ViewsTest);

} // namespace signalbox::testing

#include "views_test.moc"
