#include "core/events/crc32c.h"
#include "core/events/event_writer.h"
#include "core/events/record_reader.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <string>

namespace signalbox::testing {
namespace {

/// A header whose checksum is right.
std::string headerClaiming(uint64_t length) {
    return rawBytes(length) + rawBytes(maskedCrc32c(rawBytes(length)));
}

std::string flipped(std::string bytes, size_t index) {
    bytes[index] = char(bytes[index] ^ 0x10);
    return bytes;
}

} // namespace

class DamagedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void resumesAfterRecordCutAtAnyByte() {
        const std::string last = scalarRecords("loss", 3, 3);
        for (size_t cut = 0; cut < last.size(); ++cut) {
            LogFolder folder;
            folder.write(eventFile(), scalarRecords("loss", 0, 2) + last.substr(0, cut));
            LoadedLogs logs(folder);
            logs.refresh();
            QCOMPARE(logs.steps("loss"), "0-2");
            QCOMPARE(logs.warnings(), "");
            folder.append(eventFile(), last.substr(cut));
            logs.refresh();
            QCOMPARE(logs.steps("loss"), "0-3");
            QCOMPARE(logs.warnings(), "");
        }
    }

    void staysLiveBesideFilesWithoutPoints() {
        LogFolder folder;
        folder.write(eventFile({}, 1), "");
        folder.write(eventFile({}, 2), scalarRecords("loss", 0, 1));
        folder.write("events.out.tfevents.9.box.profile-empty", versionRecord(kStartTime + 99));
        LoadedLogs logs(folder);
        QCOMPARE(logs.steps("loss"), "0-1");
        folder.append(eventFile({}, 2), scalarRecords("loss", 2, 3, kStartTime + 2));
        folder.append(eventFile({}, 1), scalarRecords("acc", 0, 0));
        logs.refresh();
        QCOMPARE(logs.everything(), "acc: 0=0|loss: 0=0 1=1 2=2 3=3");
        QCOMPARE(logs.warnings(), "");
    }

    void retriesZerosAtTheEndFromAnyByte() {
        const std::string early = scalarRecords("loss", 0, 1);
        const std::string late = scalarRecords("loss", 2, 3);
        for (size_t arrived = 0; arrived < late.size() / 2; ++arrived) {
            LogFolder folder;
            folder.write(eventFile(), early + late.substr(0, arrived) + std::string(late.size() - arrived, '\0'));
            LoadedLogs logs(folder);
            QCOMPARE(logs.steps("loss"), "0-1");
            QCOMPARE(logs.warnings(), "");
            folder.overwriteUnnoticed(eventFile(), int64_t(early.size()), late);
            logs.refresh();
            QCOMPARE(logs.steps("loss"), "0-3");
            QCOMPARE(logs.warnings(), "");
        }
    }

    void readsHoleInTheMiddleOnceItIsFilled_data() {
        QTest::addColumn<bool>("grows");
        QTest::newRow("the file goes on growing") << true;
        QTest::newRow("the file is finished") << false;
    }
    void readsHoleInTheMiddleOnceItIsFilled() {
        QFETCH(bool, grows);
        const std::string early = scalarRecords("loss", 0, 99);
        const std::string late = scalarRecords("loss", 100, 109);
        LogFolder folder;
        folder.write(eventFile(), early + std::string(late.size(), '\0') + scalarRecords("loss", 110, 119));
        LoadedLogs logs(folder);
        QCOMPARE(logs.steps("loss"), "0-99 110-119");
        folder.overwriteUnnoticed(eventFile(), int64_t(early.size()), late);
        if (grows)
            folder.append(eventFile(), scalarRecords("loss", 120, 120));
        logs.refresh();
        QCOMPARE(logs.steps("loss"), grows ? "0-120" : "0-119");
        QCOMPARE(logs.warnings(), "");
    }

    void goesOnAfterDamage_data() {
        QTest::addColumn<QByteArray>("damage");
        QTest::addColumn<QString>("message");
        const std::string record = scalarRecords("loss", 3, 3);
        const auto row = [](const char* name, const std::string& damage, const char* message) {
            QTest::newRow(name) << QByteArray::fromStdString(damage) << message;
        };
        row("changed value", flipped(record, record.size() - 6), "has a wrong checksum");
        row("changed checksum", flipped(record, record.size() - 1), "has a wrong checksum");
        row("changed length", flipped(record, 0), "no valid record");
        row("one stray byte", "x", "no valid record");
        row("text", "Traceback (most recent call last):\n", "no valid record");
        row("record cut by a crash", record.substr(0, 20), "has a wrong checksum");
        row("length beyond the file", headerClaiming(kMaxRecordBytes), "no valid record");
        row("length beyond the limit", headerClaiming(kMaxRecordBytes + 1), "longer than the limit of 512 MiB");
        row("length beyond any memory", headerClaiming(~uint64_t(0)), "longer than the limit of 512 MiB");
        row("record that is no event", framedRecord("\xff\xff\xff"), "is not an event");
    }
    void goesOnAfterDamage() {
        QFETCH(QByteArray, damage);
        QFETCH(QString, message);
        const std::string before = scalarRecords("loss", 0, 2);
        const LogText logs = loadFile(eventFile(), before + damage.toStdString() + scalarRecords("loss", 4, 6));
        QCOMPARE(logs.steps("loss"), "0-2 4-6");
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
        VERIFY_CONTAINS(logs.warnings(), eventFile());
        VERIFY_CONTAINS(logs.warnings(), QString("offset %1").arg(before.size()));
        VERIFY_CONTAINS(logs.warnings(), message);
    }

