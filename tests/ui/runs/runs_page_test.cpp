#include "core/workspace/comparison.h"
#include "tests/support/event_records.h"
#include "tests/ui/jobs/jobs_window.h"
#include "ui/attention/run_status_view.h"
#include "ui/runlist/run_view.h"
#include "ui/runs/config_diff.h"
#include "ui/runs/field_picker.h"
#include "ui/runs/run_plot.h"
#include "ui/runs/run_table_view.h"
#include "ui/widgets/pill.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QPlainTextEdit>

namespace signalbox::testing {

class RunsPageTest : public QObject {
    Q_OBJECT

    /// Run N has a learning rate of N × 7e-5, which is below 1e-3 up to run 14, and a flat loss of 21 − N.
    static void writeSweep(LogFolder& logs, int runs) {
        for (int i = 1; i <= runs; ++i) {
            const QString run = QString("r%1").arg(i);
            logs.write(eventFile(run), valueRecords("loss", {21.0 - i, 21.0 - i}));
            logs.write(run + "/hparams.yaml",
                       QString("{lr: %1e-5, batch: 32, opt: %2}").arg(7 * i).arg(i % 2 ? "adam" : "sgd").toStdString());
        }
    }

    static bool show(TestWindow& ui, const LogFolder& logs) {
        const bool opened = ui.open(logs.path());
        ui.trigger("showRuns");
        return opened && ui.settle();
    }

    static QString titles(TestWindow& ui) {
        QStringList texts;
        const RunTableModel& model = ui.find<RunTableView>().runs();
        for (int column = 0; ui.settle() && column < model.columnCount(); ++column)
            texts.append(model.field(column).title());
        return texts.join(u'|');
    }

    static QString cells(TestWindow& ui, const QString& title = "Run") {
        const int column = int(titles(ui).split(u'|').indexOf(title));
        const RunTableModel& model = ui.find<RunTableView>().runs();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row)
            texts.append(model.index(row, column).data().toString());
        return texts.join(u' ');
    }

    /// `x` is within the cell of the name.
    static void clickRun(TestWindow& ui, int row, Qt::KeyboardModifiers modifiers = {}, int x = 90) {
        auto* names = ui.find<RunTableView>().findChild<QTableView*>();
        QTest::mouseClick(names->viewport(), Qt::LeftButton, modifiers, {x, names->rowViewportPosition(row) + 8});
    }

    static QString selectedInTable(TestWindow& ui) {
        QStringList names;
        for (const QModelIndex& index :
             ui.settle() ? ui.find<RunTableView>().selectionModel()->selectedRows() : QModelIndexList())
            names.append(index.data().toString());
        names.sort();
        return names.join(u' ');
    }

    static void pickField(TestWindow& ui, const QString& search) {
        auto* field = ui.find<FieldPicker>().findChild<QLineEdit*>();
        QTest::keyClicks(field, search);
        QTest::keyClick(field, Qt::Key_Return);
        ui.find<FieldPicker>().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void filtersKeepsTheBestTenAndSelectsByACurve() {
        LogFolder logs;
        writeSweep(logs, 20);
        TestWindow ui;
        new QAbstractItemModelTester(ui.find<RunTableView>().model(), &ui.window());
        QVERIFY(show(ui, logs));
        QTest::keyClicks(&ui.find<QLineEdit>("runSearch"), "lr < 1e-3");
        QCOMPARE(cells(ui).split(u' ').size(), 14);
        ui.trigger("chooseRanking");
        pickField(ui, "loss");
        QCOMPARE(cells(ui), "r14 r13 r12 r11 r10 r9 r8 r7 r6 r5");

        ui.trigger("showMetrics");
        QVERIFY(ui.settle());
        QCOMPARE(ui.find<QLineEdit>("runSearch").text(), "lr < 1e-3 best 10 by min(loss)");
        ChartView& chart = ui.chart("loss");
        QCOMPARE(chart.frame()->curves.size(), 10U);
        ui.pointAt(chart, chart.pixelOf(1, 12));
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pixelOf(1, 12).toPoint());
        ui.trigger("showRuns");
        QCOMPARE(selectedInTable(ui), "r9");

        logs.append(eventFile("r1"), scalarRecords("loss", 2, 2, kStartTime + 2));
        AWAIT_EQUAL(cells(ui), "r1 r14 r13 r12 r11 r10 r9 r8 r7 r6");
        QCOMPARE(selectedInTable(ui), "r9");
    }

