#include "core/base/plain_text.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/oracles.h"
#include "tests/core/test_paths.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QFile>
#include <QTest>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace signalbox::testing {
namespace {

QString sample(const char* name) {
    return QDir(samplesFolder()).filePath(name);
}

} // namespace

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFile::exists(sample("events-expected.csv")))
            QSKIP("There are no real logs to read. The CMake option SIGNALBOX_SAMPLES names their folder.");
    }

    void readsEventsAsTensorBoardDoes() {
        QFile file(sample("events-expected.csv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        file.readLine();
        std::map<std::string, std::vector<Point>> expected;
        while (!file.atEnd()) {
            const QString line = QString::fromUtf8(file.readLine()).trimmed();
            const auto cell = [&](int fromEnd) { return line.section(u',', -fromEnd, -fromEnd); };
            expected[line.section(u',', 0, -4).toStdString()].push_back(
                {cell(3).toLongLong(), cell(2).toDouble(), cell(1).toDouble()});
        }
        QVERIFY(!expected.empty());

        const auto same = [](const Point& left, const Point& right) {
            return left.step == right.step && left.wallTime == right.wallTime &&
                   (float(left.value) == float(right.value) || (std::isnan(left.value) && std::isnan(right.value)));
        };
        const LoadedLogs logs(sample("events"));
        QCOMPARE(logs.warnings(), "");
        for (const RunPtr& run : logs.snapshot().runs) {
            for (const SeriesPtr& series : run->series) {
                const std::string name = csvCell(run->name) + ',' + csvCell(series->tag);
                QVERIFY2(std::ranges::equal(pointsOf(*series), expected[name], same), name.c_str());
                expected.erase(name);
            }
        }
        QVERIFY2(expected.empty(), expected.empty() ? "" : expected.begin()->first.c_str());
    }

    void readsTables() {
        const LoadedLogs logs(sample("tables"));
        QCOMPARE(logs.runs(), "keras|lightning|ultralytics");

        // Later trainings appended four metrics under a header that names two.
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
        VERIFY_CONTAINS(logs.warnings(), "keras_log.csv: Line 17 has 5 cells");
        QCOMPARE(logs.tags("keras"), "column 2|column 3|column 4|column 5|loss|val_loss");
        QCOMPARE(logs.steps("val_loss", "keras"), "0-14");
        QCOMPARE(logs.run("keras")->points, size_t(15 * 2 + 388 * 4));
        QVERIFY(logs.series("loss", "keras")->first().value == 0.6792214860518774);

        QCOMPARE(logs.tags("lightning"), "epoch|train_loss|val_loss");
        QCOMPARE(logs.series("train_loss", "lightning")->size() + logs.series("val_loss", "lightning")->size(), 120U);
        QCOMPARE(logs.series("val_loss", "lightning")->first().step, 6);
        QVERIFY(logs.series("val_loss", "lightning")->first().value == 0.7457613945007324);

        QCOMPARE(logs.tags("ultralytics"),
                 "lr/pg0|lr/pg1|lr/pg2|metrics/accuracy_top1|metrics/accuracy_top5|train/loss|val/loss");
        QCOMPARE(logs.steps("train/loss", "ultralytics"), "0-9");
        QVERIFY(logs.points("train/loss", "ultralytics").startsWith("0=0.00581 1=0.0043 2=0.0039 "));
    }
};

SIGNALBOX_TEST(SamplesTest);

} // namespace signalbox::testing

#include "samples_test.moc"
