#include "tests/ui/test_window.h"

#include <QMenuBar>

namespace signalbox::testing {

class RestoringTest : public QObject {
    Q_OBJECT

    static void choose(TestWindow& ui, const QString& text) {
        const QList<QAction*> actions = ui.window().findChildren<QAction*>();
        const auto found = std::ranges::find(actions, text, &QAction::text);
        QVERIFY(found != actions.end());
        (*found)->trigger();
    }

private slots:
    void restoresEverythingAtTheNextStart() {
        LogFolder logs;
        const LogFolder config;
        for (const char* run : {"a", "b"})
            logs.write(eventFile(run),
                       valueRecords("train/loss", {1, 2}) + valueRecords("val/loss", {1, 2}) + valueRecords("lr", {1}));
        QColor colour;
        {
            TestWindow ui(config.path("workspace.json"));
            QVERIFY(ui.open(logs.path()));
            ui.window().resize(790, 560);
            QTest::keyClicks(&ui.find<QLineEdit>("tagSearch"), "loss");
            QVERIFY(ui.settle());
            ui.card("val/loss").findChild<QToolButton*>("pin")->click();
            QTest::mouseClick(ui.find<RunView>().viewport(), Qt::LeftButton, {},
                              ui.rowRect("a").topLeft() + QPoint(24, 16));
            QTest::mouseClick(ui.find<RunView>().viewport(), Qt::LeftButton, {}, ui.rowRect("b").center());
            ui.trigger("logY");
            ui.trigger("xRelative");
            choose(ui, "Dark");
            colour = ui.colourOf("b");
            ui.window().close();
        }
        Theme::light().apply();
        logs.write(eventFile("0-new"), valueRecords("other", {1}));

        TestWindow ui(config.path("workspace.json"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.window().size(), QSize(790, 560));
        QVERIFY(Theme::current().isDark);
        QCOMPARE(ui.find<QLineEdit>("tagSearch").text(), "loss");
        QCOMPARE(ui.tags().at(0), "val/loss");
        const ChartContent& content = ui.chart("val/loss").frame()->content();
        QVERIFY(content.logY);
        QCOMPARE(content.xUnit, AxisUnit::Duration);
        QCOMPARE(content.lines.size(), 1);
        QCOMPARE(content.lines[0].colour, colour);
        QCOMPARE(ui.find<RunView>().currentIndex().data().toString(), "b");
    }

    void repaintsChartsWhenTheThemeChanges() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 1, 1}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        choose(ui, "Dark");
        QVERIFY(ui.settle());
        QVERIFY(isDrawn(ui.chart("loss"), 1, 1, Theme::dark().runs[0]));
        choose(ui, "Light");
        QVERIFY(ui.settle());
        QVERIFY(isDrawn(ui.chart("loss"), 1, 1, Theme::light().runs[0]));
    }

    void changesLanguageWithoutLosingTheCharts_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("ru") << "Русский"
                            << "Файл"
                            << "Отмена";
        QTest::newRow("ja") << "日本語"
                            << "ファイル"
                            << "キャンセル";
        QTest::newRow("pt") << "Português"
                            << "Arquivo"
                            << "Cancelar";
        QTest::newRow("nl") << "Nederlands"
                            << "Bestand"
                            << "Annuleren";
    }
    void changesLanguageWithoutLosingTheCharts() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        QFETCH(QString, cancel);
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        choose(ui, language);
        QTRY_VERIFY_WITH_TIMEOUT(ui.window().menuBar()->actions()[0]->text().remove(u'&').startsWith(fileMenu), 40'000);
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), cancel);
        QVERIFY(!Error::fromErrno(ENOENT, {}).detail.contains("such file"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.tags(), QStringList{"loss"});
        QVERIFY(ui.window().minimumSizeHint().width() <= 960);
    }

    void followsTheSystemsLanguage() {
        QCOMPARE(Language::choose({"pt-PT", "en-US"}), "pt");
        QCOMPARE(Language::choose({"de-DE", "ja-Jpan-JP"}), "ja");
        QCOMPARE(Language::choose({"en-GB", "nl"}), "en");
        QCOMPARE(Language::choose({"C"}), "en");
    }
};

SIGNALBOX_TEST(RestoringTest);

} // namespace signalbox::testing

#include "restoring_test.moc"
