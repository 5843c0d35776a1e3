#include "core/attention/disk_space.h"
#include "tests/core/attention/watched_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {

class LookoutTest : public QObject {
    Q_OBJECT

    using Test = AlertRule::Test;

private slots:
    void raisesNothingForOldLogsOrACopyOfThem() {
        WatchedFolder w;
        w.rules = {{"loss", Test::FallsBelow, 5}, {"loss", Test::StopsRising, 3}};
        logRun(w.folder, "nan", w.now - 10);
        logPoint(w.folder, "nan", "loss", 10, w.now - 9, kNaN);
        logRun(w.folder, "silent", w.now - 400);
        logRun(w.folder, "crashed", w.now - 400);
        writeOutput(w.folder, "crashed.log", kGpuMemoryOutput, w.now - 400);
        writeOutput(w.folder, "table/metrics.csv", "step,loss\n1,9\n2,1\n", w.now);
        QCOMPARE(w.look(), "");
        logRun(w.folder, "copy", w.now - 9000);
        QCOMPARE(w.look(), "");
        logPoint(w.folder, "copy", "loss", 10, w.now - 8999, kNaN);
        QCOMPARE(w.wait(900), "");
    }

    void raisesOneAlertForALossThatComesAndGoes() {
        WatchedFolder w;
        logRun(w.folder, "a", w.now);
        w.look();
        QStringList raised;
        for (int step = 10; const double value : {kNaN, kNaN, 1.0, kInfinity}) {
            logPoint(w.folder, "a", "loss", step++, ++w.now, value);
            raised.append(w.look());
        }
        QCOMPARE(raised, (QStringList{"a diverged", "", "", ""}));
        QCOMPARE(w.wait(900), "");
        logPoint(w.folder, "new", "loss", 0, w.now, kNaN);
        QCOMPARE(w.look(), "new diverged");
    }

    void tellsAStallFromAnEndAndACrash() {
        WatchedFolder w;
        for (const char* run : {"hangs", "ends", "crashes"})
            logRun(w.folder, run, w.now);
        w.look();
        writeOutput(w.folder, "crashes.log", kGpuMemoryOutput, w.now);
        QCOMPARE(w.wait(290), "crashes failed");
        writeOutput(w.folder, "ends.log", kFinishedOutput, w.now);
        QCOMPARE(w.wait(10), "hangs stalled");
        QCOMPARE(w.state("ends"), "finished");
        QCOMPARE(w.wait(7200), "");
        QCOMPARE(w.state("hangs"), "stalled");
    }

    void raisesOneAlertForAProgramThatWritesSeveralRuns() {
        WatchedFolder w;
        logRun(w.folder, "stray", w.now - 9000);
        for (const char* run : {"keras/train", "keras/validation", "torch", "torch/loss_val", "stray/own"})
            logRun(w.folder, run, w.now);
        w.look();
        QStringList raised;
        for (int step = 10; step < 20; ++step) {
            raised += w.wait(60).split(u'|', Qt::SkipEmptyParts);
            logPoint(w.folder, "keras/train", "loss", step, w.now, 1);
            logPoint(w.folder, "torch", "loss", step, w.now, 1);
        }
        QCOMPARE(raised, QStringList{"own stalled"});
        logPoint(w.folder, "keras/validation", "loss", 10, w.now, 1);
        writeOutput(w.folder, "keras/nohup.out", kGpuMemoryOutput, w.now);
        QCOMPARE(w.wait(3600), "train failed|torch stalled");
        QCOMPARE(w.state("keras/validation"), "failed");
    }

    void letsLogsCatchUpAfterASleepOrALostLink_data() {
        QTest::addColumn<bool>("sleeps");
        QTest::newRow("sleep") << true;
        QTest::newRow("link") << false;
    }

    void letsLogsCatchUpAfterASleepOrALostLink() {
        QFETCH(bool, sleeps);
        WatchedFolder w;
        logRun(w.folder, "alive", w.now);
        logRun(w.folder, "dead", w.now);
        w.look();
        w.reach = sleeps ? Reach::Current : Reach::CutOff;
        QCOMPARE(w.wait(sleeps ? 0 : 900), "");
        w.now += sleeps ? 900 : 0;
        w.reach = Reach::Current;
        QCOMPARE(w.look(), "");
        logPoint(w.folder, "alive", "loss", 10, w.now, 1);
        QCOMPARE(w.wait(Lookout::kCatchUpSeconds), "dead stalled");
    }

    void seesAThresholdCrossedBetweenTwoLooks() {
        WatchedFolder w;
        logRun(w.folder, "a", w.now);
        w.look();
        w.rules = {{"loss", Test::RisesAbove, 5}, {"loss", Test::FallsBelow, 0.5}, {"loss", Test::FallsBelow, 3}};
        QCOMPARE(w.look(), "");
        for (int step = 10; const double value : {2.0, 6.0, 2.0, 7.0, 2.0})
            logPoint(w.folder, "a", "loss", step++, w.now, value);
        QCOMPARE(w.look(), "a threshold|a threshold");
        QCOMPARE(w.alerts[0].detail.text(), "loss rose above 5 at step 11, to 6.");
        QCOMPARE(w.alerts[1].detail.text(), "loss fell below 3 at step 12, to 2.");
        logPoint(w.folder, "a", "loss", 15, w.now, 9);
        QCOMPARE(w.look(), "");
    }

