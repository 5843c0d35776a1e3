#include "core/host/local_host.h"
#include "tests/core/test_hosts.h"
#include "tests/support/log_folder.h"
#include "tests/support/ssh_testbed.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTest>

#include <filesystem>
#include <fstream>
#include <future>

#include <sys/fsuid.h>
#include <sys/stat.h>
#include <unistd.h>

namespace signalbox::testing {
namespace {

constexpr int64_t kSecond = 1'000'000'000;

const std::vector<std::string> kOddNames{"two words", " edges ",  "it's",        "\"quoted\"", "line\nbreak",
                                         "ends\n",    "ends\n\n", "-n",          "$(id)",      "`id`;&|<>",
                                         "*",         "[a]?",     "back\\slash", "ends\\",     "%s%n",
                                         "~",         "!!",       "tab\t",       "größe 日本", "latin\xe9\xff"};

QString printable(const std::string& bytes) {
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toPercentEncoding("/ "));
}

/// Times are in whole seconds, which is all that SFTP and BusyBox give.
QString spelled(const Listing::File& file) {
    return printable(file.name) + QString(" %1 %2").arg(file.stamp.size).arg(file.stamp.modifiedNs / kSecond);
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
        lines.append(printable(folder.relativePath) + " at " + printable(folder.canonicalPath) + ": " +
                     files.join('|'));
    }
    for (const Error& problem : listing->problems)
        lines.append(kindOf(problem) + u' ' + problem.subject);
    return lines;
}

QString spelled(const Result<Place>& place) {
    if (!place)
        return kindOf(place.error());
    return printable(place->folder) + (place->file ? " holds " + printable(place->file->name) : QString());
}

/// While it lives, root is held to the permissions of files on this thread, as the server's accounts are.
[[nodiscard]] auto withoutPrivilege() {
    setfsuid(geteuid() == 0 ? 61000 : geteuid());
    return qScopeGuard([] { setfsuid(geteuid()); });
}

} // namespace

