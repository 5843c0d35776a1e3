#include "tests/ui/config/config_window.h"

#include "ui/config/yaml_completer.h"
#include "ui/widgets/suggesting_field.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QToolTip>
#include <QTreeWidget>

namespace signalbox::testing {

class ConfigEditingTest : public QObject {
    Q_OBJECT

    static void compose(const QString& preedit, const QString& commit = {}) {
        QInputMethodEvent event(preedit, {});
        event.setCommitString(commit);
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    static QRect placeOf(ConfigWindow& ui, const QString& text) {
        QTextCursor cursor(ui.editor().document());
        cursor.setPosition(int(ui.text().indexOf(text)));
        return ui.editor().cursorRect(cursor);
    }

    static bool isUnderlined(ConfigWindow& ui, const QString& text) {
        const QImage below = ui.editor().viewport()->grab({placeOf(ui, text).bottomLeft(), QSize(20, 4)}).toImage();
        for (int x = 0; x < below.width(); ++x) {
            if (below.pixelColor(x, 1).red() > below.pixelColor(x, 1).blue() + 60)
                return true;
        }
        return false;
    }

    static QString hover(ConfigWindow& ui, const QString& text) {
        const QPoint at = placeOf(ui, text).center();
        QHelpEvent event(QEvent::ToolTip, at, ui.editor().viewport()->mapToGlobal(at));
        QApplication::sendEvent(ui.editor().viewport(), &event);
        return QToolTip::text();
    }

private slots:
    void putsEachProblemOnItsLineWithAFix() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        QCOMPARE(ui.window().page(), Page::Config);
        QCOMPARE(ui.problems(), QStringList());
        ui.selectText("handler: train:handler\n");
        ui.press(Qt::Key_Delete);
        ui.selectText();
        ui.write("name: again\nparams:\nBATCH: 256 # per GPU");
        QCOMPARE(ui.problems(), (QStringList{"Error · 2:1", "Error · 8:1", "Warning · 9:1"}));
        QVERIFY(isUnderlined(ui, "name: again"));
        QVERIFY(!isUnderlined(ui, "image"));
        QVERIFY(ui.field("handler").property("error").toBool());
        ui.press(Qt::Key_S, Qt::ControlModifier); // Errors do not keep it from being saved.
        QCOMPARE(folders.onDisk(), ui.text());

        ui.click("Error · 8:1");
        QCOMPARE(ui.editor().textCursor().blockNumber(), 7);
        ui.press(Qt::Key_Return, Qt::AltModifier);
        ui.click("Add “handler: train:handler”");
        ui.click("Move to “environment”");
        QCOMPARE(ui.problems(), QStringList());
        ui.click("Save");
        QCOMPARE(folders.onDisk().trimmed(), kConfig + QString("  BATCH: 256 # per GPU"));
    }

    void keepsFormAndTextInStep() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        QCOMPARE(ui.field("name").text(), "resnet");
        ui.fill("name", "it's #2");
        QCOMPARE(ui.text(), configWith("'resnet'", "'it''s #2'"));
        ui.fill("name", "resnet");
        ui.fill("launch.memory", "32G");
        QCOMPARE(ui.text(), kConfig + QString("launch:\n  memory: 32G\n"));
        ui.selectText("3e-4");
        ui.write("0.1");
        QCOMPARE(ui.field("environment.value0").text(), "0.1");
    }

