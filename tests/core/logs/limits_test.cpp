#include "core/logs/limits.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <memory>
#include <string>
#include <vector>

namespace signalbox::testing {
namespace {

std::string repeated(std::string_view text, size_t count) {
    return QByteArray(text.data(), qsizetype(text.size())).repeated(qsizetype(count)).toStdString();
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void reportsFolderThatIsTooDeep() {
        const QString deepest = QString("d/").repeated(limits::kFolderDepth).chopped(1);
        LogFolder folder;
        folder.write(eventFile(deepest), scalarRecords("loss", 0, 0));
        folder.write(eventFile(deepest + "/d/d"), scalarRecords("loss", 0, 0));
        const LoadedLogs logs(folder);
        QCOMPARE(logs.runs(), deepest);
        QCOMPARE(logs.warnings(),
                 folder.path(deepest) + "/d: It is more than 64 folders deep, so it was not searched.");
    }

    void reportsTooManyFolders() {
        LogFolder folder;
        for (const char* run : {"a", "b", "c"})
            folder.write(eventFile(run), "");
        ListRequest request = logListRequest(folder.path().toStdString());
        QCOMPARE(request.maxFolders, limits::kFolders);
        request.maxFolders = 4;
        QVERIFY(LocalHost().list(request, {})->problems.empty());
        request.maxFolders = 3;
        const Result<Listing> listing = LocalHost().list(request, {});
        QCOMPARE(findRuns(*listing).size(), 2U);
        QCOMPARE(listing->problems.size(), 1U);
        VERIFY_CONTAINS(listing->problems[0].detail, "more than 3 folders");
    }

    void reportsTooManyTags() {
        std::string values = simpleValue("loss", 1);
        for (size_t i = 0; i <= limits::kTagsPerFile; ++i)
            values += simpleValue(std::to_string(1'000'000 + i), 1);
        const LogText logs = loadFile(eventFile(), summaryRecord(0, kStartTime, values) + scalarRecords("loss", 1, 1));
        QCOMPARE(logs.run()->series.size(), limits::kTagsPerFile);
        QCOMPARE(logs.steps("loss"), "0-1");
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
        VERIFY_CONTAINS(logs.warnings(), "more than 200,000 tags");
    }

    void reportsTagThatIsTooLong() {
        const std::string longest(limits::kTagBytes, 'a');
        const std::string tooLong = longest + "bb";
        const std::vector formats{loadFile(eventFile(), scalarRecords(longest, 0, 0) + scalarRecords(tooLong, 0, 0)),
                                  loadFile("metrics.csv", longest + ',' + tooLong + "\n1,2\n"),
                                  loadFile("metrics.jsonl", "{\"" + longest + "\": 1, \"" + tooLong + "\": 2}\n")};
        for (const LogText& logs : formats) {
            QCOMPARE(logs.tags().toStdString(), longest);
            VERIFY_CONTAINS(logs.warnings(), "is longer than 4,096 bytes");
            QVERIFY(logs.warnings().size() < 500);
        }
    }

    void keepsRowsBeforeTableLimit_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("rest");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* title, const char* name, const std::string& rest, const char* warning) {
            QTest::newRow(title) << name << QByteArray::fromStdString(rest) << warning;
        };
        const std::string half(limits::kLineBytes / 2, 'x');
        const std::string deep = repeated("[", limits::kJsonDepth);
        row("line", "metrics.csv", half + half + "x\n", "Line 3 is longer than the limit of 16 MiB");
        row("quoted row", "metrics.csv", "2,\"" + half + '\n' + half + "\"\n",
            "starts on line 3 is longer than the limit of 16 MiB");
        row("columns", "metrics.csv", repeated("1,", limits::kColumns) + "1\n", "Line 3 has more than 100,000 columns");
        row("JSON line", "metrics.jsonl", half + half + "x\n", "Line 2 is longer than the limit of 16 MiB");
        row("JSON values", "metrics.jsonl", '{' + repeated("\"a\":1,", limits::kColumns) + "\"a\":1}\n",
            "more than 100,000 values in one row");
        row("JSON depth", "metrics.jsonl", "{\"a\":" + deep + '\n', "nested more than 64 levels");
        row("document depth", "trainer_state.json", repeated(deep, 10'000), "nested more than 64 levels");
    }
    void keepsRowsBeforeTableLimit() {
        QFETCH(QString, name);
        QFETCH(QByteArray, rest);
        QFETCH(QString, warning);
        const char* start = name.endsWith("csv") ? "step,x\n1,2\n" : "{\"step\": 1, \"x\": 2}\n";
        const LogText logs = loadFile(name, start + rest.toStdString());
        QCOMPARE(logs.everything(), "x: 1=2");
        QCOMPARE(logs.snapshot().warnings.size(), 1U);
        VERIFY_CONTAINS(logs.warnings(), warning);
    }

    void reportsHeaderThatIsTooFarDown() {
        const std::string table = "step,x\n1,2\n";
        QCOMPARE(loadFile("metrics.csv", repeated("title\n", limits::kLinesBeforeHeader - 2) + table).everything(),
                 "x: 1=2");
        VERIFY_CONTAINS(loadFile("metrics.csv", repeated("title\n", limits::kLinesBeforeHeader) + table).warnings(),
                        "in the first 200 lines");
    }

    void reportsDocumentThatIsTooLarge() {
        // In one piece, which is refused by its size, so that its memory is never touched.
        constexpr size_t kSize = limits::kJsonDocumentBytes + 1;
        const auto bytes = std::make_unique_for_overwrite<char[]>(kSize);
        const auto parser = makeParser(LogFormat::JsonDocument);
        QVERIFY(!parser->feed(0, {bytes.get(), kSize}));
        parser->endPass(true);
        VERIFY_CONTAINS(parser->content().warnings.join(u'|'), "larger than the limit of 256 MiB");
    }

    void countsWarningsPastTheFirstFew() {
        const LogText logs =
            loadFile(eventFile(), repeated("junk" + scalarRecords("loss", 0, 0), limits::kWarningsPerFile + 5));
        QCOMPARE(logs.snapshot().warnings.size(), limits::kWarningsPerFile + 1);
        QCOMPARE(logs.snapshot().warnings.back().detail, "Further problems in this file: 5.");
    }
};

SIGNALBOX_TEST(LimitsTest);

} // namespace signalbox::testing

#include "limits_test.moc"
