#include "core/series/crosshair.h"
#include "core/series/decimation.h"
#include "core/workspace/point_export.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QTest>

#include <cmath>
#include <string>
#include <vector>

namespace signalbox::testing {
namespace {

Curve curveOf(const LogText& logs, const QString& tag, bool withReplaced = false, double weight = 0) {
    const SeriesPtr series = logs.series(tag);
    if (!series)
        qFatal("The tag %s was not read.", qPrintable(tag));
    return {series, stepColumn(), weight, withReplaced};
}

/// "0-99 100-200|old 100-150": the first and last step of each piece of each branch.
QString strokes(const Curve& curve) {
    QStringList branches;
    for (const Branch& branch : curve.branches()) {
        QStringList pieces = branch.replaced ? QStringList{"old"} : QStringList();
        for (const Piece& piece : branch.pieces)
            pieces.append(QString("%1-%2")
                              .arg(curve.point({piece.segment, piece.begin}).step)
                              .arg(curve.point({piece.segment, piece.end - 1}).step));
        branches.append(pieces.join(u' '));
    }
    return branches.join(u'|');
}

Outline outlineOf(const Curve& curve, const Interval& steps, bool logY = false) {
    return decimate(curve, curve.branches().front(), Values::Raw, Scale(steps, false, 1000), logY);
}

QByteArray exportedCsv(const LogText& logs) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto all = [](const QString&) { return true; };
    return exportPoints({{".", logs.run()}}, all, ExportFormat::Csv, buffer) ? buffer.data() : QByteArray();
}

} // namespace

class DrawingRulesTest : public QObject {
    Q_OBJECT

private slots:
    void followsNewBranchAfterRestart_data() {
        QTest::addColumn<int>("secondFile");
        QTest::addColumn<double>("secondStart");
        QTest::newRow("in a later file") << 6 << kStartTime + 1000;
        QTest::newRow("in a later file whose name comes first") << 4 << kStartTime + 1000;
        QTest::newRow("after a START") << 5 << kStartTime + 1000;
        QTest::newRow("after a START, with the clock set back") << 5 << kStartTime - 1000;
    }
    void followsNewBranchAfterRestart() {
        QFETCH(int, secondFile);
        QFETCH(double, secondStart);
        LogFolder folder;
        folder.write(eventFile({}, 5), scalarRecords("loss", 0, 150));
        LoadedLogs logs(folder);
        folder.append(eventFile({}, secondFile), (secondFile == 5 ? sessionStartRecord(secondStart) : "") +
                                                     scalarRecords("loss", 100, 200, secondStart));
        logs.refresh();
        const Curve curve = curveOf(logs, "loss");
        QCOMPARE(strokes(curve), "0-99 100-200");
        QCOMPARE(curve.restarts().size(), 1U);
        QCOMPARE(curve.point(curve.restarts()[0]).wallTime, secondStart);
        QCOMPARE(strokes(curveOf(logs, "loss", true)), "0-99 100-200|old 100-150");
        QCOMPARE(exportedCsv(logs).count('\n'), 1 + 151 + 101);
    }

