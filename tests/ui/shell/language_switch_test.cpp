#include "tests/ui/jobs/jobs_window.h"
#include "tests/ui/shell/visible_text.h"

#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/views.h"
#include "ui/hosts/host_editor.h"
#include "ui/metrics/chart_board.h"
#include "ui/shell/language.h"

#include <QDateTime>
#include <QFileDialog>
#include <QPointer>

#include <set>

namespace signalbox::testing {

/// What stays, and what follows, when the language changes.
class LanguageSwitchTest : public QObject {
    Q_OBJECT

    void switchTo(const QString& language) {
        const QPointer<MainWindow> old = &ui_->window();
        if (ui_->workspace().settings().state().language == language)
            return;
        ui_->workspace().settings().set(&WorkspaceState::language, language);
        AWAIT(!old);
    }

    ConfigFolders folders_{"name: net_1\nhandler: train:handler\nimage: none\nlaunch: {gpus: 0}\n"};
    LogFolder logs_;
    std::unique_ptr<JobsWindow> ui_;

private slots:
    void initTestCase() {
        for (const QString run : {"run_1", "run_2"})
            logs_.write(eventFile("logs/" + run), scalarRecords("train/loss", 0, 600, kStartTime, [](int64_t step) {
                                                      return 1.5 / double(step + 1);
                                                  }) + scalarRecords("val/loss", 0, 600));
        logs_.write("ssh_config", "ProxyCommand false\n");
        qputenv("SIGNALBOX_SSH_CONFIG", logs_.path("ssh_config").toUtf8());
        logs_.write("set_1/labels.csv", "1,2\n");
        folders_.project.write("train.py", "def handler(context):\n    print(1)\n");
        ui_ = std::make_unique<JobsWindow>(folders_);
        Profile local = ui_->hosts().profile(kLocalId);
        local.workdir = logs_.path("work_1");
        ui_->hosts().save(local, &ui_->window(), [](const Result<QString>&) {});
        AWAIT(ui_->hosts().profile(kLocalId).workdir == local.workdir);
        ui_->chooseHost("This computer");
        QVERIFY(ui_->open(logs_.path("logs")));
        ui_->workspace().runs().select("local:" + logs_.path("logs/run_1"));
        ui_->editor().changeTo(ui_->text() + "# unsaved\n");
    }

    void cleanupTestCase() {
        switchTo("en");
        ui_.reset();
    }

    void writesTheSameFilesInEveryLanguage() {
        ui_->workspace().settings().edit([](WorkspaceState& state) { state.charts.smoothing = 0.75; });
        std::set<QByteArray> csvs;
        std::set<QByteArray> views;
        for (const QString& language : Language::codes()) {
            switchTo(language);
            int saved = 0;
            const QObject here;
            connect(&ui_->workspace(), &Workspace::saved, &here, [&saved] { ++saved; });
            ui_->workspace().saveCsv(logs_.path("points.csv"), [](const QString&) { return true; });
            ui_->workspace().views().saveFile(logs_.path("a.signalbox-view"));
            AWAIT_EQUAL(saved, 2);
            csvs.insert(logs_.read("points.csv"));
            views.insert(logs_.read("a.signalbox-view"));
        }
        QCOMPARE(csvs.size(), 1U);
        QCOMPARE(views.size(), 1U);
        QVERIFY(csvs.begin()->contains(",0.75\n"));
        QVERIFY(views.begin()->contains("\"smoothing\": 0.75"));
    }

    void keepsThePageTheTextAndTheSelection() {
        ui_->trigger("showConfig");
        ui_->click("uploadTab");
        ui_->selectText("handler");
        const QString text = ui_->text();
        const int cursor = ui_->editor().textCursor().position();
        switchTo("ru");
        QCOMPARE(ui_->window().page(), Page::Config);
        QCOMPARE(ui_->text(), text);
        QVERIFY(ui_->file().isModified());
        QCOMPARE(ui_->editor().textCursor().position(), cursor);
        QCOMPARE(ui_->editor().textCursor().selectedText(), "handler");
        QVERIFY(ui_->find<QPushButton>("uploadTab").isChecked());
        QCOMPARE(ui_->find<RunView>().currentIndex().data().toString(), "run_1");
    }

    void plansTheLaunchAnew() {
        switchTo("en");
        ui_->trigger("launchConfig");
        AWAIT(ui_->canLaunch() && !ui_->planned("Folder").isEmpty());
        switchTo("ru");
        AWAIT(ui_->canLaunch() && ui_->planned("Folder").isEmpty());
    }

    void keepsTheUndoHistory() {
        switchTo("en");
        ui_->trigger("showConfig");
        const QString text = ui_->text();
        for (const char* more : {"# 1\n", "# 2\n"})
            ui_->editor().changeTo(ui_->text() + more);
        ui_->trigger("undo");
        switchTo("nl");
        QCOMPARE(ui_->file().text(), text + "# 1\n");
        ui_->trigger("redo");
        QCOMPARE(ui_->file().text(), text + "# 1\n# 2\n");
        ui_->trigger("undo");
        ui_->trigger("undo");
        QCOMPARE(ui_->file().text(), text);
    }

    void keepsTheZoomAndTheHostForm() {
        switchTo("en");
        ui_->window().resize(960, 600);
        ui_->trigger("addHost");
        ui_->type("address", "lab@127.0.0.1");
        ui_->trigger("showMetrics");
        const Zoom zoom{Interval{100, 200}, {}};
        ui_->find<ChartBoard>().setZoom("train/loss", zoom);
        ui_->find<ChartBoard>().toggleFullSize("train/loss");
        switchTo("pt");
        QCOMPARE(ui_->window().page(), Page::Metrics);
        QVERIFY(ui_->find<ChartBoard>().zoomOf("train/loss") == zoom);
        AWAIT_EQUAL(ui_->tags(), QStringList{"train/loss"});
        ui_->trigger("showHosts");
        QCOMPARE(ui_->find<HostEditor>().draft().address, "lab@127.0.0.1");
        const auto& save = ui_->find<QPushButton>("saveHost");
        AWAIT(save.visibleRegion().boundingRect().size() == save.size());
    }

    void datesFilesInTheWindowsLanguage() {
        switchTo("ja");
        QFileDialog dialog(&ui_->window(), {}, logs_.path("set_1"));
        dialog.setViewMode(QFileDialog::Detail);
        dialog.show();
        const QString date =
            QLocale("ja").toString(QFileInfo(logs_.path("set_1/labels.csv")).lastModified(), QLocale::ShortFormat);
        AWAIT(std::ranges::count(textsIn(dialog), date, &Sighting::text) == 1);
    }

    void wordsAnOldAlertAnew() {
        switchTo("en");
        Alert alert{Alert::Kind::Diverged, "one"};
        alert.detail = Explanation(Explanation::Says::NanSince, QString("loss"), 12'000);
        ui_->workspace().attention().log().raise({alert});
        switchTo("nl");
        ui_->trigger("showAlerts");
        AWAIT_EQUAL(ui_->find<QLabel>("alertDetail").text(), "loss is NaN sinds stap 12.000.");
    }

    void namesTheEnterKeyAsKeyboardsDo() {
        for (const char* language : {"ru", "en"}) {
            switchTo(language);
            QCOMPARE(ui_->find<QAction>("fullSize").shortcut().toString(QKeySequence::NativeText), "Ctrl+Enter");
        }
    }
};

SIGNALBOX_TEST(LanguageSwitchTest);

} // namespace signalbox::testing

#include "language_switch_test.moc"
