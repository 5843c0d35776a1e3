#include "tests/core/loaded_logs.h"
#include "tests/core/made_logs.h"
#include "tests/core/other_source.h"
#include "tests/core/property.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <filesystem>

namespace signalbox::testing {
namespace {

constexpr int64_t kRoomy = 1 << 30;
const Error kOffline{Error::Kind::Disconnected, "box", "No answer."};

/// One start of the program on one location.
struct Visit {
    Visit(const QString& path, std::shared_ptr<LogCache> cache) : tree(source, path, {}, std::move(cache)) {
        tree.restore({});
    }
    LogText restored() { return LogText(tree.snapshot()); }
    LogText refreshed() {
        tree.refresh({});
        return restored();
    }

    std::shared_ptr<OtherSource> source = std::make_shared<OtherSource>();
    LogTree tree;
};

std::string jsonRows(int count, const char* between) {
    std::string rows;
    for (int step = 0; step < count; ++step)
        rows += (step > 0 ? between : "") + (R"({"step": )" + std::to_string(step) + R"(, "loss": 0.25})");
    return rows;
}

std::pair<QString, std::string> pickLog() {
    switch (pick(0, 4)) {
    // A step column that turns out to be none makes the parser ask for the file again.
    case 0: return {"metrics.csv", csvRows(0, pick(0, 200)) + pickFrom({"", "x,1\n", "0.5,1\n", "7,\"a\nb\"\n"})};
    case 1: return {"metrics.jsonl", jsonRows(pick(0, 80), "\n") + pickFrom({"", "\n", "\nnot JSON\n"})};
    case 2: return {"trainer_state.json", R"({"log_history": [)" + jsonRows(pick(0, 80), ",") + "]}"};
    default: return {eventFile(), pickEventFile()};
    }
}

} // namespace

class CacheTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString cacheFolder() const { return store_->path("signalbox/logs"); }
    [[nodiscard]] std::shared_ptr<LogCache> cache(int64_t limit = kRoomy) const {
        return std::make_shared<LogCache>(cacheFolder(), limit);
    }
    [[nodiscard]] Visit visit(const QString& name = {}, int64_t limit = kRoomy) const {
        return {logs_->path(name), cache(limit)};
    }
    /// How much a start has to fetch. -1 if it then shows anything but what is on the disk.
    [[nodiscard]] int64_t fetched(const QString& name = {}, int64_t limit = kRoomy) const {
        Visit start = visit(name, limit);
        const bool right =
            allPoints(start.refreshed().snapshot()) == allPoints(LoadedLogs(logs_->path(name)).snapshot());
        return right ? start.source->bytesRead.load() : -1;
    }
    [[nodiscard]] QFileInfoList kept() const { return QDir(cacheFolder()).entryInfoList(QDir::Files); }

    std::optional<LogFolder> logs_;
    std::optional<LogFolder> store_;

private slots:
    void init() {
        logs_.emplace();
        store_.emplace();
    }

    void replaysWhatWasReadHoweverItWasCut() {
        QVERIFY(holds([&] {
            init();
            const auto [name, bytes] = pickLog();
            std::optional<Visit> start;
            logs_->write(name, "");
            for (size_t size = 0; size < bytes.size();) {
                const size_t more = oneIn(3) ? bytes.size() : size_t(pick(1, int(bytes.size() - size)));
                logs_->append(name, bytes.substr(std::exchange(size, size + more), more));
                if (!start || oneIn(2))
                    start.emplace(logs_->path(), cache());
                start->source->pieceBytes = size_t(pickFrom({4096, 333}));
                const LogText read = start->refreshed();
                expectEqual(allPoints(read.snapshot()), allPoints(LoadedLogs(*logs_).snapshot()));
                const LogText replayed = visit().restored();
                expectEqual(allPoints(replayed.snapshot()), allPoints(read.snapshot()));
                // How damage is worded depends on how much of the file there was when it was met.
                expect(replayed.snapshot().warnings.size() == read.snapshot().warnings.size(), "No warning is lost.");
            }
        }));
    }

