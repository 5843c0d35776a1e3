#include "core/logs/discovery.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <algorithm>
#include <string>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace signalbox::testing {
namespace {

/// Root may read anything, so it is somebody else while this lives.
class WithoutPrivileges {
public:
    WithoutPrivileges() : dropped_(geteuid() == 0 && seteuid(kNobody) == 0) {}
    ~WithoutPrivileges() {
        if (dropped_ && seteuid(0) != 0)
            qFatal("The test cannot become root again.");
    }
    WithoutPrivileges(const WithoutPrivileges&) = delete;
    WithoutPrivileges& operator=(const WithoutPrivileges&) = delete;

private:
    static constexpr uid_t kNobody = 65534;
    bool dropped_;
};

bool setMode(const QString& path, mode_t mode) {
    return chmod(qPrintable(path), mode) == 0;
}

} // namespace

class DiscoveryTest : public QObject {
    Q_OBJECT

private slots:
    void keepsNamesExactly_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"学習", "lr=1,a:2", "Reward / total (mean)", "<b>x", " padded ", "two\nlines", "%1", "🚀"})
            QTest::newRow(QByteArray(name).toPercentEncoding()) << QString::fromUtf8(name);
    }
    void keepsNamesExactly() {
        QFETCH(QString, name);
        const LogText logs = loadFile(name + "/学習機.tfevents", scalarRecords(name.toStdString(), 0, 0));
        QCOMPARE(logs.runs(), name);
        QCOMPARE(logs.tags(name), name);
    }

    void ordersRunsNaturally() {
        LogFolder folder;
        for (const char* run : {"run10", "run2", "Run3", "run2/eval", ""})
            folder.write(eventFile(run), scalarRecords("loss", 0, 0));
        QCOMPARE(LoadedLogs(folder).runs(), ".|run2|run2/eval|Run3|run10");
    }

    void keysRunByItsPlaceHoweverItIsOpened() {
        LogFolder folder;
        folder.write(eventFile("logs/a"), scalarRecords("loss", 0, 0));
        folder.link("shortcut", "logs/a");
        const QString key = "local:" + folder.path("logs/a");
        QCOMPARE(LoadedLogs(folder.path("logs")).run("a")->key, key);
        QCOMPARE(LoadedLogs(folder.path("shortcut")).run()->key, key);
    }

    void followsLinksAndEndsLoops() {
        LogFolder elsewhere;
        elsewhere.write(eventFile("far"), scalarRecords("loss", 0, 1));
        LogFolder folder;
        folder.write(eventFile("z"), scalarRecords("loss", 0, 0));
        folder.link("latest", "z");
        folder.link("z/up", "..");
        folder.link("self", "self");
        folder.link("dangling", "nowhere");
        folder.link("linked", elsewhere.path("far"));
        folder.link(eventFile("file"), elsewhere.path(eventFile("far")));
        elsewhere.link("far/back", folder.path());
        const LoadedLogs logs(folder);
        QCOMPARE(logs.runs(), "file|linked|z");
        QCOMPARE(logs.steps("loss", "linked"), "0-1");
        QCOMPARE(logs.warnings(), "");
    }

    void skipsCopiesThatToolsLeave_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("rsync") << '.' + eventFile() + ".a1B2c3";
        QTest::newRow("rclone") << eventFile() + ".5f3c.partial";
        QTest::newRow("macOS") << "._" + eventFile();
    }
    void skipsCopiesThatToolsLeave() {
        QFETCH(QString, name);
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 3));
        folder.write(name, scalarRecords("loss", 0, 2));
        QCOMPARE(LoadedLogs(folder).steps("loss"), "0-3");
    }

    void opensOneFileWhateverItsName() {
        LogFolder folder;
        folder.write("renamed.bin", scalarRecords("loss", 0, 1));
        folder.write(eventFile(), scalarRecords("other", 0, 1));
        QCOMPARE(LoadedLogs(folder.path("renamed.bin")).everything(), "loss: 0=0 1=1");
    }

    void doesNotWaitForPipe() {
        LogFolder folder;
        folder.write(eventFile("a"), scalarRecords("loss", 0, 0));
        QCOMPARE(mkfifo(qPrintable(folder.path(eventFile())), 0600), 0);
        QCOMPARE(LoadedLogs(folder).runs(), "a");
        const LoadedLogs pipe(folder.path(eventFile()));
        VERIFY_CONTAINS(pipe.snapshot().failure.value_or(Error()).detail, "neither a folder nor an ordinary file");
    }

    void namesMissingLocation() {
        const LogFolder folder;
        const LoadedLogs logs(folder.path("typo"));
        QCOMPARE(logs.snapshot().failure.value_or(Error()).message(),
                 folder.path("typo") + ": There is no such file or folder.");
    }

    void loadsTwoThousandRunsWithFewDescriptors() {
        LogFolder folder;
        const std::string records = scalarRecords("loss", 0, 9);
        for (int run = 0; run < 2000; ++run)
            folder.write(eventFile(QString::number(run)), records);
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_NOFILE, &usual), 0);
        const rlimit low{std::min<rlim_t>(1024, usual.rlim_max), usual.rlim_max};
        QCOMPARE(setrlimit(RLIMIT_NOFILE, &low), 0);
        const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_NOFILE, &usual); });
        const LoadedLogs logs(folder);
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(std::ranges::count(logs.snapshot().runs, size_t(10), &Run::points), 2000);
    }

    void warnsOnceOfWhatCannotBeRead_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("mode");
        QTest::newRow("folder") << "b" << 0;
        QTest::newRow("folder that can only be listed") << "b" << 0400;
        QTest::newRow("file") << eventFile("b") << 0;
    }
    void warnsOnceOfWhatCannotBeRead() {
        QFETCH(QString, name);
        QFETCH(int, mode);
        const WithoutPrivileges user;
        if (geteuid() == 0 || !QTemporaryDir().isValid())
            QSKIP("There is no unprivileged user here who can write a temporary folder.");
        LogFolder folder;
        for (const char* run : {"a", "b", "c"})
            folder.write(eventFile(run), scalarRecords("loss", 0, 1));
        QVERIFY(setMode(folder.path(name), mode_t(mode)));
        LoadedLogs logs(folder);
        const bool changedAgain = logs.refresh();
        QVERIFY(setMode(folder.path(name), 0700));
        QVERIFY(!changedAgain);
        QCOMPARE(logs.steps("loss", "a"), "0-1");
        QCOMPARE(logs.steps("loss", "c"), "0-1");
        QCOMPARE(logs.warnings(), folder.path(name) + ": Permission is denied.");
        logs.refresh();
        QCOMPARE(logs.steps("loss", "b"), "0-1");
        QCOMPARE(logs.warnings(), "");
    }

    void findsTablesByName_data() {
        QTest::addColumn<bool>("found");
        for (const char* name :
             {"metrics.csv", "results.csv", "progress.csv", "Metrics.CSV", "log.csv", "keras_log.csv",
              "training-history.csv", "trainingLog.csv", "LOG.tsv", "log2.csv", "metrics.jsonl", "train.log.jsonl"})
            QTest::newRow(name) << true;
        for (const char* name :
             {"train.csv", "catalog.csv", "logits.csv", "LOGITS.csv", "dialog.jsonl", "prehistory.csv"})
            QTest::newRow(name) << false;
    }
    void findsTablesByName() {
        QFETCH(bool, found);
        const QString name = QTest::currentDataTag();
        LogFolder folder;
        folder.write(name, name.endsWith("jsonl") ? "{\"step\": 1, \"loss\": 2}\n" : "step,loss\n1,2\n");
        QCOMPARE(LoadedLogs(folder).everything(), found ? "loss: 1=2" : "");
        QCOMPARE(LoadedLogs(folder.path(name)).everything(), "loss: 1=2");
    }

    void takesNoDatasetForRun() {
        LogFolder folder;
        folder.write("purchase_history.csv", "customer,item,price\n17,teapot,9.5\n18,cup,2\n");
        const LoadedLogs logs(folder);
        QCOMPARE(logs.runs(), "");
        QCOMPARE(logs.warnings(), "");
        QCOMPARE(LoadedLogs(folder.path("purchase_history.csv")).points("price"), "0=9.5 1=2");
    }

    void skipsTableBesideTrainersScalars_data() {
        QTest::addColumn<QString>("eventsIn");
        QTest::addColumn<QString>("tag");
        QTest::addColumn<bool>("skipped");
        QTest::newRow("same folder") << "a"
                                     << "loss" << true;
        QTest::newRow("runs") << "a/runs"
                              << "loss" << true;
        QTest::newRow("below runs") << "a/runs/Feb04"
                                    << "loss" << true;
        QTest::newRow("folder named like runs") << "a/runs-old"
                                                << "loss" << false;
        QTest::newRow("another run") << "b"
                                     << "loss" << false;
        QTest::newRow("only power") << "a"
                                    << "power/node" << false;
        QTest::newRow("only hp_metric") << "a"
                                        << "hp_metric" << false;
    }
    void skipsTableBesideTrainersScalars() {
        QFETCH(QString, eventsIn);
        QFETCH(QString, tag);
        QFETCH(bool, skipped);
        LogFolder folder;
        folder.write("a/results.csv", "epoch,table\n1,2\n");
        LoadedLogs logs(folder);
        folder.write(eventFile(eventsIn), scalarRecords(tag.toStdString(), 0, 1));
        logs.refresh();
        QCOMPARE(logs.points("table", "a"), skipped ? "" : "1=2");
        QCOMPARE(LoadedLogs(folder).points("table", "a"), skipped ? "" : "1=2");
        folder.remove(eventFile(eventsIn));
        logs.refresh();
        QCOMPARE(logs.points("table", "a"), "1=2");
    }

    void takesNewestCheckpointAsParentsRun() {
        const auto state = [](int steps) {
            std::string rows;
            for (int step = 1; step <= steps; ++step)
                rows +=
                    (step == 1 ? R"({"loss": 1, "step": )" : R"(, {"loss": 1, "step": )") + std::to_string(step) + '}';
            return R"({"log_history": [)" + rows + "]}";
        };
        LogFolder folder;
        folder.write("bert/checkpoint-10/trainer_state.json", state(10));
        folder.write("bert/checkpoint-9/trainer_state.json", state(9));
        LoadedLogs logs(folder);
        QCOMPARE(logs.runs(), "bert");
        QCOMPARE(logs.steps("loss", "bert"), "1-10");
        folder.write("bert/checkpoint-20/trainer_state.json", state(20));
        logs.refresh();
        QCOMPARE(logs.steps("loss", "bert"), "1-20");
        folder.write("bert/trainer_state.json", state(25));
        logs.refresh();
        QCOMPARE(logs.steps("loss", "bert"), "1-25");
        QCOMPARE(logs.run("bert")->key, "local:" + folder.path("bert"));
    }

    void leavesOutLogsThatCameWithJobsUpload() {
        LogFolder folder;
        for (const char* run : {"job/project", "job/project/runs/old", "job/project/runs/both", "job/result/copied",
                                "other/project/runs"})
            folder.write(eventFile(run), scalarRecords("loss", 0, 4));
        folder.write("job/project/data/metrics.csv", "step,loss\n1,2\n");
        folder.write(QString("job/") + kUploadMark, "");
        folder.write(eventFile("job/project/runs/both", 2), scalarRecords("loss", 7, 9));
        LoadedLogs job(folder.path("job"));
        QCOMPARE(job.runs(), "project/runs/both|result/copied");
        QCOMPARE(job.steps("loss", "project/runs/both"), "7-9");
        QCOMPARE(job.warnings(), "");
        QCOMPARE(LoadedLogs(folder).runs(), "job/project/runs/both|job/result/copied|other/project/runs");

        folder.append("job/project/data/metrics.csv", "2,1\n");
        job.refresh();
        QCOMPARE(job.steps("loss", "project/data"), "1-2");
    }
};

SIGNALBOX_TEST(DiscoveryTest);

} // namespace signalbox::testing

#include "discovery_test.moc"
