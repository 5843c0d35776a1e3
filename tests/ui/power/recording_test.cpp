#include "tests/ui/power/power_window.h"

#include "tests/ui/hosts/remote_window.h"
#include "ui/power/record_dialog.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>

#include <cmath>

namespace signalbox::testing {

class RecordingTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 30'000;

    LogFolder hardware_;

    int bmc(const QString& verb, const QStringList& more = {}) const {
        return QProcess::execute(SIGNALBOX_TESTBED "/bmc.sh", QStringList{verb, hardware_.path("bmc")} + more);
    }

    /// Of the first line of the chart, or -1.
    static double latestDrawn(PowerWindow& ui) {
        const FramePtr& frame = ui.watts().frame();
        return frame && !frame->curves.empty() ? frame->curves[0]->series().last().value : -1;
    }

    static QPushButton* shownButton(TestWindow& ui, const char* name) {
        const QList<QPushButton*> buttons = ui.window().findChildren<QPushButton*>(name);
        const auto found = std::ranges::find_if(
            buttons, [](const QPushButton* button) { return button->isVisible() && button->isEnabled(); });
        return found == buttons.end() ? nullptr : *found;
    }

private slots:
    void initTestCase() { qputenv("SIGNALBOX_SYSFS", hardware_.path("sys").toUtf8()); }

