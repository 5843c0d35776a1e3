#include "tests/ui/config/config_window.h"

#include <QDeadlineTimer>
#include <QDir>

namespace signalbox::testing {

/// No text is lost: neither the user's nor that of the file.
class ConfigKeepingTest : public QObject {
    Q_OBJECT

    static QStringList drafts(const LogFolder& state) { return QDir(state.path("drafts")).entryList({"*.json"}); }

    static std::string draftFixture() {
        QFile file(SIGNALBOX_FIXTURES "/config-draft-v1.json");
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    }

private slots:
    void changesNoByteThatWasNotEdited_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("BOM, CRLF, no final newline") << QByteArray("\xEF\xBB\xBFname: old\r\nimage: none");
        QTest::newRow("mixed line ends") << QByteArray("# a\r\nname: old\n# b\rimage: none\r\n");
        QTest::newRow("odd spaces") << QByteArray("name: old\n# \u00A0 \u2028 \u2029 \u3000 \t \n");
        QTest::newRow("Shift-JIS") << QByteArray("# \x8e\xc0\x8c\xb1\x82\xcc\x90\xdd\x92\xe8\nname: old\n");
        QTest::newRow("flow style") << QByteArray("{\"name\": old, odd: &a [1,2], more: *a}\n");
    }

    void changesNoByteThatWasNotEdited() {
        QFETCH(QByteArray, bytes);
        const ConfigFolders folders(bytes.toStdString());
        ConfigWindow ui(folders);
        QCOMPARE(ui.state(), "Saved");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folders.project.read("training.yaml"), bytes);
        ui.fill("name", "new");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(folders.project.read("training.yaml"), bytes.replace("old", "new"));
    }

    void keepsPermissionsAndSymlinks() {
        const ConfigFolders folders;
        const QString target = folders.project.path("base.yaml");
        folders.project.rename("training.yaml", "base.yaml");
        folders.project.link("training.yaml", "base.yaml");
        QVERIFY(QFile::setPermissions(target, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup));
        const QFile::Permissions before = QFile::permissions(target);
        ConfigWindow ui(folders);
        ui.fill("name", "linked");
        ui.click("Save");
        QCOMPARE(folders.onDisk(), configWith("resnet", "linked"));
        QCOMPARE(QFile::symLinkTarget(folders.path()), target);
        QCOMPARE(QFile::permissions(target), before);
    }

    void savesAgainWhenAskedDuringASave() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.selectText();
        for (const char* typed : {"# one", " two"}) {
            ui.editor().insertPlainText(typed);
            ui.trigger("saveConfig");
        }
        ui.catchUp();
        QCOMPARE(folders.onDisk(), kConfig + QString("# one two"));
        QCOMPARE(ui.banners(), "");
    }

    void reportsAFailedSaveUntilOneWorks() {
        ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.fill("name", "edited");
        folders.project.remove("training.yaml");
        folders.project.write("training.yaml/in-the-way", "");
        ui.click("Save");
        QVERIFY(ui.banners().contains(folders.path()));
        QCOMPARE(ui.state(), "Unsaved changes");
        folders.project.remove("training.yaml");
        ui.click("Save");
        QCOMPARE(folders.onDisk(), ui.text());
        QCOMPARE(ui.banners(), "");
    }

    void noticesChangesOnDiskAndOverwritesNone() {
        ConfigFolders folders;
        ConfigWindow ui(folders);
        folders.project.write("training.yaml", "name: first\n");
        QTRY_COMPARE_WITH_TIMEOUT(ui.field("name").text(), "first", 20'000);

        ui.fill("name", "mine");
        folders.project.write("training.yaml", "name: second\n");
        QTRY_VERIFY_WITH_TIMEOUT(ui.banners().contains("changed on disk"), 20'000);
        ui.file().dismissNotice();
        ui.click("Save");
        QCOMPARE(folders.onDisk(), "name: second\n");
        ui.click("Load the file");
        QTRY_COMPARE_WITH_TIMEOUT(ui.text(), "name: second\n", 40'000);
        ui.trigger("undo");
        QCOMPARE(ui.text(), "name: mine\n");

        folders.project.remove("training.yaml");
        QTRY_VERIFY_WITH_TIMEOUT(ui.banners().contains("deleted"), 20'000);
        ui.click("Save it again");
        QCOMPARE(folders.onDisk(), "name: mine\n");
    }

    void asksBeforeClosing() {
        ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.fill("name", "unwanted");
        ui.press(Qt::Key_W, Qt::ControlModifier);
        ui.answer(QMessageBox::Discard);
        QVERIFY(!ui.file().isOpen());
        QCOMPARE(folders.onDisk(), kConfig);

        QVERIFY(ui.open(folders.path()));
        ui.fill("name", "wanted");
        ui.window().showPage(Page::Metrics);
        QVERIFY(!ui.window().close());
        ui.answer(QMessageBox::Cancel);
        QCOMPARE(ui.window().page(), Page::Config);

        folders.project.write("training.yaml", "name: theirs\n");
        QVERIFY(!ui.window().close());
        ui.answer(QMessageBox::Save);
        QVERIFY(ui.window().isVisible()); // It could not be saved.
        folders.project.write("training.yaml", kConfig);
        QVERIFY(!ui.window().close());
        ui.answer(QMessageBox::Save);
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), 40'000);
        QCOMPARE(folders.onDisk(), configWith("resnet", "wanted"));
        QTRY_COMPARE_WITH_TIMEOUT(drafts(folders.state), QStringList(), 40'000);
    }

    void restoresTheTextAfterACrash() {
        const ConfigFolders folders;
        LogFolder crashed;
        {
            ConfigWindow ui(folders);
            ui.fill("name", "unsaved");
            const auto draft = [&] { return folders.state.read("drafts/" + drafts(folders.state).value(0)); };
            QTRY_VERIFY_WITH_TIMEOUT(!drafts(folders.state).isEmpty() && draft().contains("unsaved"), 40'000);
            QCOMPARE(ConfigDraft(folders.state.path("drafts")).adopt().value(), std::nullopt); // Its window lives.
            // What is on disk now is all that a crash leaves, with the lock of a process that is gone.
            crashed.write("drafts/left.json", draft().toStdString());
            crashed.write("drafts/left.json.lock", "2147483647\nsignalbox\n\n");
        }
        ConfigWindow ui(crashed);
        ui.catchUp();
        QCOMPARE(ui.window().page(), Page::Config);
        QCOMPARE(ui.field("name").text(), "unsaved");
        QVERIFY(ui.banners().contains("restored"));
        QCOMPARE(folders.onDisk(), kConfig);
        ui.click("Discard the changes");
        QCOMPARE(ui.text(), kConfig);
        QTRY_COMPARE_WITH_TIMEOUT(drafts(crashed), QStringList(), 40'000);
    }

    /// Every later release must still read the fixture.
    void neverLeavesADraftThatIsOlderThanTheFile() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.file().setText("name: newest\n");
        ui.file().save();
        // No events are handled, so the window gets as far as one that is killed before it hears of the save.
        for (const QDeadlineTimer deadline(40'000); folders.onDisk() != "name: newest\n" && !deadline.hasExpired();)
            QTest::qSleep(10);
        QCOMPARE(folders.onDisk(), "name: newest\n");
        QVERIFY(folders.state.read("drafts/" + drafts(folders.state).value(0)).contains("name: newest"));
    }

    void opensADraftOfVersion1BesideOneOfANewerRelease() {
        LogFolder state;
        state.write("drafts/old.json", draftFixture());
        state.write("drafts/new.json", R"({"version": 99})");
        ConfigWindow ui(state);
        ui.catchUp();
        QCOMPARE(ui.file().location().path, "/projects/resnet/training.yaml");
        QVERIFY(ui.file().location().isLocal());
        QCOMPARE(ui.text(), "# 基準\nname: resnet-50\nhandler: train:handler\nimage: none\n");
        ui.trigger("saveConfigAs");
        ui.chooseFile(state.path("saved.yaml"));
        QCOMPARE(state.read("saved.yaml"), ui.text().replace("\n", "\r\n").toUtf8());
        QTRY_COMPARE_WITH_TIMEOUT(drafts(state), QStringList{"new.json"}, 40'000);
    }
};

SIGNALBOX_TEST(ConfigKeepingTest);

} // namespace signalbox::testing

#include "config_keeping_test.moc"
