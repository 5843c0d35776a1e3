#include "tests/ui/config/config_window.h"

#include "ui/shell/manual_page.h"
#include "ui/shell/manual_window.h"

#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace signalbox::testing {

class HelpTest : public QObject {
    Q_OBJECT

    static void clickLink(ManualPage& page, const QString& href) {
        for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                if (range.format.anchorHref() != href)
                    continue;
                QTextCursor cursor(block);
                cursor.setPosition(block.position() + range.start + 1);
                page.setTextCursor(cursor);
                QTest::mouseClick(page.viewport(), Qt::LeftButton, {}, page.cursorRect().center());
                return;
            }
        }
        QFAIL("There is no such link.");
    }

private slots:
    void followsLinksGoesBackAndFinds() {
        TestWindow ui;
        QTest::keyClick(&ui.window(), Qt::Key_F1);
        auto& page = ui.find<ManualPage>();
        QCOMPARE(page.page(), "guide/en.md");
        clickLink(page, "../window.md#named-views");
        QCOMPARE(page.page(), "window.md");
        QCOMPARE(page.cursorForPosition({60, 20}).block().text(), "Named views");
        QCOMPARE(ui.find<QListWidget>("manualPages").currentItem()->text(), "The window");
        const int scrolled = page.verticalScrollBar()->value();
        ui.trigger("manualBack");
        QCOMPARE(page.page(), "guide/en.md");
        ui.trigger("manualForward");
        QCOMPARE(page.verticalScrollBar()->value(), scrolled);

        ui.trigger("findInManual");
        QTest::keyClicks(&ui.find<QLineEdit>("findText"), "DEBIASED");
        QCOMPARE(page.textCursor().selectedText().toLower(), "debiased");
        QVERIFY(page.viewport()->rect().contains(page.cursorRect()));
        QTest::keyClicks(&ui.find<QLineEdit>("findText"), "zzz");
        QCOMPARE(ui.find<QLabel>("findStatus").text(), "Not found");
    }

    void hasEveryPageHeadingAndImageThatIsLinked() {
        QStringList pages = ManualPage::references();
        for (const QString& guide : QDir(":/docs/guide").entryList())
            pages.append("guide/" + guide);
        QCOMPARE_GT(pages.size(), 10);
        static const QRegularExpression link(QStringLiteral(R"((!?)\[[^\]]*\]\(([^)\s]+)\))"));
        QStringList broken;
        std::map<QString, ManualPage> loaded;
        const auto shown = [&](const QString& name) -> ManualPage& {
            if (!loaded.contains(name))
                loaded[name].load(name);
            return loaded[name];
        };
        for (const QString& name : pages) {
            QFile file(":/docs/" + name);
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(file.readAll()))) {
                const QUrl url(match.captured(2));
                const QString target = shown(name).targetOf(url);
                if (!url.isRelative() || target.startsWith(u".."))
                    continue;
                const bool works =
                    match.captured(1) == u"!"
                        ? shown(name).document()->resource(QTextDocument::ImageResource, url).value<QImage>().width() >
                              0
                        : ManualPage::exists(target) &&
                              (!url.hasFragment() || shown(target).showHeading(url.fragment()));
                if (!works)
                    broken.append(name + ": " + url.toString());
            }
        }
        QCOMPARE(broken.join(u' '), "");
    }

    void opensTheGuideInTheWindowsLanguage() {
        TestWindow ui;
        for (const auto& [code, file] :
             {std::pair("pt", "guide/pt_BR.md"), {"ja", "guide/ja.md"}, {"en", "guide/en.md"}}) {
            ui.workspace().settings().set(&WorkspaceState::language, code);
            QCOMPARE(ManualPage::guide(), ManualPage::exists(file) ? file : "guide/en.md");
        }
    }

    void showsTheLicence() {
        TestWindow ui;
        ui.trigger("about");
        ui.find<QPushButton>("licenceTab").click();
        QVERIFY(ui.find<QPlainTextEdit>("licenceText").isVisible());
        QVERIFY(ui.find<QPlainTextEdit>("licenceText").toPlainText().contains("END OF TERMS AND CONDITIONS"));
    }

    void copiesDiagnosticsWithoutSecrets() {
        qputenv("AWS_SECRET_ACCESS_KEY", "planted");
        const auto unset = qScopeGuard([] { qunsetenv("AWS_SECRET_ACCESS_KEY"); });
        ConfigFolders folders(kConfig + std::string("  TOKEN: planted\n"));
        folders.state.write("hosts.json", R"({"version": 1, "profiles": [{"id": "planted", "name": "planted",
            "address": "planted@127.0.0.1", "key_file": "/planted", "jump_host": "planted@127.0.0.1",
            "transport": "planted", "setup": "export TOKEN=planted", "bmc_user": "planted"}]})");
        LogFolder logs;
        logs.write(eventFile("planted/planted"), valueRecords("planted", {1, 2}));
        logs.write(eventFile("planted/planted-too"), "planted planted planted");
        ConfigWindow ui(folders);
        QVERIFY(ui.open(logs.path("planted")));
        QVERIFY(ui.open(logs.path("planted-missing")));
        ui.trigger("copyDiagnostics");
        const QString report = QApplication::clipboard()->text();
        for (const char* fact : {qVersion(), "Host 2: ", "behind a jump host", "points 2", "failure: not found"})
            QVERIFY2(report.contains(fact), qUtf8Printable(report));
        for (const char* secret : {"planted", "127.0.0.1", "/tmp"})
            QVERIFY2(!report.contains(secret), qUtf8Printable(report));
    }
};

SIGNALBOX_TEST(HelpTest);

} // namespace signalbox::testing

#include "help_test.moc"
