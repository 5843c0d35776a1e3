#include "tests/ui/hosts/remote_window.h"

#include "ui/data/host_choice.h"
#include "ui/hosts/check_panel.h"
#include "ui/hosts/gpu_panel.h"
#include "ui/hosts/host_list.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/pill.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace signalbox::testing {

class HostsPageTest : public QObject {
    Q_OBJECT

    using Phase = LinkState::Phase;
    static constexpr int kPatienceMs = 20'000;

    SshTestbed server_;

    static QStringList names(RemoteWindow& ui) {
        QStringList all;
        for (const Profile& profile : ui.hosts().profiles().all())
            all.append(profile.name);
        return all;
    }

    static QStringList steps(RemoteWindow& ui) {
        QStringList words;
        for (const Pill* pill : ui.find<CheckPanel>().findChildren<Pill*>())
            words.append(pill->text());
        return words;
    }

    static QStringList folders(RemoteWindow& ui) {
        QStringList rows;
        const auto& list = ui.find<QListWidget>("folders");
        for (int row = 0; row < list.count(); ++row)
            rows.append(list.item(row)->text() + u'|' + list.item(row)->data(Qt::AccessibleDescriptionRole).toString());
        return rows;
    }

private slots:
    void initTestCase() { REQUIRE_TESTBED(server_); }

    void dataPageSaysWhyAHostCannotBeReached() {
        const LogFolder state;
        RemoteWindow ui(state);
        Profile profile;
        profile.name = profile.address = "testbed";
        profile.keyFile = state.path("no-such-key");
        const QString id = ui.add(profile);
        ui.trigger("capCache");
        ui.find<HostChoice>("cacheHost").choose(id);
        const auto& empty = ui.find<EmptyState>("noCopies");
        QTRY_VERIFY_WITH_TIMEOUT(empty.content().sentence.contains("no-such-key"), kPatienceMs);
        QCOMPARE(empty.content().action, "Try again");
    }

