#include "core/base/mailbox.h"
#include "core/demo/demo.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace signalbox::testing {
namespace {

class StartedDemo {
public:
    StartedDemo(const QString& parent, int headStart) : demo_(parent, headStart, mailbox_.sender()) {}

    /// The folder, or the error's message.
    [[nodiscard]] QString awaitReport() {
        return QTest::qWaitFor([this] { return !report_.isEmpty(); }, 120'000) ? report_ : "no report";
    }

private:
    QString report_;
    Mailbox<Result<QString>> mailbox_{
        [this](const Result<QString>& folder) { report_ = folder ? *folder : folder.error().message(); }};
    Demo demo_;
};

} // namespace

class DemoTest : public QObject {
    Q_OBJECT

private slots:
    void learnsAndGoesOnLogging() {
        const LogFolder folder;
        StartedDemo demo(folder.path(), 300);
        QCOMPARE(demo.awaitReport(), folder.path("demo"));
        LoadedLogs logs(folder.path("demo"));
        QCOMPARE(logs.snapshot().runs.size(), 5U);
        QCOMPARE(logs.warnings(), "");
        for (const RunPtr& run : logs.snapshot().runs) {
            QCOMPARE(logs.tags(run->name), "train/loss|train/lr|val/accuracy|val/loss|weights/grad_norm");
            QVERIFY(run->find("train/lr")->size() > 300);
            QVERIFY2(run->find("val/loss")->last().value < run->find("val/loss")->first().value, qPrintable(run->name));
        }
        const SeriesPtr fastest = logs.series("val/loss", "mlp-64/lr0.1");
        QVERIFY2(fastest->last().value < 0.8 * fastest->first().value,
                 qPrintable(logs.points("val/loss", "mlp-64/lr0.1")));
        const size_t points = logs.snapshot().runs[0]->points;
        QTRY_VERIFY_WITH_TIMEOUT((logs.refresh(), logs.snapshot().runs[0]->points > points), 60'000);
    }

    void replacesEarlierDemoButNotRunningOne() {
        LogFolder folder;
        folder.write(eventFile("demo/stale"), "");
        StartedDemo first(folder.path(), 0);
        QCOMPARE(first.awaitReport(), folder.path("demo"));
        QVERIFY(!LoadedLogs(folder.path("demo")).run("stale"));
        QCOMPARE(StartedDemo(folder.path(), 0).awaitReport(), folder.path("demo-2"));
    }

    void reportsFolderThatCannotBeWritten() {
        LogFolder folder;
        folder.write("file", "");
        QCOMPARE(StartedDemo(folder.path("file"), 0).awaitReport(),
                 folder.path("file") + ": The demo cannot write its logs into this folder.");
    }
};

SIGNALBOX_TEST(DemoTest);

} // namespace signalbox::testing

#include "demo_test.moc"
