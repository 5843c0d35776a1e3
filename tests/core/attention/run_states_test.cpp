#include "tests/core/attention/watched_folder.h"
#include "tests/core/property.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {

class RunStatesTest : public QObject {
    Q_OBJECT

private slots:
    void isStalledAfterFiveMinutesAndThreeLongestPauses_data() {
        QTest::addColumn<int>("pause");
        QTest::addColumn<int>("patience");
        QTest::newRow("steady") << 1 << 300;
        QTest::newRow("short pauses") << 100 << 300;
        QTest::newRow("a long evaluation") << 400 << 1200;
    }

    void isStalledAfterFiveMinutesAndThreeLongestPauses() {
        QFETCH(int, pause);
        QFETCH(int, patience);
        WatchedFolder w;
        logRun(w.folder, "a", w.now - pause);
        logPoint(w.folder, "a", "accuracy", 9, w.now, 0.5);
        w.look();
        w.wait(patience - 1);
        QCOMPARE(w.state("a"), "running");
        w.wait(1);
        QCOMPARE(w.state("a"), "stalled");
        logPoint(w.folder, "a", "loss", 10, w.now, 0.5);
        w.look();
        QCOMPARE(w.state("a"), "running");
    }

    void findsTheLongestPauseHoweverThePointsArrive() {
        QVERIFY(holds([] {
            std::array<SegmentBuilder, 3> tags;
            RunPulse pulse;
            double time = kStartTime;
            double longest = 0;
            for (int burst = 0, bursts = pick(1, 12); burst < bursts; ++burst) {
                const double pause = burst == 0 ? 0 : pickFrom({0, 50, 100, 101, 400, 5000});
                longest = std::max(longest, pause > 100 ? pause : 0);
                time += pause;
                SegmentBuilder& tag = tags.at(size_t(pick(0, 2)));
                const double apart = pickFrom({0.01, 1.0});
                for (int i = 0, count = pickFrom({1, 30, 1500}); i < count; ++i)
                    tag.append({i, time += i == 0 ? 0 : apart, 1});
                if (burst + 1 < bursts && oneIn(2))
                    continue;
                Run run;
                run.modifiedTime = time;
                for (SegmentBuilder& one : tags) {
                    if (const SegmentPtr segment = one.snapshot())
                        run.series.push_back(std::make_shared<Series>(Series{"loss", {segment}}));
                }
                expect(pulse.follow(run, 0), "it has grown");
                expect(std::abs(pulse.longestPause() - longest) < 1e-3, "the longest pause");
                expect(pulse.lastHeard() == time, "the last point");
            }
        }));
    }

    void ignoresPowerAndSystemTags() {
        WatchedFolder w;
        logRun(w.folder, "a", w.now - 400);
        logPoint(w.folder, "a", "power/gpu/gpu0", 0, w.now - 9000, 300);
        logPoint(w.folder, "a", "power/gpu/gpu0", 1, w.now, 300);
        logPoint(w.folder, "a", "system/packet_loss", 1, w.now, kNaN);
        w.look();
        QCOMPARE(w.state("a"), "stalled");
    }

    void isDivergedOnlyWhileALossEndsInValuesThatAreNotFinite() {
        WatchedFolder w;
        w.folder.write(eventFile("a"), scalarRecords("train/Loss", 0, 2999, w.now - 2999,
                                                     [](int64_t step) { return step < 900 ? 1 : kNaN; }));
        logRun(w.folder, "b", w.now);
        logPoint(w.folder, "b", "accuracy", 9, w.now, kNaN);
        w.look();
        QCOMPARE(w.state("a"), "diverged");
        QCOMPARE(w.status("a").cause.text(), "train/Loss has been NaN since step 900.");
        QCOMPARE(w.state("b"), "running");
        logPoint(w.folder, "a", "train/Loss", 3000, w.now, 1);
        w.look();
        QCOMPARE(w.state("a"), "running");
    }

