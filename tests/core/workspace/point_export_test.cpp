#include "core/workspace/point_export.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QFile>
#include <QTest>

#include <vector>

namespace signalbox::testing {
namespace {

QByteArray exported(std::vector<NamedRun> runs, ExportFormat format, const QString& unwanted = "none") {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto wanted = [&](const QString& tag) { return tag != unwanted; };
    return exportPoints(std::move(runs), wanted, format, buffer) ? buffer.data() : "failed";
}

std::vector<NamedRun> twoRuns() {
    return {{"z,1", loadFile("metrics.csv", "step,=b,a\n2,-inf,0.1\n1,,nan\n").run()},
            {"-a", loadFile(eventFile(), summaryRecord(3, kStartTime + 0.5, simpleValue("x", 0.1F))).run()}};
}

} // namespace

class PointExportTest : public QObject {
    Q_OBJECT

private slots:
    void writesCsv() {
        QCOMPARE(exported(twoRuns(), ExportFormat::Csv), "run,tag,step,wall_time,value\n"
                                                         "'-a,x,3,1700000000.5,0.10000000149011612\n"
                                                         "\"z,1\",'=b,2,,-inf\n"
                                                         "\"z,1\",a,2,,0.1\n"
                                                         "\"z,1\",a,1,,nan\n");
    }

    void writesWantedTagsAsJsonLines() {
        QByteArray expected = "{'run':'-a','tag':'x','step':3,'wall_time':1700000000.5,'value':0.10000000149011612}\n"
                              "{'run':'z,1','tag':'=b','step':2,'wall_time':null,'value':'-Infinity'}\n";
        QCOMPARE(exported(twoRuns(), ExportFormat::JsonLines, "a"), expected.replace('\'', '"'));
    }

    void writesEveryPointOfLongSeries() {
        const QByteArray csv =
            exported({{".", loadFile(eventFile(), scalarRecords("x", 1, 20'000)).run()}}, ExportFormat::Csv);
        QCOMPARE(csv.count('\n'), 20'001);
        QVERIFY(csv.endsWith(".,x,20000,1700019999.0,20000.0\n"));
    }

    void sortsTagsByCodePoint() {
        const std::vector<SeriesPtr> series = seriesByCodePoint(*loadFile("metrics.csv", "🚀,Ａ\n1,2\n").run());
        QCOMPARE(series.front()->tag, "Ａ");
    }

    void prefixesRunsOnlyWhereNeeded() {
        QCOMPARE(runPrefixes({Location::local("/a")}), QStringList{""});
        QCOMPARE(runPrefixes({Location::local("/a"), Location::local("/b", "named")}), (QStringList{"a", "named"}));
        QCOMPARE(prefixedName("", "."), ".");
        QCOMPARE(prefixedName("a", "."), "a");
        QCOMPARE(prefixedName("a", "run"), "a/run");
    }

    void reportsDeviceThatFails() {
        QFile full("/dev/full");
        if (!full.open(QIODevice::WriteOnly | QIODevice::ExistingOnly | QIODevice::Unbuffered))
            QSKIP("This system has no /dev/full.");
        const auto written = exportPoints(
            twoRuns(), [](const QString&) { return true; }, ExportFormat::Csv, full);
        QVERIFY(!written);
        VERIFY_CONTAINS(written.error().detail, "It cannot be written");
    }
};

SIGNALBOX_TEST(PointExportTest);

} // namespace signalbox::testing

#include "point_export_test.moc"
