#include "tests/ui/test_window.h"

#include <QSlider>

namespace signalbox::testing {

class DrawingTest : public QObject {
    Q_OBJECT

    static int marksOf(const ChartView& chart, Mark::Kind kind) {
        return int(
            std::ranges::count(chart.frame()->marks, kind, [](const Frame::LineMark& one) { return one.mark.kind; }));
    }
    static void setWeight(TestWindow& ui, const QString& weight) {
        auto& field = ui.find<QLineEdit>("smoothingWeight");
        field.selectAll();
        QTest::keyClicks(&field, weight);
        QTest::keyClick(&field, Qt::Key_Return);
        QVERIFY(ui.settle());
    }

private slots:
    void showsOneSpikeInAMillionStepsWithItsExactStep() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 999'999, kStartTime, [](int64_t step) {
                       return step == 618'033 ? 50 : 1 + double(step % 7) / 10;
                   }));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        QVERIFY(isDrawn(chart, 618'033, 45, ui.colourOf("a"), true));
        QVERIFY(!isDrawn(chart, 500'000, 45, ui.colourOf("a"), true));
        for (const double height : {49.0, 30.0}) {
            const QString readout = ui.pointAt(chart, chart.pixelOf(618'033, height) + QPointF(2, 0));
            QVERIFY2(readout.startsWith("Step 618,033") && readout.endsWith("\t50"), qPrintable(readout));
        }
        QTest::keyClick(&ui.find<CardGrid>(), Qt::Key_Down, Qt::ControlModifier);
        QVERIFY(chart.crosshair() && chart.crosshair() != 618'033.0);
        QTest::keyClick(&ui.find<CardGrid>(), Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(chart.crosshair(), 618'033.0);
    }

    void smoothsOverAFaintRawLine() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2, 9, 4}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        const QColor colour = ui.colourOf("a");
        QVERIFY(isDrawn(chart, 1, 1.625, colour));
        QVERIFY(!isDrawn(chart, 2, 9, colour) && isDrawn(chart, 2, 9, colour, true));
        QVERIFY(ui.pointAt(chart, chart.pixelOf(1, 2)).endsWith("a\t1.625\t2"));
        setWeight(ui, "0");
        QVERIFY(isDrawn(chart, 2, 9, colour));
        QTest::keyClick(&ui.find<QSlider>(), Qt::Key_End);
        QCOMPARE(ui.find<QLineEdit>("smoothingWeight").text(), "0.99999");
        setWeight(ui, "nonsense");
        QCOMPARE(chart.frame()->content().smoothing, 0.99999);
    }

    void aClickSelectsTheRunThatTheReadoutMarks() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {0, 0, 0, 5, 0, 0, 10}));
        logs.write(eventFile("b"), valueRecords("loss", {5.1, 5.1, 5.1, 5.1, 5.1, 5.1, 5.1}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        // On a's faint raw point, and a few pixels from b's line.
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pixelOf(3, 5).toPoint() + QPoint(0, 1));
        QCOMPARE(ui.workspace().runs().selected(), "local:" + logs.path("a"));
    }

    void drawsADotBetweenTwoNaNMarks() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {kNaN, 1, kNaN}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        const Interval y = chart.frame()->y.range();
        QVERIFY(y.contains(1) && y.low > 0.5);
        QVERIFY(isDrawn(chart, 1, 1, ui.colourOf("a")));
        QVERIFY(!isDrawn(chart, 1.3, 1, ui.colourOf("a"), true));
        QCOMPARE(marksOf(chart, Mark::Kind::NaN), 2);
        QVERIFY(isDrawn(chart, 0, y.low, ui.colourOf("a")) && isDrawn(chart, 2, 1, ui.colourOf("a")));
    }

    void rulesOnlyTheTicks() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {4, 1e-6, 1e-6}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QTest::mouseClick(&ui.find<QPushButton>("logY"), Qt::LeftButton);
        setWeight(ui, "0");
        ChartView& chart = ui.chart("loss");
        const QImage image = chart.grab().toImage();
        const auto isRuled = [&](double value) {
            const QPoint at = chart.pixelOf(1.5, value).toPoint();
            return std::ranges::any_of(std::array{-1, 0, 1}, [&](int down) {
                return image.pixelColor(at + QPoint(0, down)) != Theme::current().card;
            });
        };
        QCOMPARE(chart.frame()->yTicks.back().label, "1");
        QCOMPARE(chart.frame()->y.range().high, 5.0);
        QVERIFY(isRuled(1) && !isRuled(5));
    }

    void showsTrueDecadesAndCountsWhatALogAxisLeavesOut() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 1e-6, 0, -1}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QTest::mouseClick(&ui.find<QPushButton>("logY"), Qt::LeftButton);
        setWeight(ui, "0");
        ChartView& chart = ui.chart("loss");
        QCOMPARE(chart.note(), "2 points cannot be drawn on a log axis");
        QCOMPARE(chart.frame()->yTicks.front().label, "1e-6");
        QCOMPARE(chart.frame()->yTicks.back().label, "1");
        QVERIFY(isDrawn(chart, 0.5, 1e-3, ui.colourOf("a")));
        ui.trigger("logX");
        QVERIFY(ui.settle());
        QCOMPARE(chart.note(), "3 points cannot be drawn on a log axis");
    }

    void followsARestartAndShowsTheOldTailOnRequest() {
        LogFolder logs;
        logs.write(eventFile("a", 1),
                   scalarRecords("loss", 0, 150, kStartTime, [](int64_t step) { return step < 100 ? 5 : 9; }));
        logs.write(eventFile("a", 2), scalarRecords("loss", 100, 200, kStartTime + 1000, [](int64_t) { return 1; }));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        QCOMPARE(marksOf(chart, Mark::Kind::Restart), 1);
        QVERIFY(isDrawn(chart, 140, 1, ui.colourOf("a")));
        QVERIFY(chart.frame()->y.range().high < 9);
        auto* oldTail = ui.card("loss").findChild<QToolButton*>("oldTail");
        QVERIFY(oldTail->isVisible());
        oldTail->click();
        QVERIFY(ui.settle());
        QVERIFY(isDrawn(chart, 140, 9, ui.colourOf("a"), true));
        QVERIFY(ui.pointAt(chart, chart.pixelOf(140, 9)).contains("a (before restart)\t"));
        ui.trigger("showReplaced");
        QVERIFY(!oldTail->isChecked());
        ui.trigger("xRelative");
        QVERIFY(ui.settle());
        QVERIFY(!isDrawn(chart, 550, (5 + chart.frame()->curves[0]->smoothedAt({1, 0})) / 2, ui.colourOf("a"), true));
    }

    void tellsTwoRanksApart() {
        LogFolder logs;
        logs.write(eventFile("a", 1), valueRecords("loss", {1, 1, 1}));
        logs.write(eventFile("a", 2), valueRecords("loss", {2, 2, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        QVERIFY(isDrawn(chart, 0.5, 1, ui.colourOf("a")) && isDrawn(chart, 0.5, 2, ui.colourOf("a")));
        QVERIFY(ui.pointAt(chart, chart.pixelOf(1, 1)).endsWith("a #2\t2\t2\na #1\t1\t1"));
    }

    void breaksTheLineWhereStepsGoBack() {
        LogFolder logs;
        logs.write("metrics.csv", "step,loss\n100,1\n300,1\n200,9\n");
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        setWeight(ui, "0");
        ChartView& chart = ui.chart("loss");
        QCOMPARE(marksOf(chart, Mark::Kind::StepBack), 1);
        QVERIFY(isDrawn(chart, 250, 1, ui.colourOf(".")) && isDrawn(chart, 200, 9, ui.colourOf(".")));
        QVERIFY(!isDrawn(chart, 250, 5, ui.colourOf("."), true));
        ui.trigger("xWallTime");
        QVERIFY(ui.settle());
        QCOMPARE(chart.note(), "1 run logged no wall time");
    }

    void placesRunsByRelativeAndWallTime() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 600, kStartTime, [](int64_t) { return 1; }));
        logs.write(eventFile("b"), scalarRecords("loss", 0, 300, kStartTime + 900, [](int64_t) { return 2; }));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("loss");
        QTest::keyClick(&ui.window(), Qt::Key_2, Qt::ControlModifier);
        QVERIFY(ui.settle());
        QCOMPARE(chart.frame()->xTicks.back().label, "10 min");
        QVERIFY(isDrawn(chart, 100, 2, ui.colourOf("b")));
        QTest::keyClick(&ui.window(), Qt::Key_3, Qt::ControlModifier);
        QVERIFY(ui.settle());
        QVERIFY(isDrawn(chart, kStartTime + 1000, 2, ui.colourOf("b")));
        QVERIFY(!isDrawn(chart, kStartTime + 100, 2, ui.colourOf("b")));
    }

    void ignoringOutliersKeepsAShortRunAndMarksWhatIsClipped() {
        LogFolder logs;
        logs.write(eventFile("long"),
                   scalarRecords("loss", 0, 999, kStartTime, [](int64_t step) { return step == 500 ? 1000 : 1; }));
        logs.write(eventFile("short"), valueRecords("loss", {5, 5, 5}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ui.trigger("ignoreOutliers");
        QVERIFY(ui.settle());
        ChartView& chart = ui.chart("loss");
        QCOMPARE(chart.frame()->y.range(), (Interval{1, 5}));
        const QImage top = chart.grab(QRect(chart.pixelOf(500, 5).toPoint() - QPoint(8, 4), QSize(16, 8))).toImage();
        QVERIFY(pixelsOf(top, ui.colourOf("long")) > 4);
    }

    void givesAHugeStepAndOddNamesExactly() {
        LogFolder logs;
        logs.write(eventFile("<i>学習"),
                   summaryRecord((int64_t(1) << 53) + 1, kStartTime, doubleValue("<b>x", 0.1234567890123456)));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ChartView& chart = ui.chart("<b>x");
        const QString readout = ui.pointAt(chart, chart.plotArea().center());
        QVERIFY2(readout.startsWith("Step 9,007,199,254,740,993"), qPrintable(readout));
        QVERIFY(readout.endsWith("<i>学習\t0.1235\t0.1234567890123456"));
        QVERIFY(ui.find<RunView>().model()->index(1, 0).data(Qt::ToolTipRole).toString().contains("&lt;i&gt;学習"));
    }

    void drawsExtremeValues_data() {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::newRow("all doubles") << -1.7e308 << 1.7e308;
        QTest::newRow("tiny") << 1e-200 << 3e-200;
        QTest::newRow("nearly equal") << 1e9 << 1e9 + 0.001;
        QTest::newRow("zero") << 0.0 << 0.0;
    }
    void drawsExtremeValues() {
        QFETCH(double, low);
        QFETCH(double, high);
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {low, high, low}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        setWeight(ui, "0");
        QVERIFY(isDrawn(ui.chart("loss"), 1, high, ui.colourOf("a")));
        QVERIFY(ui.chart("loss").frame()->yTicks.size() >= 2);
    }
};

SIGNALBOX_TEST(DrawingTest);

} // namespace signalbox::testing

#include "drawing_test.moc"
