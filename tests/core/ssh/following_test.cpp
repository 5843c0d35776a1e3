#include "core/base/atomic_file.h"
#include "core/base/mailbox.h"
#include "core/logs/follower.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/made_logs.h"
#include "tests/core/property.h"
#include "tests/core/test_hosts.h"
#include "tests/support/event_records.h"
#include "tests/support/ssh_testbed.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

#include <future>

namespace signalbox::testing {
namespace {

using Phase = LinkState::Phase;

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, kPatienceMs)

/// Counts the calls that each cost a round trip.
class CountedSource final : public FileSource {
public:
    explicit CountedSource(std::shared_ptr<Host> host) : host_(std::move(host)) {}

    [[nodiscard]] QString id() const override { return host_->id(); }
    [[nodiscard]] QString cacheId() const override { return host_->cacheId(); }
    [[nodiscard]] int lanes() const override { return host_->lanes(); }
    [[nodiscard]] Pace pace() const override { return host_->pace(); }
    Result<Listing> list(const ListRequest& request, const CancelToken& cancel) override {
        ++calls;
        return host_->list(request, cancel);
    }
    Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                         const CancelToken& cancel) override {
        ++calls;
        return host_->stamps(paths, cancel);
    }
    void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override {
        ++calls;
        host_->read(requests, cancel);
    }
    std::unique_ptr<Watch> watch(const std::vector<std::string>&, Watch::Notify) override { return nullptr; }

    std::atomic<int> calls = 0;

private:
    std::shared_ptr<Host> host_;
};

