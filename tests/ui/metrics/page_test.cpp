#include "tests/ui/test_window.h"

#include "ui/shell/problem_banner.h"

#include <QClipboard>
#include <QScrollBar>

namespace signalbox::testing {

class PageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LogFolder> logs_;
    std::unique_ptr<TestWindow> ui_;

    void addLayers(const std::string& prefix, int count) const {
        std::string records;
        for (int i = 0; i < count; ++i)
            records += valueRecords(prefix + std::to_string(i), {1, 2});
        logs_->append(eventFile("=a"), records);
    }

private slots:
    void init() {
        logs_ = std::make_unique<LogFolder>();
        logs_->write(eventFile("=a"), valueRecords("val/loss", {3, 4}) + valueRecords("train/loss", {1, 0.5}) +
                                          valueRecords("train/lr", {1}));
        ui_ = std::make_unique<TestWindow>();
        QVERIFY(ui_->open(logs_->path()));
    }
    void cleanup() { ui_.reset(); }

    void groupsSearchesAndPins() {
        QCOMPARE(ui_->tags(), (QStringList{"train/loss", "train/lr", "val/loss"}));
        ui_->card("val/loss").findChild<QToolButton*>("pin")->click();
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags(), (QStringList{"val/loss", "train/loss", "train/lr"}), 40'000);
        QTest::keyClick(&ui_->window(), Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(ui_->window().focusWidget(), "LR");
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags(), (QStringList{"val/loss", "train/lr"}), 40'000);
        QTest::keyClick(ui_->window().focusWidget(), Qt::Key_Escape);
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags().size(), 3, 40'000);
    }

    void collapsesAGroupExceptWhileSearching() {
        QTest::mouseClick(ui_->find<CardGrid>().viewport(), Qt::LeftButton, {}, {40, 12});
        QCOMPARE(ui_->tags(), QStringList{"val/loss"});
        ui_->find<QLineEdit>("tagSearch").setText("lr");
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags(), QStringList{"train/lr"}, 40'000);
        ui_->find<QLineEdit>("tagSearch").clear();
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags(), QStringList{"val/loss"}, 40'000);
        ui_->trigger("expandAll");
        QCOMPARE(ui_->tags().size(), 3);
    }

    void showsOneFilledButtonAtATime() {
        const auto filled = [this] {
            return std::ranges::count_if(ui_->window().findChildren<QPushButton*>(), [](QPushButton* button) {
                return button->isVisible() && pixelsOf(button->grab().toImage(), Theme::current().accent) > 1000;
            });
        };
        ui_->find<QLineEdit>("tagSearch").setText("nothing");
        QTRY_VERIFY_WITH_TIMEOUT(ui_->tags().isEmpty() && filled() == 1, 40'000);
        ui_->find<QLineEdit>("tagSearch").clear();
        QTRY_VERIFY_WITH_TIMEOUT(!ui_->tags().isEmpty() && filled() == 1, 40'000);
    }

    void leavesAButtonInPlaceWhenTheOthersAppear() {
        Card& card = ui_->card("train/loss");
        card.chart().setZoom({Interval{0, 1}, {}});
        const auto* reset = card.findChild<QToolButton*>("resetZoom");
        const QRect before = reset->geometry();
        card.setFocused(true);
        QVERIFY(reset->isVisible() && card.findChild<QToolButton*>("more")->isVisible());
        QCOMPARE(reset->geometry(), before);
    }

    void fillsThePageWithOneChart() {
        const int width = ui_->card("train/lr").width();
        ui_->card("train/lr").findChild<QToolButton*>("fullSize")->click();
        QVERIFY(ui_->settle());
        QCOMPARE(ui_->tags(), QStringList{"train/lr"});
        QVERIFY(ui_->card("train/lr").width() > 2 * width);
        QVERIFY(isDrawn(ui_->chart("train/lr"), 0, 1, ui_->colourOf("=a")));
    }

    void makesCardsOnlyForWhatIsInViewAndKeepsThePlace() {
        addLayers("weights/layer_", 3000);
        QScrollBar* bar = ui_->find<CardGrid>().verticalScrollBar();
        QTRY_VERIFY_WITH_TIMEOUT(bar->maximum() > 100'000, 40'000);
        bar->setValue(bar->maximum());
        QCOMPARE(ui_->tags().last(), "weights/layer_2999");
        bar->setValue(bar->maximum() / 2);
        QVERIFY(ui_->window().findChildren<Card*>().size() <= 10);

        const QStringList inView = ui_->tags();
        const int height = bar->maximum();
        addLayers("grads/layer_", 10);
        QTRY_VERIFY_WITH_TIMEOUT(bar->maximum() > height, 40'000);
        QCOMPARE(ui_->tags(), inView);
    }

    void bringsATagIntoViewPastASearchAndACollapsedGroup() {
        addLayers("weights/layer_", 100);
        QTRY_COMPARE_WITH_TIMEOUT(ui_->find<CardGrid>().groups().size(), 3, 40'000);
        ui_->trigger("collapseAll");
        ui_->find<QLineEdit>("tagSearch").setText("lr");
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags(), QStringList{"train/lr"}, 40'000);
        ui_->window().metrics().showTag("weights/layer_70");
        QTRY_VERIFY_WITH_TIMEOUT(ui_->tags().contains("weights/layer_70"), 40'000);
    }

    void copiesTheImageAndTheData() {
        ui_->trigger("copyData");
        QTRY_COMPARE_WITH_TIMEOUT(
            QApplication::clipboard()->text(),
            "run,tag,step,wall_time,value\n'=a,train/loss,0,1700000000.0,1.0\n'=a,train/loss,1,1700000001.0,0.5\n",
            40'000);
        ui_->trigger("copyImage");
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::clipboard()->image().isNull(), 40'000);
        QVERIFY(pixelsOf(QApplication::clipboard()->image(), ui_->colourOf("=a")) > 3000);
    }

    void savesTheData() {
        const LogFolder out;
        ui_->trigger("saveData");
        ui_->choosePath(out.path("one.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(out.path("one.csv")), 40'000);
        QCOMPARE(out.read("one.csv").count('\n'), 3);
        ui_->trigger("exportAll");
        ui_->choosePath(out.path("all.csv"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(out.path("all.csv")), 40'000);
        QCOMPARE(out.read("all.csv").count('\n'), 6);
    }

    void neverReplacesAnOpenLog() {
        const QByteArray before = logs_->read(eventFile("=a"));
        ui_->workspace().saveCsv(logs_->path(eventFile("=a")), [](const QString&) { return true; });
        QTRY_VERIFY_WITH_TIMEOUT(ui_->find<ProblemBanner>().isVisible(), 40'000);
        QCOMPARE(logs_->read(eventFile("=a")), before);
    }

    void menusActOnTheChartThatWasClicked() {
        QTest::mouseClick(ui_->chart("val/loss").viewport(), Qt::LeftButton);
        QTest::mouseMove(&ui_->card("train/lr"));
        ui_->trigger("pinChart");
        QTRY_COMPARE_WITH_TIMEOUT(ui_->tags().at(0), "val/loss", 40'000);
    }

    void saysWhenASaveFails() {
        ui_->workspace().saveCsv(logs_->path("no/such/folder.csv"), [](const QString&) { return true; });
        QTRY_VERIFY_WITH_TIMEOUT(ui_->find<ProblemBanner>().isVisible(), 40'000);
        QVERIFY(ui_->find<ProblemBanner>().messages().at(0).startsWith(logs_->path("no/such/folder.csv")));
    }
};

SIGNALBOX_TEST(PageTest);

} // namespace signalbox::testing

#include "page_test.moc"
