#include "tests/core/host/host_contract.h"
#include "tests/core/test_hosts.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

#include <filesystem>
#include <future>

#include <sys/stat.h>

namespace signalbox::testing {
namespace {

constexpr int64_t kSecond = 1'000'000'000;

/// Times are in whole seconds, which is all that SFTP and BusyBox give.
QString spelled(const Listing::File& file) {
    return HostContract::escaped(file.name) +
           QString(" %1 %2").arg(file.stamp.size).arg(file.stamp.modifiedNs / kSecond);
}

QStringList spelled(const Result<Listing>& listing) {
    if (!listing)
        return {kindOf(listing.error())};
    QStringList lines{listing->rootIsFile ? "one file" : "a folder"};
    for (const Listing::Folder& folder : listing->folders) {
        QStringList files;
        for (const Listing::File& file : folder.files)
            files.append(spelled(file));
        files.sort();
        lines.append(HostContract::escaped(folder.relativePath) + " at " + HostContract::escaped(folder.canonicalPath) +
                     ": " + files.join('|'));
    }
    for (const Error& problem : listing->problems)
        lines.append(kindOf(problem) + u' ' + problem.subject);
    return lines;
}

QString spelled(const Result<Place>& place) {
    if (!place)
        return kindOf(place.error());
    return HostContract::escaped(place->folder) +
           (place->file ? " holds " + HostContract::escaped(place->file->name) : QString());
}

} // namespace

/// Every kind of host lists and reads alike.
class HostReadingTest : public HostContract {
    Q_OBJECT

    [[nodiscard]] ListRequest logs(int depth = 9, size_t folders = 999) const {
        return {at(), {"*.log"}, depth, folders};
    }

private slots:
    void resolvesFoldersFilesAndLinks() {
        folder_->write("real/a.log", "12345");
        folder_->link("latest", "real");
        folder_->link("b.csv", "real/a.log");
        folder_->link("dangling", "nowhere");
        QCOMPARE(mkfifo(at("pipe").c_str(), 0644), 0);
        const auto resolved = [this](const std::string& name) { return spelled(host_->resolve(at(name), {})); };
        for (const char* name : {"real", "real/", "latest", "latest/../real/."})
            QCOMPARE(resolved(name), escaped(at("real")));
        QCOMPARE(resolved("latest/a.log"), escaped(at("real")) + " holds a.log");
        QCOMPARE(resolved("b.csv"), escaped(at()) + " holds b.csv");
        QCOMPARE(host_->resolve(at("b.csv"), {})->file->stamp.size, 5);
        for (const char* name : {"missing", "dangling", "real/a.log/below"})
            QCOMPARE(resolved(name), "NotFound");
        QCOMPARE(resolved("pipe"), "Unsupported");
        QCOMPARE(spelled(host_->resolve("/", {})), "/");
    }

    void resolvesFromHome() {
        const bool isLocal = host_->id() == kLocalId;
        const QString home = isLocal ? folder_->path() : testbed_.home();
        const auto restore = qScopeGuard([former = qgetenv("HOME")] { qputenv("HOME", former); });
        qputenv("HOME", folder_->path().toUtf8());
        QVERIFY(QDir(home).mkpath("my $logs"));
        QCOMPARE(spelled(host_->resolve("~", {})), escaped(home.toStdString()));
        QCOMPARE(spelled(host_->resolve("~/my $logs", {})), escaped(home.toStdString() + "/my $logs"));
        QCOMPARE(spelled(host_->resolve("~/missing", {})), "NotFound");
    }

    void reportsWhatIsDenied() {
        for (const char* name : {"closed/inner/a.log", "open/a.log", "open/private.log"})
            folder_->write(name, "x");
        chmod(at("closed").c_str(), 0);
        chmod(at("open/private.log").c_str(), 0);
        const auto reopen = qScopeGuard([this] { chmod(at("closed").c_str(), S_IRWXU); });
        const auto ordinary = withoutPrivilege();
        QCOMPARE(spelled(host_->resolve(at("closed/inner"), {})), "Denied");
        QCOMPARE(outcomeOf(host_->list({at("closed"), {"*.log"}, 9, 9}, {})), "Denied");
        QCOMPARE(readWhole(*host_, at("open/private.log")), "Denied");
        QCOMPARE(readWhole(*host_, at("closed/inner/a.log")), "Denied");
        const QStringList listed = spelled(host_->list(logs(), {}));
        QCOMPARE(listed, spelled(local_.list(logs(), {})));
        QCOMPARE(listed.back(), "Denied " + folder_->path("closed"));
    }