    void takesNoPointFromRecordWithAnyByteChanged() {
        const std::string record = scalarRecords("loss", 1, 1);
        for (size_t index = 0; index < record.size(); ++index) {
            const LogText logs = loadFile(eventFile(), scalarRecords("loss", 0, 0) + flipped(record, index) +
                                                           scalarRecords("loss", 2, 2));
            QCOMPARE(logs.everything(), "loss: 0=0 2=2");
        }
    }

    void warnsOnceOfDamageAtTheEndThatRecordsFollowLater() {
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 1) + "this is not a record");
        LoadedLogs logs(folder);
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
        folder.append(eventFile(), scalarRecords("loss", 2, 3));
        logs.refresh();
        QCOMPARE(logs.steps("loss"), "0-3");
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
    }

    void saysThatFileIsNoEventFile() {
        const LogText logs = loadFile(eventFile(), "version https://git-lfs.github.com/spec/v1\n");
        VERIFY_CONTAINS(logs.warnings(), "It is not an event file");
    }

    void hasNoGapOrDoubleWhenRsyncRenamesOverFile() {
        const QString temporary = u'.' + eventFile() + ".Xy3zAb";
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 49));
        LoadedLogs logs(folder);
        folder.write(temporary, scalarRecords("loss", 0, 99));
        logs.refresh();
        QCOMPARE(logs.steps("loss"), "0-49");
        folder.rename(temporary, eventFile());
        logs.refresh();
        QCOMPARE(logs.steps("loss"), "0-99");
        QCOMPARE(logs.warnings(), "");
    }

    void showsOnlyNewContentOfRewrittenFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        const auto negated = [](int64_t step) { return -double(step); };
        row("emptied", "");
        row("shrunk", scalarRecords("loss", 0, 9));
        row("same size", scalarRecords("gain", 0, 99));
        row("longer", scalarRecords("loss", 0, 199, kStartTime + 500));
        row("only its start differs", scalarRecords("gain", 0, 0) + scalarRecords("loss", 1, 120, kStartTime + 1));
        row("only its end differs",
            scalarRecords("loss", 0, 89) + scalarRecords("loss", 90, 120, kStartTime + 90, negated));
    }
    void showsOnlyNewContentOfRewrittenFile() {
        QFETCH(QByteArray, bytes);
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 99));
        LoadedLogs logs(folder);
        folder.write(eventFile(), bytes.toStdString());
        QVERIFY(logs.refresh());
        QCOMPARE(logs.everything(), LoadedLogs(folder).everything());
        QCOMPARE(logs.warnings(), "");
    }

    void showsOnlyNewContentOfRunMadeAgain_data() {
        QTest::addColumn<bool>("seenGone");
        QTest::newRow("between two polls") << false;
        QTest::newRow("with a poll in between") << true;
    }
    void showsOnlyNewContentOfRunMadeAgain() {
        QFETCH(bool, seenGone);
        LogFolder folder;
        folder.write(eventFile("a"), scalarRecords("old", 0, 9));
        folder.write(eventFile("a", 2), scalarRecords("older", 0, 9));
        LoadedLogs logs(folder);
        folder.remove("a");
        if (seenGone) {
            logs.refresh();
            QCOMPARE(logs.runs(), "");
        }
        folder.write(eventFile("a"), scalarRecords("new", 0, 19));
        logs.refresh();
        QCOMPARE(logs.tags("a"), "new");
        QCOMPARE(logs.steps("new", "a"), "0-19");
    }

    void followsOlderFileBesideNewerOne() {
        LogFolder folder;
        folder.write(eventFile({}, 1), scalarRecords("train", 0, 1));
        folder.write(eventFile({}, 2), scalarRecords("eval", 0, 1, kStartTime + 50));
        LoadedLogs logs(folder);
        folder.append(eventFile({}, 1), scalarRecords("train", 2, 5, kStartTime + 60));
        folder.append(eventFile({}, 2), scalarRecords("eval", 2, 3, kStartTime + 60));
        logs.refresh();
        QCOMPARE(logs.steps("train"), "0-5");
        QCOMPARE(logs.steps("eval"), "0-3");
    }
};

SIGNALBOX_TEST(DamagedFilesTest);

} // namespace signalbox::testing

#include "damaged_files_test.moc"
