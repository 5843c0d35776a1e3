#include "core/base/mailbox.h"
#include "core/host/local_host.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace signalbox::testing {
namespace {

class Collected final : public ByteSink {
public:
    bool piece(size_t range, int64_t /*offset*/, std::string_view bytes) override {
        ranges[range] += bytes;
        return true;
    }
    void done(const Result<void>& result) override { outcome = result; }

    std::map<size_t, std::string> ranges;
    std::optional<Result<void>> outcome;
};

} // namespace

class LocalHostTest : public QObject {
    Q_OBJECT

private slots:
    void readsRangesAndReportsEachFile() {
        LogFolder folder;
        const std::string large(300'000, 'x');
        folder.write("file", "0123" + large);
        Collected missing;
        Collected present;
        const std::vector<ReadRequest> requests{
            {folder.path("missing").toStdString(), {{0, 1}}, &missing},
            {folder.path("file").toStdString(), {{1, 2}, {4, 1'000'000}}, &present}};
        LocalHost().read(requests, {});
        QVERIFY(missing.outcome && !*missing.outcome);
        QCOMPARE(missing.outcome->error().kind, Error::Kind::NotFound);
        QVERIFY(present.outcome && *present.outcome);
        QCOMPARE(present.ranges[0], "12");
        QVERIFY(present.ranges[1] == large);
    }

    void stampsOnlyFiles() {
        LogFolder folder;
        folder.write("a/file", "12345");
        const std::string path = folder.path("a").toStdString();
        const std::vector<std::string> paths{path + "/file", path, path + "/missing"};
        const auto stamps = LocalHost().stamps(paths, {}).value();
        QCOMPARE(stamps[0].value_or(FileStamp()).size, 5);
        QVERIFY(!stamps[1] && !stamps[2]);
    }

    void hintsAtWritesAndNewFolders() {
        LogFolder folder;
        folder.write("a/x.log", "");
        QString hinted = "nothing";
        const Mailbox<std::string> mailbox([&](const std::string& path) { hinted = QString::fromStdString(path); });
        LocalHost host;
        const auto watch = host.watch({"*.log"}, mailbox.sender());
        if (!watch)
            QSKIP("This system has no inotify, or none to spare.");
        const Listing listing = host.list({folder.path().toStdString(), {"*.log"}, 9, 9}, {}).value();
        QVERIFY(watch->follow(listing));
        QVERIFY(!watch->follow(listing));
        folder.append("a/x.log", "more");
        QTRY_COMPARE(hinted, folder.path("a/x.log"));
        folder.write("b/x.log", "");
        QTRY_COMPARE(hinted, "");
    }
};

SIGNALBOX_TEST(LocalHostTest);

} // namespace signalbox::testing

#include "local_host_test.moc"
