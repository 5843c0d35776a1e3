#include "core/host/local_host.h"
#include "core/jobs/job_results.h"
#include "core/jobs/project_archive.h"
#include "core/logs/discovery.h"
#include "tests/core/test_hosts.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/ssh_testbed.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <filesystem>
#include <fstream>

namespace signalbox::testing {
namespace {

namespace fs = std::filesystem;
using enum Transfer::Existing;

constexpr int64_t kPiece = 8 << 20;
constexpr int64_t kLarge = kPiece + 300'000;

const std::array<std::string, 6> kAwkwardNames{"two words", "-n", "line\nbreak", "$(id)*'\"\\", "学習", "latin\xe9"};

/// Takes a name as bytes, which LogFolder cannot.
void put(const fs::path& path, const std::string& bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

/// All below a folder, as "a/|a/file=bytes|link>target". A long file gives its size and a hash, and a part no more
/// than that it is one.
QString treeOf(const fs::path& root) {
    QStringList lines;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
        QByteArray line = QByteArray::fromStdString(entry.path().lexically_relative(root));
        if (entry.is_symlink()) {
            line += '>' + QByteArray::fromStdString(fs::read_symlink(entry));
        } else if (entry.is_directory()) {
            line += '/';
        } else if (line.endsWith(".partial")) {
            line = "PART";
        } else {
            QByteArray bytes(qsizetype(entry.file_size()), '\0');
            std::ifstream(entry.path(), std::ios::binary).read(bytes.data(), bytes.size());
            line += '=' + (bytes.size() < 30
                               ? bytes
                               : QByteArray::number(bytes.size()) + '#' + QByteArray::number(qint64(qHash(bytes))));
        }
        lines.append(QString::fromLatin1(line));
    }
    lines.sort();
    return lines.join(u'|');
}

/// Some hosts give times in whole seconds.
void makeOld(const fs::path& path) {
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(1));
}

void ignore(const Progress& /*progress*/) {}

} // namespace

/// Moving files between this computer and a host: transfers, a job's results and a project's archive.
class TransferTest : public QObject {
    Q_OBJECT

    /// Lists all of from_, as each try does, and copies it to to_.
    [[nodiscard]] QString copy(Transfer::Existing existing = Refuse, const ReportProgress& report = ignore,
                               const CancelToken& cancel = {}) const {
        QFETCH(bool, uploads);
        const Result<void> done =
            Transfer::of(uploads ? local_ : host_, {{from_, ""}}, {}).and_then([&](const Transfer& transfer) {
                return uploads ? transfer.upload(*host_, to_, existing, report, cancel)
                               : transfer.download(to_.c_str(), existing, report, cancel);
            });
        return !done && Transfer::isAboutExisting(done.error()) ? "exists" : outcomeOf(done);
    }
    /// Stops after the first piece of a large file.
    [[nodiscard]] QString copyAndStop() const {
        const CancelToken cancel;
        const auto stop = [&](const Progress& progress) {
            if (progress.done >= kPiece)
                cancel.cancel();
        };
        return copy(Refuse, stop, cancel);
    }
    /// After each piece, how many bytes were still to come.
    [[nodiscard]] QString copyAndCount(Transfer::Existing existing = Refuse) const {
        QString left;
        return copy(existing, [&](const Progress& now) { left += u' ' + QString::number(now.total - now.done); })
            .append(left);
    }
    [[nodiscard]] QString fetch(const Job& job) const {
        const Result<void> done = resultsOf(job, host_, {}).and_then([&](const Transfer& results) {
            return results.download(to_.c_str(), Replace, ignore, {});
        });
        return done ? treeOf(to_) : done.error().message();
    }
    static void bothWays() {
        QTest::addColumn<bool>("uploads");
        QTest::newRow("download") << false;
        QTest::newRow("upload") << true;
    }

