#include "core/base/atomic_file.h"
#include "core/base/stored_file.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

namespace signalbox::testing {

class StoredFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsBackWhatItSaved() {
        const LogFolder folder;
        const StoredFile file(folder.path("new/state.json"), 2);
        QCOMPARE(file.load().value(), QJsonObject());
        QVERIFY(file.save({{"key", "学習"}}));
        QCOMPARE(file.load().value(), (QJsonObject{{"key", "学習"}, {"version", 2}}));
        QCOMPARE(StoredFile(folder.path("new/state.json"), 3).load().value(), file.load().value());
    }

    void keepsEachDamagedFile() {
        LogFolder folder;
        const StoredFile file(folder.path("state.json"), 1);
        folder.write("state.json", "{\"version\": 1, \"cut");
        QVERIFY(!file.read());
        QVERIFY(QFile::exists(folder.path("state.json")));
        const auto loaded = file.load();
        QVERIFY(!loaded);
        VERIFY_CONTAINS(loaded.error().detail, folder.path("state.json.damaged"));

        folder.write("state.json", "[]");
        QVERIFY(file.save({}));
        QVERIFY(file.load());
        QCOMPARE(folder.read("state.json.damaged"), "{\"version\": 1, \"cut");
        QCOMPARE(folder.read("state.json.damaged2"), "[]");
    }

    void leavesFileWithTooManyValues() {
        LogFolder folder;
        const StoredFile file(folder.path("state.json"), 1);
        const QByteArray many = QByteArray("0,").repeated(2'000'000);
        QVERIFY(file.save({{"text", QString::fromLatin1("\"" + many)}}) && file.load());
        const QByteArray text = R"({"version": 1, "a": [)" + many + "0]}";
        folder.write("state.json", text.toStdString());
        VERIFY_CONTAINS(file.load().error().detail, "more values than the limit");
        QVERIFY(!file.save({}) && folder.read("state.json") == text);
    }

    void keepsFileWithWrongValueAndGoesOnWithTheRest() {
        LogFolder folder;
        const StoredFile file(folder.path("state.json"), 1, R"({"list": [{"id!": "", "*": 0}], "any": null})");
        const QByteArray text = R"({"version": 1, "any": 1, "new": 1, "list": [{"id": "a", "n": "1"}, {"n": 2}, 3]})";
        folder.write("state.json", text.toStdString());
        VERIFY_CONTAINS(file.read().error().detail, "“list/1/n”");
        const Error damage = file.load().error();
        VERIFY_CONTAINS(damage.detail, folder.path("state.json.damaged"));
        QCOMPARE(folder.read("state.json.damaged"), text);
        QCOMPARE(file.load().value(),
                 (QJsonObject{{"version", 1}, {"any", 1}, {"new", 1}, {"list", QJsonArray{QJsonObject{{"id", "a"}}}}}));
    }

    void takesOverLockOfProcessKilledWhileMakingIt() {
        LogFolder folder;
        folder.write("state.json.lock", "");
        folder.write("state.json.lock.rmlock.rmlock", "");
        QFile lock(folder.path("state.json.lock"));
        QVERIFY(lock.open(QIODevice::ReadWrite));
        QVERIFY(lock.setFileTime(QDateTime::currentDateTime().addSecs(-4), QFile::FileModificationTime));
        QVERIFY(StoredFile(folder.path("state.json"), 1).change([](const QJsonObject& json) { return json; }));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"state.json"});
    }

    void leavesFileOfNewerRelease() {
        LogFolder folder;
        folder.write("state.json", "{\"version\": 2}");
        const StoredFile file(folder.path("state.json"), 1);
        const auto loaded = file.load();
        QVERIFY(!loaded);
        QCOMPARE(loaded.error().kind, Error::Kind::Unsupported);
        QVERIFY(!file.save({}));
        QCOMPARE(folder.read("state.json"), "{\"version\": 2}");
    }

    void failedSaveLeavesOldFile() {
        LogFolder folder;
        folder.write("out.csv", "old");
        const auto saved = saveAtomically(folder.path("out.csv"), [](QIODevice& file) -> Result<void> {
            file.write("half");
            return failure(Error::Kind::Io, {}, "The disk is full.");
        });
        QVERIFY(!saved);
        QCOMPARE(saved.error().message(), folder.path("out.csv") + ": The disk is full.");
        QCOMPARE(folder.read("out.csv"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"out.csv"});
    }

    void namesFileThatCannotBeWritten() {
        const LogFolder folder;
        const auto saved =
            saveAtomically(folder.path("missing/out.csv"), [](QIODevice& file) { return writeAll(file, "x"); });
        QVERIFY(!saved);
        VERIFY_CONTAINS(saved.error().message(), "missing/out.csv: It cannot be written");
    }
};

SIGNALBOX_TEST(StoredFileTest);

} // namespace signalbox::testing

#include "stored_file_test.moc"
