#include "core/base/latest_job.h"
#include "core/base/mailbox.h"
#include "core/base/worker_pool.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <atomic>
#include <memory>
#include <thread>
#include <vector>

namespace signalbox::testing {
namespace {

LatestJob<int>::Job giving(int value) {
    return [value](const CancelToken&) { return value; };
}

} // namespace

class WorkersTest : public QObject {
    Q_OBJECT

private slots:
    void visitsEachIndexOnceEvenFromWithinJob() {
        WorkerPool pool(2);
        std::vector<std::atomic<int>> visits(400);
        pool.forEach(20, [&](size_t outer) { pool.forEach(20, [&](size_t inner) { ++visits[20 * outer + inner]; }); });
        QVERIFY(std::ranges::all_of(visits, [](const std::atomic<int>& count) { return count == 1; }));
    }

    void finishesQueuedJobsInOrder() {
        QList<int> done;
        {
            WorkerPool pool(1);
            for (int job = 0; job < 3; ++job)
                pool.post([&done, job] { done.append(job); });
        }
        QCOMPARE(done, (QList{0, 1, 2}));
    }

    void mailboxDeliversNewestValueWhileItLives() {
        QList<int> received;
        auto mailbox = std::make_unique<Mailbox<int>>([&](int value) { received.append(value); });
        const auto send = mailbox->sender();
        std::thread([&] {
            send(1);
            send(2);
        }).join();
        QTRY_COMPARE_WITH_TIMEOUT(received, QList{2}, 40'000);
        send(3);
        mailbox.reset();
        send(4);
        QCoreApplication::processEvents();
        QCOMPARE(received, QList{2});
    }

    void runsOnlyNewestOfWaitingJobs() {
        WorkerPool pool(1);
        QList<int> results;
        LatestJob<int> job(pool, [&](int result) { results.append(result); });
        for (int value = 1; value <= 3; ++value)
            job.request(giving(value));
        QTRY_VERIFY_WITH_TIMEOUT(!job.busy(), 40'000);
        job.request(giving(4));
        job.abandon();
        job.request(giving(5));
        QTRY_VERIFY_WITH_TIMEOUT(!job.busy(), 40'000);
        QCOMPARE(results, (QList{1, 3, 5}));
    }
};

SIGNALBOX_TEST(WorkersTest);

} // namespace signalbox::testing

#include "workers_test.moc"
