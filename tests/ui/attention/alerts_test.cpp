#include "tests/ui/jobs/jobs_window.h"

#include "core/attention/lookout.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "tests/support/night_logs.h"
#include "ui/attention/news_banner.h"
#include "ui/attention/rules_dialog.h"
#include "ui/attention/run_status_view.h"
#include "ui/shell/link_banner.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/status_cards.h"
#include "ui/widgets/toast.h"

#include <QCheckBox>
#include <QSignalSpy>

namespace signalbox::testing {

class AlertsTest : public QObject {
    Q_OBJECT

    /// The window, at a time that moves only when it is told to.
    struct Watch : JobsWindow {
        explicit Watch(const LogFolder& state, double time = kStartTime) : JobsWindow(state) { setTime(time); }

        void setTime(double time) {
            attention().setClock([time] { return time; });
        }

        [[nodiscard]] bool at(double time) {
            setTime(time);
            return isJudged();
        }

        [[nodiscard]] bool isJudged() {
            return QTest::qWaitFor([this] { return !workspace().locations().isLoading() && attention().isSettled(); },
                                   40'000);
        }

        Attention& attention() { return workspace().attention(); }

        QString keyOf(const QString& run) {
            const auto& items = workspace().runs().items();
            const auto found = std::ranges::find(items, run, [](const RunItem& item) { return item.run->name; });
            return found == items.end() ? QString() : found->run->key;
        }

        QString stateOf(const QString& run) { return idOf(attention().statusOf(keyOf(run)).state); }

        QString listed(const char* list) {
            QStringList lines;
            for (const StatusCards::Card& card : find<StatusCards>(list).cards())
                lines.append(card.title + u' ' + card.status);
            return lines.join(u'|');
        }

        /// The state, the cause and the last line of output, as they are on screen.
        QString shown() {
            const auto& view = find<RunStatusView>();
            const auto* output = view.findChild<QPlainTextEdit*>();
            return view.findChild<Pill*>()->text() + u'|' + view.findChild<QLabel*>("runCause")->text() + u'|' +
                   (output->isVisible() ? output->toPlainText().section(u'\n', -1) : QString());
        }
    };