    void chartsABmcLive_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("sensor");
        QTest::newRow("DCMI") << "dcmi"
                              << "DCMI";
        QTest::newRow("a sensor") << ""
                                  << "Pwr Consumption";
    }

    void chartsABmcLive() {
        if (qgetenv("SIGNALBOX_HAS_FreeIPMI") == "0" && qEnvironmentVariableIsEmpty("CI"))
            QSKIP("Signalbox was built without FreeIPMI.");
        QFETCH(const QString, kind);
        QFETCH(const QString, sensor);
        const int started = bmc("start", {kind});
        if (constexpr int kUnavailable = 77; started == kUnavailable && !qEnvironmentVariableIsSet("CI"))
            QSKIP("There is no BMC simulator.");
        QCOMPARE(started, 0);
        const auto stop = qScopeGuard([this] { bmc("stop"); });
        QCOMPARE(bmc("set", {"300"}), 0);
        LogFolder state;
        state.write(eventFile("run"), scalarRecords("loss", 0, 3));
        PowerWindow ui(state.path("workspace.json"), {}, {state.path("hosts.json"), {}, {}});
        QVERIFY(ui.open(state.path("run")));
        ui.trigger("recordPower");
        QCOMPARE(ui.find<QLineEdit>("recordFolder").text(), state.path("run"));
        ui.find<QLineEdit>("bmc").setText("127.0.0.1:" + hardware_.read("bmc/port").trimmed());
        ui.find<QLineEdit>("bmcUser").setText("tbuser");
        ui.find<QPushButton>("findSensors").click();
        Questions& questions = ui.workspace().hosts().questions();
        const QByteArray password = hardware_.read("bmc/password").trimmed();
        for (const QByteArray& answer : {QByteArray("wrong"), password}) {
            QTRY_VERIFY_WITH_TIMEOUT(questions.current(), kPatienceMs);
            const Questions::Asked asked = questions.current().value_or(Questions::Asked());
            QCOMPARE(asked.question.refusedBefore, answer == password);
            questions.answer(asked.number, Answer{answer});
        }
        QTRY_VERIFY_WITH_TIMEOUT(shownButton(ui, "startRecording"), kPatienceMs);
        for (QCheckBox* gpu : ui.find<RecordDialog>().findChildren<QCheckBox*>())
            gpu->setChecked(false);
        shownButton(ui, "startRecording")->click();

        QTRY_COMPARE_WITH_TIMEOUT(latestDrawn(ui), 300, kPatienceMs);
        QCOMPARE(ui.watts().frame()->content().lines[0].label, sensor);
        QCOMPARE(bmc("set", {"520"}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(latestDrawn(ui), 520, kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().value(0), "Now: 520 W, Whole node", 40'000);
        QCOMPARE(bmc("stop"), 0);
        QTRY_VERIFY_WITH_TIMEOUT(std::isnan(latestDrawn(ui)), kPatienceMs);
        QCOMPARE(bmc("start", {kind}), 0);
        QTRY_COMPARE_WITH_TIMEOUT(latestDrawn(ui), 520, kPatienceMs);

        QVERIFY(!ui.window().close());
        ui.find<QMessageBox>().button(QMessageBox::Cancel)->click();
        // Other tests may be recording on this computer too.
        const std::vector<Recordings::Running>& running = ui.workspace().recordings().running();
        const auto own = std::ranges::find_if(running, [](const auto& one) { return one.own != nullptr; });
        QList<QPushButton*> stops = ui.window().findChildren<QPushButton*>("stopRecording");
        stops.removeIf([](const QPushButton* button) { return !button->isVisible(); });
        stops.at(own - running.begin())->click();
        QVERIFY(std::ranges::none_of(ui.workspace().recordings().running(),
                                     [](const auto& one) { return one.own != nullptr; }));
        QVERIFY(state.read("hosts.json").contains("tbuser"));
        QVERIFY(!state.read("hosts.json").contains(password));
    }

    void recordsTheChosenGpuOfAHostAndFindsItAgain() {
        const SshTestbed server({"SetEnv SIGNALBOX_SYSFS=" + hardware_.path("sys")});
        REQUIRE_TESTBED(server);
        server.addProgram(
            "nvidia-smi",
            R"sh(printf '%s\n' 'index, uuid, name, power.draw [W]' '0, GPU-a, L4, 70.00 W' '1, GPU-b, L4, 55.00 W')sh");
        const LogFolder state;
        const auto tags = [](RemoteWindow& ui) {
            QStringList all;
            for (const RunItem& item : ui.workspace().runs().items()) {
                for (const SeriesPtr& series : item.run->series)
                    all.append(series->tag);
            }
            return all;
        };
        size_t points = 0;
        {
            RemoteWindow ui(state);
            // Never our own account, whose recordings this computer would list as its own.
            const QString id = ui.add(SshTestbed::profile("colleague"));
            ui.trigger("showHosts");
            ui.clickHost("colleague");
            QTRY_COMPARE_WITH_TIMEOUT(ui.phase(id), LinkState::Phase::Connected, kPatienceMs);
            ui.trigger("recordOnHost");
            QTRY_VERIFY_WITH_TIMEOUT(shownButton(ui, "startRecording"), kPatienceMs);
            for (QCheckBox* box : ui.find<RecordDialog>().findChildren<QCheckBox*>())
                box->setChecked(box->text() == "GPU 1 · L4 · 55.0 W");
            shownButton(ui, "startRecording")->click();
            QTRY_COMPARE_WITH_TIMEOUT(tags(ui), QStringList{"power/gpu/gpu1"}, kPatienceMs);
            QCOMPARE(ui.window().page(), Page::Power);
            points = ui.points();
        }
        RemoteWindow ui(state);
        ui.trigger("showPower");
        QTRY_VERIFY_WITH_TIMEOUT(ui.points() > points + 1, kPatienceMs);
        const auto onHost = [&] {
            const auto& running = ui.workspace().recordings().running();
            const auto found = std::ranges::find_if(running, [](const auto& one) { return one.host != kLocalId; });
            return found == running.end() ? Recordings::Running() : *found;
        };
        QTRY_VERIFY_WITH_TIMEOUT(onHost().info.folder.startsWith("~/signalbox/power/"), kPatienceMs);
        const std::shared_ptr<Host> host = ui.hosts().monitor(onHost().host).host();
        ui.workspace().recordings().stop(onHost().info.id);
        QTRY_VERIFY_WITH_TIMEOUT(HostRecorder(*host, {}).list() == std::vector<RecordingInfo>(), kPatienceMs);
    }
};

SIGNALBOX_TEST(RecordingTest);

} // namespace signalbox::testing

#include "recording_test.moc"