/// What every kind of host does alike.
class ContractTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::string at(const std::string& name = {}) const {
        return folder_->path().toStdString() + (name.empty() ? "" : '/' + name);
    }
    /// Takes a name as bytes, which LogFolder cannot.
    void put(const std::string& name, const std::string& bytes) const {
        std::filesystem::create_directories(parentOf(at(name)));
        std::ofstream(at(name), std::ios::binary) << bytes;
    }
    [[nodiscard]] ListRequest logs(int depth = 9, size_t folders = 999) const {
        return {at(), {"*.log"}, depth, folders};
    }
    [[nodiscard]] bool runsCommands() const { return host_->linkState().access != LinkState::Access::Sftp; }

    SshTestbed testbed_;
    std::map<QString, std::shared_ptr<Host>> hosts_{{"", std::make_shared<LocalHost>()}};
    Host* host_ = nullptr;
    LocalHost local_;
    std::optional<LogFolder> folder_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("account");
        QTest::addColumn<QString>("transport");
        QTest::newRow("local") << QString() << QString();
        for (const char* transport : {"libssh2", "openssh"}) {
            for (const char* account : {"testbed", "busybox", "sftponly"})
                QTest::addRow("%s by %s", account, transport) << account << transport;
        }
    }

    void init() {
        QFETCH_GLOBAL(QString, account);
        QFETCH_GLOBAL(QString, transport);
        std::shared_ptr<Host>& host = hosts_[account + transport];
        if (!host) {
            REQUIRE_TESTBED(testbed_);
            host = tryHost(SshTestbed::profile(account, transport));
        }
        host_ = host.get();
        QCOMPARE(problemOf(*host_), "");
        SshTestbed::share(folder_.emplace().path());
    }

    void resolvesFoldersFilesAndLinks() {
        folder_->write("real/a.log", "12345");
        folder_->link("latest", "real");
        folder_->link("b.csv", "real/a.log");
        folder_->link("dangling", "nowhere");
        QCOMPARE(mkfifo(at("pipe").c_str(), 0644), 0);
        const auto resolved = [this](const std::string& name) { return spelled(host_->resolve(at(name), {})); };
        for (const char* name : {"real", "real/", "latest", "latest/../real/."})
            QCOMPARE(resolved(name), printable(at("real")));
        QCOMPARE(resolved("latest/a.log"), printable(at("real")) + " holds a.log");
        QCOMPARE(resolved("b.csv"), printable(at()) + " holds b.csv");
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
        QCOMPARE(spelled(host_->resolve("~", {})), printable(home.toStdString()));
        QCOMPARE(spelled(host_->resolve("~/my $logs", {})), printable(home.toStdString() + "/my $logs"));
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
            names.append(printable(folder.relativePath) + u'=' + QString::number(folder.files.size()));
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
            QCOMPARE(spelled(host_->resolve(at(joinPath(name, "link " + name)), {})), printable(at(name)));
            QCOMPARE(spelled(host_->resolve(at(joinPath(name, name + ".log")), {})),
                     printable(at(name)) + " holds " + printable(name + ".log"));
            QCOMPARE(spelled(host_->resolve(paths[i], {})), printable(at("plain")) + " holds " + printable(name));
            QCOMPARE(stamps[i].value_or(FileStamp()).size, std::ssize(name));
            QCOMPARE(printable(readWhole(*host_, paths[i])), printable(name));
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

    void writesAtOffsets() {
        chmod(at().c_str(), 0777);
        const std::string path = at("new/er/file");
        std::string bytes = noise(40'000) + "%s\\0\n";
        for (int value = 0; value < 256; ++value)
            bytes += {char(value), '7'};
        QCOMPARE(outcomeOf(host_->writeAt(path, 0, bytes, {})), runsCommands() ? "ok" : "Unsupported");
        if (!runsCommands())
            return;
        for (int repeat = 0; repeat < 2; ++repeat) {
            QCOMPARE(outcomeOf(host_->writeAt(path, std::ssize(bytes), "-end", {})), "ok");
            QCOMPARE(outcomeOf(host_->writeAt(path, 0, bytes.substr(0, 9), {})), "ok");
            QVERIFY(readWhole(local_, path) == bytes + "-end");
        }
        QCOMPARE(outcomeOf(host_->writeAt(at("empty"), 0, "", {})), "ok");
        QCOMPARE(readWhole(local_, at("empty")), "");
        QCOMPARE(outcomeOf(host_->writeAt(at("gone"), 5, "x", {})), "NotFound");
        QCOMPARE(readWhole(local_, at("gone")), "NotFound");
    }

    void writesToAnyNameAndFromHome() {
        if (!runsCommands())
            return;
        chmod(at().c_str(), 0777);
        const auto clean = qScopeGuard([this] { std::filesystem::remove_all(at()); });
        for (const std::string& name : kOddNames) {
            QCOMPARE(outcomeOf(host_->writeAt(at(joinPath(name, name)), 0, name, {})), "ok");
            QCOMPARE(printable(readWhole(local_, at(joinPath(name, name)))), printable(name));
        }
        const QString home = host_->id() == kLocalId ? folder_->path() : testbed_.home();
        const auto restore = qScopeGuard([former = qgetenv("HOME")] { qputenv("HOME", former); });
        qputenv("HOME", folder_->path().toUtf8());
        const std::string name = "/my $power " + QFileInfo(folder_->path()).fileName().toStdString() + "/file";
        QCOMPARE(outcomeOf(host_->writeAt('~' + name, 0, "home", {})), "ok");
        QCOMPARE(readWhole(local_, home.toStdString() + name), "home");
    }

    void reportsDeniedWrite() {
        if (!runsCommands())
            return;
        folder_->write("closed/file", "old");
        chmod(at("closed/file").c_str(), 0444);
        chmod(at("closed").c_str(), 0555);
        const auto reopen = qScopeGuard([this] { chmod(at("closed").c_str(), S_IRWXU); });
        const auto ordinary = withoutPrivilege();
        for (const char* name : {"closed/file", "closed/new", "closed/inner/new"})
            QCOMPARE(outcomeOf(host_->writeAt(at(name), 0, "x", {})), "Denied");
        QCOMPARE(outcomeOf(host_->writeAt(at("closed/file"), 3, "x", {})), "Denied");
        QCOMPARE(readWhole(local_, at("closed/file")), "old");
    }

    void replacesFileAndKeepsModeAndLinks() {
        chmod(at().c_str(), 0777);
        const auto replace = [this](const std::string& name, const std::string& bytes) {
            return outcomeOf(host_->replaceFile(at(name), QByteArray::fromStdString(bytes), {}));
        };
        QCOMPARE(replace("file", noise(70'000)), runsCommands() ? "ok" : "Unsupported");
        if (!runsCommands())
            return;
        const auto clean = qScopeGuard([this] { std::filesystem::remove_all(at()); });
        chmod(at("file").c_str(), 0751);
        folder_->link("near", "file");
        folder_->link("far", folder_->path("near"));
        folder_->link("dangling", "made");
        std::filesystem::create_hard_link(at("file"), at("former"));
        QCOMPARE(replace("far", "new"), "ok");
        QCOMPARE(readWhole(local_, at("file")), "new");
        QVERIFY2(readWhole(local_, at("former")) == noise(70'000), "The file was written in place");
        QCOMPARE(int(std::filesystem::status(at("file")).permissions()), 0751);
        QCOMPARE(replace("dangling", ""), "ok");
        QCOMPARE(readWhole(local_, at("made")), "");
        for (const char* name : {"near", "far", "dangling"})
            QVERIFY(std::filesystem::is_symlink(at(name)));
        for (const std::string& name : kOddNames) {
            QCOMPARE(replace(name, name), "ok");
            QCOMPARE(printable(readWhole(local_, at(name))), printable(name));
        }
        QCOMPARE(size_t(std::distance(std::filesystem::directory_iterator(at()), {})), kOddNames.size() + 6);
    }

    void leavesWhatCannotBeReplaced() {
        if (!runsCommands())
            return;
        folder_->write("read-only", "old");
        folder_->write("closed/file", "old");
        folder_->link("loop", "loop");
        QCOMPARE(mkfifo(at("pipe").c_str(), 0), 0);
        for (const auto& [name, mode] :
             {std::pair("", 0777), {"read-only", 0444}, {"closed/file", 0666}, {"closed", 0555}, {"pipe", 0666}})
            chmod(at(name).c_str(), mode_t(mode));
        const auto reopen = qScopeGuard([this] { chmod(at("closed").c_str(), S_IRWXU); });
        const auto ordinary = withoutPrivilege();
        for (const char* name : {"read-only", "closed/file"}) {
            QCOMPARE(outcomeOf(host_->replaceFile(at(name), "new", {})), "Denied");
            QCOMPARE(readWhole(local_, at(name)), "old");
        }
        QCOMPARE(outcomeOf(host_->replaceFile(at("missing/file"), "new", {})), "NotFound");
        for (const char* name : {"closed", "pipe", "loop"})
            QVERIFY2(!host_->replaceFile(at(name), "new", {}), name);
        QVERIFY(std::filesystem::is_fifo(at("pipe")) && std::filesystem::is_symlink(at("loop")));
        QCOMPARE(std::distance(std::filesystem::directory_iterator(at()), {}), 4);
    }

    void movesFileOnceAndNeverIntoFolder() {
        chmod(at().c_str(), 0777);
        const auto move = [this](const std::string& from, const std::string& to) {
            return outcomeOf(host_->moveFile(at(from), at(to), {}));
        };
        if (!runsCommands()) {
            QCOMPARE(move("new", "old"), "Unsupported");
            return;
        }
        const auto clean = qScopeGuard([this] { std::filesystem::remove_all(at()); });
        put("$(id) \xff\n", "new");
        put("-n *", "old");
        for (int repeat = 0; repeat < 2; ++repeat) {
            QCOMPARE(move("$(id) \xff\n", "-n *"), "ok");
            QCOMPARE(readWhole(local_, at("-n *")), "new");
        }
        QCOMPARE(move("missing", "also missing"), "NotFound");
        std::filesystem::create_directory(at("folder"));
        chmod(at("folder").c_str(), 0777);
        QCOMPARE(move("-n *", "folder"), "Io");
        QCOMPARE(std::distance(std::filesystem::recursive_directory_iterator(at()), {}), 2);
        QVERIFY(std::filesystem::is_empty(at("folder")));
    }

    void makesFolders() {
        chmod(at().c_str(), 0777);
        folder_->write("file", "");
        for (int repeat = 0; repeat < 2; ++repeat)
            QCOMPARE(outcomeOf(host_->makeFolder(at("-a b/$c\n"), {})), runsCommands() ? "ok" : "Unsupported");
        QCOMPARE(std::filesystem::is_directory(at("-a b/$c\n")), runsCommands());
        QVERIFY(!host_->makeFolder(at("file"), {}) && !host_->makeFolder(at("file/below"), {}));
    }

    void givesCommandsTheirInput() {
        if (!runsCommands())
            return;
        std::string input = noise(300'000) + "%s\\0\n";
        for (int value = 0; value < 256; ++value)
            input += {char(value), '7'};
        const auto run = [&](const char* script) {
            return host_->run({.arguments = {"sh", "-c", script}, .input = input}, {}).value();
        };
        QVERIFY(run("cat").out == input);
        // What a command leaves unread must not reach the next one.
        const CommandOutput unread = run("echo out; exit 3");
        QCOMPARE(unread.status, 3);
        QCOMPARE(unread.out + unread.err, "out\n");
        QCOMPARE(host_->run({{"no-such-program"}, std::chrono::seconds(20), input}, {}).value().status,
                 CommandOutput::kNoSuchProgram);
        QCOMPARE(host_->run({{"cat"}}, {}).value().out, "");
        // bash takes a socket there for a remote login, and reads .bashrc.
        QCOMPARE(host_->run({{"sh", "-c", "[ -S /dev/stdin ]"}}, {}).value().status, 1);
    }

    void runsCommandsWithTheirArguments() {
        Command command{{"printf", "<%s>", ""}};
        std::string expected = "<>";
        for (const std::string& word : kOddNames) {
            command.arguments.push_back(word);
            expected += '<' + word + '>';
        }
        const Result<CommandOutput> printed = host_->run(command, {});
        QCOMPARE(outcomeOf(printed), runsCommands() ? "ok" : "Unsupported");
        if (!runsCommands())
            return;
        QCOMPARE(printable(printed->out), printable(expected));

        folder_->write("file", noise(300'000));
        QVERIFY(host_->run({{"cat", "-", at("file")}}, {}).value().out == noise(300'000));
        const CommandOutput failed =
            host_->run({{"sh", "-c", R"(echo out; printf 'a.b\n\n' >&2; exit 3)"}}, {}).value();
        QCOMPARE(failed.status, 3);
        QCOMPARE(failed.out, "out\n");
        QCOMPARE(failed.err, "a.b\n\n");
        QCOMPARE(host_->run({{"sh", "-c", "kill -TERM $$"}}, {}).value().status, 143);
        QCOMPARE(host_->run({{"no-such-program"}}, {}).value().status, CommandOutput::kNoSuchProgram);
        QCOMPARE_GE(host_->run({{at("file")}}, {}).value().status, 126);
    }

    void endsCommandAtItsTimeLimit() {
        if (!runsCommands())
            return;
        const Command endless{{"sleep", "600"}, std::chrono::seconds(1)};
        const Result<CommandOutput> output = host_->run(endless, {});
        QVERIFY(!output);
        QCOMPARE(output.error().message(), endless.timedOut().message());
        QCOMPARE(host_->run({{"echo", "next"}}, {}).value().out, "next\n");
    }
};

SIGNALBOX_TEST(ContractTest);

} // namespace signalbox::testing

#include "contract_test.moc"