std::string scalarsAndLargeImages(int first, int last) {
    std::string records;
    for (int step = first; step <= last; ++step)
        records += summaryRecord(step, kStartTime, imageValue("input", 100'000)) + scalarRecords("loss", step, step);
    return records;
}

} // namespace

/// Logs read over SSH, on a link that may fail.
class FollowingTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::shared_ptr<Host> farHost(const QString& account, const QString& transport = "auto") const {
        return tryHost(testbed_.profileViaProxy(account, transport));
    }
    /// The bytes that have come from the server since the last call.
    int64_t crossed() {
        const int64_t total = testbed_.traffic().toClients;
        return total - std::exchange(counted_, total);
    }
    [[nodiscard]] bool matchesDisk(const LogText& logs) const {
        return allPoints(logs.snapshot()) == allPoints(LoadedLogs(*folder_).snapshot());
    }

    SshTestbed testbed_;
    std::optional<LogFolder> folder_;
    int64_t counted_ = 0;

private slots:
    void initTestCase() {
        REQUIRE_TESTBED(testbed_);
        testbed_.startProxy();
    }
    void init() {
        testbed_.proxy("up");
        SshTestbed::share(folder_.emplace().path());
    }

    void neitherLosesNorDoublesScalarsAmongMedia() {
        const auto host = tryHost(SshTestbed::profile("testbed"));
        QCOMPARE(host->linkState().access, LinkState::Access::Python);
        const LogFolder store;
        QVERIFY(holds([&] {
            folder_->write(eventFile(), "");
            LoadedLogs near(*folder_);
            const auto cache = std::make_shared<LogCache>(store.path(), 1 << 30);
            expect(cache->clear().has_value(), "The cache starts empty.");
            LogTree far(host, folder_->path(), {}, cache);
            const auto compare = [&] {
                near.refresh();
                far.refresh({});
                expectEqual(allPoints(far.snapshot()), allPoints(near.snapshot()));
                LogTree restarted(host, folder_->path(), {}, cache);
                restarted.restore({});
                expectEqual(allPoints(restarted.snapshot()), allPoints(near.snapshot()));
            };
            const std::string bytes = pickEventFile();
            for (size_t size = 0; size < bytes.size();) {
                const size_t more = oneIn(3) ? bytes.size() : size_t(pick(1, int(bytes.size() - size)));
                folder_->append(eventFile(), bytes.substr(std::exchange(size, size + more), more));
                compare();
            }
            folder_->write(eventFile(), bytes.substr(0, size_t(pick(0, int(bytes.size())))));
            compare();
        }));
    }

    void findsScalarsWithinLengthThatDeadWriterClaimed() {
        const std::string cut = summaryRecord(0, kStartTime, imageValue("input", 900'000)).substr(0, 5000);
        folder_->write(eventFile(),
                       cut + scalarRecords("loss", 0, 9) + scalarsAndLargeImages(10, 10).substr(0, 50'000));
        QCOMPARE(LoadedLogs(folder_->path(), farHost("testbed")).steps("loss"), "0-9");
    }

    void leavesMediaOnTheHost() {
        folder_->write(eventFile(), scalarsAndLargeImages(0, 39));
        const auto host = farHost("testbed");
        crossed();
        LoadedLogs logs(folder_->path(), host);
        const std::string more = scalarsAndLargeImages(40, 41);
        for (const std::string& part : {more.substr(0, 90'000), more.substr(90'000)}) {
            folder_->append(eventFile(), part);
            logs.refresh();
        }
        QCOMPARE(logs.steps("loss"), "0-41");
        QCOMPARE(logs.warnings(), "");
        QCOMPARE_LT(crossed(), 20'000);
    }

    void carriesOnlyNewBytes_data() {
        QTest::addColumn<QString>("account");
        for (const char* account : {"testbed", "nopython", "sftponly"})
            QTest::newRow(account) << account;
    }
    void carriesOnlyNewBytes() {
        QFETCH(QString, account);
        folder_->write(eventFile("a"), scalarRecords("loss", 0, 4999));
        folder_->write("b/metrics.csv", csvRows(0, 9999));
        LoadedLogs logs(folder_->path(), farHost(account));
        QCOMPARE_GT(crossed(), 300'000);
        folder_->append(eventFile("a"), scalarRecords("loss", 5000, 5009));
        folder_->append("b/metrics.csv", csvRows(10'000, 10'009));
        logs.refresh();
        QCOMPARE_LT(crossed(), 12'000);
        QVERIFY(matchesDisk(logs));
        QVERIFY(!logs.refresh());

        folder_->write(eventFile("a"), scalarRecords("other", 0, 5999));
        logs.refresh();
        QCOMPARE(logs.tags("a"), "other");
    }

    void pollsInCallsThatDoNotGrowWithRuns() {
        const auto source = std::make_shared<CountedSource>(farHost("testbed"));
        for (const int runs : {2, 200}) {
            const auto appendToAll = [&](int step) {
                for (int run = 0; run < runs; ++run)
                    folder_->append(eventFile(QString("%1/%2").arg(runs).arg(run)), scalarRecords("loss", step, step));
            };
            appendToAll(0);
            LogTree tree(source, folder_->path(QString::number(runs)));
            tree.refresh({});
            QCOMPARE(source->calls.exchange(0), 2);
            appendToAll(1);
            QVERIFY(tree.refreshFiles(tree.recentFiles(), {}));
            QCOMPARE(source->calls.exchange(0), 2);
            QCOMPARE(LogText(tree.snapshot()).steps("loss", QString::number(runs - 1)), "0-1");
        }
    }

    void finishesLoadAfterFault_data() {
        QTest::addColumn<QString>("account");
        QTest::addColumn<QString>("transport");
        QTest::addColumn<bool>("cuts");
        for (const char* transport : {"libssh2", "openssh"}) {
            for (const char* account : {"testbed", "nopython", "sftponly"})
                QTest::addRow("cut, %s by %s", account, transport) << account << transport << true;
            QTest::addRow("stall, by %s", transport) << "testbed" << transport << false;
        }
    }
    void finishesLoadAfterFault() {
        QFETCH(QString, account);
        QFETCH(QString, transport);
        QFETCH(bool, cuts);
        const auto host = farHost(account, transport);
        LoadedLogs logs(folder_->path(), host);
        for (const auto& [name, bytes] : {std::pair(eventFile("a"), scalarRecords("loss", 0, 19'999)),
                                          std::pair(QString("b/metrics.csv"), csvRows(0, 59'999))}) {
            folder_->write(name, bytes);
            constexpr int64_t kFaultAt = 500'001;
            crossed();
            testbed_.proxy(cuts ? "cut-after" : "stall-after", kFaultAt);
            const std::future<bool> loading = std::async(std::launch::async, [&] { return logs.refresh(); });
            if (cuts) {
                loading.wait();
                QVERIFY(logs.snapshot().isOffline());
                QCOMPARE(logs.snapshot().unreadFiles, 1U);
                QCOMPARE(logs.warnings(), "");
                host->disconnect();
                testbed_.proxy("up");
                host->connect();
                logs.refresh();
            } else {
                AWAIT(testbed_.traffic().toClients >= counted_ + kFaultAt);
                testbed_.proxy("up");
                loading.wait();
            }
            QVERIFY(!logs.snapshot().failure);
            QCOMPARE(logs.warnings(), "");
            QVERIFY(matchesDisk(logs));
        }
    }

    void reconnectsByItself_data() {
        QTest::addColumn<QString>("transport");
        QTest::newRow("libssh2") << "libssh2";
        QTest::newRow("openssh") << "openssh";
    }
    void reconnectsByItself() {
        QFETCH(QString, transport);
        folder_->write(eventFile(), scalarRecords("loss", 0, 9));
        const auto user = std::make_shared<ScriptedPrompter>(QStringList{testbed_.password()});
        const auto host = makeSshHost(testbed_.profileViaProxy("password", transport), {user, nullptr});
        LogText logs;
        const Mailbox<LogSnapshot> mailbox([&](LogSnapshot snapshot) { logs = LogText(std::move(snapshot)); });
        const Follower follower(host, folder_->path(), mailbox.sender());
        AWAIT(logs.steps("loss") == "0-9");

        const int connections = testbed_.traffic().connections;
        testbed_.proxy("cut");
        folder_->append(eventFile(), scalarRecords("loss", 10, 19));
        AWAIT(logs.snapshot().isOffline() && testbed_.traffic().connections > connections);
        QCOMPARE(host->linkState().phase, Phase::Retrying);
        QCOMPARE(logs.steps("loss"), "0-9");
        testbed_.proxy("up");
        AWAIT(logs.steps("loss") == "0-19" && !logs.snapshot().failure);
        QCOMPARE(user->asked(), "password");
    }

    void keepsTryingWhatHasWorked_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("trouble");
        QTest::newRow("no shell") << "home/.bashrc" << QByteArray("echo passing; exit\n");
        QTest::newRow("no settings") << "ssh_config" << QByteArray("passing trouble\n");
    }
    void keepsTryingWhatHasWorked() {
        QFETCH(QString, file);
        QFETCH(QByteArray, trouble);
        const auto put = [&](const QByteArray& text) {
            QVERIFY(saveAtomically(testbed_.path(file), [&](QIODevice& out) { return writeAll(out, text); }));
        };
        const auto host = farHost("testbed", "libssh2");
        QVERIFY(host->linkState().isUp());
        {
            const auto mend = qScopeGuard([&put, usual = testbed_.read(file)] { put(usual); });
            put(trouble);
            testbed_.proxy("cut");
            testbed_.proxy("up");
            AWAIT(host->linkState().failure.value_or(LinkFailure()).error.detail.contains("passing"));
            QCOMPARE(host->linkState().phase, Phase::Retrying);
            QCOMPARE(farHost("testbed", "libssh2")->linkState().phase, Phase::Failed);
        }
        AWAIT(host->linkState().isUp());
    }

    void reportsStallAndLetsGoOfStalledHost() {
        std::array kept{farHost("testbed", "libssh2"), farHost("testbed", "openssh")};
        std::array dropped{farHost("testbed", "libssh2"), farHost("testbed", "openssh")};
        const auto allAre = [&](Phase phase) {
            return std::ranges::all_of(kept, [phase](const auto& host) { return host->linkState().phase == phase; });
        };
        QVERIFY(allAre(Phase::Connected));
        testbed_.proxy("stall");
        auto follower = std::make_unique<Follower>(dropped[0], folder_->path(), [](const LogSnapshot&) {});
        std::array<std::shared_ptr<Host>, 2> connecting;
        for (size_t i = 0; i < connecting.size(); ++i) {
            connecting[i] =
                makeSshHost(testbed_.profileViaProxy("testbed", Profile::transports()[int(i) + 1]), {nullptr, nullptr});
            connecting[i]->connect();
        }
        AWAIT(allAre(Phase::Stalled));
        QVERIFY(kept[0]->linkState().lastHeard > 0);
        follower.reset();
        dropped = connecting = {};
        testbed_.proxy("up");
        AWAIT(allAre(Phase::Connected));
        for (const auto& host : kept)
            QCOMPARE(outcomeOf(host->resolve("~", {})), "ok");
    }
};

SIGNALBOX_TEST(FollowingTest);

} // namespace signalbox::testing

#include "following_test.moc"