    SshTestbed testbed_;
    const std::shared_ptr<Host> local_ = std::make_shared<LocalHost>();
    std::shared_ptr<Host> far_;
    std::shared_ptr<Host> host_;
    std::optional<LogFolder> folder_;
    fs::path from_;
    fs::path to_;
    const std::string large_ = noise(kLarge);

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("remote");
        QTest::newRow("local") << false;
        QTest::newRow("ssh") << true;
    }
    void init() {
        QFETCH_GLOBAL(bool, remote);
        SshTestbed::share(folder_.emplace().path());
        from_ = folder_->path("from").toStdString();
        to_ = folder_->path("to").toStdString();
        QVERIFY(fs::create_directory(from_) && fs::create_directory(to_));
        fs::permissions(to_, fs::perms::all);
        if (remote && !far_) {
            REQUIRE_TESTBED(testbed_);
            testbed_.startProxy();
            far_ = tryHost(testbed_.profileViaProxy("testbed"));
        }
        host_ = remote ? far_ : local_;
        QCOMPARE(problemOf(*host_), "");
    }
    // Qt cannot remove a name that is not UTF-8.
    void cleanup() { fs::remove_all(from_.parent_path()); }

    void copiesTreeOnce_data() { bothWays(); }
    void copiesTreeOnce() {
        for (const std::string& name : kAwkwardNames)
            put(from_ / name / name, name);
        put(from_ / ".hidden/empty", "");
        put(from_ / "medium", noise(300'000));
        fs::create_directories(from_ / "nothing/here");
        const QString expected = treeOf(from_);
        fs::create_symlink("..", from_ / "loop");
        QCOMPARE(copy(), "ok");
        QCOMPARE(treeOf(to_), expected);
        QCOMPARE(copyAndCount(), "ok");
    }

    void replacesOnlyWhenTold_data() { bothWays(); }
    void replacesOnlyWhenTold() {
        folder_->write("from/best", "1");
        makeOld(from_ / "best");
        QCOMPARE(copy(), "ok");
        folder_->write("from/best", "2");
        folder_->write("from/also", "3");
        QCOMPARE(copy(), "exists");
        QCOMPARE(treeOf(to_), "best=1");
        QCOMPARE(copy(Replace), "ok");
        QCOMPARE(treeOf(to_), "also=3|best=2");
    }

    void resumesWhereItStopped_data() { bothWays(); }
    void resumesWhereItStopped() {
        put(from_ / "first", "small");
        put(from_ / "later/model", large_);
        QCOMPARE(copyAndStop(), "Cancelled");
        QCOMPARE(treeOf(to_), "PART|first=small|later/");
        QCOMPARE(copyAndCount(), "ok 0");
        QCOMPARE(treeOf(to_), treeOf(from_));
    }

    void startsChangedFileAnew_data() { bothWays(); }
    void startsChangedFileAnew() {
        folder_->write("from/model", large_);
        makeOld(from_ / "model");
        QCOMPARE(copyAndStop(), "Cancelled");
        folder_->write("from/model", "changed" + large_.substr(7));
        QCOMPARE(copyAndCount(), "ok 300000 0");
        QCOMPARE(treeOf(to_), treeOf(from_));
    }

    void refusesFileThatIsRewrittenMeanwhile_data() { bothWays(); }
    void refusesFileThatIsRewrittenMeanwhile() {
        const std::string bytes = noise(300'000);
        folder_->write("from/model", bytes);
        makeOld(from_ / "model");
        QCOMPARE(copy(Refuse, [&](const Progress&) { folder_->write("from/model", "changed" + bytes.substr(7)); }),
                 "Io");
        QCOMPARE(treeOf(to_), "PART");
        const QString before = treeOf(from_);
        QCOMPARE(copy(Refuse, [&](const Progress&) { folder_->append("from/model", "as a log grows"); }), "ok");
        QCOMPARE(treeOf(to_), before);
    }

    void goesOnAfterCutLink_data() { bothWays(); }
    void goesOnAfterCutLink() {
        put(from_ / "model", large_);
        const auto cut = [&](const Progress& progress) {
            if (host_ == far_ && progress.done == kPiece) {
                testbed_.proxy("cut");
                testbed_.proxy("up");
            }
        };
        QCOMPARE(copy(Refuse, cut), "ok");
        QCOMPARE(treeOf(to_), treeOf(from_));
    }

    void bringsSmallFileWholeOrNotAtAll() {
        put(from_ / "best.json", "[9]");
        const Transfer transfer = Transfer::of(host_, {{from_ / "best.json", "best.json"}}, {}).value();
        put(from_ / "best.json", "[]");
        QCOMPARE(outcomeOf(transfer.download(to_.c_str(), Refuse, ignore, {})), "Io");
        put(from_ / "best.json", "[10, 11]");
        QCOMPARE(outcomeOf(transfer.download(to_.c_str(), Refuse, ignore, {})), "ok");
        QCOMPARE(treeOf(to_), "best.json=[10, 11]");
    }

    void neverDownloadsOutsideChosenFolder() {
        const fs::path outside = folder_->path("outside").toStdString();
        put(outside / "file", "mine");
        put(from_ / "a/file", "theirs");
        for (const char* name : {"../outside", "a/../..", "/etc", "."})
            QCOMPARE(outcomeOf(Transfer::of(host_, {{from_, name}}, {})), "Corrupt");
        const Transfer transfer = Transfer::of(host_, {{from_, ""}}, {}).value();
        const auto download = [&](const ReportProgress& report = ignore) {
            return outcomeOf(transfer.download(to_.c_str(), Replace, report, {}));
        };

        fs::create_symlink(outside, to_ / "a");
        QCOMPARE(download(), "Denied");
        fs::remove(to_ / "a");
        fs::path part;
        QCOMPARE(download([&](const Progress&) { part = fs::directory_iterator(to_ / "a")->path(); }), "ok");
        for (const fs::path& place : {to_ / "a/file", part}) {
            for (const bool isHard : {false, true}) {
                fs::remove(to_ / "a/file");
                isHard ? fs::create_hard_link(outside / "file", place)
                       : fs::create_symlink("../../outside/file", place);
                QCOMPARE(download(), "ok");
                QCOMPARE(treeOf(to_), "a/|a/file=theirs");
            }
        }
        QCOMPARE(treeOf(outside), "file=mine");
    }

    void fetchesAllThatJobHasMade() {
        Job job;
        job.id = "unet-1";
        job.folder = from_.c_str();
        job.output = folder_->path("logs/unet-1.log");
        job.started = 1;
        job.outputs = {{"IN", job.result() + "/in"}, {"FAR", folder_->path("share")}, {"NEVER", folder_->path("no")}};
        for (const char* name :
             {"project/train.py", kUploadMark, "secrets.json", "job.json", "events.out.tfevents.1.power", "result/in/a",
              "project/runs/b", "project/__pycache__/train.pyc", "../share/c"})
            folder_->write(QString("from/") + name, "");
        makeOld(from_ / "project/train.py");
        makeOld(from_ / kUploadMark);
        const QString made = "outputs/|outputs/FAR/|outputs/FAR/c=|project/|project/runs/|project/runs/b=";
        QCOMPARE(fetch(job), "events.out.tfevents.1.power=|in/|in/a=|" + made);

        folder_->write("logs/unet-1.log", "printed");
        QVERIFY(fetch(job).contains("|output.log=printed|"));
        folder_->write("from/result/output.log", "own");
        QVERIFY(fetch(job).endsWith("|output.log=own|" + made + "|unet-1.log=printed"));

        fs::remove_all(to_);
        job.origin = Job::Origin::Slurm;
        job.folder.clear();
        QCOMPARE(fetch(job), "output.log=printed");
    }

    void takesJobsOwnLossAsItsMetric() {
        folder_->write(eventFile("from/project/runs"), scalarRecords("uploaded loss", 0, 99));
        folder_->write(QString("from/") + kUploadMark, "");
        makeOld(from_ / eventFile("project/runs").toStdString());
        folder_->write(eventFile("from/result/logs"), scalarRecords("lr", 0, 20) + scalarRecords("train/Loss", 0, 9) +
                                                          scalarRecords("val/loss", 0, 2));
        Job job;
        job.folder = from_.c_str();
        job.state = Job::State::Succeeded;
        job.ended = 5;
        QVERIFY(readFigures(job, host_, {}) == JobFigures({"train/Loss", 9, 0, "", 5}));
    }

    void packsProjectWithoutWhatIsIgnored() {
        const fs::path project = from_;
        for (const std::string& name : kAwkwardNames)
            put(project / name / (name + std::string(120, 'x')), name);
        put(project / "run.sh", "#!/bin/sh");
        put(project / "weights", noise(300'000));
        put(project / "empty", "");
        put(project / "linked", "outside");
        fs::permissions(project / "run.sh", fs::perms(0755));
        fs::create_directory(project / "nothing");
        fs::create_symlink("..", project / "up");
        const QString expected = treeOf(project).replace("empty=", "empty=saved since");
        fs::rename(project / "linked", project / "../elsewhere");
        fs::create_symlink("../elsewhere", project / "linked");
        for (const char* name : {".git/config", "data/big", "nothing/old.ckpt"})
            put(project / name, "ignored");

        const Project scanned = Project::scan(*host_, {project, {"data", "*.ckpt"}, {}}, {}).value();
        put(project / "empty", "saved since");
        QFile archive(folder_->path("project.tar"));
        QVERIFY(archive.open(QIODevice::WriteOnly));
        QCOMPARE(outcomeOf(packProject(*host_, scanned, archive, {})), "ok");
        QCOMPARE(local_->run({{"tar", "-xpf", archive.fileName().toStdString(), "-C", to_}}, {}).value().err, "");
        QCOMPARE(treeOf(to_), expected);
        QCOMPARE(int(fs::status(to_ / "run.sh").permissions()), 0755);
        QCOMPARE(int(fs::status(to_ / "weights").permissions()) & 0711, 0600);

        fs::remove(project / "weights");
        QCOMPARE(outcomeOf(packProject(*host_, scanned, archive, {})), "NotFound");
    }
};

SIGNALBOX_TEST(TransferTest);

} // namespace signalbox::testing

#include "transfer_test.moc"
