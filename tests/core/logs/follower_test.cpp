#include "core/base/mailbox.h"
#include "core/logs/follower.h"
#include "tests/core/loaded_logs.h"
#include "tests/core/other_source.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <memory>

namespace signalbox::testing {
namespace {

using Phase = LogSnapshot::Phase;

/// A follower for the test row's kind of source, and its newest snapshot.
class Followed {
public:
    explicit Followed(const QString& path) : follower(source(), path, mailbox_.sender()) {}

    [[nodiscard]] Phase phase() const { return logs.snapshot().phase; }

    LogText logs;
    int snapshots = 0;

private:
    static std::shared_ptr<FileSource> source() {
        QFETCH_GLOBAL(bool, withHints);
        if (withHints)
            return std::make_shared<LocalHost>();
        return std::make_shared<OtherSource>();
    }

    Mailbox<LogSnapshot> mailbox_{[this](LogSnapshot snapshot) {
        logs = LogText(std::move(snapshot));
        ++snapshots;
    }};

public:
    Follower follower;
};

#define AWAIT(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, kPatienceMs)

} // namespace

class FollowerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("withHints");
        QTest::newRow("with hints") << true;
        QTest::newRow("by polling alone") << false;
    }

    void followsPointsFilesAndRuns() {
        LogFolder folder;
        folder.write(eventFile("a"), scalarRecords("loss", 0, 1));
        const Followed followed(folder.path());
        const LogText& logs = followed.logs;
        AWAIT(logs.steps("loss", "a"), "0-1");

        folder.append(eventFile("a"), scalarRecords("loss", 2, 3));
        AWAIT(logs.steps("loss", "a"), "0-3");

        folder.write(eventFile("a", 2), scalarRecords("acc", 0, 0));
        folder.write("new/deep/metrics.csv", "step,x\n1,2\n");
        AWAIT(logs.tags("a"), "acc|loss");
        AWAIT(logs.runs(), "a|new/deep");

        folder.append("new/deep/metrics.csv", "2,3\n");
        AWAIT(logs.everything("new/deep"), "x: 1=2 2=3");

        folder.remove("a");
        folder.rename("new", "old");
        AWAIT(logs.runs(), "old/deep");
        QCOMPARE(logs.warnings(), "");
    }

    void waitsForMissingFolder() {
        LogFolder folder;
        const Followed followed(folder.path("later"));
        AWAIT(followed.logs.snapshot().failure.has_value(), true);
        folder.write(eventFile("later"), scalarRecords("loss", 0, 1));
        AWAIT(followed.logs.steps("loss"), "0-1");
        QVERIFY(!followed.logs.snapshot().failure);
        folder.remove("later");
        AWAIT(followed.logs.snapshot().failure.has_value(), true);
        QCOMPARE(followed.logs.runs(), "");
    }

    void keepsWhatItHasWhilePaused() {
        LogFolder folder;
        folder.write(eventFile(), scalarRecords("loss", 0, 1));
        Followed followed(folder.path());
        AWAIT(followed.phase(), Phase::Loaded);
        followed.follower.pause();
        AWAIT(followed.phase(), Phase::Cancelled);
        folder.append(eventFile(), scalarRecords("loss", 2, 3));

        // Another follower's seeing a later write shows that there was time to see this one.
        const Followed witness(folder.path());
        AWAIT(witness.logs.steps("loss"), "0-3");
        folder.append(eventFile(), scalarRecords("loss", 4, 5));
        AWAIT(witness.logs.steps("loss"), "0-5");
        QCOMPARE(followed.logs.steps("loss"), "0-1");

        followed.follower.resume();
        AWAIT(followed.logs.steps("loss"), "0-5");
        AWAIT(followed.phase(), Phase::Loaded);
    }

    void answersResumeThoughNothingChanged() {
        const LogFolder folder;
        Followed followed(folder.path());
        AWAIT(followed.phase(), Phase::Loaded);
        const int before = followed.snapshots;
        followed.follower.resume();
        AWAIT(followed.snapshots, before + 1);
    }
};

SIGNALBOX_TEST(FollowerTest);

} // namespace signalbox::testing

#include "follower_test.moc"
