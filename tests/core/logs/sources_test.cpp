#include "tests/core/loaded_logs.h"
#include "tests/core/other_source.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <memory>
#include <optional>
#include <string>

namespace signalbox::testing {
namespace {

std::string scalarsAndImages(int first, int last) {
    std::string records;
    for (int step = first; step <= last; ++step)
        records += summaryRecord(step, kStartTime, imageValue("input", 5000)) + scalarRecords("loss", step, step);
    return records;
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void readsOnlyWhatChanged_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("more");
        QTest::newRow("events") << eventFile() << QByteArray::fromStdString(scalarRecords("x", 1, 3000))
                                << QByteArray::fromStdString(scalarRecords("x", 1, 1));
        QTest::newRow("CSV") << "metrics.csv"
                             << "x\n" + QByteArray("0.123456\n").repeated(3000) << QByteArray("1\n");
        QTest::newRow("JSON Lines") << "metrics.jsonl" << QByteArray("{\"x\": 1}\n").repeated(3000)
                                    << QByteArray("{\"x\": 1}\n");
    }
    void readsOnlyWhatChanged() {
        QFETCH(QString, name);
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, more);
        LogFolder folder;
        for (const char* run : {"done/", "live/"})
            folder.write(run + name, start.toStdString());
        const auto source = std::make_shared<OtherSource>();
        LoadedLogs logs(folder.path(), source);
        QCOMPARE(source->bytesRead.exchange(0), 2 * start.size());
        QCOMPARE(source->readCalls.exchange(0), 1);
        const RunPtr done = logs.run("done");

        QVERIFY(!logs.refresh());
        QCOMPARE(source->readCalls.load(), 0);

        source->filesRead = 0;
        folder.append("live/" + name, more.toStdString());
        QVERIFY(logs.refresh());
        QCOMPARE(logs.run("live")->points, 3001U);
        QCOMPARE(logs.run("done"), done);
        QCOMPARE(source->filesRead.load(), 1);
        constexpr int kBytesToTellARewrite = 1500;
        QVERIFY(source->bytesRead < more.size() + kBytesToTellARewrite);
    }

    void stopsRetryingRecordThatStaysCut() {
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 1).substr(0, 60));
        const auto source = std::make_shared<OtherSource>();
        LoadedLogs logs(folder.path(), source);
        for (int poll = 0; poll < 300; ++poll)
            QVERIFY(!logs.refresh());
        QVERIFY(source->filesRead > 1 && source->filesRead < 10);
    }

    void readsPiecesOfAnySize_data() {
        QTest::addColumn<int>("pieceBytes");
        for (const int size : {1, 7, 13, 1023, 5001})
            QTest::addRow("%d", size) << size;
    }
    void readsPiecesOfAnySize() {
        QFETCH(int, pieceBytes);
        LogFolder folder;
        folder.write(eventFile("a"), scalarsAndImages(0, 2));
        folder.write("b/metrics.csv", "step,x\r\n1,2\r\n");
        const auto source = std::make_shared<OtherSource>();
        source->pieceBytes = size_t(pieceBytes);
        LoadedLogs logs(folder.path(), source);
        folder.append(eventFile("a"), scalarsAndImages(3, 4));
        folder.append("b/metrics.csv", "2,3\r\n");
        logs.refresh();
        QCOMPARE(logs.steps("loss", "a"), "0-4");
        QCOMPARE(logs.everything("b"), "x: 1=2 2=3");
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(logs.run("a")->key, "other:" + folder.path("a"));
    }

    void readsFromSourceThatOmitsMedia() {
        LogFolder folder;
        folder.write(eventFile(), scalarsAndImages(0, 9));
        const auto source = std::make_shared<OtherSource>();
        source->omitsRecordsOver = 1000;
        LoadedLogs logs(folder.path(), source);
        folder.append(eventFile(), scalarsAndImages(10, 19));
        logs.refresh();
        QCOMPARE(logs.steps("loss"), "0-19");
        QCOMPARE(logs.warnings(), "");
        QVERIFY(source->bytesRead < 1000);

        folder.write(eventFile(), scalarsAndImages(100, 129));
        logs.refresh();
        QCOMPARE(logs.steps("loss"), "100-129");
    }

    void reportsDamageBeforeOmittedMedia() {
        for (const char* damage : {"short", "longer than the header of a record"}) {
            LogFolder folder;
            folder.write(eventFile(), scalarsAndImages(0, 1) + damage + scalarsAndImages(2, 3));
            const auto source = std::make_shared<OtherSource>();
            source->omitsRecordsOver = 1000;
            const LoadedLogs logs(folder.path(), source);
            QCOMPARE(logs.steps("loss"), "0-3");
            QCOMPARE(logs.warnings(), LoadedLogs(folder).warnings());
        }
    }

    void keepsRunsWhileSourceCannotBeReached() {
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 1));
        const auto source = std::make_shared<OtherSource>();
        LoadedLogs logs(folder.path(), source);
        source->listingFailure = Error{Error::Kind::Io, "box", "No answer."};
        logs.refresh();
        QCOMPARE(logs.snapshot().failure, source->listingFailure);
        QCOMPARE(logs.steps("loss"), "0-1");
        source->listingFailure.reset();
        logs.refresh();
        QVERIFY(!logs.snapshot().failure);
    }

    void showsProgressAndGoesOnAfterCancel() {
        LogFolder folder;
        const std::string records = scalarRecords("loss", 0, 7999);
        for (const char* run : {"a", "b", "c"})
            folder.write(eventFile(run), records);
        const CancelToken cancel;
        std::optional<LogSnapshot> progress;
        LogTree tree(std::make_shared<LocalHost>(), folder.path(), [&](LogSnapshot snapshot) {
            if (!progress)
                progress = std::move(snapshot);
            cancel.cancel();
        });
        tree.refresh(cancel);
        QVERIFY(progress);
        QCOMPARE(progress->phase, LogSnapshot::Phase::Loading);
        QCOMPARE(progress->bytesToRead, int64_t(3 * records.size()));
        QVERIFY(progress->bytesRead > 0 && progress->bytesRead < progress->bytesToRead);
        const LogText cancelled(tree.snapshot());
        QCOMPARE(cancelled.snapshot().phase, LogSnapshot::Phase::Cancelled);
        QCOMPARE(cancelled.warnings(), "");
        QVERIFY(cancelled.run("c")->points < 8000);

        tree.refresh({});
        const LogText logs(tree.snapshot());
        QCOMPARE(logs.snapshot().phase, LogSnapshot::Phase::Loaded);
        for (const char* run : {"a", "b", "c"})
            QCOMPARE(logs.steps("loss", run), "0-7999");
    }
};

SIGNALBOX_TEST(SourcesTest);

} // namespace signalbox::testing

#include "sources_test.moc"