    void showsAtMost500Columns() {
        LogFolder logs;
        writeSweep(logs, 2);
        for (const int run : {1, 2}) {
            QString hparams;
            for (int i = 0; i < 600; ++i)
                hparams += QString("p%1: %2\n").arg(i).arg(run);
            logs.write(QString("r%1/hparams.yaml").arg(run), hparams.toStdString());
        }
        TestWindow ui;
        QVERIFY(show(ui, logs));
        QCOMPARE(titles(ui).split(u'|').size(), 500);
        QTest::keyClicks(&ui.find<QLineEdit>("runSearch"), "p599 = 2");
        QCOMPARE(cells(ui, "p599"), "2");
    }

    void showsWhatTheFilterIsAbout() {
        LogFolder logs;
        writeSweep(logs, 60);
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ui.workspace().runs().select("local:" + logs.path("r60"));
        ui.trigger("showRuns");
        auto& table = ui.find<RunTableView>();
        AWAIT(table.currentIndex().row() == 59 &&
              table.viewport()->rect().contains(table.visualRect(table.currentIndex()).center()));
        auto& filter = ui.find<QLineEdit>("runSearch");
        QTest::keyClicks(&filter, "lr < 4e-3");
        QCOMPARE(titles(ui), "Run|State|loss (lowest)|lr|Steps|Duration|Updated|batch|opt");
        QCOMPARE(table.rowAt(0), 0);
        QTest::keyClick(&filter, Qt::Key_Return);
        QCOMPARE(selectedInTable(ui), "r1");
        QCOMPARE(ui.window().focusWidget(), &table);
    }

    void completesTheFilterAndSaysWhereItIsWrong() {
        LogFolder logs;
        writeSweep(logs, 3);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        ui.trigger("findRuns");
        auto& filter = ui.find<QLineEdit>("runSearch");
        QTest::keyClicks(&filter, "opt = s");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
        QTest::keyClicks(&filter, "g");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(filter.text(), "opt = sgd ");
        QCOMPARE(cells(ui), "r2");
        QTest::keyClicks(&filter, "and lr < x");
        QCOMPARE(ui.find<QLabel>("filterProblem").text(), "Character 20: “x” is not a number.");
    }