    /// A window that restores locations may judge them before its clock is set, so it must start at the real time.
    static double secondsAgo(int seconds) { return double(QDateTime::currentSecsSinceEpoch() - seconds); }

private slots:
    void showsTheNightsWorkWithCausesAndLastLines() {
        const double start = secondsAgo(9 * 3600);
        LogFolder logs;
        const LogFolder state;
        for (const char* run : {"done", "hung", "nan", "oom", "version_4711"})
            logRun(logs, run, start);
        {
            Watch evening(state, start);
            QVERIFY(evening.open(logs.path()) && evening.isJudged());
            QCOMPARE(evening.stateOf("hung"), "running");
        }
        const double end = start + 60;
        logPoint(logs, "done", "loss", 10, end, 0.25);
        logPoint(logs, "nan", "loss", 10, end, kNaN);
        writeOutput(logs, "done/train.log", kFinishedOutput, end);
        writeOutput(logs, "hung/nohup.out", "waiting for <b>rank 1\n", end);
        writeOutput(logs, "nan.log", "loss=1\rloss=\x1b[31mnan\n", end);
        writeOutput(logs, "oom/slurm-99.out", kGpuMemoryOutput, end);
        writeOutput(logs, "slurm-4711.out", kPreemptedOutput, end);

        Watch ui(state, start + 9 * 3600);
        auto& banner = ui.find<NewsBanner>();
        AWAIT_EQUAL(banner.messages().value(0).remove("(s)"),
                    "Since you left: 2 failed · 1 diverged · 1 stalled · 1 new best · 1 finished");
        ui.click("Show the list");
        QCOMPARE(ui.listed("newsList"),
                 "oom Failed|version_4711 Failed|nan Diverged|hung Stalled|done New best|done Finished");
        AWAIT(!banner.isVisible());
        QCOMPARE(ui.attention().log().alerts(), Alerts());

        ui.trigger("showRuns");
        for (const auto& [run, expected] :
             {std::pair("done", "^Finished\\|Its output says that training is complete.\\|`Trainer.fit` stopped"),
              {"nan", "^Diverged\\|loss has been NaN since step 10.\\|loss=nan$"},
              {"oom", "^Failed\\|The GPU ran out of memory.*\\|torch.OutOfMemoryError"},
              {"version_4711", "^Failed\\|Slurm preempted it.*\\|slurmstepd.*PREEMPTION"},
              {"hung", "^Stalled\\|It has logged nothing since.*\\|waiting for <b>rank 1$"}}) {
            ui.workspace().runs().select(ui.keyOf(run));
            QTRY_VERIFY2_WITH_TIMEOUT(ui.shown().contains(QRegularExpression(expected)), qPrintable(ui.shown()),
                                      40'000);
        }
    }

    void raisesOneAlertEachAndCallsALostLinkUnknown() {
        const double start = secondsAgo(800);
        SshTestbed server;
        REQUIRE_TESTBED(server);
        server.addProgram("df", "echo 'scratch 1000 990 10 99% /scratch'");
        server.startProxy();
        LogFolder remote;
        const LogFolder state;
        for (const char* run : {"fine", "nan", "silent"})
            logRun(remote, run, start);
        SshTestbed::share(remote.path());
        {
            Watch ui(state, start);
            const QSignalSpy raised(&ui.attention().log(), &AlertLog::raised);
            ui.add(server.profileViaProxy("testbed"));
            ui.drop({"ssh://testbed" + remote.path()});
            AWAIT_EQUAL(ui.stateOf("silent"), "running");
            QVERIFY(ui.at(start + 100));
            logPoint(remote, "nan", "loss", 10, start + 100, kNaN);
            AWAIT_EQUAL(raised.size(), 1);
            logPoint(remote, "fine", "loss", 10, start + 100, 1);
            AWAIT_EQUAL(raised.size(), 2);
            QVERIFY(ui.at(start + 200) && ui.at(start + 310));
            ui.trigger("showAlerts");
            QCOMPARE(ui.listed("alertList"), "silent Stalled|testbed Disk full|nan Diverged");

            server.proxy("cut");
            AWAIT(ui.stateOf("fine") == "unknown" && ui.stateOf("nan") == "unknown");
            AWAIT(ui.shown().startsWith("Unknown|Its host cannot be reached"));
            AWAIT(ui.find<LinkBanner>().messages().value(0).startsWith("testbed is not answering."));
            for (int step = 11; step < 16; ++step) {
                logPoint(remote, "fine", "loss", step, start + 10 + (step - 8) * 100, 1);
                QVERIFY(ui.at(start + 10 + (step - 8) * 100));
            }
            server.proxy("up");
            AWAIT_EQUAL(ui.stateOf("fine"), "running");
            QVERIFY(ui.at(start + 710 + Lookout::kCatchUpSeconds));
            QCOMPARE(raised.size(), 3);
        }
        Watch again(state, start + 800);
        AWAIT_EQUAL(again.stateOf("silent"), "stalled");
        QVERIFY(again.isJudged());
        QCOMPARE(again.attention().log().alerts().size(), 3U);
        QCOMPARE(again.attention().log().news(), Alerts());
    }

    void takesARuleAndLeadsFromItsAlertToTheChart() {
        LogFolder logs;
        const LogFolder state;
        logRun(logs, "a", kStartTime);
        logRun(logs, "b", kStartTime);
        logPoint(logs, "b", "val/score", 9, kStartTime, 0.25);
        Watch ui(state);
        QVERIFY(ui.open(logs.path()) && ui.isJudged());
        ui.trigger("alertRules");
        ui.find<QCheckBox>("alert_disk_full").click();
        ui.find<QPushButton>("addRule").click();
        ui.find<QLineEdit>("ruleTag").setText("val/score");
        ui.type("ruleNumber", "half");
        ui.find<QPushButton>("saveRules").click();
        QVERIFY(ui.find<QLabel>("ruleProblem").text().startsWith("Give a number"));
        ui.type("ruleNumber", "0,5");
        ui.find<QPushButton>("saveRules").click();
        QCOMPARE(ui.attention().log().settings(),
                 (AlertSettings{{Alert::Kind::DiskFull}, {{"val/score", AlertRule::Test::RisesAbove, 0.5}}}));
        QVERIFY(ui.isJudged());

        ui.workspace().runs().setHidden({ui.keyOf("b")}, true);
        ui.workspace().comparison().annotate({ui.keyOf("b")}, [](RunNote& note) { note.archived = true; });
        ui.workspace().runs().search("name = a");
        logPoint(logs, "b", "val/score", 10, kStartTime, 0.75);
        AWAIT_EQUAL(ui.attention().log().unseen(), 1);
        ui.window().activateWindow();
        ui.trigger("showAlerts");
        AWAIT_EQUAL(ui.attention().log().unseen(), 0);
        QCOMPARE(ui.find<QLabel>("alertDetail").text(), "val/score rose above 0.5 at step 10, to 0.75.");
        QVERIFY(ui.find<QLabel>("alertTime").text().contains(logs.path().section(u'/', -1)));
        QTest::keyClick(&ui.find<StatusCards>("alertList"), Qt::Key_Return);
        QCOMPARE(ui.window().page(), Page::Metrics);
        QCOMPARE(ui.workspace().runs().selected(), ui.keyOf("b"));
        AWAIT(ui.tags().contains("val/score"));

        // As a click on a notification does.
        logPoint(logs, "a", "loss", 10, kStartTime, kNaN);
        AWAIT_EQUAL(ui.attention().log().unseen(), 1);
        ui.window().showAlerts({ui.attention().log().alerts().front()});
        QCOMPARE(ui.workspace().runs().selected(), ui.keyOf("a"));
        QCOMPARE(ui.attention().log().unseen(), 0);
    }

    void raisesOneAlertForAFailedJob() {
        ConfigFolders folders(kConfig + std::string("launch: {gpus: 0}\n"));
        folders.project.write("train.py",
                              "import os\ndef handler(context):\n"
                              "    with open(os.environ['SIGNALBOX_RESULT_DIR'] + '/metrics.csv', 'w') as f:\n"
                              "        f.write('step,loss\\n1,2\\n')\n"
                              "    raise RuntimeError('CUDA out of memory.')\n");
        JobsWindow ui(folders);
        Attention& attention = ui.workspace().attention();
        attention.log().configure({{Alert::Kind::DiskFull}, {}});
        Profile local = ui.hosts().profile(kLocalId);
        local.workdir = folders.state.path("work");
        ui.hosts().save(local, this, [](const Result<QString>&) {});
        AWAIT(ui.hosts().profile(kLocalId) == local);
        ui.chooseHost("This computer");
        QVERIFY(ui.launch());
        const auto isFailed = [](const RunStatus& status) { return status.state == RunState::Failed; };
        AWAIT(std::ranges::any_of(attention.statuses(), isFailed) && attention.isSettled());
        ui.trigger("showAlerts");
        AWAIT_EQUAL(ui.find<QLabel>("alertHeadline").text(), "resnet has failed");
        AWAIT(ui.find<QLabel>("runCause").text().startsWith("The GPU ran out of memory."));
        AWAIT(ui.find<QPlainTextEdit>("runOutput").toPlainText().endsWith("CUDA out of memory."));
        QCOMPARE(attention.log().alerts().size(), 1U);
        ui.click("showRunsJob");
        QCOMPARE(ui.window().page(), Page::Jobs);
    }

    void doesNotOfferToHideWhereThereIsNoTray() {
        TestWindow ui;
        ui.trigger("stayInTray");
        QVERIFY(!ui.find<QAction>("stayInTray").isChecked());
        QVERIFY(ui.find<Toast>().accessibleName().startsWith("This desktop has no system tray."));
    }
};

SIGNALBOX_TEST(AlertsTest);

} // namespace signalbox::testing

#include "alerts_test.moc"