    void addsEditsDuplicatesAndRemoves() {
        const LogFolder state;
        RemoteWindow ui(state);
        ui.trigger("addHost");
        ui.type("address", "-oProxyCommand=true");
        ui.find<QPushButton>("saveHost").click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("problem").text().contains("not an address"), 40'000);
        ui.type("address", "testbed");
        ui.find<QPushButton>("saveHost").click();
        QTRY_COMPARE_WITH_TIMEOUT(steps(ui), QStringList(5, "OK"), kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<QLineEdit*>("address"), 40'000);

        ui.trigger("duplicateHost");
        ui.type("keyFile", state.path("no-such-key"));
        ui.find<QPushButton>("saveHost").click();
        QTRY_COMPARE_WITH_TIMEOUT(
            steps(ui), (QStringList{"Failed", "Not tried", "Not tried", "Not tried", "Not tried"}), kPatienceMs);
        QVERIFY(ui.find<QLabel>("checkDetail").text().contains("no-such-key"));
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<QLineEdit*>("address"), 40'000);

        ui.trigger("editHost");
        ui.type("name", "mended");
        ui.type("keyFile", "");
        ui.find<QPushButton>("saveHost").click();
        QTRY_COMPARE_WITH_TIMEOUT(steps(ui), QStringList(5, "OK"), kPatienceMs);
        QCOMPARE(names(ui), (QStringList{"local", "testbed", "mended"}));

        ui.trigger("removeHost");
        ui.find<QPushButton>("confirm").click();
        QTRY_COMPARE_WITH_TIMEOUT(names(ui), (QStringList{"local", "testbed"}), 40'000);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<HostList>().count(), 2, 40'000);
        QCOMPARE(HostsFile(state.path("hosts.json")).read()->profiles, ui.hosts().profiles());
    }

    void keepsTheFormWhenACardIsClicked() {
        const LogFolder state;
        RemoteWindow ui(state);
        const QString id = ui.add(SshTestbed::profile("testbed"));
        ui.trigger("addHost");
        ui.type("address", "half");
        ui.clickHost("testbed");
        QVERIFY(ui.find<QLineEdit>("address").isVisible());
        QCOMPARE(ui.phase(id), Phase::Idle);
    }

    void browsesTypedHostAndDismissesIt_data() {
        QTest::addColumn<QString>("typed");
        QTest::newRow("colon") << "testbed:";
        QTest::newRow("port") << "testbed:" + QString::number(server_.port());
    }
    void browsesTypedHostAndDismissesIt() {
        QFETCH(QString, typed);
        const LogFolder state;
        RemoteWindow ui(state);
        ui.trigger("openAddress");
        ui.type("remoteAddress", typed);
        QTest::keyClick(&ui.find<QLineEdit>("remoteAddress"), Qt::Key_Return);
        const QString id = ui.find<HostList>().chosen();
        OpenLocations& locations = ui.workspace().locations();
        QCOMPARE(locations.size(), 0U);
        QTRY_VERIFY_WITH_TIMEOUT(ui.phase(id) == Phase::Connected && ui.window().isUpToDate(), kPatienceMs);
        ui.find<QPushButton>("openRemote").click();
        QCOMPARE(locations.location(0).path, "~");

        ui.trigger("showHosts");
        ui.trigger("connectHost");
        QTRY_COMPARE_WITH_TIMEOUT(ui.phase(id), Phase::Idle, 40'000);
        QCOMPARE(ui.find<HostList>().count(), 2);
        ui.trigger("connectHost");
        locations.close(locations.all()[0]);
        ui.trigger("removeHost");
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<HostList>().count(), 1, 40'000);
    }

    void clearsPassedTestWhenTheHostFallsSilent() {
        server_.startProxy();
        const LogFolder state;
        RemoteWindow ui(state);
        const QString id = ui.add(server_.profileViaProxy("testbed"));
        ui.hosts().monitor(id).test();
        QTRY_VERIFY_WITH_TIMEOUT(ui.hosts().status(id).check.has_value(), kPatienceMs);
        server_.proxy("stall");
        QTRY_COMPARE_WITH_TIMEOUT(ui.phase(id), Phase::Stalled, kPatienceMs);
        QVERIFY(!ui.hosts().status(id).check.has_value());
    }

    void importsOnceAndConnectsToNone() {
        const LogFolder state;
        RemoteWindow ui(state);
        ui.trigger("importHosts");
        QTRY_VERIFY_WITH_TIMEOUT(names(ui).contains("behindcode"), 40'000);
        const QStringList imported = names(ui);
        ui.trigger("importHosts");
        ui.add(SshTestbed::profile("last"));
        QCOMPARE(names(ui), imported + QStringList{"last"});
        for (const Profile& profile : ui.hosts().profiles().all())
            QVERIFY(profile.isLocal() || ui.phase(profile.id) == Phase::Idle);
    }

    void showsGpusAndReconnectsAtTheNextStart() {
        server_.addProgram("nvidia-smi", R"sh(case $1 in
--query-gpu*) printf '%s\n' 'index, uuid, name, memory.total [MiB], memory.used [MiB], utilization.gpu [%]' \
    '0, GPU-a, NVIDIA <b>L4, 24576 MiB, 12288 MiB, 97 %' '1, GPU-b, NVIDIA <b>L4, 24576 MiB, 0 MiB, [N/A]' ;;
*) printf '%s\n' 'gpu_uuid, pid, used_gpu_memory [MiB], process_name' "GPU-a, $PPID, 12000 MiB, /opt/python" ;;
esac)sh");
        const LogFolder state;
        QString id;
        {
            RemoteWindow ui(state);
            id = ui.add(SshTestbed::profile("testbed"));
            ui.trigger("showHosts");
            ui.clickHost("testbed");
            QTRY_VERIFY_WITH_TIMEOUT(RemoteWindow::textsIn(ui.find<GpuPanel>()).contains("97%"), kPatienceMs);
            const QStringList texts = RemoteWindow::textsIn(ui.find<GpuPanel>());
            for (const char* text : {"NVIDIA <b>L4", "12.0 / 24.0 GiB", "testbed (python)", "–", "Free"})
                QVERIFY2(texts.contains(QString::fromUtf8(text)), text);
            QCOMPARE(ui.find<HostList>().currentItem()->data(Qt::AccessibleDescriptionRole).toString(),
                     "Free, Connected · 2 × <b>L4 · 1 free");
        }
        RemoteWindow ui(state);
        QCOMPARE(ui.phase(id), Phase::Idle);
        ui.trigger("showHosts");
        QTRY_COMPARE_WITH_TIMEOUT(ui.phase(id), Phase::Connected, kPatienceMs);
        ui.trigger("connectHost");
        QTRY_COMPARE_WITH_TIMEOUT(ui.phase(id), Phase::Idle, 40'000);
        QVERIFY(!ui.find<GpuPanel>().isVisible());
        QVERIFY(ui.workspace().settings().state().watchedHosts.isEmpty());
    }

    void keepsOpenButtonInViewOfASmallWindow() {
        server_.addProgram("nvidia-smi", R"sh(case $1 in --query-gpu*)
echo "index, uuid, name, memory.total [MiB], memory.used [MiB], utilization.gpu [%]"
for n in 0 1 2 3 4 5 6 7; do echo "$n, GPU-$n, NVIDIA L4, 24576 MiB, 0 MiB, 0 %"; done
esac)sh");
        const LogFolder state;
        RemoteWindow ui(state);
        ui.window().resize(960, 600);
        const QString id = ui.add(SshTestbed::profile("testbed"));
        ui.trigger("showHosts");
        ui.hosts().monitor(id).test();
        QTRY_VERIFY_WITH_TIMEOUT(ui.hosts().status(id).gpus && ui.hosts().status(id).check, kPatienceMs);
        QVERIFY(ui.settle());
        const auto& open = ui.find<QPushButton>("openRemote");
        QTRY_COMPARE_WITH_TIMEOUT(open.visibleRegion().boundingRect(), open.rect(), 40'000);
        QTRY_VERIFY_WITH_TIMEOUT(!RemoteWindow::textsIn(ui.find<GpuPanel>()).contains("NVIDIA L4"), 40'000);
    }

    void browsesMarksAndOpensFavourites() {
        LogFolder logs;
        logs.write(eventFile("run 10"), scalarRecords("loss", 0, 9));
        logs.write(eventFile("run 9/train"), scalarRecords("loss", 0, 4));
        logs.write("data/cats.txt", "no log");
        SshTestbed::share(logs.path());
        const LogFolder state;
        RemoteWindow ui(state);
        const QString id = ui.add(SshTestbed::profile("sftponly"));
        ui.trigger("showHosts");
        ui.clickHost("sftponly");
        QTRY_VERIFY_WITH_TIMEOUT(ui.phase(id) == Phase::Connected && ui.window().isUpToDate(), kPatienceMs);
        ui.type("folderPath", logs.path("missing"));
        QTest::keyClick(&ui.find<QLineEdit>("folderPath"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QLabel>("folderProblem").text(),
                                  "sftponly:" + logs.path("missing") + ": There is no such file or folder.", 40'000);
        ui.type("folderPath", logs.path());
        QTest::keyClick(&ui.find<QLineEdit>("folderPath"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(folders(ui), (QStringList{"data|", "run 9|Logs below", "run 10|Logs"}), 40'000);

        ui.find<QListWidget>("folders").setCurrentRow(1);
        ui.find<QToolButton>("favourite").click();
        QTRY_COMPARE_WITH_TIMEOUT(ui.hosts().profile(id).favourites, QStringList{logs.path("run 9")}, 40'000);
        ui.find<QListWidget>("folders").setCurrentRow(2);
        ui.find<QPushButton>("openRemote").click();
        QCOMPARE(ui.window().page(), Page::Metrics);
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 10U, kPatienceMs);

        ui.trigger("showHosts");
        for (QPushButton* link : ui.window().findChildren<QPushButton*>()) {
            if (link->text().endsWith("/run 9") && link->isVisible())
                link->click();
        }
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 15U, kPatienceMs);

        const auto cached = [&] { return QDir(state.path("cache")).entryList(QDir::Files).size(); };
        QVERIFY(cached() > 0);
        ui.workspace().locations().forgetHost(id);
        ui.trigger("clearCache");
        QTRY_COMPARE_WITH_TIMEOUT(cached(), 0, 40'000);
    }
};

SIGNALBOX_TEST(HostsPageTest);

} // namespace signalbox::testing

#include "hosts_page_test.moc"
