#include "core/jobs/job_index.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QTest>

#include <thread>

namespace signalbox::testing {
namespace {

using State = Job::State;

Job jobOf(const QString& id, State state = State::Running, const QString& host = "box") {
    Job job;
    job.host = host;
    job.id = id;
    job.state = state;
    return job;
}

/// A star marks those whose runs are yet to be opened.
QString spelled(const KnownJobs& known) {
    QStringList jobs;
    for (const Job& job : known.jobs)
        jobs.append(job.key() + u' ' + job.stateKey() + (known.unopened.contains(job.key()) ? "*" : ""));
    return jobs.join(u'|');
}

auto putting(const QString& id) {
    return [id](KnownJobs& known) { known.put({jobOf(id)}); };
}

} // namespace

class JobIndexTest : public QObject {
    Q_OBJECT

private slots:
    void adoptsOneHostsListing() {
        KnownJobs known;
        known.put({jobOf("a"), jobOf("a"), jobOf("gone"), jobOf("gone", State::Queued, "other")});
        known.figures["box:gone"] = known.figures["box:a"] = {};
        Job foreign = jobOf("4711");
        foreign.origin = Job::Origin::Slurm;
        known.adopt("box", {jobOf("a", State::Failed), jobOf("old", State::Succeeded), jobOf("new"), foreign}, 0);
        QCOMPARE(spelled(known), "box:a failed*|other:gone queued*|box:old succeeded|box:new running*");
        QCOMPARE(known.figures.size(), 1U);
        QCOMPARE(known.unopened.size(), 3);
    }

    void opensRunsOncePerAttempt() {
        KnownJobs known;
        Job job = jobOf("a");
        known.put({job});
        known.unopened.clear();
        known.put({job});
        QCOMPARE(spelled(known), "box:a running");
        job.attempt = 2;
        known.put({job});
        QCOMPARE(spelled(known), "box:a running*");
    }

    void keepsUnconfirmedJobWhileItMayArrive() {
        KnownJobs known;
        for (const char* id : {"arrives", "never"}) {
            Job job = jobOf(id, State::Unknown);
            job.reason = Job::kUnconfirmed;
            job.created = 1000;
            QVERIFY(job.outOfReach() == job);
            known.put({job});
        }
        known.adopt("box", {}, 1100);
        QCOMPARE(spelled(known), "box:arrives unknown*|box:never unknown*");
        known.adopt("box", {jobOf("arrives")}, 1200);
        QCOMPARE(spelled(known), "box:arrives running*");
    }

    void opensFirstFormatWhole() {
        QFile fixture(QString(fixturesFolder()) + "/job-index-v1.json");
        QVERIFY(fixture.open(QIODevice::ReadOnly));
        const QByteArray text = fixture.readAll();
        LogFolder folder;
        folder.write("jobs.json", text.toStdString());
        const JobIndex index(folder.path());
        const KnownJobs known = index.read().value();
        QCOMPARE(spelled(known), "ssh/ann@login.example.org:unet-k3x9fa-1 failed|local:mnist-7hq2zd queued*");
        QCOMPARE(known.jobs[0].title(), "unet LR=3e-4");
        QCOMPARE(known.jobs[0].explanation(), "Python raised an exception. ValueError: größe");
        QVERIFY(known.jobs[0].exitCode == 1 && !known.jobs[1].exitCode);
        QVERIFY(std::isnan(known.figures.at(known.jobs[0].key()).value));
        QCOMPARE(known.outputs.at("local:/home/ann/runs/a"), "/home/ann/nohup.out");

        QVERIFY(index.change([&](KnownJobs& same) { same.put(known.jobs); }));
        QVERIFY2(folder.read("jobs.json") == text, "Without a change it is not written");
        QVERIFY(index.change(putting("a")) && index.change([](KnownJobs& all) { all.adopt("box", {}, 0); }));
        QCOMPARE(QJsonDocument::fromJson(folder.read("jobs.json")), QJsonDocument::fromJson(text));
    }

    void goesOnWithoutEntriesThatNameNoJob() {
        LogFolder folder;
        folder.write("jobs.json", R"({"version": 1, "run_outputs": [], "jobs":
            [3, {"id": "a"}, {"host": "box"}, {"host": "box", "id": "b", "state": 7, "figures": 1}]})");
        const JobIndex index(folder.path());
        QVERIFY(!index.read() && !index.change(putting("a")));
        QVERIFY(QFile::exists(folder.path("jobs.json.damaged")));
        QCOMPARE(spelled(index.read().value()), "box:b unknown");
    }

    void keepsFileThatItCannotUnderstand() {
        LogFolder folder;
        const JobIndex index(folder.path());
        folder.write("jobs.json", R"({"version": 2})");
        QVERIFY(!index.read() && !index.change(putting("a")));
        QCOMPARE(folder.read("jobs.json"), R"({"version": 2})");

        folder.write("jobs.json", "{cut");
        QVERIFY(!index.read() && !index.change(putting("a")));
        QVERIFY(index.change(putting("b")));
        QCOMPARE(folder.read("jobs.json.damaged"), "{cut");
        QCOMPARE(spelled(index.read().value()), "box:b running*");
    }

    void losesNoChangeOfTwoWriters() {
        const LogFolder folder;
        const auto write = [&](const QString& name) {
            for (int number = 0; number < 10; ++number)
                std::ignore = JobIndex(folder.path("new")).change(putting(name + QString::number(number)));
        };
        std::thread other(write, "a");
        write("b");
        other.join();
        QCOMPARE(JobIndex(folder.path("new")).read().value().jobs.size(), 20U);
    }
};

SIGNALBOX_TEST(JobIndexTest);

} // namespace signalbox::testing

#include "job_index_test.moc"
