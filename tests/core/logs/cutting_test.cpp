#include "tests/core/oracles.h"
#include "tests/core/property.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <string>
#include <vector>

namespace signalbox::testing {
namespace {

/// Reads the file whole, and again in picked appends and pieces. Returns what both gave.
FileContent expectSameHoweverCut(LogFormat format, const std::string& file) {
    std::vector<size_t> sizes(size_t(pick(0, 12)));
    for (size_t& size : sizes)
        size = size_t(pick(0, int(file.size())));
    FileContent whole = readAsItGrows(format, file);
    const FileContent grown = readAsItGrows(format, file, sizes, size_t(pickFrom({4096, 1, 2, 3, 11, 12, 13, 64})));
    expectEqual(spelledOut(grown), spelledOut(whole));
    expect(grown.warnings.size() == whole.warnings.size(), "as many warnings");
    return whole;
}

size_t countPoints(const FileContent& content) {
    size_t count = 0;
    for (const SeriesPtr& series : content.series)
        count += series->size();
    return count;
}

/// Adds the number of its scalars to `scalars`.
std::string pickRecord(size_t& scalars) {
    if (oneIn(10))
        return sessionStartRecord(kStartTime);
    std::string values;
    for (int count = pick(1, 3); count > 0; --count) {
        const char* tag = pickFrom({"loss", "acc", "学習"});
        const int kind = pick(0, 2);
        scalars += kind < 2 ? 1 : 0;
        if (kind == 0)
            values += simpleValue(tag, float(pick(-9, 9)));
        else if (kind == 1)
            values += doubleValue(tag, pickFrom({0.1, kNaN, kInfinity}));
        else
            values += imageValue("input", size_t(pick(0, 600)));
    }
    return summaryRecord(pick(-1, 300), kStartTime + pick(0, 99), values);
}

std::string pickDamage() {
    size_t lost = 0;
    std::string record = pickRecord(lost);
    switch (pick(0, 3)) {
    case 0: return pickBytes(pick(1, 40));
    case 1: return std::string(size_t(pick(1, 80)), '\0');
    // Four bytes short at least, or what follows could complete the record by chance.
    case 2: return record.substr(0, size_t(pick(1, int(record.size()) - 4)));
    default: record[size_t(pick(0, int(record.size()) - 1))] ^= 0x40; return record;
    }
}

std::string pickLineEnd() {
    return pickFrom({"\n", "\r\n", "\r", "\n\n"});
}

} // namespace

class CuttingTest : public QObject {
    Q_OBJECT

private slots:
    void eventFilesGiveTheSameSeries_data() {
        QTest::addColumn<bool>("damaged");
        QTest::newRow("intact") << false;
        QTest::newRow("damaged") << true;
    }
    void eventFilesGiveTheSameSeries() {
        QFETCH(bool, damaged);
        QVERIFY(holds([damaged] {
            std::string file;
            size_t scalars = 0;
            for (int count = pick(0, 15); count > 0; --count)
                file += damaged && oneIn(3) ? pickDamage() : pickRecord(scalars);
            const FileContent content = expectSameHoweverCut(LogFormat::Events, file);
            expect(countPoints(content) == scalars, "the scalars of the intact records, and no others");
            expect(damaged || content.warnings.isEmpty(), "no warning");
        }));
    }

    void csvFilesGiveTheSameSeries() {
        QVERIFY(holds([] {
            const char delimiter = pickFrom({',', ';', '\t'});
            const std::string header =
                std::string(pickFrom({"step", "epoch", "n"})) + delimiter + "学習" + delimiter + "\"a,b\"";
            std::string file = pickFrom({"", "\ufeff", "Title\n"}) + header;
            for (int count = pick(0, 12); count > 0; --count) {
                file += pickLineEnd();
                if (oneIn(10)) {
                    file += header;
                    continue;
                }
                file += oneIn(20) ? "1.5" : std::to_string(pick(0, 999));
                for (int cell = oneIn(10) ? pick(0, 3) : 2; cell > 0; --cell)
                    (file += delimiter) +=
                        pickFrom({"0.125", "", "-1e-3", "nan", "\"2,5\"", "\"1,234\"", "\"a\nb\"", "None"});
            }
            expectSameHoweverCut(LogFormat::Csv, oneIn(2) ? file : file + pickLineEnd());
        }));
    }

    void jsonLinesGiveTheSameSeries() {
        QVERIFY(holds([] {
            std::string file;
            for (int count = pick(0, 12); count > 0; --count) {
                std::string line = "{\"step\": " + (oneIn(20) ? "1.5" : std::to_string(pick(0, 999)));
                for (int field = pick(0, 3); field > 0; --field)
                    line += pickFrom(
                        {", \"a\": 0.125", ", \"学\": NaN", ", \"b\": {\"c\": 2}", ", \"d\": [1]", ", \"e\": \"x\""});
                line += '}';
                file += (file.empty() ? "" : pickLineEnd()) + (oneIn(10) ? line.substr(0, size_t(pick(0, 20))) : line);
            }
            expectSameHoweverCut(LogFormat::JsonLines, oneIn(2) ? file : file + pickLineEnd());
        }));
    }
};

SIGNALBOX_TEST(CuttingTest);

} // namespace signalbox::testing

#include "cutting_test.moc"
