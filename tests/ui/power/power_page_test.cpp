#include "tests/ui/power/power_window.h"

#include "ui/power/power_page.h"
#include "ui/widgets/empty_state.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace signalbox::testing {

class PowerPageTest : public QObject {
    Q_OBJECT

    static std::string constant(const char* tag, double watts, int seconds) {
        return scalarRecords(tag, 0, seconds, kStartTime, [watts](int64_t) { return watts; });
    }

    /// An hour of a node with two GPUs and a trainer in a subfolder, half an hour of one GPU, and a run without power.
    static void writeRuns(LogFolder& logs) {
        logs.write(eventFile("job"), constant("power/node/DCMI", 1000, 3600) + constant("power/gpu/gpu0", 300, 3600) +
                                         constant("power/gpu/gpu1", 200, 3600));
        logs.write(eventFile("job/version_0"), scalarRecords("loss", 0, 1800, kStartTime + 900));
        logs.write(eventFile("small"), constant("power/gpu/gpu0", 100, 1800) + scalarRecords("loss", 0, 1800));
        logs.write(eventFile("unmetered"), scalarRecords("loss", 0, 10));
    }

    static bool show(PowerWindow& ui, const LogFolder& logs, const QString& run) {
        const bool opened = ui.open(logs.path());
        ui.trigger("showPower");
        ui.workspace().runs().select("local:" + logs.path(run));
        return opened && ui.settle();
    }

private slots:
    void keepsScopesApartAndAppliesTheTariff() {
        LogFolder logs;
        writeRuns(logs);
        const LogFolder state;
        {
            PowerWindow ui(state.path("workspace.json"));
            QVERIFY(show(ui, logs, "job"));
            QCOMPARE(ui.tiles().mid(1),
                     (QStringList{"Energy · Whole node: 1.00 kWh, 100% coverage",
                                  "Energy · GPUs: 0.500 kWh, 100% coverage", "Per step · GPUs: 500 J, Steps 0 to 1,800",
                                  "Cost · GPUs: €0.13, 200 g of CO₂e\n€0.25 and 400 g per kWh"}));
            for (const auto& [field, text] :
                 {std::pair("price", "2,5"), std::pair("currency", "zł"), std::pair("intensity", "1,000"),
                  std::pair("pue", "2"), std::pair("pue", "0.5")}) {
                ui.find<QLineEdit>(field).setText(text);
                QTest::keyClick(&ui.find<QLineEdit>(field), Qt::Key_Return);
            }
            QVERIFY(ui.find<QLabel>("tariffProblem").isVisible());
            QCOMPARE(ui.find<QLabel>("tariffProblem").text(), "PUE · This takes a number of 1 or more.");
            QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().back(),
                                      "Cost · GPUs: 2.50 zł, 1.00 kg of CO₂e\n2.50 zł and 1.00 kg per kWh × 2", 40'000);
            ui.workspace().settings().set(&WorkspaceState::energyScope, Scope::Node);
            QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().back(),
                                      "Cost · Whole node: 5.00 zł, 2.00 kg of CO₂e\n2.50 zł and 1.00 kg per kWh × 2",
                                      40'000);
        }
        PowerWindow ui(state.path("workspace.json"));
        ui.trigger("showPower");
        QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().value(4),
                                  "Cost · Whole node: 5.00 zł, 2.00 kg of CO₂e\n2.50 zł and 1.00 kg per kWh × 2",
                                  40'000);
    }

    void namesOnlyTheStepsThatWereMeasured() {
        LogFolder logs;
        logs.write(eventFile("late"), scalarRecords("loss", 0, 600, kStartTime - 480) +
                                          constant("power/node/DCMI", 500, 120) + constant("power/gpu/gpu0", 300, 120));
        PowerWindow ui;
        QVERIFY(show(ui, logs, "late"));
        QCOMPARE(ui.tiles().mid(1, 3),
                 (QStringList{"Energy · Whole node: 16.67 Wh, 20.0% coverage",
                              "Energy · GPUs: 10.00 Wh, 20.0% coverage", "Per step · GPUs: 300 J, Steps 480 to 600"}));
    }

    void saysHowManyNodesItAddsUp() {
        LogFolder logs;
        logs.write(eventFile("job"),
                   constant("power/node/n1/DCMI", 500, 3600) + constant("power/node/n2/DCMI", 250, 3600));
        PowerWindow ui;
        QVERIFY(show(ui, logs, "job"));
        QCOMPARE(ui.tiles().value(1), "Energy · 2 nodes: 0.750 kWh, 100% coverage");
    }

    void offersToClearAFilterThatLeavesOutAllPower() {
        LogFolder logs;
        writeRuns(logs);
        PowerWindow ui;
        QVERIFY(show(ui, logs, "small"));
        ui.workspace().runs().search("unmetered");
        QVERIFY(ui.settle());
        auto* button = ui.find<PowerPage>().findChild<EmptyState*>()->findChild<QPushButton*>();
        QCOMPARE(button->text(), "Clear the filter");
        button->click();
        QVERIFY(ui.settle());
        QVERIFY(ui.watts().isVisible());
    }