    void showsRunsOfflineAndThenFetchesOnlyTheRest() {
        logs_->write(eventFile("a"), scalarRecords("loss", 0, 999));
        logs_->write("b/metrics.csv", csvRows(0, 999));
        logs_->write("gone/metrics.csv", csvRows(0, 9));
        QCOMPARE_GT(fetched(), 0);
        QCOMPARE(fetched(), 0);
        logs_->append(eventFile("a"), scalarRecords("loss", 1000, 1009));
        logs_->remove("gone");

        Visit start = visit();
        start.source->listingFailure = kOffline;
        const LogText offline = start.refreshed();
        QCOMPARE(offline.runs(), "a|b|gone");
        QCOMPARE(offline.steps("loss", "a") + ' ' + offline.steps("loss", "b"), "0-999 0-999");
        QVERIFY(offline.snapshot().isOffline() && offline.snapshot().syncedTime > 0);
        QCOMPARE(offline.snapshot().unreadFiles, 0U);
        QCOMPARE(start.source->readCalls.load(), 0);

        start.source->listingFailure.reset();
        QCOMPARE(start.refreshed().steps("loss", "a"), "0-1009");
        QCOMPARE_LT(start.source->bytesRead.load(), 2000);
        QCOMPARE(visit().restored().runs(), "a|b");
        // A run that is opened by itself has the same files.
        QCOMPARE(fetched("a"), 0);
    }