    void takesASuggestionThatTheArrowKeysReached() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        QCOMPARE(ui.find<SuggestingField>("handler").suggestions().value(0), "train:handler");
        ui.field("launch.toolkit").setFocus();
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Down);
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.field("launch.toolkit").text(), "python");
        QVERIFY(ui.text().contains("toolkit: python"));
    }

    void offersThePriorityInWords() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        auto& priority = ui.find<QPushButton>("launch.priority");
        QCOMPARE(priority.text(), "Normal");
        priority.menu()->actions().at(1)->trigger();
        QCOMPARE(ui.text(), kConfig);
        priority.menu()->actions().at(2)->trigger();
        ui.catchUp();
        QCOMPARE(ui.text(), kConfig + QString("launch:\n  priority: high\n"));
        QCOMPARE(priority.text(), "High");
    }

    void makesRoomForProblemsInALowWindow() {
        const ConfigFolders folders("name: a\nimage: none\nname: b\nenvironment: {A: 1}\nparams: {B: 2}\n");
        ConfigWindow ui(folders);
        ui.window().resize(960, 600);
        QCOMPARE(ui.problems().size(), 3);
        const QWidget* last = ui.window().findChildren<QWidget*>("problemMessage").back();
        QTRY_VERIFY_WITH_TIMEOUT(ui.window().height() == 600 && last->visibleRegion() == QRegion(last->rect()), 30'000);
    }

    void sharesOneUndoHistory() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.selectText();
        ui.write("# end");
        const QString typed = ui.text();
        ui.fill("environment.value1", "120");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.text(), typed);
        QCOMPARE(ui.field("environment.value1").text(), "90");
        ui.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.field("environment.value1").text(), "120");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.text(), kConfig);
        QCOMPARE(ui.state(), "Saved");
    }

    void editsTablesAndIgnoresFromTheKeyboard() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.fill("environment.name2", "SEED");
        ui.write("\t7\t\tNOTE\ta: b");
        ui.fill("environment.name1", "STEPS");
        ui.click("environment.remove0");
        ui.fill("datasets.name0", "train");
        ui.write("\t0123456789012");
        ui.fill("ignores.value0", "*.ckpt");
        ui.fill("ignores.value1", "tests");
        const Training& training = ui.workspace().checker().checked()->training;
        QCOMPARE(training.ignores, (QStringList{"*.ckpt", "tests"}));
        QCOMPARE(ui.field("datasets.value0").text(), "0123456789012");
        QVERIFY2(ui.text().contains(
                     "  # Tuned on Friday\n  STEPS: 90  # 10 for a smoke test\n  SEED: 7\n  NOTE: \"a: b\"\n"),
                 qPrintable(ui.text()));
        QCOMPARE(ui.problems().join(u' ').section(u' ', 0, 0), "Note"); // The id is not registered.
        QCOMPARE(ui.problems().size(), 1);
    }

    void fillsAnEmptyFileAndShowsNothingOfTheLastOne() {
        ConfigFolders folders;
        folders.project.write("broken.yaml", "name: *nowhere\n[\n");
        folders.project.write("empty.yaml", "");
        ConfigWindow ui(folders);
        QVERIFY(ui.open(folders.project.path("broken.yaml")));
        QCOMPARE(ui.field("image").text(), "");
        QVERIFY(ui.open(folders.project.path("empty.yaml")));
        ui.fill("name", "first");
        QCOMPARE(ui.text().trimmed(), "name: first");
    }

    void completesKeysAndValues() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.selectText();
        ui.write("lau\nprio\thi\n");
        QCOMPARE(ui.text(), kConfig + QString("launch:\n  priority: high"));
        ui.write("\n");
        ui.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(ui.editor().completer().popup()->currentIndex().data().toString(), "host");
        ui.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void explainsKeysAndProblemsOnHover() {
        const ConfigFolders folders(configWith(":handler", ":<b>").toStdString());
        ConfigWindow ui(folders);
        QVERIFY(hover(ui, "mage:").contains("container image"));
        QVERIFY(hover(ui, "b>").contains("&lt;b&gt;"));
        QToolTip::hideText();
    }

    void takesAClickBetweenLinesForItsColumn() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        const QRect place = placeOf(ui, "train:");
        for (int y = place.top(); y < placeOf(ui, "image").top(); ++y) {
            ui.selectText();
            QTest::mouseClick(ui.editor().viewport(), Qt::LeftButton, {}, {place.left(), y});
            QCOMPARE(ui.editor().textCursor().position(), ui.text().indexOf("train:"));
        }
    }

    void findsAndCountsMatches() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        const auto status = [&] { return ui.find<QLabel>("findStatus").text(); };
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.write("HANDLER");
        QCOMPARE(status(), "1 of 2");
        QCOMPARE(ui.editor().extraSelections().size(), 2);
        ui.press(Qt::Key_Return);
        QCOMPARE(ui.editor().textCursor().selectionStart(), ui.text().lastIndexOf("handler"));
        ui.press(Qt::Key_Return);
        QCOMPARE(status(), "1 of 2");
        ui.write("S");
        QCOMPARE(status(), "Not found");
        ui.press(Qt::Key_Backspace);
        ui.editor().setFocus();
        ui.press(Qt::Key_Escape);
        QVERIFY(!ui.field("findText").isVisible());
        QVERIFY(ui.editor().extraSelections().isEmpty());
        QCOMPARE(ui.text(), kConfig);
    }

    void takesJapaneseInTheEditorAndTheForm() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.selectText("Baseline");
        compose("きじゅん");
        ui.catchUp();
        QVERIFY(!ui.file().text().contains("きじゅん"));
        compose({}, "基準");
        ui.catchUp();
        ui.field("name").setFocus();
        ui.field("name").selectAll();
        compose("じっけん");
        ui.catchUp();
        compose("いち", "実験");
        ui.catchUp(); // The check's result arrives in the middle of a word.
        compose({}, "一");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(ui.field("name").text(), "実験一");
        QCOMPARE(folders.onDisk(), configWith("Baseline", "基準").replace("resnet", "実験一"));

        ui.selectText(": none");
        compose({}, "：none");
        ui.catchUp();
        ui.click("problemFix");
        QCOMPARE(ui.text(), folders.onDisk());
    }

    void previewsTheUploadAndIgnoresWithAClick() {
        ConfigFolders folders;
        folders.project.write(".env", "TOKEN=1\n");
        folders.project.write("notes.txt", "");
        folders.project.write("data/big.bin", "");
        QVERIFY(QFile::resize(folders.project.path("data/big.bin"), 100 << 20));
        ConfigWindow ui(folders);
        ui.click("uploadTab");
        const QLabel& total = ui.find<QLabel>("uploadTotal");
        QVERIFY2(total.text().startsWith("5 file") && total.text().contains("100"), qPrintable(total.text()));
        auto& files = ui.find<QTreeWidget>("uploadFiles");
        files.setCurrentItem(files.findItems("notes.txt", Qt::MatchExactly).value(0));
        ui.click("ignore:.env");
        ui.click("ignore:data");
        ui.click("ignoreSelected"); // The selection has outlasted two new listings.
        QVERIFY(total.text().startsWith("2 file"));
        QCOMPARE(ui.text(), kConfig + QString("ignores:\n  - .env\n  - data\n  - notes.txt\n"));
    }

    void takesADecimalCommaInTheForm() {
        const ConfigFolders folders;
        ConfigWindow ui(folders);
        ui.fill("launch.memory", "1,5G");
        QVERIFY2(ui.text().contains("memory: 1.5G"), qUtf8Printable(ui.text()));
    }
};

SIGNALBOX_TEST(ConfigEditingTest);

} // namespace signalbox::testing

#include "config_editing_test.moc"