    void saysStoppedWhereTheFilesDoNotTell() {
        WatchedFolder w;
        logRun(w.folder, "a", w.now - 8 * 3600);
        writeOutput(w.folder, "a/nohup.out", "step 9\n", w.now - 8 * 3600);
        logRun(w.folder, "trainer", w.now - 8 * 3600);
        logPoint(w.folder, "trainer", "train/train_runtime", 9, w.now - 8 * 3600, 10);
        w.look();
        QCOMPARE(w.state("a"), "stopped");
        QCOMPARE(w.status("a").lastLines, QStringList{"step 9"});
        QCOMPARE(w.state("trainer"), "finished");
        w.reach = Reach::CutOff;
        w.look();
        QCOMPARE(w.state("a"), "unknown");
    }

    void tellsASilentProgramFromOneThatStillPrints() {
        WatchedFolder w;
        logRun(w.folder, "hangs", w.now - 301);
        writeOutput(w.folder, "hangs.log", "waiting\n", w.now - 295);
        logRun(w.folder, "prints", w.now - 7200);
        writeOutput(w.folder, "prints.log", "retrying\n", w.now - 5);
        w.look();
        QVERIFY(w.status("hangs").cause.text().endsWith("ended, crashed or hung."));
        QCOMPARE(w.state("prints"), "stalled");
        QVERIFY(w.status("prints").cause.text().endsWith("Its output is still being written."));
    }

    void readsTheEndFromTheOutput_data() {
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("ending");
        const QString trace = "Traceback (most recent call last):\n  File \"t.py\", line 1, in <module>\n    f()\n";
        QTest::newRow("GPU memory") << kGpuMemoryOutput << "failed cuda_out_of_memory";
        QTest::newRow("preempted") << kPreemptedOutput + trace + "SystemExit: 1"
                                   << "failed preempted";
        QTest::newRow("finished") << kFinishedOutput << "finished finished";
        QTest::newRow("in words") << "Finished Training"
                                  << "finished finished";
        QTest::newRow("one epoch") << "Epoch 3: training complete."
                                   << "";
        QTest::newRow("scancel") << "*** JOB 1 ON n CANCELLED AT 2023-11-14T22:15:00 ***"
                                 << "stopped cancelled";
        QTest::newRow("time") << "*** JOB 1 ON n CANCELLED AT 2023 DUE TO TIME LIMIT ***"
                              << "failed time_limit";
        QTest::newRow("cgroup") << "slurmstepd: error: Detected 1 oom_kill event in StepId=1"
                                << "failed out_of_memory";
        QTest::newRow("exception") << trace + "ValueError: no"
                                   << "failed exception";
        QTest::newRow("Ctrl+C") << trace + "KeyboardInterrupt"
                                << "stopped interrupted";
        QTest::newRow("went on") << trace + "OSError: x" + QString("\nstep").repeated(9) << "";
        QTest::newRow("ignored") << "Exception ignored in: <f>\n" + trace + "OSError: x"
                                 << "";
        QTest::newRow("caught") << "CUDA out of memory, halving the batch"
                                << "";
        QTest::newRow("killed") << "run.sh: line 3:  4242 Killed                  python t.py"
                                << "failed signal";
        QTest::newRow("killed in a bar") << "Epoch 3:  45%| 45/100 [00:09<00:11, 4.90it/s, loss=0.4]Killed "
                                         << "failed signal";
        QTest::newRow("killed a worker") << "[INFO] Killed"
                                         << "";
        QTest::newRow("torchrun") << kGpuMemoryOutput + trace +
                                         "torch.errors.ChildFailedError: " + QString("\n  rank: 0").repeated(20)
                                  << "failed cuda_out_of_memory";
    }

