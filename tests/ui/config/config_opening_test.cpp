#include "tests/ui/config/config_window.h"

#include "ui/config/host_file_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>

namespace signalbox::testing {

class ConfigOpeningTest : public QObject {
    Q_OBJECT

private slots:
    void startsFromTheTemplate() {
        const LogFolder state;
        const LogFolder project;
        ConfigWindow ui(state);
        ui.press(Qt::Key_4, Qt::AltModifier);
        ui.click("New from template…");
        ui.chooseFile(project.path());
        QCOMPARE(ui.text().toUtf8(), project.read("training.yaml"));
        QVERIFY(project.read("train.py").contains("def handler"));
        QCOMPARE(ui.problems(), QStringList());
        ui.trigger("newConfig");
        ui.chooseFile(project.path());
        QVERIFY(ui.banners().contains("exists already"));
    }

    void takesADropOnTheEditorAndOnAField() {
        ConfigFolders folders;
        folders.project.write("other.yml", "name: other\n");
        ConfigWindow ui(folders);
        ui.drop({folders.project.path("other.yml")}, &ui.editor());
        QTRY_COMPARE_WITH_TIMEOUT(ui.field("name").text(), "other", 40'000);
        ui.drop({folders.path()}, &ui.field("name"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.text(), kConfig, 40'000);
    }

    void reopensTheLastFileUnlessAnotherIsAskedFor() {
        ConfigFolders folders;
        folders.project.write("other.yaml", "name: other\n");
        QCOMPARE(ConfigWindow(folders).text(), kConfig);
        {
            ConfigWindow ui(folders.state);
            QVERIFY(ui.open(folders.project.path("other.yaml")));
            QCOMPARE(ui.text(), "name: other\n");
        }
        ConfigWindow ui(folders.state);
        ui.press(Qt::Key_4, Qt::AltModifier);
        QCOMPARE(ui.text(), "name: other\n");
        ui.drop({folders.project.path("other.yaml"), folders.path()});
        ui.catchUp();
        QCOMPARE(ui.text(), kConfig);
    }

    void importsAJobWithoutReplacingAFile() {
        ConfigFolders folders;
        folders.project.write("job.json", R"({"properties": {"nodeCount": 2, "mountVolumes": {"azureFileShares": [{}]},
            "customToolkitSettings": {"commandLine": "python train.py"}}})");
        ConfigWindow ui(folders.state);
        ui.trigger("importJob");
        ui.chooseFile(folders.project.path("job.json"));
        QCOMPARE(ui.field("launch.nodes").text(), "2");
        QVERIFY(ui.text().startsWith("# “mountVolumes”"));
        QVERIFY(ui.banners().contains("Imported"));
        ui.click("Save");
        QVERIFY(ui.banners().contains("exists already"));
        QCOMPARE(folders.onDisk(), kConfig);
        ui.click("Overwrite it");
        QCOMPARE(folders.onDisk(), ui.text());
        QCOMPARE(ui.banners(), "");
    }

    void givesSaveAndFindToThePageInView() {
        ConfigFolders folders;
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 9));
        ConfigWindow ui(folders);
        ui.fill("name", "edited");
        QVERIFY(ui.open(logs.path()));
        ui.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(ui.field("tagSearch").hasFocus());
        ui.chart("loss").setFocus();
        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.find<QPushButton>("confirm").click();
        ui.chooseFile(logs.path("loss.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(logs.path("loss.pdf")), 40'000);
        QCOMPARE(folders.onDisk(), kConfig);

        ui.press(Qt::Key_4, Qt::AltModifier);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        QVERIFY(ui.field("findText").hasFocus());
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folders.onDisk(), configWith("resnet", "edited"));
        QVERIFY(!ui.window().findChild<QFileDialog*>());
        ui.press(Qt::Key_7, Qt::AltModifier);
        QCOMPARE(ui.window().page(), Page::Hosts);
    }

    void opensAndSavesOnAHost() {
        const SshTestbed server;
        REQUIRE_TESTBED(server);
        ConfigFolders folders;
        folders.project.write("copy.yaml", "name: old\n");
        // The server's account need not be ours.
        for (const char* name : {"", "training.yaml", "copy.yaml", "train.py"})
            QVERIFY(QFile::setPermissions(folders.project.path(name), QFile::Permissions(0x7777)));
        ConfigWindow ui(folders.state);
        const QString host = ui.add(SshTestbed::profile("testbed"));
        ui.trigger("openConfigOnHost");
        QTRY_VERIFY_WITH_TIMEOUT(!ui.field("hostPath").text().isEmpty(), 30'000);
        ui.type("hostPath", folders.project.path());
        QTest::keyClick(&ui.field("hostPath"), Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ui.field("hostFileName").text(), "training.yaml", 40'000);
        ui.click("chooseHostFile");
        QCOMPARE(ui.file().location().host, host);
        QCOMPARE(ui.text(), kConfig);
        ui.fill("handler", "train:missing");
        QCOMPARE(ui.problems(), QStringList{"Warning · 3:16"});
        ui.click("Save");
        QCOMPARE(folders.onDisk(), configWith(":handler", ":missing"));

        ui.fill("name", "mine");
        folders.project.write("training.yaml", "name: theirs\n");
        ui.click("Save");
        QVERIFY(ui.banners().contains("changed on disk"));
        QCOMPARE(folders.onDisk(), "name: theirs\n");

        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().findChild<HostFileDialog*>(), 40'000);
        ui.trigger("saveConfigOnHost");
        QTRY_COMPARE_WITH_TIMEOUT(ui.field("hostPath").text(), folders.project.path(), 40'000);
        ui.type("hostFileName", "copy.yaml");
        ui.click("Replace");
        QCOMPARE(folders.project.read("copy.yaml"), ui.text().toUtf8());
        QCOMPARE(ui.banners(), "");
    }
};

SIGNALBOX_TEST(ConfigOpeningTest);

} // namespace signalbox::testing

#include "config_opening_test.moc"