    void waitsForTheEndOfARowThatIsCutInItsNumber() {
        WatchedFolder w;
        w.rules = {{"loss", Test::FallsBelow, 0.5}, {"loss", Test::StopsFalling, 2}};
        std::string table = "step,loss\n1,0.9\n";
        const auto add = [&](const char* text) {
            writeOutput(w.folder, "a/metrics.csv", table += text, ++w.now);
            return w.look();
        };
        QCOMPARE(add(""), "");
        QCOMPARE(add("2,0."), "");
        QCOMPARE(add("8\n3,0.7\n4,0.6\n5,7"), "");
        QCOMPARE(add("e-2\n"), "a threshold");
        QCOMPARE(w.alerts[0].detail.text(), "loss fell below 0.5 at step 5, to 0.07.");
    }

    void raisesOneAlertForNoImprovementUntilTheRunIsRestarted() {
        WatchedFolder w;
        w.rules = {{"loss", Test::StopsFalling, 100}};
        logRun(w.folder, "a", w.now);
        w.look();
        QStringList raised;
        for (const auto& [step, value] : {std::pair(108, 1.0), {109, 2}, {300, 2}, {301, 0.5}, {401, 0.5}}) {
            logPoint(w.folder, "a", "loss", step, w.now, value);
            raised.append(w.look());
        }
        QCOMPARE(raised, (QStringList{"", "a no_improvement", "", "", ""}));
        QCOMPARE(w.alerts[0].detail.text(), "loss has not improved on 1 from step 9 to step 109.");
        w.folder.write(eventFile("a", 2), summaryRecord(402, ++w.now, simpleValue("loss", 1)));
        QCOMPARE(w.look(), "a no_improvement");
        logRun(w.folder, "b", w.now);
        logPoint(w.folder, "b", "loss", 600, w.now, kNaN);
        QCOMPARE(w.look(), "b diverged");
    }

    void noticesAJobsIdleGpu() {
        WatchedFolder w;
        w.jobs = {Job::fromJson(kLocalId, {{"id", "j1"}, {"state", "running"}})};
        int minutes = 0;
        for (QString raised; raised != u"j1 gpu_idle" && minutes < 30; ++minutes) {
            for (int second = 0; second < 60; second += 20) {
                logPoint(w.folder, "jobs/j1", "system/gpu0/utilisation_percent", 0, w.now += 20, 90);
                logPoint(w.folder, "jobs/j1", "system/gpu1/utilisation_percent", 0, w.now, minutes == 4 ? 50 : 1);
                logPoint(w.folder, "other", "system/gpu0/utilisation_percent", 0, w.now, 0);
            }
            raised = w.look();
        }
        QCOMPARE(minutes, 16);
        QCOMPARE(w.alerts.size(), 1U);
        QCOMPARE(w.alerts[0].tag, "system/gpu1/utilisation_percent");
        QCOMPARE(w.wait(60), "");
    }

    void listsWhatHappenedWhileItWasClosed() {
        WatchedFolder w;
        for (const char* run : {"best", "crashes", "ends", "hangs", "nan"})
            logRun(w.folder, run, w.now);
        logRun(w.folder, "old", w.now - 1e6);
        w.look();
        w.quit();
        writeOutput(w.folder, "crashes.log", kGpuMemoryOutput, w.now + 5);
        writeOutput(w.folder, "ends.log", kFinishedOutput, w.now + 5);
        logPoint(w.folder, "nan", "loss", 10, w.now + 5, kNaN);
        logPoint(w.folder, "best", "loss", 10, w.now += 8 * 3600, 0.5);
        w.reach = Reach::CutOff; // A start without the link loses nothing.
        w.logs.reset();
        QCOMPARE(w.look(), "");
        w.reach = Reach::Current;
        QCOMPARE(w.wait(120), "");
        QCOMPARE(w.news.join(u'|'), "best best|crashes failed|ends finished|hangs stalled|nan diverged");
        w.quit();
        w.look();
        QCOMPARE(w.news, QStringList());
    }

    void remembersAHundredBestValues() {
        WatchedFolder w;
        for (int i = 0; i < 101; ++i)
            logPoint(w.folder, "a", "loss/" + std::to_string(i), 0, w.now, 1);
        w.look();
        w.quit();
        QCOMPARE(w.left.bests.size(), 100U);
    }

    void tellsFromATagsNameWhatIsBetter() {
        QCOMPARE(Homecoming::directionOf("val_loss", {}), -1);
        QCOMPARE(Homecoming::directionOf("metrics/mAP50(B)", {}), 1);
        QCOMPARE(Homecoming::directionOf("grad_accum", {}), 0);
        QCOMPARE(Homecoming::directionOf("loss_scale", {}), 0);
        QCOMPARE(Homecoming::directionOf("elo", {{"elo", Test::StopsRising, 5}}), 1);
    }

    void readsHowFullDisksAre() {
        const std::vector<DiskSpace> disks =
            DiskSpace::parse("Filesystem 1024-blocks Used Available Capacity Mounted on\n"
                             "my disk 1000 960 40 96% /mnt/a b\n"
                             "my disk 1000 960 40 96% /mnt/a b\n"
                             "lustre 999999999999 990000000000 9999999999 99% /big\n");
        QCOMPARE(disks.size(), 2U);
        QCOMPARE(disks[0], (DiskSpace{"/mnt/a b", 960 * 1024, 40 * 1024}));
        QVERIFY(disks[0].isNearlyFull());
        QVERIFY(!disks[1].isNearlyFull());
        WatchedFolder w;
        QCOMPARE(DiskSpace::of(w.host, {w.folder.path().toStdString(), "/no such folder"}, {}).size(), 1U);
    }
};

SIGNALBOX_TEST(LookoutTest);

} // namespace signalbox::testing

#include "lookout_test.moc"