    void sortsChoosesColumnsAndExports() {
        LogFolder logs;
        writeSweep(logs, 3);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        QCOMPARE(titles(ui), "Run|State|loss (lowest)|Steps|Duration|Updated|batch|lr|opt");
        QHeaderView* header = ui.find<RunTableView>().horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(2) + 30, 8});
        QCOMPARE(cells(ui), "r3 r2 r1");
        ui.trigger("onlyDiffering");
        ui.trigger("chooseColumns");
        pickField(ui, "Updated");
        QCOMPARE(titles(ui), "Run|loss (lowest)|lr|opt");
        const LogFolder out;
        ui.trigger("exportTable");
        ui.choosePath(out.path("runs.csv"));
        AWAIT(QFile::exists(out.path("runs.csv")));
        QVERIFY(out.read("runs.csv")
                    .startsWith("name,min(loss),lr,opt,starred,archived\nr3,18,0.00021,adam,false,false\n"));
    }

    void showsTheStatusOfOneRunAndTheDiffOfTwo() {
        LogFolder logs;
        writeSweep(logs, 3);
        logs.write(eventFile("r1"), valueRecords("loss", {1, kNaN}));
        TestWindow ui;
        QVERIFY(show(ui, logs));
        clickRun(ui, 0);
        QVERIFY(ui.find<RunStatusView>().isVisible());
        AWAIT_EQUAL(ui.find<RunStatusView>().findChild<Pill*>()->text(), "Diverged");
        QVERIFY(cells(ui, "State").startsWith("Diverged "));
        clickRun(ui, 2, Qt::ControlModifier);
        const ConfigDiff& diff = ui.find<ConfigDiff>();
        QVERIFY(diff.isVisible());
        QCOMPARE(diff.headerItem()->text(0), "1 difference");
        QCOMPARE(diff.topLevelItem(0)->text(0), "lr");
        QCOMPARE(diff.topLevelItem(0)->text(2).toDouble(), 21e-5);
        QCOMPARE(ui.find<RunView>().selectedKeys().size(), 2);
        ui.trigger("onlyDiffering");
        QCOMPARE(diff.topLevelItemCount(), 1);
    }

    void plotsHyperparametersAndSelectsFromThem() {
        LogFolder logs;
        writeSweep(logs, 4);
        logs.write(eventFile("bare"), valueRecords("loss", {22}));
        TestWindow ui;
        QVERIFY(show(ui, logs));
        ui.trigger("showScatter");
        ui.find<QPushButton>("plotX").click();
        pickField(ui, "lr");
        QVERIFY(ui.settle());
        auto& scatter = ui.find<RunPlot>("scatterPlot");
        QCOMPARE(scatter.scene().shapes.size(), 4U);
        QCOMPARE(scatter.scene().remark, "1 run without these values is left out.");
        const QPointF worst = scatter.scene().shapes.front().points[0];
        const QPointF best = scatter.scene().shapes.back().points[0];
        QVERIFY(best.x() > worst.x() && best.y() > worst.y());
        QTest::mouseClick(&scatter, Qt::LeftButton, {}, best.toPoint());
        QCOMPARE(selectedInTable(ui), "r4");

        ui.trigger("showParallel");
        QVERIFY(ui.settle());
        auto& parallel = ui.find<RunPlot>("parallelPlot");
        QCOMPARE(parallel.scene().shapes.front().colour.rgb(), Theme::current().runs[1].rgb());
        QCOMPARE(parallel.scene().shapes.back().colour.rgb(), Theme::current().runs[0].rgb());
        const QPoint sgd = parallel.scene().shapes.back().points.at(1).toPoint();
        QTest::mousePress(&parallel, Qt::LeftButton, {}, sgd - QPoint(6, 6));
        QTest::mouseMove(&parallel, sgd + QPoint(6, 6));
        QTest::mouseRelease(&parallel, Qt::LeftButton, {}, sgd + QPoint(6, 6));
        QCOMPARE(selectedInTable(ui), "r2 r4");
    }

    void keepsNotesStarsAndTheArchiveOutOfTheLogs() {
        LogFolder logs;
        const LogFolder state;
        writeSweep(logs, 3);
        {
            RemoteWindow ui(state);
            QVERIFY(show(ui, logs));
            clickRun(ui, 0, {}, 16);
            clickRun(ui, 2);
            ui.trigger("archiveRun");
            QCOMPARE(cells(ui), "r1 r2");
            QCOMPARE(ui.workspace().runs().shown().size(), 2U);
            clickRun(ui, 1);
            ui.trigger("editNote");
            QTest::keyClicks(&ui.find<QPlainTextEdit>("runNote"), "<b>odd");
            ui.window().close();
        }
        QCOMPARE(QDir(logs.path("r2")).entryList(QDir::Files | QDir::Hidden).size(), 2);
        RemoteWindow ui(state);
        QVERIFY(show(ui, logs));
        QCOMPARE(cells(ui, "Note"), " <b>odd");
        ui.trigger("showArchived");
        QCOMPARE(cells(ui), "r1 r2 r3");
        ui.type("runSearch", "starred = true");
        QCOMPARE(cells(ui), "r1");
    }

    void cutsANoteAndADiffAtTheirLimits() {
        LogFolder logs;
        writeSweep(logs, 7);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        clickRun(ui, 0);
        ui.trigger("editNote");
        auto& note = ui.find<QPlainTextEdit>("runNote");
        note.insertPlainText(QString("a word ").repeated(1500));
        AWAIT_EQUAL(note.toPlainText().size(), 10'000);
        for (int row = 1; row < 7; ++row)
            clickRun(ui, row, Qt::ControlModifier);
        AWAIT_EQUAL(ui.find<ConfigDiff>().headerItem()->text(0), "The first 6 runs");
    }

    void archivesOnlyTheSelectedRunsThatAreInSight() {
        LogFolder logs;
        writeSweep(logs, 3);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        ui.find<RunTableView>().selectAll();
        ui.workspace().runs().search("opt = sgd");
        QCOMPARE(cells(ui), "r2");
        ui.trigger("archiveRun");
        ui.workspace().runs().search({});
        QCOMPARE(cells(ui), "r1 r3");
    }

    void selectsARowBesideItsLastColumn() {
        LogFolder logs;
        writeSweep(logs, 2);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        const auto& table = ui.find<RunTableView>();
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          {table.viewport()->width() - 2, table.rowViewportPosition(1) + 8});
        QCOMPARE(selectedInTable(ui), "r2");
    }

    void offersArchivedRunsWhereNoChartIsLeft() {
        LogFolder logs;
        writeSweep(logs, 1);
        TestWindow ui;
        QVERIFY(show(ui, logs));
        clickRun(ui, 0);
        ui.trigger("archiveRun");
        ui.trigger("showMetrics");
        QVERIFY(ui.settle() && ui.tags().isEmpty());
        emit ui.window().metrics().findChild<EmptyState*>()->actionTriggered();
        QCOMPARE(ui.workspace().runs().shown().size(), 1U);
    }

    void clonesTheBestRunsConfigAndLaunchesIt() {
        ConfigFolders folders(kConfig + std::string("launch: {gpus: 0, sweep: {LR: [0.1, 0.01]}}\n"));
        folders.project.write("train.py",
                              "import os\ndef handler(context):\n"
                              "    with open(os.environ['SIGNALBOX_LOG_DIR'] + '/metrics.csv', 'w') as log:\n"
                              "        log.write('step,loss\\n1,%s\\n' % os.environ['LR'])\n");
        JobsWindow ui(folders);
        Profile local = ui.hosts().profile(kLocalId);
        local.workdir = folders.state.path("work");
        bool saved = false;
        ui.hosts().save(local, &ui.window(), [&](const Result<QString>& id) { saved = id.has_value(); });
        AWAIT(saved);
        ui.chooseHost("This computer");
        QVERIFY(ui.launch());
        ui.trigger("showRuns");
        ui.workspace().runs().search("best 1 by loss");
        AWAIT_EQUAL(cells(ui, "LR"), "0.01");
        clickRun(ui, 0);
        AWAIT(ui.find<QAction>("cloneRun").isEnabled());
        ui.click("Clone its config");
        AWAIT_EQUAL(ui.window().page(), Page::Config);
        ui.catchUp();
        QVERIFY(ui.text().contains("  # Tuned on Friday\n  LR: 0.01\n") && !ui.text().contains("sweep"));
        ui.selectText("0.01");
        ui.write("0.002");
        ui.chooseHost("This computer");
        QVERIFY(ui.launch());
        ui.trigger("showRuns");
        AWAIT_EQUAL(cells(ui, "LR"), "0.002");
        AWAIT(std::ranges::all_of(ui.jobs(), &Job::isFinished));
    }
};

SIGNALBOX_TEST(RunsPageTest);

} // namespace signalbox::testing

#include "runs_page_test.moc"