    void keepsNoMediaThatTheSourceLeftOut() {
        for (int step = 0; step < 9; ++step)
            logs_->append(eventFile(), summaryRecord(step, kStartTime, imageValue("input", 50'000)) +
                                           scalarRecords("loss", step, step));
        Visit start = visit();
        start.source->omitsRecordsOver = 1000;
        start.refreshed();
        QCOMPARE(fetched(), 0);
        QCOMPARE_LT(cache()->trim(), 5000);
    }

    void replacesCopyOfRewrittenFile() {
        for (const int last : {99, 99, 199, 9, -1, 9}) {
            static int generation = 0;
            logs_->write(eventFile("a"), scalarRecords("tag" + std::to_string(++generation), 0, last));
            logs_->write("b/metrics.csv", "step,tag" + std::to_string(generation) + '\n' + csvRows(1, last));
            QCOMPARE_GT(fetched(), 0);
            QCOMPARE(allPoints(visit().restored().snapshot()), allPoints(LoadedLogs(*logs_).snapshot()));
        }
    }

    void forgetsFileThatWasEmptied() {
        logs_->write(eventFile(), scalarRecords("loss", 0, 9));
        QCOMPARE_GT(fetched(), 0);
        logs_->write(eventFile(), "");
        QCOMPARE(fetched(), 0);
        QCOMPARE(visit().restored().tags(), "");
    }

    void rebuildsWhatIsDamaged() {
        QVERIFY(holds([&] {
            init();
            for (const int first : {0, 20}) {
                logs_->append(eventFile("a"), scalarRecords("loss", first, first + 19));
                logs_->append("b/metrics.csv", csvRows(first, first + 19));
                expect(fetched() > 0, "A start reads what is new.");
            }
            const QString name = "signalbox/logs/" + kept()[pick(0, 2)].fileName();
            std::string bytes = store_->read(name).toStdString();
            const auto place = size_t(pick(0, int(bytes.size()) - 1));
            switch (pick(0, 4)) {
            case 0: bytes[place] = char(bytes[place] ^ (1 << pick(0, 7))); break;
            case 1: bytes.resize(place); break;
            case 2: bytes.replace(place, std::string::npos, pickBytes(pick(1, 3000))); break;
            case 3: bytes += pickBytes(pick(1, 100)); break;
            default: bytes.clear();
            }
            store_->write(name, bytes);
            if (oneIn(2))
                logs_->append("b/metrics.csv", csvRows(40, 49));
            expect(fetched() >= 0, "Damage changes no point.");
            expect(fetched() == 0, "The copy is whole again.");
            expectEqual(visit().restored().runs().toStdString(), "a|b");
        }));
    }

    void dropsWhatWasUsedLongestAgo() {
        const std::string records = scalarRecords("loss", 0, 999);
        const int64_t limit = std::ssize(records) * 27 / 10;
        for (const char* run : {"a", "b", "c"})
            logs_->write(eventFile(run), records);
        QVERIFY(fetched("a", limit) > 0 && fetched("b", limit) > 0);
        // The kernel's clock is too coarse to tell these uses apart.
        for (const QFileInfo& file : kept()) {
            const std::filesystem::path path = file.filePath().toStdString();
            std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
        }
        QCOMPARE(fetched("a", limit), 0);
        QCOMPARE_GT(fetched("c", limit), 0);
        QCOMPARE_LE(cache()->trim(), limit);
        QCOMPARE(fetched("a") + fetched("c"), 0);
        QCOMPARE(fetched("b"), std::ssize(records));
        QCOMPARE_LE(cache(limit / 2)->trim(), limit / 2);
    }

    void readsWhatCannotBeKept() {
        const std::string records = scalarRecords("loss", 0, 999);
        logs_->write(eventFile(), records);
        QCOMPARE(fetched({}, 0), std::ssize(records));
        QVERIFY(!QFileInfo::exists(cacheFolder()));
        for (int start = 0; start < 2; ++start)
            QCOMPARE(fetched({}, 10'000), std::ssize(records));
        QCOMPARE_LE(cache()->trim(), 10'000);
        store_->remove("signalbox");
        store_->write("signalbox", "A file, where the folder belongs.");
        QCOMPARE(fetched(), std::ssize(records));
    }

    void followsOnAfterClearing() {
        logs_->write(eventFile(), scalarRecords("loss", 0, 99));
        const auto shared = cache();
        Visit start(logs_->path(), shared);
        start.refreshed();
        QVERIFY(shared->clear());
        QVERIFY(kept().isEmpty());
        logs_->append(eventFile(), scalarRecords("loss", 100, 109));
        QCOMPARE(start.refreshed().steps("loss"), "0-109");
        QCOMPARE(visit().restored().steps("loss"), "");
        QCOMPARE_GT(fetched(), 0);
        QCOMPARE(fetched(), 0);
    }

    void servesTwoProgramsAtOnce() {
        QVERIFY(holds([&] {
            init();
            std::array<Visit, 2> both{visit(), visit()};
            std::string tag = "tag";
            for (int step = 0, turns = pick(1, 9); turns > 0; --turns, step += 40) {
                if (oneIn(4)) {
                    logs_->write(eventFile(), "");
                    tag += 'x';
                }
                logs_->append(eventFile(), scalarRecords(tag, step, step + 39));
                const LogText read = both[size_t(pick(0, 1))].refreshed();
                expectEqual(allPoints(read.snapshot()), allPoints(LoadedLogs(*logs_).snapshot()));
            }
            expect(fetched() >= 0, "A third start shows what is on the disk.");
        }));
    }

    void keepsOthersOut() {
        logs_->write(eventFile(), scalarRecords("loss", 0, 9));
        QCOMPARE_GT(fetched(), 0);
        QCOMPARE(kept().size(), 2);
        constexpr auto kGroupAndOthers = QFileDevice::Permissions::fromInt(0x77);
        for (const QFileInfo& entry : kept() + QFileInfoList{QFileInfo(cacheFolder())})
            QVERIFY2(!(entry.permissions() & kGroupAndOthers), qPrintable(entry.fileName()));
    }
};

SIGNALBOX_TEST(CacheTest);

} // namespace signalbox::testing

#include "cache_test.moc"