    void listsLinksAndLoopsOnce() {
        LogFolder elsewhere;
        SshTestbed::share(elsewhere.path());
        elsewhere.write("deep/er/far.log", "far");
        for (const char* name :
             {"top.log", "UPPER.LOG", "other.txt", "a/x.log", "a/.hidden/x.log", "a/.git/x.log", "z/folder.log/x.log"})
            folder_->write(name, name);
        folder_->link("0-latest", "z");
        folder_->link("a/up", "..");
        folder_->link("a/itself", "itself");
        folder_->link("a/linked.log", "../other.txt");
        folder_->link("a/dangling.log", "nowhere");
        folder_->link("outside", elsewhere.path());
        QCOMPARE(mkfifo(at("pipe.log").c_str(), 0644), 0);
        const Result<Listing> listing = host_->list(logs(), {});
        QCOMPARE(spelled(listing), spelled(local_.list(logs(), {})));
        QStringList names;
        for (const Listing::Folder& folder : listing->folders)
            names.append(escaped(folder.relativePath) + u'=' + QString::number(folder.files.size()));
        QCOMPARE(names.join(u' '), "=2 a=2 z=0 a/.hidden=1 z/folder.log=1 outside=0 outside/deep=0 outside/deep/er=1");

        const ListRequest oneFile{at("other.txt"), {"*.log"}, 9, 9};
        QCOMPARE(spelled(host_->list(oneFile, {})), spelled(local_.list(oneFile, {})));
    }

    void listsWithinLimits() {
        folder_->write("1/2/3/4/x.log", "x");
        for (int run = 0; run < 30; ++run)
            folder_->write(QString("wide/%1/x.log").arg(run), "x");
        for (const ListRequest& request : {logs(0), logs(2), logs(9, 1), logs(9, 12)}) {
            const QStringList listed = spelled(host_->list(request, {}));
            QCOMPARE(listed, spelled(local_.list(request, {})));
            QVERIFY(listed.back().startsWith("Unsupported"));
        }
    }

    void takesAnyName() {
        // Qt cannot remove a name that is not UTF-8.
        const auto clean = qScopeGuard([this] { std::filesystem::remove_all(at()); });
        std::vector<std::string> paths;
        for (const std::string& name : kOddNames) {
            put(joinPath(name, name + ".log"), name);
            put(joinPath("plain", name), name);
            std::filesystem::create_symlink("../" + name, at(joinPath(name, "link " + name)));
            paths.push_back(at(joinPath("plain", name)));
        }
        QCOMPARE(spelled(host_->list(logs(), {})), spelled(local_.list(logs(), {})));
        const auto stamps = host_->stamps(paths, {}).value();
        for (size_t i = 0; i < paths.size(); ++i) {
            const std::string& name = kOddNames[i];
            QCOMPARE(spelled(host_->resolve(at(joinPath(name, "link " + name)), {})), escaped(at(name)));
            QCOMPARE(spelled(host_->resolve(at(joinPath(name, name + ".log")), {})),
                     escaped(at(name)) + " holds " + escaped(name + ".log"));
            QCOMPARE(spelled(host_->resolve(paths[i], {})), escaped(at("plain")) + " holds " + escaped(name));
            QCOMPARE(stamps[i].value_or(FileStamp()).size, std::ssize(name));
            QCOMPARE(escaped(readWhole(*host_, paths[i])), escaped(name));
        }
    }

    void stampsOnlyFiles() {
        folder_->write("a/file", "12345");
        folder_->link("link", "a/file");
        std::vector<std::string> paths{at("a/file"), at("a"), at("missing"), at("link")};
        paths.resize(500, at("missing"));
        paths.push_back(at("a/file"));
        const auto stamps = host_->stamps(paths, {}).value();
        QCOMPARE(stamps.size(), paths.size());
        QVERIFY(stamps[0] && !stamps[1] && !stamps[2] && stamps[3] == stamps[0] && stamps.back() == stamps[0]);
        QCOMPARE(spelled({"", *stamps[0]}), spelled({"", *local_.stamps(paths, {})->front()}));
        // Otherwise each listing would seem to find a change.
        QVERIFY(host_->list({at("a"), {"file"}, 0, 1}, {})->folders[0].files[0].stamp == stamps[0]);
        QVERIFY(host_->resolve(at("a/file"), {})->file->stamp == stamps[0]);
        QVERIFY(host_->stamps({}, {}).value().empty());
    }

