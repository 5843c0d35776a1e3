#include "tests/ui/test_window.h"

namespace signalbox::testing {

class ZoomingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LogFolder> logs_;
    std::unique_ptr<TestWindow> ui_;
    ChartView* chart_ = nullptr;

    [[nodiscard]] bool showsSteps(double low, double high) const {
        const Interval range = ui_->settle() ? chart_->frame()->x.range() : Interval();
        return std::abs(range.low - low) < 3 && std::abs(range.high - high) < 3;
    }

private slots:
    void init() {
        logs_ = std::make_unique<LogFolder>();
        logs_->write(eventFile("a"), scalarRecords("loss", 0, 1000) + scalarRecords("lr", 0, 1000));
        ui_ = std::make_unique<TestWindow>();
        QVERIFY(ui_->open(logs_->path()));
        chart_ = &ui_->chart("loss");
    }
    void cleanup() { ui_.reset(); }

    void aFlatDragChoosesStepsAndNewDataKeepsThem() {
        drag(*chart_, chart_->pixelOf(200, 500), chart_->pixelOf(400, 500));
        QVERIFY(showsSteps(200, 400));
        QVERIFY(chart_->frame()->y.range().high <= 500);
        logs_->append(eventFile("a"), scalarRecords("loss", 1001, 2000, kStartTime + 1001));
        QTRY_COMPARE_WITH_TIMEOUT(chart_->frame()->xExtent.high, 2000.0, 40'000);
        QVERIFY(showsSteps(200, 400));
        QTest::mouseDClick(chart_->viewport(), Qt::LeftButton);
        QVERIFY(showsSteps(0, 2000));
    }

    void aBoxChoosesBothRanges() {
        drag(*chart_, chart_->pixelOf(600, 100), chart_->pixelOf(200, 900));
        QVERIFY(showsSteps(200, 600));
        QVERIFY(std::abs(chart_->frame()->y.range().low - 100) < 3);
        QTest::mouseClick(ui_->card("loss").findChild<QToolButton*>("resetZoom"), Qt::LeftButton);
        QVERIFY(showsSteps(0, 1000));
    }

    void controlWheelZoomsAtThePointerAndThePlainWheelDoesNot() {
        QVERIFY(!turnWheel(*chart_->viewport(), chart_->pixelOf(800, 500), 1));
        QVERIFY(turnWheel(*chart_->viewport(), chart_->pixelOf(800, 500), 1, Qt::ControlModifier));
        QVERIFY(showsSteps(200, 950));
        turnWheel(*chart_->viewport(), chart_->pixelOf(800, 500), -3, Qt::ControlModifier);
        QVERIFY(!chart_->zoom().active());
    }

    void saysWhenTheRangeHoldsNoPoints() {
        chart_->setZoom({Interval{2000, 3000}, {}});
        QVERIFY(showsSteps(2000, 3000));
        QCOMPARE(chart_->note(), "No points in this range");
    }

    void scrollingEndsThePointing() {
        QVERIFY(!ui_->pointAt(*chart_, chart_->pixelOf(800, 800)).isEmpty());
        turnWheel(*chart_->viewport(), chart_->pixelOf(800, 800), 1);
        QVERIFY(!chart_->crosshair());
    }

    void zoomingStopsAtTwoSteps() {
        for (int i = 0; i < 80; ++i)
            turnWheel(*chart_->viewport(), chart_->plotArea().center(), 1, Qt::ControlModifier);
        QVERIFY(showsSteps(499, 501));
        QVERIFY(chart_->frame()->xTicks.size() >= 2);
    }

    void shiftDragPans() {
        drag(*chart_, chart_->pixelOf(500, 500), chart_->pixelOf(400, 500), Qt::ShiftModifier);
        QVERIFY(showsSteps(100, 1100));
    }

    void aZoomOutlastsItsCardButNotItsAxis() {
        drag(*chart_, chart_->pixelOf(200, 500), chart_->pixelOf(400, 500));
        auto& search = ui_->find<QLineEdit>("tagSearch");
        search.setText("lr");
        QVERIFY(ui_->settle());
        search.clear();
        QVERIFY(ui_->settle());
        chart_ = &ui_->chart("loss");
        QVERIFY(showsSteps(200, 400));
        ui_->trigger("xRelative");
        QVERIFY(!chart_->zoom().active());
    }

    void sharesTheCrosshair() {
        const QImage before = ui_->chart("lr").grab().toImage();
        QVERIFY(!ui_->pointAt(*chart_, chart_->pixelOf(500, 500)).isEmpty());
        QVERIFY(std::abs(*chart_->crosshair() - 500) < 10);
        QCOMPARE(ui_->chart("lr").crosshair(), chart_->crosshair());
        QVERIFY(ui_->chart("lr").grab().toImage() != before);
        QVERIFY(ui_->pointAt(*chart_, {1, 1}).isEmpty());
        QCOMPARE(ui_->chart("lr").grab().toImage(), before);
    }

    void worksFromTheKeyboard() {
        auto& grid = ui_->find<CardGrid>();
        grid.clearFocus();
        grid.setFocus(Qt::TabFocusReason);
        QTest::keyClick(&grid, Qt::Key_Plus);
        QVERIFY(showsSteps(250, 750));
        QTest::keyClick(&grid, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(showsSteps(312, 812));
        QTest::keyClick(&grid, Qt::Key_0);
        QVERIFY(showsSteps(0, 1000));
        QTest::keyClick(&grid, Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(chart_->crosshair(), 1000.0);
        QTest::keyClick(&grid, Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(chart_->crosshair() < 1000.0);

        QTest::keyClick(&grid, Qt::Key_Right);
        QTest::keyClick(&grid, Qt::Key_Return);
        QCOMPARE(ui_->tags(), QStringList{"lr"});
        QTest::keyClick(ui_->window().focusWidget(), Qt::Key_Escape);
        QCOMPARE(ui_->tags(), (QStringList{"loss", "lr"}));
    }
};

SIGNALBOX_TEST(ZoomingTest);

} // namespace signalbox::testing

#include "zooming_test.moc"