    void readsTheEndFromTheOutput() {
        QFETCH(QString, output);
        const std::optional<RunEnding> found = RunEnding::in(output.split(u'\n', Qt::SkipEmptyParts));
        QTEST(found ? idOf(found->state) + u' ' + found->reason : QString(), "ending");
    }

    void takesOnlyAnOutputThatIsTheRunsOwn() {
        WatchedFolder w;
        const double end = w.now - 9000;
        for (const char* run : {"own", "named", "named_2", "none", "logs/version_47", "solo/tb", "pair", "again"})
            logRun(w.folder, run, end);
        for (const char* name : {"own/train.log", "named_2.log", "named-1234.out", "slurm-47.out", "slurm-9.out",
                                 "solo/nohup.out", "pair/job.err"})
            writeOutput(w.folder, name, kPreemptedOutput, end);
        writeOutput(w.folder, "pair/job.out", "bye\n", end + 1);
        writeOutput(w.folder, "own/train.log", std::string(9, '\0') + kPreemptedOutput, end);
        writeOutput(w.folder, "none/a.out",
                    std::string_view("\x7f"
                                     "ELF\0",
                                     5),
                    end);
        writeOutput(w.folder, "again/slurm-1.out", kGpuMemoryOutput, end - 600);
        w.look();
        QCOMPARE(w.output("own"), "own/train.log");
        QCOMPARE(w.output("named"), "named-1234.out");
        QCOMPARE(w.output("named_2"), "named_2.log");
        QCOMPARE(w.output("logs/version_47"), "slurm-47.out");
        QCOMPARE(w.output("solo/tb"), "solo/nohup.out");
        QCOMPARE(w.output("pair"), "pair/job.err");
        QCOMPARE(w.status("pair").cause.text(), "Slurm preempted it for another job.");
        QCOMPARE(w.output("none"), "");
        QCOMPARE(w.state("none"), "stopped");
        QCOMPARE(w.state("again"), "stopped"); // It logged after that error.
    }

    void takesItsJobsOutcomeAndCause() {
        WatchedFolder w;
        logRun(w.folder, "jobs/j1/result/train", w.now);
        logRun(w.folder, "jobs/j1/result/test", w.now - 9000);
        w.jobs = {Job::fromJson(kLocalId, {{"id", "j1"}, {"state", "running"}})};
        w.look();
        QCOMPARE(w.state("jobs/j1/result/test"), "running");
        QCOMPARE(w.wait(400).count("stalled"), 1);
        w.now += 2 * RunFacts::kWatchedSeconds;
        w.look();
        QCOMPARE(w.state("jobs/j1/result/train"), "stalled");
        w.jobs[0].state = Job::State::Failed;
        w.jobs[0].reason = "preempted";
        w.jobs[0].lastLines = QStringList{"bye"};
        w.reach = Reach::CutOff;
        QCOMPARE(w.look(), "");
        const RunStatus status = w.status("jobs/j1/result/train");
        QCOMPARE(status, (RunStatus{RunState::Failed, status.cause, {"bye"}, {}, "local:j1"}));
        QCOMPARE(status.cause.text(), "Slurm preempted it for another job.");
    }

    void judgesAgainOnlyTheRunsThatHaveChanged() {
        WatchedFolder w;
        for (int i = 0; i < 50; ++i)
            logRun(w.folder, QString::number(i), w.now);
        LoadedLogs logs(w.folder);
        RunJudge judge;
        QCOMPARE(judge.judge({w.now, {{kLocalId, logs.snapshot().runs}}}).verdicts.size(), 50U);
        logPoint(w.folder, "7", "loss", 10, w.now + 1, 1);
        logs.refresh();
        const RunJudge::Round round = judge.judge({w.now + 1, {{kLocalId, logs.snapshot().runs}}});
        QCOMPARE(round.verdicts.size(), 1U);
        QVERIFY(!round.differs);
    }
};

SIGNALBOX_TEST(RunStatesTest);

} // namespace signalbox::testing

#include "run_states_test.moc"
