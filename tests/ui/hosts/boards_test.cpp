#include "tests/ui/hosts/remote_window.h"

#include "ui/hosts/board_panel.h"
#include "ui/hosts/hosts_page.h"
#include "ui/widgets/pill.h"

#include <QCompleter>
#include <QDesktopServices>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QToolButton>

namespace signalbox::testing {

class BoardsTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;

    QString python_ = qEnvironmentVariable("SIGNALBOX_TENSORBOARD_PYTHON");
    QUrl browsed_;

    /// The status after any redirection, and where that has led.
    [[nodiscard]] QString visit(const QUrl& url) const {
        QProcess client;
        client.start(python_, {"-c",
                               "import sys, urllib.request as r\n"
                               "try: answer = r.build_opener(r.ProxyHandler({})).open(sys.argv[1])\n"
                               "except r.HTTPError as error: answer = error\n"
                               "print(answer.status, answer.url, end='')",
                               url.toString()});
        client.waitForFinished();
        return client.readAllStandardOutput();
    }

    static QString state(RemoteWindow& ui) { return ui.find<Pill>("boardState").text(); }

    void setUpThisComputer(RemoteWindow& ui, const LogFolder& folder) const {
        Profile local = ui.hosts().profile(kLocalId);
        local.workdir = folder.path("work");
        local.setup = "export PATH='" + python_.section(u'/', 0, -2) + "':$PATH";
        ui.hosts().save(local, &ui.window(), [](const Result<QString>&) {});
        QTRY_COMPARE_WITH_TIMEOUT(ui.hosts().profile(kLocalId).workdir, local.workdir, 40'000);
    }

public slots:
    void browse(const QUrl& url) { browsed_ = url; }

private slots:
    void centresTheEmptyStateAndOffersOpenFolders() {
        LogFolder folder;
        folder.write(eventFile("logs"), scalarRecords("loss", 0, 3));
        RemoteWindow ui(folder);
        setUpThisComputer(ui, folder);
        QVERIFY(ui.open(folder.path("logs")));
        ui.trigger("showBoards");
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<BoardPanel>().width(), ui.find<HostsPage>().width(), kPatienceMs);
        ui.trigger("newBoard");
        QVERIFY(ui.find<QListWidget>("boardList").isVisible());
        auto& logdir = ui.find<QLineEdit>("boardLogdir");
        QCOMPARE(ui.window().focusWidget(), &logdir);
        QCOMPARE(logdir.completer()->model()->index(0, 0).data().toString(), folder.path("logs"));
        QTest::keyClick(&logdir, Qt::Key_Escape);
        QVERIFY(!ui.find<QListWidget>("boardList").isVisible());
    }

    void groupsHostsByRegionAndChecksTheForm() {
        const LogFolder folder;
        RemoteWindow ui(folder);
        setUpThisComputer(ui, folder);
        for (const auto& [name, region] : {std::pair("b", "West"), {"c", "East"}, {"a", "West"}}) {
            Profile profile;
            profile.name = name;
            profile.address = "127.0.0.1"; // Only a host that is picked gets connected.
            profile.region = region;
            ui.add(profile);
        }
        ui.trigger("newBoard");
        QMenu& hosts = *ui.find<QPushButton>("boardHost").menu();
        emit hosts.aboutToShow();
        QStringList rows;
        for (const QAction* action : hosts.actions())
            rows.append(action->text().section(u'\t', 0, 0));
        QCOMPARE(rows, (QStringList{"This computer", "", "East", "c", "", "West", "b", "a"}));

        auto& name = ui.find<QLineEdit>("boardName");
        QCOMPARE(name.text(), "tensorboard-1");
        QTest::keyClicks(&name, "-A_b/ 2");
        QCOMPARE(name.text(), "tensorboard-1-a-b-2");
        const auto problem = [&] {
            ui.find<QPushButton>("startBoard").click();
            return ui.find<QLabel>("boardProblem").text();
        };
        QVERIFY(problem().contains("Give the log dir"));
        ui.type("boardLogdir", "logs");
        ui.type("boardStopAt", "noon");
        QVERIFY(problem().contains("not a time of day"));
        QVERIFY(ui.find<QLineEdit>("boardStopAt").property("error").toBool());
        ui.type("boardStopAt", "12:00");
        ui.find<QPushButton>("addBucket").click();
        ui.type("bucketUrl", "nowhere");
        QVERIFY(problem().contains("nowhere"));
        ui.find<QToolButton>("dropRow").click();
        ui.find<QPushButton>("boardShared").click();
        QVERIFY(problem().contains("needs a shared folder"));
    }

    void failsIsMendedOpensAndIsRemoved() {
        if (python_.isEmpty())
            QSKIP("TensorBoard is not installed.");
        const LogFolder folder;
        RemoteWindow ui(folder);
        setUpThisComputer(ui, folder);
        ui.trigger("newBoard");
        ui.type("boardLogdir", folder.path("."));
        ui.trigger("reload_interval");
        ui.type("reload_interval", "soon");
        ui.find<QPushButton>("startBoard").click();
        QTRY_COMPARE_WITH_TIMEOUT(state(ui), "Failed", kPatienceMs);
        QVERIFY(ui.find<QPlainTextEdit>("boardOutput").toPlainText().contains("argument --reload_interval"));

        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<QLineEdit*>("boardName"), 40'000);
        ui.trigger("editBoard");
        QCOMPARE(ui.find<QLineEdit>("reload_interval").text(), "soon");
        ui.type("reload_interval", "5");
        ui.find<QPushButton>("startBoard").click();
        const auto& url = ui.find<QLineEdit>("boardUrl");
        QTRY_VERIFY_WITH_TIMEOUT(!url.text().isEmpty(), kPatienceMs);
        QCOMPARE(state(ui), "Connected");

        QDesktopServices::setUrlHandler("http", this, "browse");
        ui.trigger("openBoard");
        QDesktopServices::unsetUrlHandler("http");
        QVERIFY(!browsed_.toString().contains(QUrl(url.text()).path()));
        QCOMPARE(visit(browsed_), "200 " + url.text());
        QCOMPARE(visit(browsed_), "403 " + browsed_.toString());

        ui.trigger("stopBoard");
        QTRY_COMPARE_WITH_TIMEOUT(state(ui), "Stopped", kPatienceMs);
        QVERIFY(url.text().isEmpty());
        ui.trigger("removeBoard");
        ui.find<QPushButton>("confirm").click();
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QListWidget>("boardList").count(), 0, kPatienceMs);
    }
};

SIGNALBOX_TEST(BoardsTest);

} // namespace signalbox::testing

#include "boards_test.moc"