    void comparesRunsAndNamesThoseLeftOut() {
        LogFolder logs;
        writeRuns(logs);
        PowerWindow ui;
        QVERIFY(show(ui, logs, "small"));
        const auto energies = [&] {
            QStringList rows = ui.find<FigureTable>("compared").lines().mid(1);
            for (QString& row : rows)
                row = row.section(u'\t', 0, 2);
            return rows;
        };
        QCOMPARE(energies(), (QStringList{"job\t\t0.500 kWh", "↳ job/version_0\t\t0.250 kWh", "small\t\t50.00 Wh"}));
        QCOMPARE(ui.find<QLabel>("leftOut").text(), "Left out, with no power data (GPUs): unmetered");
        ui.find<FigureTable>("compared").sortByColumn(2, Qt::AscendingOrder);
        QCOMPARE(energies().front(), "small\t\t50.00 Wh");

        ui.find<QPushButton>("overlayRuns").click();
        QVERIFY(ui.settle());
        QCOMPARE(ui.watts().frame()->content().lines.size(), 2U);
        QCOMPARE(ui.watts().frame()->curves[0]->series().last().value, 500.0);
        QCOMPARE(ui.metric().frame()->content().lines.size(), 2U);
        ui.watts().setZoom({Interval{0, 360}, {}});
        QTRY_VERIFY_WITH_TIMEOUT(energies().contains("small\t\t10.00 Wh") && energies().contains("job\t\t50.00 Wh"),
                                 40'000);
    }

    void dropsColumnsRatherThanCuttingThem() {
        LogFolder logs;
        writeRuns(logs);
        PowerWindow ui;
        QVERIFY(show(ui, logs, "small"));
        const auto& table = ui.find<FigureTable>("compared");
        for (const auto& [width, hasAll] : {std::pair(960, false), {1600, true}}) {
            ui.window().resize(width, 800);
            QTRY_COMPARE_WITH_TIMEOUT(table.header()->hiddenSectionCount() == 0, hasAll, 40'000);
            QTRY_COMPARE_WITH_TIMEOUT(table.header()->length(), table.viewport()->width(), 40'000);
            QVERIFY(!table.isColumnHidden(2));
        }
    }

    void alignsTheLossAndMeasuresASelectedSpan() {
        LogFolder logs;
        writeRuns(logs);
        PowerWindow ui;
        QVERIFY(show(ui, logs, "job"));
        const double time = kStartTime + 1500;
        QTRY_COMPARE_WITH_TIMEOUT(ui.metric().pixelOf(time, 0).x(), ui.watts().pixelOf(time, 0).x(), 40'000);
        QVERIFY(ui.pointAt(ui.watts(), ui.watts().pixelOf(time, 300)).contains("gpu0\t300"));
        QVERIFY(ui.watts().crosshair());
        QCOMPARE(ui.metric().crosshair(), ui.watts().crosshair());

        drag(ui.metric(), ui.metric().pixelOf(time, 900), ui.metric().pixelOf(time + 900, 0));
        QVERIFY(ui.watts().zoom().x);
        QCOMPARE(ui.watts().zoom().x, ui.metric().zoom().x);
        QVERIFY(!ui.metric().zoom().y);
        ui.metric().setZoom({Interval{time, time + 360}, {}});
        QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().value(1), "Energy · Whole node: 0.100 kWh, 100% coverage", 40'000);
        QCOMPARE(ui.tiles().value(3), "Per step · GPUs: 500 J, Steps 600 to 960");
        ui.find<QPushButton>("wholeRun").click();
        QTRY_COMPARE_WITH_TIMEOUT(ui.tiles().value(1), "Energy · Whole node: 1.00 kWh, 100% coverage", 40'000);
    }

    void chartsMetricsAgainstEnergy() {
        LogFolder logs;
        writeRuns(logs);
        PowerWindow ui;
        QVERIFY(ui.open(logs.path()));
        ui.workspace().settings().set(&WorkspaceState::tagSearch, "loss");
        ui.trigger("xEnergy");
        QVERIFY(ui.settle());
        const Frame& frame = *ui.chart("loss").frame();
        QCOMPARE(frame.curves.size(), 2U);
        QCOMPARE(frame.curves[0]->xExtent(false), (Interval{0, 250}));
        QCOMPARE(frame.curves[1]->xExtent(false), (Interval{0, 50}));
        QCOMPARE(frame.xTicks.back().label, QString::number(frame.xTicks.back().value) + " Wh");
        QCOMPARE(ui.chart("loss").note(), "Left out, with no power data (GPUs): unmetered");
    }

    void opensADroppedPowerBoardFolder() {
        LogFolder logs;
        PowerWindow ui;
        ui.trigger("showPower");
        QCOMPARE(ui.find<PowerPage>().findChild<EmptyState*>()->content().heading, "No power data yet");
        logs.write("ipmi_data.csv", "Sensor_ID,Sensor_Reading,Time_elapsed\nTotal Power,300,0.5\nTotal "
                                    "Power,300,60.5\nTotal Power,300,120.5\n");
        QVERIFY(ui.open(logs.path()));
        QCOMPARE(ui.tiles().mid(0, 2), (QStringList{"Mean power: 300 W, Whole node · 2 min",
                                                    "Energy · Whole node: 10.00 Wh, 100% coverage"}));
        QCOMPARE(ui.watts().frame()->content().xUnit, AxisUnit::Duration);
    }
};

SIGNALBOX_TEST(PowerPageTest);

} // namespace signalbox::testing

#include "power_page_test.moc"
