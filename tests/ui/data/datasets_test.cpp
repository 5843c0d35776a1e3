#include "tests/ui/jobs/jobs_window.h"

#include "core/workspace/datasets.h"
#include "ui/config/yaml_completer.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/status_cards.h"

#include <QAbstractItemView>
#include <QDialog>

namespace signalbox::testing {

/// The Data page, and datasets in the editor and the launch panel.
class DatasetsTest : public QObject {
    Q_OBJECT

    static void add(JobsWindow& ui, const QString& id, const QString& location) {
        ui.trigger("addDataset");
        ui.field("datasetId").setText(id);
        ui.field("datasetLocation").setText(location);
        ui.find<QPushButton>("confirm").click();
    }

    /// This computer's jobs and cache go into the test's folder.
    static void confine(JobsWindow& ui, const LogFolder& folder) {
        Profile local = ui.hosts().profile(kLocalId);
        local.workdir = folder.path("work");
        ui.hosts().save(local, &ui.window(), [](const Result<QString>&) {});
        AWAIT(ui.hosts().profile(kLocalId).workdir == local.workdir);
    }

    static QString advice(JobsWindow& ui) {
        QString all;
        for (const auto& [label, text] : ui.find<FactList>("datasetAdvice").facts())
            all += text + u'\n';
        return all;
    }

private slots:
    void registersCopiesAndEvictsADataset() {
        const ConfigFolders folders;
        LogFolder data;
        data.write("set/labels.csv", "cat,dog\n");
        JobsWindow ui(folders);
        confine(ui, data);
        add(ui, "pets", data.path("nowhere"));
        AWAIT(ui.find<QLabel>("problem").text().contains("nowhere"));
        ui.field("datasetLocation").setText(data.path("set"));
        ui.find<QPushButton>("confirm").click();
        AWAIT(advice(ui).contains("In place\nThe host already reaches it"));
        QCOMPARE(ui.find<StatusCards>("datasets").chosen(), "pets");

        ui.trigger("keepDatasetInStep");
        ui.trigger("capCache");
        auto& copies = ui.find<StatusCards>("cachedCopies");
        AWAIT(copies.cards().size() == 1 && copies.cards().front().status == u"Ready");
        ui.field("cacheCap").setText("12");
        QTest::keyClick(&ui.field("cacheCap"), Qt::Key_Return);
        QVERIFY(ui.find<QLabel>("cacheProblem").text().contains("is no size"));
        ui.field("cacheCap").setText("1M");
        QTest::keyClick(&ui.field("cacheCap"), Qt::Key_Return);
        AWAIT((*ui.workspace().datasets().cache(kLocalId))->cap == 1 << 20);
        ui.trigger("evictCopy");
        AWAIT(copies.cards().empty());

        ui.click("datasetsTab");
        ui.confirm("removeDataset");
        AWAIT(ui.find<StatusCards>("datasets").cards().empty());
        QCOMPARE(data.read("set/labels.csv"), "cat,dog\n");
    }

    void suggestsIdsAndLaunchesWithTheChosenWay() {
        const ConfigFolders folders(
            "name: net\nimage: none\nlaunch: {command: cat $SIGNALBOX_DATASET_TRAIN/labels.csv}\n"
            "datasets:\n  test: 0042\n  train: ");
        LogFolder data;
        data.write("set/labels.csv", "cat,dog\n");
        JobsWindow ui(folders);
        confine(ui, data);
        QVERIFY(DatasetRegistry(ui.workspace().settings().dataFolder())
                    .put({"0017", kLocalId, data.path("set")}, DatasetRegistry::Existing::Refuse));
        AWAIT(ui.workspace().checker().datasetIds() == QStringList{"0017"});
        ui.selectText();
        ui.write("00");
        QVERIFY(ui.editor().completer().popup()->isVisible());
        ui.press(Qt::Key_Return);
        QVERIFY(ui.text().endsWith("train: \"0017\""));
        QCOMPARE(ui.problems(), QStringList{"Note · 5:9"});

        ui.chooseHost("This computer");
        AWAIT_EQUAL(ui.planned("Data"), "test: only its id, 0042\ntrain: 0017 · In place");
        ui.find<QPushButton>("dataWay1").menu()->actions().front()->trigger();
        AWAIT_EQUAL(ui.find<QLabel>("dataOutlook1").text(), "8 bytes to send.");
        QVERIFY(ui.launch());
        AWAIT_EQUAL(ui.output().trimmed(), "cat,dog");
        AWAIT(ui.jobs().front().isFinished());
        QVERIFY(QFileInfo::exists(data.path("work/datasets/0017")));
        QVERIFY(!ui.text().contains("staging"));
        ui.workspace().datasets().evict(kLocalId, "0017");
        AWAIT(!QFileInfo::exists(data.path("work/datasets/0017")));

        bool copyWasShown = false;
        const QObject watcher;
        connect(&ui.workspace().datasets(), &Datasets::changed, &watcher,
                [&] { copyWasShown |= ui.find<QWidget>("restaging").isVisible(); });
        ui.trigger("relaunchJob");
        AWAIT(ui.jobs().size() == 2 && ui.jobs().front().isFinished() && ui.jobs().back().isFinished());
        QVERIFY(copyWasShown);
        AWAIT(!ui.find<QWidget>("restaging").isVisible());
    }
};

SIGNALBOX_TEST(DatasetsTest);

} // namespace signalbox::testing

#include "datasets_test.moc"