    void joinsLaterFiles_data() {
        QTest::addColumn<QList<int>>("steps");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<int>("restarts");
        QTest::newRow("going on") << QList{0, 9, 10, 19} << "0-9 10-19" << 0;
        QTest::newRow("from the start") << QList{0, 9, 0, 4} << "0-4|old 0-9" << 1;
        QTest::newRow("from before two files") << QList{0, 9, 10, 19, 5, 7} << "0-4 5-7|old 5-9 10-19" << 1;
        QTest::newRow("twice") << QList{0, 9, 5, 19, 15, 29} << "0-4 5-14 15-29|old 5-9|old 15-19" << 2;
        QTest::newRow("across chunks") << QList{0, 2999, 1000, 1001} << "0-999 1000-1001|old 1000-2999" << 1;
    }
    void joinsLaterFiles() {
        QFETCH(QList<int>, steps);
        QFETCH(QString, expected);
        QFETCH(int, restarts);
        LogFolder folder;
        for (int i = 0; i < steps.size(); i += 2)
            folder.write(eventFile({}, i), scalarRecords("loss", steps[i], steps[i + 1], kStartTime + 10'000 * i));
        const Curve curve = curveOf(LoadedLogs(folder), "loss", true);
        QCOMPARE(strokes(curve), expected);
        QCOMPARE(int(curve.restarts().size()), restarts);
    }

    void smoothsNewBranchFromWhereItForks() {
        LogFolder folder;
        folder.write(eventFile({}, 1), valueRecords("loss", {1, 2, 1000, 1000}));
        folder.write(eventFile({}, 2), summaryRecord(2, kStartTime + 50, simpleValue("loss", 4)));
        QVERIFY(std::abs(curveOf(LoadedLogs(folder), "loss", false, 0.6).smoothedAt({1, 0}) - 2.836734694) < 1e-9);
    }

    void hidesNothingForOtherTagsFromStepZero() {
        const auto machine = [](int last, double time) {
            return scalarRecords("power/node", 0, last, time) + scalarRecords("system/cpu", 0, last, time);
        };
        LogFolder folder;
        folder.write(eventFile({}, 1), scalarRecords("loss", 0, 150) + machine(20, kStartTime));
        folder.write(eventFile({}, 2), sessionStartRecord(kStartTime + 500) + machine(10, kStartTime + 500) +
                                           scalarRecords("test/loss", 0, 5, kStartTime + 500) +
                                           scalarRecords("hp_metric", 0, 0, kStartTime + 500));
        const LoadedLogs logs(folder);
        QCOMPARE(strokes(curveOf(logs, "loss")), "0-150");
        QCOMPARE(strokes(curveOf(logs, "test/loss")), "0-5");
        for (const char* tag : {"power/node", "system/cpu"}) {
            QCOMPARE(strokes(curveOf(logs, tag)), "0-20|0-10");
            QVERIFY(curveOf(logs, tag).restarts().empty());
        }
    }

    void drawsTwoRanksAsSeparateStrokes() {
        LogFolder folder;
        folder.write(eventFile({}, 1), scalarRecords("loss", 0, 100));
        folder.write(eventFile({}, 2), scalarRecords("loss", 0, 90, kStartTime + 0.5));
        const Curve curve = curveOf(LoadedLogs(folder), "loss");
        QCOMPARE(strokes(curve), "0-100|0-90");
        QVERIFY(curve.restarts().empty());
    }

    void breaksLineWhereStepGoesBack_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("events") << eventFile()
                                << QByteArray::fromStdString(scalarRecords("loss", 100, 100) +
                                                             scalarRecords("loss", 300, 300) +
                                                             scalarRecords("loss", 200, 200));
        QTest::newRow("table") << "metrics.csv" << QByteArray("step,loss\n100,100\n300,300\n200,200\n");
    }
    void breaksLineWhereStepGoesBack() {
        QFETCH(QString, name);
        QFETCH(QByteArray, bytes);
        const LogText logs = loadFile(name, bytes.toStdString());
        QCOMPARE(logs.steps("loss"), "100 300 200");
        const Outline outline = outlineOf(curveOf(logs, "loss"), {0, 1000});
        QCOMPARE(outline.spans.size(), 3U);
        QVERIFY(outline.spans[1].joined);
        QVERIFY(!outline.spans[2].joined);
        QCOMPARE(outline.marks.size(), 1U);
        QCOMPARE(outline.marks[0].kind, Mark::Kind::StepBack);
        QCOMPARE(outline.marks[0].position, 200.0);
    }

    void drawsAllPointsThatShareSteps() {
        std::string records;
        for (int i = 0; i < 720; ++i)
            records += summaryRecord(i / 72, kStartTime + i, simpleValue("loss", float(i)));
        const LogText logs = loadFile(eventFile(), records);
        QCOMPARE(logs.run()->points, 720U);
        const Outline outline = outlineOf(curveOf(logs, "loss"), {0, 9});
        QCOMPARE(outline.spans.size(), 10U);
        for (size_t step = 0; step < 10; ++step)
            QCOMPARE(outline.spans[step].values, (Interval{72.0 * double(step), 72.0 * double(step) + 71}));
        QVERIFY(outline.marks.empty());
    }

    void keepsScalarsAfterTextAtStepZero() {
        const LogText logs = loadFile(eventFile(), scalarRecords("loss", 0, 2) +
                                                       summaryRecord(0, kStartTime + 9, textValue("notes", "hi")));
        QCOMPARE(logs.tags(), "loss");
        QCOMPARE(strokes(curveOf(logs, "loss")), "0-2");
    }

    void drawsOneDotBetweenTwoNaNs() {
        const Curve curve = curveOf(loadFile(eventFile(), valueRecords("loss", {kNaN, 1, kNaN})), "loss");
        const Outline outline = outlineOf(curve, {0, 2});
        QCOMPARE(outline.spans.size(), 1U);
        QCOMPARE(outline.spans[0].left, 500.0);
        QCOMPARE(outline.marks.size(), 2U);
        QVERIFY(outline.marks[0].kind == Mark::Kind::NaN && outline.marks[1].kind == Mark::Kind::NaN);
        QCOMPARE(outline.values, (Interval{1, 1}));
        QCOMPARE(curve.series().finiteValues(), (Interval{1, 1}));
    }

    void countsPointsThatLogAxisCannotShow() {
        const Curve curve = curveOf(loadFile(eventFile(), valueRecords("loss", {1, 1e-6, 0, -1})), "loss");
        const Outline outline = outlineOf(curve, {0, 3}, true);
        QCOMPARE(outline.notOnLogAxis, 2U);
        QCOMPARE(outline.values, (Interval{1e-6, 1}));
        const Scale decades(outline.values, true, 600);
        QCOMPARE(decades.position(1e-5), 100.0);
        QCOMPARE(decades.position(1e-3), 300.0);
    }

    void keepsStepBeyondDoublesExact() {
        constexpr int64_t kStep = (int64_t(1) << 53) + 1;
        for (const LogText& logs : {loadFile(eventFile(), summaryRecord(kStep, kStartTime, simpleValue("loss", 1))),
                                    loadFile("metrics.csv", "step,loss\n9007199254740993,1\n"),
                                    loadFile("metrics.jsonl", R"({"step": 9007199254740993, "loss": 1})")}) {
            const Curve curve = curveOf(logs, "loss");
            const auto nearest = nearestPoint(curve, curve.branches()[0], double(kStep), {0, 1e17});
            QVERIFY(nearest);
            QCOMPARE(curve.point(*nearest).step, kStep);
            QVERIFY(exportedCsv(logs).contains(",9007199254740993,"));
        }
    }

    void ignoresOutliersOnlyInTheRange() {
        std::vector<double> values(100, 2);
        values[0] = 1e9;
        values[50] = -1e9;
        const Curve curve = curveOf(loadFile(eventFile(), valueRecords("loss", values)), "loss");
        QCOMPARE(curve.usualValues({0, 99}, false), (Interval{2, 2}));
        QCOMPARE(outlineOf(curve, {0, 99}).values, (Interval{-1e9, 1e9}));
    }
};

SIGNALBOX_TEST(DrawingRulesTest);

} // namespace signalbox::testing

#include "drawing_rules_test.moc"
