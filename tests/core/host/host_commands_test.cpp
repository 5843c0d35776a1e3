#include "tests/core/host/host_contract.h"
#include "tests/core/test_hosts.h"
#include "tests/support/test_registry.h"

#include <QFileInfo>
#include <QTest>

#include <filesystem>

#include <sys/stat.h>

namespace signalbox::testing {

/// Every kind of host changes files and runs commands alike, or refuses if it has only SFTP.
class HostCommandsTest : public HostContract {
    Q_OBJECT

    [[nodiscard]] bool runsCommands() const { return host_->linkState().access != LinkState::Access::Sftp; }

private slots:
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
            QCOMPARE(escaped(readWhole(local_, at(joinPath(name, name)))), escaped(name));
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
            QCOMPARE(escaped(readWhole(local_, at(name))), escaped(name));
        }
        QCOMPARE(size_t(std::distance(std::filesystem::directory_iterator(at()), {})), kOddNames.size() + 6);
    }

    void removesWhatKilledSaveHasLeft() {
        if (host_->id() != kLocalId)
            return;
        folder_->write(".signalbox-save-" + QString::number(std::hash<std::string>()("file")), "left");
        QCOMPARE(outcomeOf(host_->replaceFile(at("file"), "new", {})), "ok");
        QCOMPARE(readWhole(local_, at("file")), "new");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(at()), {}), 1);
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
        QCOMPARE(escaped(printed->out), escaped(expected));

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

SIGNALBOX_TEST(HostCommandsTest);

} // namespace signalbox::testing

#include "host_commands_test.moc"