    void readsRangesAndReportsEachFile() {
        const std::string bytes = noise(700'001);
        folder_->write("file", bytes);
        folder_->write("empty", "");
        std::array<Collected, 5> sinks;
        const std::vector<ByteRange> ranges{{1, 2}, {300'000, 9'000'000}, {0, 70'000}, {5, 0}, {800'000, 10}};
        host_->read(std::vector<ReadRequest>{{at("file"), {{700'000, 1}}, &sinks[0]},
                                             {at("missing"), {{0, 1}, {1, 1}}, &sinks[1]},
                                             {at("empty"), {{0, 10}}, &sinks[2]},
                                             {at(), {{0, 10}}, &sinks[3]},
                                             {at("file"), ranges, &sinks[4]}},
                    {});
        QVERIFY(sinks[0].outcome == "ok" && sinks[0].ranges[0] == bytes.substr(700'000));
        QCOMPARE(sinks[1].outcome, "NotFound");
        QVERIFY(sinks[2].outcome == "ok" && sinks[2].ranges.empty());
        QVERIFY(!sinks[3].outcome.isEmpty() && sinks[3].outcome != "ok");
        QCOMPARE(sinks[4].outcome, "ok");
        QCOMPARE(sinks[4].ranges.size(), 3U);
        QVERIFY(!sinks[4].hasGaps);
        for (const auto& [index, got] : sinks[4].ranges) {
            QCOMPARE(sinks[4].starts[index], ranges[index].offset);
            QVERIFY(got == bytes.substr(size_t(ranges[index].offset), size_t(ranges[index].length)));
        }
    }

    void readsMoreFilesThanCanBeOpen() {
        std::vector<Collected> sinks(150);
        std::vector<ReadRequest> requests;
        for (size_t i = 0; i < sinks.size(); ++i) {
            put(std::to_string(i), std::to_string(i));
            requests.push_back({at(std::to_string(i)), {{0, 9}}, &sinks[i]});
        }
        host_->read(requests, {});
        for (size_t i = 0; i < sinks.size(); ++i)
            QVERIFY(sinks[i].outcome == "ok" && sinks[i].ranges[0] == std::to_string(i));
    }

    void givesTrueBytesWhateverIsExpected() {
        const std::string bytes = noise(1000);
        folder_->write("file", bytes);
        const std::string right = bytes.substr(100, 500);
        const std::string wrong = right.substr(0, 499) + char(~right.back());
        const std::string longer = bytes.substr(900) + "more";
        Collected sink;
        const std::vector<ByteRange> ranges{
            {100, 500, false, right}, {100, 500, false, wrong}, {900, 104, false, longer}};
        host_->read(std::vector<ReadRequest>{{at("file"), ranges, &sink}}, {});
        QCOMPARE(sink.outcome, "ok");
        QVERIFY(sink.ranges[0] == right && sink.ranges[1] == right && sink.ranges[2] == bytes.substr(900));
    }

    void goesOnAfterSinkGivesUp() {
        folder_->write("next", "next");
        for (const int64_t size : {int64_t(1) << 20, int64_t(1) << 36}) {
            folder_->write("sparse", "");
            std::filesystem::resize_file(at("sparse"), uintmax_t(size));
            Collected large;
            Collected next;
            int pieces = 0;
            large.goesOn = [&] { return ++pieces < 1; };
            host_->read(std::vector<ReadRequest>{{at("sparse"), {{0, size}}, &large}, {at("next"), {{0, 9}}, &next}},
                        {});
            QCOMPARE(pieces, 1);
            QCOMPARE(large.outcome + next.outcome, "okok");
            QCOMPARE(next.ranges[0], "next");
        }
    }

    void stopsWhenCancelled() {
        folder_->write("next", "next");
        folder_->write("sparse", "");
        std::filesystem::resize_file(at("sparse"), 1 << 30);
        const CancelToken cancel;
        Collected large;
        Collected next;
        large.goesOn = [&] {
            cancel.cancel();
            return true;
        };
        host_->read(std::vector<ReadRequest>{{at("sparse"), {{0, 1 << 30}}, &large}, {at("next"), {{0, 9}}, &next}},
                    cancel);
        QCOMPARE(large.outcome, "Cancelled");
        QCOMPARE(next.outcome, "Cancelled");
        QCOMPARE(outcomeOf(host_->list(logs(), cancel)), "Cancelled");
        QCOMPARE(outcomeOf(host_->stamps(std::vector{at("next")}, cancel)), "Cancelled");
        QCOMPARE(readWhole(*host_, at("next")), "next");
    }

    void servesManyCallersAtOnce() {
        std::vector<std::future<bool>> callers;
        for (size_t caller = 0; caller < 8; ++caller) {
            const std::string name = std::to_string(caller);
            put(name, noise(200'000 + caller));
            callers.push_back(std::async(std::launch::async, [this, name, bytes = noise(200'000 + caller)] {
                return readWhole(*host_, at(name)) == bytes && host_->list(logs(), {}) &&
                       readWhole(*host_, at(name)) == bytes;
            }));
        }
        for (std::future<bool>& caller : callers)
            QVERIFY(caller.get());
    }
};

SIGNALBOX_TEST(HostReadingTest);

} // namespace signalbox::testing

#include "host_reading_test.moc"
