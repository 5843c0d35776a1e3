#include "tests/ui/test_window.h"

#include "ui/runlist/run_panel.h"

#include <QAbstractItemModelTester>
#include <QScrollBar>

namespace signalbox::testing {

class RunListTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LogFolder> logs_;
    std::unique_ptr<TestWindow> ui_;

    [[nodiscard]] QWidget* list() const { return ui_->find<RunView>().viewport(); }
    void clickSwatch(const QString& run, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(list(), Qt::LeftButton, modifiers, ui_->rowRect(run).topLeft() + QPoint(24, 16));
    }
    void clickName(const QString& run) const {
        QTest::mouseClick(list(), Qt::LeftButton, {}, ui_->rowRect(run).center());
    }

    /// The runs whose lines can be seen. Each is flat, at the height of its place in the list.
    [[nodiscard]] QStringList drawn() const {
        QStringList runs;
        const QStringList all{"lr2", "lr10", "other"};
        for (qsizetype i = 0; i < all.size() && ui_->settle(); ++i) {
            if (isDrawn(ui_->chart("loss"), 0.5, double(i + 1), ui_->colourOf(all[i])))
                runs.append(all[i]);
        }
        return runs;
    }

private slots:
    void init() {
        logs_ = std::make_unique<LogFolder>();
        logs_->write(eventFile("lr2"), valueRecords("loss", {1, 1}));
        logs_->write(eventFile("lr10"), valueRecords("loss", {2, 2}));
        logs_->write(eventFile("other"), valueRecords("loss", {3, 3}));
        ui_ = std::make_unique<TestWindow>();
        new QAbstractItemModelTester(ui_->find<RunView>().model(), &ui_->window());
        QVERIFY(ui_->open(logs_->path()));
    }
    void cleanup() { ui_.reset(); }

    void hidesAndShowsByTheSwatch() {
        QCOMPARE(drawn(), (QStringList{"lr2", "lr10", "other"}));
        clickSwatch("lr10");
        QCOMPARE(drawn(), (QStringList{"lr2", "other"}));
        QCOMPARE(ui_->find<QLabel>("runCount").text(), "2 of 3 runs · 4 points");
        clickName("lr10");
        QTest::keyClick(&ui_->find<RunView>(), Qt::Key_Space);
        QCOMPARE(drawn().size(), 3);
    }

    void solosAndGoesBack() {
        clickSwatch("other", Qt::ControlModifier);
        QCOMPARE(drawn(), QStringList{"other"});
        clickSwatch("other", Qt::ControlModifier);
        QCOMPARE(drawn().size(), 3);
    }

    void searchNarrowsTheListAndTheCharts() {
        auto& search = ui_->find<QLineEdit>("runSearch");
        QTest::keyClicks(&search, "^LR\\d$");
        QCOMPARE(ui_->rows().mid(1), QStringList{"lr2"});
        QCOMPARE(drawn(), QStringList{"lr2"});
        QTest::keyClicks(&search, "x");
        QVERIFY(ui_->settle());
        QTest::mouseClick(ui_->window().metrics().findChild<EmptyState*>()->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(search.text(), "");
        QCOMPARE(drawn().size(), 3);
    }

    void renamesWhileTheRunGrows() {
        clickName("lr2");
        ui_->trigger("renameRun");
        auto* editor = list()->findChild<QLineEdit*>();
        QTest::keyClicks(editor, "<b>be");
        logs_->write(eventFile("a-new"), valueRecords("loss", {9, 9}));
        QTRY_COMPARE_WITH_TIMEOUT(ui_->rows().size(), 5, 40'000);
        QTest::keyClicks(editor, "st");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(ui_->rows().mid(1), (QStringList{"a-new", "<b>best", "lr10", "other"}), 40'000);
        QVERIFY(ui_->settle());
        QVERIFY(ui_->pointAt(ui_->chart("loss"), ui_->chart("loss").pixelOf(1, 1)).contains("<b>best\t"));
    }

    void recolours() {
        clickName("lr2");
        QMenu* colours = ui_->find<RunPanel>().menu()->findChild<QMenu*>();
        emit colours->aboutToShow();
        colours->actions()[5]->trigger();
        QVERIFY(ui_->settle());
        QVERIFY(isDrawn(ui_->chart("loss"), 0.5, 1, Theme::current().runs[5]));
    }

    void bringsTheHoveredRunForward() {
        QTest::mouseMove(list(), ui_->rowRect("lr10").center());
        QTRY_COMPARE_WITH_TIMEOUT(drawn(), QStringList{"lr10"}, 40'000);
        QEvent leave(QEvent::Leave);
        QApplication::sendEvent(list(), &leave);
        QCOMPARE(drawn().size(), 3);
    }

    void selectsTheRunWhoseLineIsClicked() {
        ChartView& chart = ui_->chart("loss");
        ui_->pointAt(chart, chart.pixelOf(1, 3));
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pixelOf(1, 3).toPoint());
        QCOMPARE(ui_->find<RunView>().currentIndex().data().toString(), "other");
        QCOMPARE(ui_->card("loss").latestValue(), "3");
    }

    void newRunsMoveNeitherScrollNorSelection() {
        for (int i = 0; i < 60; ++i)
            logs_->write(eventFile(QString("m%1").arg(i)), valueRecords("loss", {1}));
        QTRY_COMPARE_WITH_TIMEOUT(ui_->rows().size(), 64, 40'000);
        ui_->find<RunView>().scrollToBottom();
        clickName("m50");
        const QRect before = ui_->rowRect("m50");
        logs_->write(eventFile("a-new"), valueRecords("loss", {1}));
        QTRY_COMPARE_WITH_TIMEOUT(ui_->rows().size(), 65, 40'000);
        QCOMPARE(ui_->rowRect("m50"), before);
        QCOMPARE(ui_->find<RunView>().currentIndex().data().toString(), "m50");
    }

    void bringsANewLocationIntoView() {
        LogFolder many;
        LogFolder fresh;
        for (int i = 0; i < 60; ++i) {
            many.write(eventFile(QString("m%1").arg(i)), valueRecords("loss", {1}));
            fresh.write(eventFile(QString("n%1").arg(i)), valueRecords("loss", {1}));
        }
        QVERIFY(ui_->open(many.path()));
        QVERIFY(list()->rect().contains(ui_->rowRect("lr2")));
        QVERIFY(ui_->open(fresh.path()));
        QCOMPARE(ui_->rowRect("n0").top(), ui_->rowRect("n0").height());
    }

    void marksARunWhoseLossIsNotFinite() {
        logs_->append(eventFile("lr2"), scalarRecords("loss", 2, 2, kStartTime + 2, [](int64_t) { return kNaN; }));
        QTRY_COMPARE_WITH_TIMEOUT(
            ui_->find<RunView>().model()->index(1, 0).data(Qt::AccessibleDescriptionRole).toString(), "Diverged",
            40'000);
    }
};

SIGNALBOX_TEST(RunListTest);

} // namespace signalbox::testing

#include "run_list_test.moc"
