#include "tests/ui/jobs/jobs_window.h"

#include "ui/jobs/file_browser.h"

#include <QInputDialog>
#include <QScrollBar>
#include <QTextBlock>

namespace signalbox::testing {

/// What can be seen of a job on this computer, and done with it.
class JobsPageTest : public QObject {
    Q_OBJECT

    struct Project : ConfigFolders {
        explicit Project(const std::string& body) : ConfigFolders(kConfig + std::string("launch: {gpus: 0}\n")) {
            project.write("train.py", "import os, sys\ndef handler(context):\n"
                                      "    result = os.environ['SIGNALBOX_RESULT_DIR']\n    " +
                                          body + "\n");
        }
    };

    static bool runHere(JobsWindow& ui, const Project& folders) {
        Profile local = ui.hosts().profile(kLocalId);
        local.workdir = folders.state.path("work");
        bool saved = false;
        ui.hosts().save(local, &ui.window(), [&](const Result<QString>& id) { saved = id.has_value(); });
        if (!QTest::qWaitFor([&] { return saved; }, 20'000))
            return false;
        ui.chooseHost("This computer");
        return ui.launch() && QTest::qWaitFor([&] { return ui.jobs().at(0).isFinished(); }, 60'000);
    }

    static QStringList files(JobsWindow& ui) {
        QStringList names;
        for (QTreeWidgetItemIterator row(&ui.find<QTreeWidget>("jobFiles")); *row; ++row)
            names.append((*row)->text(0));
        return names;
    }

private slots:
    void showsOutputAsATerminalWouldAndWhyItStopped() {
        const Project folders(R"(sys.stdout.buffer.write(b'\x1b[31mred\x1b[0m <b>\n10%\r100%\nbad \xff\n'); 1 / 0)");
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        QCOMPARE(ui.states(), "Failed");
        QCOMPARE(ui.explanation(), "Python raised an exception. ZeroDivisionError: division by zero");
        AWAIT(ui.output().startsWith("red <b>\n100%\nbad \uFFFD\nTraceback"));
        const QTextBlock first = ui.find<QPlainTextEdit>("jobOutput").document()->firstBlock();
        QCOMPARE(first.textFormats().front().format.foreground().color(), Theme::current().error);
    }

    void pagesAndSearchesAGigabyte() {
        // The hole takes no room on the disk.
        const Project folders(R"(print('first Needle', flush=True); os.ftruncate(1, 1 << 30); print('\nlast line'))");
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        AWAIT(ui.output().endsWith("last line\n"));
        QVERIFY(!ui.output().contains("Needle"));
        ui.trigger("findInOutput");
        ui.type("findText", "needle");
        AWAIT(ui.output().startsWith("first Needle"));
        QCOMPARE(ui.find<QPlainTextEdit>("jobOutput").extraSelections().value(0).cursor.selectedText(), "Needle");
        ui.click("endOfOutput");
        AWAIT(ui.output().endsWith("last line\n"));
    }

    void browsesUploadsAndDownloads() {
        const Project folders(R"(open(result + '/model.bin', 'w').write('weights'))");
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        ui.click("filesTab");
        AWAIT(files(ui).contains("model.bin"));

        LogFolder here;
        here.write("notes/a.txt", "mine");
        ui.drop({here.path("notes")}, &ui.find<FileBrowser>());
        AWAIT(files(ui).contains("notes"));
        ui.find<QPushButton>("newFolder").click();
        ui.find<QInputDialog>().setTextValue("a $b");
        ui.find<QInputDialog>().accept();
        AWAIT(files(ui).contains("a $b"));

        here.write("got/model.bin", "older");
        ui.find<QTreeWidget>("jobFiles").findItems("model.bin", Qt::MatchExactly).at(0)->setSelected(true);
        ui.find<QPushButton>("downloadFiles").click();
        ui.chooseFile(here.path("got"));
        AWAIT(ui.find<QLabel>("transferProblem").isVisible());
        QCOMPARE(here.read("got/model.bin"), "older");
        ui.click("Replace existing files");
        AWAIT_EQUAL(here.read("got/model.bin"), "weights");

        AWAIT(ui.workspace().transfers().isIdle());
        here.write("notes/a.txt", "changed");
        here.write("notes/b.txt", "new");
        ui.drop({here.path("notes")}, &ui.find<FileBrowser>());
        AWAIT(ui.find<QPushButton>("skipExisting").isVisible());
        ui.click("skipExisting");
        AWAIT(ui.workspace().transfers().isIdle());
        const QString notes = "work/jobs/" + ui.jobs().at(0).id + "/result/notes/";
        QCOMPARE(folders.state.read(notes + "a.txt"), "mine");
        QCOMPARE(folders.state.read(notes + "b.txt"), "new");
    }

    void chartsLogsInAnOutputFolderOfItsOwn() {
        Project folders(R"(open(os.environ['SIGNALBOX_OUTPUT_NEW'] + '/metrics.csv', 'w').write('step,loss\n1,7\n'))");
        folders.state.write(eventFile("old"), scalarRecords("loss", 0, 3));
        const QString launch = QString("launch: {gpus: 0, outputs: {NEW: %1, OLD: %2}}\n")
                                   .arg(folders.state.path("new"), folders.state.path("old"));
        folders.project.write("training.yaml", kConfig + launch.toStdString());
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        AWAIT(ui.column(JobTable::Metric).value(0).startsWith("loss  7"));
        QVERIFY(ui.workspace().runs().find("local:" + folders.state.path("new")));
        QVERIFY(!ui.workspace().runs().find("local:" + folders.state.path("old")));
        ui.confirm("removeJob");
        AWAIT(ui.jobs().empty());
        QVERIFY(QFile::exists(folders.state.path("new/metrics.csv")));
    }

    void opensTheRunsOfAtMost24Jobs() {
        Project folders("pass");
        const char* sweep = "launch: {gpus: 0, sweep: {A: [1, 2, 3, 4, 5], B: [1, 2, 3, 4, 5]}}\n";
        folders.project.write("training.yaml", kConfig + std::string(sweep));
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        AWAIT_EQUAL(ui.states().count("Succeeded"), 25);
        AWAIT(ui.workspace().jobs().known().unopened.isEmpty());
        QCOMPARE(ui.workspace().locations().size(), 24U);
    }

    void resumesRelaunchesClonesAndRemoves() {
        Project folders(R"(open(result + '/runs', 'a').write('x'); print('run', os.path.getsize(result + '/runs')))");
        JobsWindow ui(folders);
        QVERIFY(runHere(ui, folders));
        const Job first = ui.jobs().at(0);
        folders.project.write("train.py", "raise SystemExit('The snapshot was not used')");
        ui.confirm("resumeJob");
        AWAIT(ui.output().contains("run 1\n") && ui.output().contains("run 2\n") && ui.states() == "Succeeded");

        ui.trigger("relaunchJob");
        AWAIT_EQUAL(ui.states(), "Succeeded Succeeded");
        AWAIT_EQUAL(ui.output(), "run 1\n");
        const Job second = ui.jobs().at(0);
        ui.trigger("removeJob");
        ui.click("Keep");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(QFile::exists(second.folder));
        ui.confirm("removeJob");
        AWAIT_EQUAL(ui.states(), "Succeeded");
        QVERIFY(!QFile::exists(second.folder) && QFile::exists(first.folder));
        AWAIT_EQUAL(ui.workspace().locations().size(), 1U);

        ui.workspace().runs().search("another");
        ui.trigger("showJobCharts");
        QCOMPARE(ui.workspace().settings().state().runSearch, "");
        QCOMPARE(ui.window().page(), Page::Metrics);
        QCOMPARE(ui.workspace().runs().selected(), "local:" + first.result() + "/logs");
        ui.trigger("showJobs");
        ui.trigger("cloneJob");
        AWAIT_EQUAL(ui.window().page(), Page::Config);
        QCOMPARE(ui.text(), folders.onDisk());
        QCOMPARE(ui.file().location().path, folders.project.path(first.id + ".yaml"));
    }

    void followsTheOutputUntilTheUserScrollsUp() {
        LogFolder state;
        state.write(eventFile("run"), scalarRecords("loss", 0, 3));
        const std::string lines = (QByteArray(300, 'x') + '\n').repeated(200).toStdString();
        state.write("out", lines);
        JobsWindow ui(state);
        QVERIFY(ui.open(state.path("run")));
        ui.trigger("linkOutput");
        ui.chooseFile(state.path("out"));
        auto& text = ui.find<QPlainTextEdit>("jobOutput");
        const auto showsEnd = [&] {
            QTextCursor end(text.document());
            end.movePosition(QTextCursor::End);
            return text.cursorRect(end).bottom() <= text.viewport()->height();
        };
        state.append("out", lines + "second\n");
        AWAIT(ui.output().endsWith("second\n") && showsEnd());
        ui.trigger("findInOutput");
        ui.catchUp();
        AWAIT(showsEnd());
        text.verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMinimum);
        state.append("out", "third\n");
        AWAIT(ui.output().endsWith("third\n"));
        QCOMPARE(text.verticalScrollBar()->value(), 0);
    }

    void linksARunToItsOutput() {
        LogFolder state;
        state.write(eventFile("run"), scalarRecords("loss", 0, 3));
        state.write("nohup.out", "by hand\n");
        JobsWindow ui(state);
        QVERIFY(ui.open(state.path("run")));
        ui.trigger("linkOutput");
        ui.chooseFile(state.path("nohup.out"));
        AWAIT_EQUAL(ui.output(), "by hand\n");
        state.append("nohup.out", "more\n");
        AWAIT_EQUAL(ui.output(), "by hand\nmore\n");
        ui.trigger("showJobCharts");
        QCOMPARE(ui.workspace().runs().items().size(), 1U);
        ui.trigger("showJobs");
        ui.trigger("removeJob");
        QVERIFY(ui.jobs().empty() && QFile::exists(state.path("nohup.out")));
    }
};

SIGNALBOX_TEST(JobsPageTest);

} // namespace signalbox::testing

#include "jobs_page_test.moc"
