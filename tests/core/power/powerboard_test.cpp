#include "core/power/run_power.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/oracles.h"
#include "tests/core/test_paths.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

namespace signalbox::testing {
namespace {

const QByteArray kHeader = "Sensor_ID,Entity_ID,Type,Sensor_Reading,Status,Upper_Critical,Lower,Time_elapsed\n";

QByteArray reading(const QByteArray& watts, const QByteArray& time) {
    return "Total Power,215,Unknown," + watts + ",ok,1785,0," + time + '\n';
}

/// As an early release wrote it.
QByteArray raggedRow(const QByteArray& watts, const QByteArray& time) {
    return "Total Power," +
           QByteArray("215,Unknown," + watts + ",ok,1785,0,").replace(',', ',' + time + ',').chopped(1) + '\n';
}

QByteArray cleanFile() {
    return kHeader + reading("100", "0.5") + reading("200.5", "1.5") + reading("300", "2.75");
}

QString energyOf(const LogText& logs, const QString& name = ".") {
    const RunPtr run = logs.run(name);
    const RunPowerPtr power = run ? PowerIndex(logs.snapshot().runs).of(run->key) : nullptr;
    if (!power)
        return "none";
    const EnergyFigures sum = power->figures(Scope::Node);
    return QString("%1 J in %2 s").arg(sum.joules, 0, 'f', 2).arg(sum.seconds, 0, 'f', 3);
}

LogText load(const QByteArray& bytes) {
    return loadFile("ipmi_data.csv", bytes.toStdString());
}

} // namespace

class PowerBoardTest : public QObject {
    Q_OBJECT

private slots:
    void readsSamples() {
        const QString folder = QDir(samplesFolder()).filePath("power/powerboard");
        if (!QFile::exists(folder))
            QSKIP("There are no real logs to read. The CMake option SIGNALBOX_SAMPLES names their folder.");
        const LoadedLogs logs(folder);
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(energyOf(logs, "run-a"), "2481.59 J in 8.930 s");
        QCOMPARE(energyOf(logs, "run-b"), "2426.14 J in 8.699 s");
        QCOMPARE(energyOf(logs, "early-ragged"), "5852.33 J in 20.895 s");
    }

    void readsEveryForm_data() {
        QTest::addColumn<QByteArray>("bytes");
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const std::map<std::string, QByteArray> forms{
            {"clean", cleanFile()},
            {"byte-order mark", "\ufeff" + cleanFile()},
            {"CRLF", cleanFile().replace('\n', "\r\n")},
            {"UTF-16", wide.encode(QString::fromUtf8(cleanFile()))},
            {"decimal commas", cleanFile().replace(',', ';').replace('.', ',')},
            {"title", "Power of run 3\n\n" + cleanFile()},
            {"empty rows", cleanFile().replace('\n', "\n\n,,,\n")},
            {"no final line end", cleanFile().chopped(1)},
            {"no-break space",
             cleanFile().replace("\n" + reading("300", "2.75"), "\n" + reading("300", "2.75").replace(' ', "\u00a0"))},
            {"totals", cleanFile() + "Total,,,600.5,,5355,0,4.75\n"},
            {"ragged", kHeader + raggedRow("100", "0.5") + raggedRow("200.5", "1.5") + raggedRow("300", "2.75")}};
        for (const auto& [name, bytes] : forms)
            QTest::newRow(name.c_str()) << bytes;
    }
    void readsEveryForm() {
        QFETCH(QByteArray, bytes);
        const LogText logs = load(bytes);
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(logs.everything(), "power/node/Total Power: 0=100 1=200.5 2=300");
        QCOMPARE(energyOf(logs), "463.06 J in 2.250 s");

        const std::string file = bytes.toStdString();
        const std::string whole = spelledOut(readAsItGrows(LogFormat::PowerBoard, file));
        for (size_t cut = 0; cut < file.size(); ++cut) {
            QCOMPARE(spelledOut(readAsItGrows(LogFormat::PowerBoard, file, {cut}, 7)), whole);
            for (const SeriesPtr& series : readAsItGrows(LogFormat::PowerBoard, file.substr(0, cut)).series)
                QVERIFY2(series->last().value >= 100 && series->last().wallTime <= 2.75, file.substr(0, cut).c_str());
        }
    }

    void leavesGapForMissingReading() {
        for (const char* missing : {"na", "", "0", "No Reading"}) {
            const LogText logs =
                load(kHeader + reading("100", "0") + reading("100", "1") + reading(missing, "2") + reading("100", "3"));
            QCOMPARE(logs.everything(), "power/node/Total Power: 0=100 1=100 2=nan 3=100");
            QCOMPARE(energyOf(logs), "100.00 J in 1.000 s");
        }
    }

    void warnsOfRowsThatItSkips() {
        const LogText logs = load(cleanFile() + reading("900", "1") + reading("900", "") + reading("900", "3,4"));
        QCOMPARE(energyOf(logs), "463.06 J in 2.250 s");
        VERIFY_CONTAINS(logs.warnings(), "Line 5 was skipped");
        VERIFY_CONTAINS(logs.warnings(), "Line 6 was skipped");
        VERIFY_CONTAINS(logs.warnings(), "Line 7 has 9 cells");
    }

    void needsItsHeader() {
        for (const int rows : {2, 300}) {
            const LogText logs = load(reading("100", "1").repeated(rows));
            QCOMPARE(energyOf(logs), "none");
            QCOMPARE(logs.snapshot().warnings.size(), 1U);
            VERIFY_CONTAINS(logs.warnings(), "no header");
        }
    }

    void isReadBesideEventsAndAsItGrows() {
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 9));
        folder.write("ipmi_data.csv", cleanFile().toStdString());
        LoadedLogs logs(folder);
        QCOMPARE(logs.tags(), "loss|power/node/Total Power");
        QCOMPARE(logs.run()->startTime, kStartTime);
        folder.append("ipmi_data.csv", reading("300", "3.75").toStdString());
        QVERIFY(logs.refresh());
        QCOMPARE(energyOf(logs), "763.06 J in 3.250 s");
    }
};

SIGNALBOX_TEST(PowerBoardTest);

} // namespace signalbox::testing

#include "powerboard_test.moc"
