#include "core/base/kept_file.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QSignalSpy>
#include <QTest>

namespace signalbox::testing {

class KeptFileTest : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(QByteArray text) { return QJsonDocument::fromJson(text.replace('\'', '"')).object(); }

    static Result<QJsonObject> withoutVersion(QJsonObject json) {
        json.remove(u"version");
        return json;
    }

    static void keep(KeptFile& file, const QByteArray& content) {
        file.save([content] { return objectOf(content); });
    }

private slots:
    void joinsTheChangesOfTwoWindows_data() {
        for (const char* column : {"base", "first", "second", "joined"})
            QTest::addColumn<QByteArray>(column);
        const auto row = [](const char* name, const char* base, const char* first, const char* second,
                            const char* joined) {
            QTest::newRow(name) << QByteArray(base) << QByteArray(first) << QByteArray(second) << QByteArray(joined);
        };
        row("two values", "{'a':1,'b':1}", "{'a':2,'b':1}", "{'a':1,'b':3}", "{'a':2,'b':3}");
        row("one value", "{'a':1}", "{'a':2}", "{'a':3}", "{'a':3}");
        row("one new entry", "{'r':{}}", "{'r':{'x':{'a':1}}}", "{'r':{'x':{'b':2}}}", "{'r':{'x':{'a':1,'b':2}}}");
        row("removed", "{'r':{'x':1,'y':1}}", "{'r':{'y':1}}", "{'r':{'x':1}}", "{'r':{}}");
        row("changed and removed", "{'x':{'a':1,'b':1}}", "{'x':{'a':2,'b':1}}", "{}", "{'x':{'a':2}}");
        row("a collection", "{'l':[1,2,3]}", "{'l':[2,3,4,6]}", "{'l':[5,1,2,6]}", "{'l':[5,2,6,4]}");
        row("a range", "{'c':{'x':[0,1]}}", "{'c':{'x':[2,3]}}", "{'c':{'x':[4,5]}}", "{'c':{'x':[4,5]}}");
    }

    void joinsTheChangesOfTwoWindows() {
        QFETCH(QByteArray, base);
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(QByteArray, joined);
        const LogFolder folder;
        const StoredFile stored(folder.path("state.json"), 1);
        QVERIFY(stored.save(objectOf(base)));
        KeptFile one(stored, withoutVersion, KeptFile::Others::Leave);
        KeptFile other(stored, withoutVersion, KeptFile::Others::Leave);
        keep(one, first);
        one.finish();
        keep(other, second);
        other.finish();
        QCOMPARE(stored.read().and_then(withoutVersion).value(), objectOf(joined));
    }

    void savesOnceItCanAndTellsTheOtherWindow() {
        LogFolder folder;
        const StoredFile stored(folder.path("data/state.json"), 1);
        KeptFile file(stored, withoutVersion, KeptFile::Others::Follow);
        KeptFile other(stored, withoutVersion, KeptFile::Others::Follow);
        const QSignalSpy failed(&file, &KeptFile::failed);
        const QSignalSpy resolved(&file, &KeptFile::resolved);
        const QSignalSpy told(&other, &KeptFile::changedElsewhere);
        folder.write("data", "in the way");
        keep(file, "{'a':1}");
        keep(file, "{'a':1,'b':2}");
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, kPatienceMs);
        folder.remove("data");
        QTRY_VERIFY_WITH_TIMEOUT(!resolved.isEmpty() && !told.isEmpty(), kPatienceMs);
        QCOMPARE(told.last().at(0).toJsonObject(), objectOf("{'a':1,'b':2}"));
    }

    void writesAllAgainWhereTheFileGetsDamaged() {
        LogFolder folder;
        const StoredFile stored(folder.path("state.json"), 1);
        QVERIFY(stored.save({{"a", 1}}));
        KeptFile file(stored, withoutVersion, KeptFile::Others::Leave);
        const QSignalSpy failed(&file, &KeptFile::failed);
        folder.write("state.json", "{");
        keep(file, "{'a':1,'b':2}");
        QTRY_COMPARE_WITH_TIMEOUT(failed.size(), 1, kPatienceMs);
        QCOMPARE(folder.read("state.json.damaged"), "{");
        QCOMPARE(stored.read().value(), objectOf("{'a':1,'b':2,'version':1}"));
    }
};

SIGNALBOX_TEST(KeptFileTest);

} // namespace signalbox::testing

#include "kept_file_test.moc"
