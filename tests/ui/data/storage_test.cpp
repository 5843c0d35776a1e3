#include "tests/support/s3_testbed.h"
#include "tests/ui/hosts/remote_window.h"

#include "core/workspace/datasets.h"
#include "core/workspace/storages.h"
#include "ui/shell/link_banner.h"

#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QTreeWidget>

namespace signalbox::testing {

class StorageTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 30'000;

    void addProfile(RemoteWindow& ui, const QString& secret) const {
        ui.trigger("addStorage");
        ui.type("storageName", "lab");
        ui.type("storageEndpoint", s3_->endpoint());
        ui.type("storageKeyId", s3_->keyId());
        ui.type("storageSecret", secret);
        ui.find<QPushButton>("saveStorage").click();
    }

    void upload(const std::string& records) const {
        LogFolder logs;
        logs.write(eventFile("a"), records);
        s3_->upload(logs.path(), "bucket/runs");
    }

    static void enter(RemoteWindow& ui, const QString& field, const QString& text) {
        ui.type(field, text);
        QTest::keyClick(&ui.find<QLineEdit>(field), Qt::Key_Return);
    }

    std::unique_ptr<S3Testbed> s3_;

private slots:
    void initTestCase() {
        for (const char* variable : {"AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"})
            qunsetenv(variable);
        s3_ = std::make_unique<S3Testbed>();
        REQUIRE_TESTBED(*s3_);
    }
    void cleanupTestCase() { s3_.reset(); }

    void explainsAWrongSecretAndThenCreatesAndMarksABucket() {
        const LogFolder state;
        RemoteWindow ui(state);
        addProfile(ui, "wrong");
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("bucketProblem").text().contains("refused the secret"), kPatienceMs);

        ui.trigger("editStorage");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        enter(ui, "storageSecret", s3_->secret());
        const auto& tree = ui.find<QTreeWidget>("buckets");
        QTRY_COMPARE_WITH_TIMEOUT(tree.topLevelItemCount(), 1, kPatienceMs);

        ui.trigger("createBucket");
        enter(ui, "bucketName", "made");
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QLineEdit>("bucketAddress").text(), "s3://made", kPatienceMs);
        ui.trigger("markReadOnly");
        QTRY_COMPARE_WITH_TIMEOUT(tree.topLevelItem(1)->text(1), "Chosen · Read-only", kPatienceMs);
        QVERIFY(!ui.hosts().storage()->reach("s3://made/any", {})->checkWritable());
        QVERIFY(!state.read("storage.json").contains(s3_->secret().toUtf8()));
    }

    void keepsTheMoveDialogUntilThePlaceIsAccepted() {
        LogFolder state;
        state.write("set/labels.csv", "cat,dog\n");
        RemoteWindow ui(state);
        addProfile(ui, s3_->secret());
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QTreeWidget>("buckets").topLevelItemCount() > 0, kPatienceMs);
        ui.trigger("addDataset");
        ui.type("datasetId", "pets");
        ui.type("datasetLocation", state.path("set"));
        ui.find<QPushButton>("confirm").click();
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<QDialog*>(), kPatienceMs);

        ui.trigger("moveDataset");
        ui.type("moveUrl", "s3://nobody@bucket/pets");
        ui.find<QPushButton>("confirm").click();
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("problem").text().contains("no storage profile"), kPatienceMs);
        QVERIFY(ui.find<QLineEdit>("moveUrl").isVisible());
        QCOMPARE(ui.workspace().datasets().problem("pets"), "");

        ui.type("moveUrl", "s3://bucket/sets/pets");
        ui.find<QPushButton>("confirm").click();
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<QDialog*>() && !QFileInfo::exists(state.path("set")),
                                 4 * kPatienceMs);
    }

    void chartsAPrefixLiveAndRestoresIt() {
        const LogFolder state;
        upload(valueRecords("loss", {3, 2}));
        {
            RemoteWindow ui(state);
            addProfile(ui, s3_->secret());
            auto& tree = ui.find<QTreeWidget>("buckets");
            QTRY_VERIFY_WITH_TIMEOUT(tree.topLevelItemCount() > 0, kPatienceMs);
            QTreeWidgetItem* bucket = tree.topLevelItem(0);
            bucket->setExpanded(true);
            QTRY_COMPARE_WITH_TIMEOUT(bucket->child(0)->text(0), "runs", kPatienceMs);
            tree.setCurrentItem(bucket->child(0));
            ui.trigger("openBucket");
            QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 2U, kPatienceMs);
            QCOMPARE(ui.rows(), (QStringList{"s3://lab@bucket/runs", "a"}));
            QCOMPARE(ui.hosts().listed().size(), ui.hosts().profiles().all().size());
            QVERIFY(!ui.find<QAction>("linkOutput").isEnabled());

            upload(valueRecords("loss", {3, 2, 1}));
            QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 3U, kPatienceMs);
            upload(valueRecords("error", {5, 4, 3, 2, 1}));
            QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"error"}, kPatienceMs);
            QCOMPARE(ui.points(), 5U);
            ui.window().close();
        }

        RemoteWindow ui(state);
        QDialog* question = ui.awaitQuestion();
        QVERIFY(question);
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 5U, kPatienceMs); // From the cache.
        question->findChild<QLineEdit*>()->setText(s3_->secret());
        question->accept();
        upload(valueRecords("error", {5, 4, 3, 2, 1, 0}));
        QTRY_COMPARE_WITH_TIMEOUT(ui.points(), 6U, kPatienceMs);

        const auto& banner = ui.find<LinkBanner>();
        s3_->tell("stop");
        QTRY_VERIFY_WITH_TIMEOUT(banner.messages().join(u' ').contains("Reconnecting"), kPatienceMs);
        QCOMPARE(ui.points(), 6U);
    }
};

SIGNALBOX_TEST(StorageTest);

} // namespace signalbox::testing

#include "storage_test.moc"
