#include "tests/ui/test_window.h"

#include "ui/metrics/card_drops.h"
#include "ui/metrics/drag_scroll.h"
#include "ui/metrics/group_legend.h"
#include "ui/metrics/group_menu.h"
#include "ui/metrics/name_picker.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace signalbox::testing {

class ChartComparingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LogFolder> logs_;
    std::unique_ptr<TestWindow> ui_;

    static std::string level(const char* tag, double value, int64_t last) {
        return scalarRecords(tag, 0, last, kStartTime, [value](int64_t) { return value; });
    }
    static std::string training(int64_t first, int64_t last) {
        const double start = kStartTime + double(first);
        return scalarRecords("tokens", first, last, start, [](int64_t step) { return 1000 * double(step); }) +
               scalarRecords("train/loss", first, last, start, [](int64_t step) { return 100 / double(step); }) +
               scalarRecords("val/loss", first, last, start, [](int64_t step) { return 400 / double(step); });
    }

    /// Three seeds worth 1, 2 and 3, of which the last ends early, and one run with another rate.
    void openSeeds() {
        for (const int seed : {1, 2, 3}) {
            const QString run = "slow/seed_" + QString::number(seed);
            logs_->write(eventFile(run), level("loss", seed, seed == 3 ? 50 : 100));
            logs_->write(run + "/hparams.yaml", "lr: 0.001\nseed: " + std::to_string(seed) + '\n');
        }
        logs_->write(eventFile("fast"), level("loss", 6, 120));
        logs_->write("fast/hparams.yaml", "lr: 0.1\nseed: 1\n");
        QVERIFY(ui_->open(logs_->path()));
    }
    void openTraining() {
        logs_->write(eventFile("a"), training(1, 100));
        QVERIFY(ui_->open(logs_->path()));
        ui_->workspace().settings().edit([](WorkspaceState& state) { state.charts.smoothing = 0; });
    }
    void confirm() {
        QVERIFY(ui_->find<QPushButton>("confirm").isEnabled());
        ui_->find<QPushButton>("confirm").click();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(ui_->settle());
    }
    void pick(const QString& name) {
        QTest::keyClicks(&ui_->find<QLineEdit>("pickerSearch"), name);
        confirm();
    }
    void dropTag(const QString& tag, const QString& onto, double across) {
        const std::unique_ptr<QMimeData> mime = CardDrops::mimeFor(tag);
        const Card& card = ui_->card(onto);
        const QPoint at = card.mapTo(&ui_->window(), QPoint(int(card.width() * across), card.height() / 2));
        QDragEnterEvent enter(at, Qt::CopyAction, mime.get(), Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(ui_->window().windowHandle(), &enter);
        QDropEvent drop(at, Qt::CopyAction, mime.get(), Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(ui_->window().windowHandle(), &drop);
        QVERIFY(ui_->settle());
    }
    QStringList readAt(const QString& tag, double x, double y) {
        return ui_->pointAt(ui_->chart(tag), ui_->chart(tag).pixelOf(x, y)).split(u'\n');
    }

private slots:
    void init() {
        logs_ = std::make_unique<LogFolder>();
        ui_ = std::make_unique<TestWindow>();
    }
    void cleanup() { ui_.reset(); }

    void groupsSeedsWithoutExtrapolating() {
        openSeeds();
        ui_->trigger("groupWithoutSeed");
        QVERIFY(ui_->settle());
        QCOMPARE(ui_->find<GroupLegend>().accessibleDescription(), "slow (n = 3)");
        QCOMPARE(readAt("loss", 20, 2),
                 (QStringList{"Step 20\tMean\tDeviation\tRuns", "fast\t6\t–\t1", "slow\t2\t1\t3"}));
        QCOMPARE(readAt("loss", 80, 1.5).last(), "slow\t1.500\t0.7071\t2");
        QCOMPARE(readAt("loss", 110, 6).size(), 2);
        ChartView& chart = ui_->chart("loss");
        const QColor colour = chart.frame()->content().groups.at(0).colour;
        QVERIFY(isDrawn(chart, 20, 2, colour) && !isDrawn(chart, 110, 1.5, colour, true));
        QVERIFY(isDrawn(chart, 20, 2.7, colour, true) && !isDrawn(chart, 80, 2.7, colour, true));
        ui_->workspace().runs().select(ui_->workspace().runs().items().back().run->key);
        QVERIFY(ui_->workspace().runs().selected().endsWith("seed_3"));
        QCOMPARE(ui_->card("loss").latestValue(), "6"); // Of the run that has a line, and not of one seed.
        ui_->trigger("groupMedian");
        ui_->trigger("bandRange");
        QVERIFY(ui_->settle());
        QCOMPARE(readAt("loss", 20, 2).last(), "slow\t2\t1 … 3\t3");
    }

    void joinsSeedsAcrossLocationsUnlessTheyRepeat() {
        for (const char* run : {"one/vit/seed1", "two/vit/seed2", "one/mlp/seed1", "two/mlp/seed1", "two/mlp/seed2",
                                "bare/seed1", "bare/seed2"})
            logs_->write(eventFile(run), level("loss", 1, 10));
        ui_->trigger("groupWithoutSeed");
        QVERIFY(ui_->open(logs_->path("bare")));
        QCOMPARE(ui_->find<GroupLegend>().accessibleDescription(), "bare (n = 2)");
        QVERIFY(ui_->open(logs_->path("two")) && ui_->open(logs_->path("one")));
        QCOMPARE(ui_->find<GroupLegend>().accessibleDescription(),
                 "bare (n = 2)\none/mlp (n = 1)\ntwo/mlp (n = 2)\nvit (n = 2)");
        // In the order of the legend, and not in that of loading.
        for (size_t i = 0; const ChartGroup& group : ui_->chart("loss").frame()->content().groups)
            QCOMPARE(group.colour, Theme::current().runs.at(i++));
    }

    void groupsByAHyperparameterOrAPattern() {
        openSeeds();
        emit ui_->find<GroupMenu>().aboutToShow();
        const QList<QAction*> offered = ui_->window().findChildren<QAction*>("groupHparam");
        QCOMPARE(offered.size(), 2);
        offered[0]->trigger();
        QCOMPARE(ui_->find<GroupLegend>().accessibleDescription(), "lr = 0.001 (n = 3)\nlr = 0.1 (n = 1)");
        QCOMPARE(ui_->find<QPushButton>("groupRuns").text(), "Group: lr");
        ui_->trigger("groupByPattern");
        ui_->find<QLineEdit>("groupPattern").setText("seed_([12]");
        QVERIFY(!ui_->find<QPushButton>("confirm").isEnabled());
        ui_->find<QLineEdit>("groupPattern").setText("(seed)_[12]");
        QCOMPARE(ui_->find<QLabel>("dialogStatus").text().left(5), "2 run");
        confirm();
        QCOMPARE(readAt("loss", 20, 1.5).last(), "seed\t1.500\t0.7071\t2");
        ui_->trigger("groupNone");
        QVERIFY(!ui_->find<GroupLegend>().isVisible());
        QVERIFY(!ui_->find<QAction>("groupMedian").isEnabled());
    }

    void readsAndDrawsDifferencesFromTheRunThatWasClicked() {
        openSeeds();
        ChartView& chart = ui_->chart("loss");
        readAt("loss", 20, 3);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pixelOf(20, 3).toPoint());
        QVERIFY(ui_->workspace().runs().selected().endsWith("slow/seed_3"));
        ui_->trigger("pinBaseline");
        ui_->workspace().runs().search("fast");
        QVERIFY(ui_->settle());
        QCOMPARE(readAt("loss", 20, 6).mid(1), (QStringList{"fast\t6\t6\t+3", "slow/seed_3 (baseline)\t3\t3\t–"}));
        QCOMPARE(readAt("loss", 80, 6).last(), "fast\t6\t6\t–");
        ui_->trigger("subtractBaseline");
        QVERIFY(ui_->settle());
        QVERIFY(isDrawn(chart, 20, 3, ui_->colourOf("fast")) && !isDrawn(chart, 80, 3, ui_->colourOf("fast"), true));
        ui_->trigger("unpinBaseline");
        QVERIFY(ui_->settle());
        QCOMPARE(chart.frame()->curves.size(), 1);
    }

    void selectsTheRunsOfTheLineThatWasClicked() {
        openSeeds();
        // Between its two points, this one is nearer to the pointer than either of them.
        logs_->write("sparse/metrics.csv", "step,loss\n0,0\n120,8\n");
        QTRY_VERIFY_WITH_TIMEOUT(
            ui_->rows().contains("sparse") && ui_->settle() && ui_->chart("loss").frame()->curves.size() == 5, 40'000);
        ui_->workspace().settings().edit([](WorkspaceState& state) { state.charts.smoothing = 0; });
        ui_->trigger("groupWithoutSeed");
        QVERIFY(ui_->settle());
        ChartView& chart = ui_->chart("loss");
        const auto click = [&](double x, double y, Qt::KeyboardModifiers modifiers) {
            QTest::mouseClick(chart.viewport(), Qt::LeftButton, modifiers, chart.pixelOf(x, y).toPoint());
            QStringList names;
            for (const QString& key : ui_->workspace().runs().chosen())
                names.append(key.section(u'/', -1));
            return names.join(u' ');
        };
        QCOMPARE(click(60, 4, {}), "sparse");
        QCOMPARE(click(100, 3.5, {}), "sparse");
        QCOMPARE(click(10, 2, {}), "seed_1 seed_2 seed_3");
        QCOMPARE(click(10, 6, Qt::ControlModifier), "fast seed_1 seed_2 seed_3");
        QCOMPARE(click(10, 2, Qt::ControlModifier), "fast");
    }

    void overlaysTwoLossesAgainstTokensAndKeepsTheZoom() {
        openTraining();
        dropTag("val/loss", "train/loss", 0.3);
        ui_->trigger("xTag");
        pick("tokens");
        ui_->trigger("logX");
        ui_->trigger("logY");
        QVERIFY(ui_->settle());
        ChartView& chart = ui_->chart("train/loss");
        QVERIFY(isDrawn(chart, 10'000, 10, ui_->colourOf("a")));
        QVERIFY(isDrawn(chart, 10'000, 40, ui_->colourOf("a")) ||
                isDrawn(chart, 11'000, 400.0 / 11, ui_->colourOf("a")));
        QCOMPARE(readAt("train/loss", 10'000, 10),
                 (QStringList{"Step 10 · tokens 10,000\tValue", "a · val/loss\t40", "a · train/loss\t10"}));
        QCOMPARE(ui_->chart("val/loss").crosshair(), 10'000);
        ui_->trigger("copyData");
        QTRY_VERIFY_WITH_TIMEOUT(
            QApplication::clipboard()->text().endsWith("a,val/loss,100,1700000100.0,4.0,100000.0\n"), 40'000);

        drag(chart, chart.pixelOf(5000, 10), chart.pixelOf(50'000, 10));
        QVERIFY(ui_->settle());
        const Interval zoomed = chart.frame()->x.range();
        QVERIFY(zoomed.low > 4000 && zoomed.high < 60'000);
        logs_->append(eventFile("a"), training(101, 200));
        QTRY_COMPARE_WITH_TIMEOUT(chart.frame()->xExtent.high, 200'000, 40'000);
        QCOMPARE(chart.frame()->x.range(), zoomed);
    }

    void putsATagOnASecondAxisByDropOrMenu() {
        openTraining();
        dropTag("train/loss", "train/loss", 0.3);
        QVERIFY(ui_->workspace().settings().state().charts.cards.isEmpty());
        dropTag("tokens", "train/loss", 0.9);
        const ChartView& chart = ui_->chart("train/loss");
        QCOMPARE(chart.frame()->y.range().high, 100);
        QCOMPARE(chart.frame()->right.range().high, 100'000);
        auto& overlaid = ui_->find<QMenu>("overlaidTags");
        emit overlaid.aboutToShow();
        overlaid.actions().last()->trigger();
        QVERIFY(ui_->workspace().settings().state().charts.cards.isEmpty());
        ui_->trigger("overlayTag");
        ui_->find<NamePicker>().findChild<QCheckBox*>()->click();
        pick("val");
        QCOMPARE(chart.frame()->right.range().high, 400);
    }

    void namesAnOverlaidTagOnlyWhileARunHasIt() {
        logs_->write(eventFile("b"), level("train/loss", 1, 10));
        openTraining();
        dropTag("val/loss", "train/loss", 0.3);
        QCOMPARE(ui_->chart("train/loss").frame()->content().tags.size(), 2U);
        ui_->workspace().runs().search("^b$");
        QVERIFY(ui_->settle());
        QCOMPARE(ui_->chart("train/loss").frame()->content().tags.size(), 1U);
    }

    void scrollsWhileACardIsDraggedAtTheEdge() {
        for (const char* tag : {"a/x", "b/x", "c/x", "d/x", "e/x"})
            logs_->write(eventFile(QString(tag).left(1)), level(tag, 1, 10));
        QVERIFY(ui_->open(logs_->path()));
        QVERIFY(!ui_->tags().contains("e/x"));
        auto& grid = ui_->find<CardGrid>();
        const DragScroll scroll(grid);
        const std::unique_ptr<QMimeData> mime = CardDrops::mimeFor("a/x");
        QDragEnterEvent enter(grid.mapTo(&ui_->window(), QPoint(100, grid.height() - 2)), Qt::CopyAction, mime.get(),
                              Qt::LeftButton, Qt::NoModifier);
        QApplication::sendEvent(ui_->window().windowHandle(), &enter);
        QTRY_VERIFY_WITH_TIMEOUT(ui_->tags().contains("e/x"), 60'000);
    }

    void saysWhichRunsLackTheTagOfTheXAxis() {
        logs_->write(eventFile("b"), level("train/loss", 1, 10));
        openTraining();
        ui_->trigger("xTag");
        pick("tokens");
        QVERIFY(ui_->chart("train/loss").note().endsWith("cannot be placed by tokens"));
        QCOMPARE(ui_->chart("train/loss").frame()->curves.size(), 1);
    }

    void keepsARangeSetByHandForItsAxisAndAcrossARestart() {
        const LogFolder state;
        ui_ = std::make_unique<TestWindow>(state.path("workspace.json"));
        openTraining();
        ui_->trigger("axisRanges");
        for (const char* wrong : {"much", "30k"}) {
            ui_->find<QLineEdit>("yLow").setText(wrong);
            ui_->find<QLineEdit>("yHigh").setText("20k");
            QVERIFY(!ui_->find<QPushButton>("confirm").isEnabled());
        }
        ui_->find<QLineEdit>("yLow").setText("0,5");
        ui_->find<QLineEdit>("xHigh").setText("30");
        confirm();
        ui_.reset();
        ui_ = std::make_unique<TestWindow>(state.path("workspace.json"));
        QTRY_VERIFY_WITH_TIMEOUT(ui_->tags().contains("train/loss") && ui_->settle(), 40'000);
        const ChartView& chart = ui_->chart("train/loss");
        QCOMPARE(chart.frame()->y.range(), (Interval{0.5, 20'000}));
        QCOMPARE(chart.frame()->x.range().high, 30);
        QVERIFY(!ui_->card("val/loss").findChild<QToolButton*>("rangesByHand")->isVisible());
        ui_->find<QToolButton>("rangesByHand").click();
        QCOMPARE(ui_->find<QLineEdit>("yHigh").text(), "20000");
        confirm();
        ui_->trigger("xRelative");
        QVERIFY(ui_->settle());
        QCOMPARE(chart.frame()->x.range().high, 99);
    }
};

SIGNALBOX_TEST(ChartComparingTest);

} // namespace signalbox::testing

#include "comparing_test.moc"
