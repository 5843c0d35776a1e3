#include "tests/ui/test_window.h"

#include "core/host/local_host.h"
#include "ui/shell/problem_banner.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/pill.h"

#include <QMenu>
#include <QMenuBar>
#include <QScopeGuard>

#include <semaphore>

namespace signalbox::testing {

class OpeningTest : public QObject {
    Q_OBJECT

    /// This computer, but reading stops before the files of the run "b" until it is released.
    class HeldSource final : public FileSource {
    public:
        [[nodiscard]] QString id() const override { return local_.id(); }
        [[nodiscard]] int lanes() const override { return 1; }
        Result<Listing> list(const ListRequest& request, const CancelToken& cancel) override {
            return local_.list(request, cancel);
        }
        Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                             const CancelToken& cancel) override {
            return local_.stamps(paths, cancel);
        }
        void read(std::span<const ReadRequest> requests, const CancelToken& cancel) override {
            for (const ReadRequest& request : requests) {
                if (request.path.find("/b/") != std::string::npos && !std::exchange(passed_, true))
                    gate.acquire();
                local_.read({&request, 1}, cancel);
            }
        }
        std::unique_ptr<Watch> watch(const std::vector<std::string>& /*patterns*/, Watch::Notify /*notify*/) override {
            return {};
        }

        std::counting_semaphore<> gate{0};

    private:
        LocalHost local_;
        bool passed_ = false;
    };

    static EmptyState::Content explanation(TestWindow& ui) {
        return ui.window().metrics().findChild<EmptyState*>()->content();
    }

private slots:
    void drawsADroppedFolderAndFollowsIt() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {4, 4, 4}));
        TestWindow ui;
        QVERIFY(ui.find<Welcome>().isVisible());
        QVERIFY(ui.open(logs.path()));
        QVERIFY(!ui.find<Welcome>().isVisible());
        QVERIFY(isDrawn(ui.chart("loss"), 1, 4, ui.colourOf("a")));
        QVERIFY(ui.find<Pill>().text().startsWith("Live"));

        logs.append(eventFile("a"), scalarRecords("loss", 3, 100, kStartTime + 3, [](int64_t) { return 9; }));
        QTRY_COMPARE_WITH_TIMEOUT(ui.chart("loss").frame()->x.range().high, 100.0, 40'000);
        QVERIFY(isDrawn(ui.chart("loss"), 90, 9, ui.colourOf("a")));
        QVERIFY(!isDrawn(ui.chart("loss"), 90, 5, ui.colourOf("a")));
        QCOMPARE(ui.card("loss").latestValue(), "9");

        logs.write(eventFile("b"), valueRecords("accuracy", {1, 2}));
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), (QStringList{"accuracy", "loss"}), 40'000);
        logs.remove("a");
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"accuracy"}, 40'000);
        QCOMPARE(ui.rows().mid(1), QStringList{"b"});
    }

    void takesDropsOnEveryPartOfTheWindow() {
        LogFolder logs;
        for (const char* run : {"a", "b", "c", "d"})
            logs.write(eventFile(run), valueRecords("loss", {1, 2}));
        logs.write("scores.csv", "epoch,f1\n0,0.5\n1,0.6\n");
        TestWindow ui;
        QVERIFY(ui.open(logs.path("a")));
        ui.drop({logs.path("b")}, &ui.chart("loss"));
        ui.drop({logs.path("c")}, &ui.find<RunView>());
        ui.drop({logs.path(eventFile("d")), logs.path("scores.csv")}, &ui.find<QLineEdit>("tagSearch"));
        QVERIFY(ui.settle());
        QCOMPARE(ui.workspace().locations().size(), 5);
        QCOMPARE(ui.tags(), (QStringList{"f1", "loss"}));
        QCOMPARE(ui.chart("loss").frame()->curves.size(), 4);
    }

    void opensFromTheMenuAndFromRecentPlaces() {
        LogFolder logs;
        logs.write(eventFile("a&b"), valueRecords("loss", {1, 2}));
        TestWindow ui;
        ui.trigger("openFolder");
        ui.choosePath(logs.path("a&b"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"loss"}, 40'000);

        const QRect heading = ui.rowRect(logs.path("a&b"));
        QTest::mouseClick(ui.find<RunView>().viewport(), Qt::LeftButton, {},
                          {heading.right() - 20, heading.center().y()});
        QVERIFY(ui.find<Welcome>().isVisible());
        QPushButton* recent = ui.find<Welcome>().findChildren<QPushButton*>().last();
        QVERIFY(recent->text().endsWith("a&&b"));
        QTest::mouseClick(recent, Qt::LeftButton);
        QVERIFY(ui.settle());
        QCOMPARE(ui.tags(), QStringList{"loss"});
    }

    void chartsARunOnceThoughTwoLocationsHoldIt() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QVERIFY(ui.open(logs.path("a")));
        QVERIFY(ui.open(logs.path("a")));
        QCOMPARE(ui.rows().size(), 4);
        QCOMPARE(ui.chart("loss").frame()->curves.size(), 1);
    }

    void aReturningRunDoesNotRepeatAColour() {
        LogFolder logs;
        for (const char* run : {"x/a", "y/b"})
            logs.write(eventFile(run), valueRecords("loss", {1, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path("x")));
        ui.workspace().locations().close(Location::local(logs.path("x")));
        QVERIFY(ui.open(logs.path("y")));
        const QColor seen = ui.colourOf("b");
        QVERIFY(ui.open(logs.path("x")));
        QCOMPARE(ui.colourOf("b"), seen);
        QVERIFY(ui.colourOf("a") != seen);
    }

    void cancelsAndResumesLoading() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2}));
        logs.write(eventFile("b"), valueRecords("loss", {3, 4}));
        auto source = std::make_shared<HeldSource>();
        TestWindow ui({}, [source](const Location&) { return source; });
        const auto release = qScopeGuard([&] { source->gate.release(); });
        ui.drop({logs.path()});
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<Pill>().text(), "Loading · 50%", 40'000);
        QCOMPARE(ui.rows().mid(1), (QStringList{"a", "b"}));

        QTest::mouseClick(&ui.find<QPushButton>("stopOrResume"), Qt::LeftButton);
        QVERIFY(ui.find<Pill>().text().startsWith("Cancelled"));
        source->gate.release();
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"loss"}, 40'000);
        QVERIFY(ui.settle());
        QCOMPARE(ui.chart("loss").frame()->curves.size(), 1);

        QTest::mouseClick(&ui.find<QPushButton>("stopOrResume"), Qt::LeftButton);
        QVERIFY(ui.settle());
        QCOMPARE(ui.chart("loss").frame()->curves.size(), 2);
    }

    void explainsAFolderWithoutLogsAndWatchesIt() {
        LogFolder logs;
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        QVERIFY(explanation(ui).sentence.contains(logs.path()));
        logs.write(eventFile("late"), valueRecords("loss", {1, 2}));
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"loss"}, 40'000);
    }

    void explainsAMissingPathAndRemembersItOnlyOnceItExists() {
        LogFolder logs;
        TestWindow ui;
        QVERIFY(ui.open(logs.path("gone")));
        QVERIFY(explanation(ui).sentence.startsWith(logs.path("gone") + ": There is no such file or folder."));
        QVERIFY(ui.workspace().settings().state().locations.empty() &&
                ui.workspace().settings().state().recent.empty());
        logs.write(eventFile("gone"), valueRecords("loss", {1, 2}));
        QTRY_COMPARE_WITH_TIMEOUT(ui.tags(), QStringList{"loss"}, 40'000);
        QCOMPARE(ui.workspace().settings().state().locations.size(), 1);
    }

    void showsDamageBesideTheGoodPoints() {
        LogFolder logs;
        logs.write(eventFile("a"), scalarRecords("loss", 0, 0) + "garbage" + scalarRecords("loss", 1, 5));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        auto& banner = ui.find<ProblemBanner>();
        QVERIFY(banner.isVisible());
        QVERIFY(banner.messages().at(0).contains(logs.path(eventFile("a"))));
        QCOMPARE(ui.chart("loss").frame()->curves[0]->series().size(), 6);
        QTest::mouseClick(banner.findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(!banner.isVisible());
        ui.trigger("showWarnings");
        QVERIFY(banner.isVisible());
    }

    void refusesADroppedWebAddress() {
        TestWindow ui;
        ui.drop({"https://localhost/logs"});
        QCOMPARE(ui.workspace().locations().size(), 0);
        QVERIFY(ui.find<ProblemBanner>().messages().at(0).startsWith("https://localhost/logs: "));
    }

    void showsTheDemoGrowing() {
        TestWindow ui;
        QTest::mouseClick(&ui.find<QPushButton>("tryDemo"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(ui.tags().contains("train/loss") && ui.chart("train/loss").frame(), 30'000);
        const double reached = ui.chart("train/loss").frame()->x.range().high;
        QTRY_VERIFY_WITH_TIMEOUT(ui.chart("train/loss").frame()->x.range().high > reached, 40'000);
        QVERIFY(ui.workspace().settings().state().locations.empty());
    }

    void leavesTheChartsAloneFromOtherPages() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        const WorkspaceState& state = ui.workspace().settings().state();
        const ChartSettings before = state.charts;
        for (const char* page : {"showRuns", "showPower", "showConfig", "showHosts"}) {
            ui.trigger(page);
            for (const Qt::Key key : {Qt::Key_L, Qt::Key_T, Qt::Key_2, Qt::Key_BracketRight, Qt::Key_P})
                QTest::keyClick(&ui.window(), key, Qt::ControlModifier);
            QVERIFY2(state.charts == before && state.pinnedTags.isEmpty(), page);
        }
        ui.trigger("showMetrics");
        QTest::keyClick(&ui.window(), Qt::Key_L, Qt::ControlModifier);
        QVERIFY(state.charts.logY);
        QVERIFY(!ui.find<QAction>("resetZoom").isEnabled());
    }

    void givesNoKeyTwoMeaningsOnAPage() {
        LogFolder logs;
        logs.write(eventFile("a"), valueRecords("loss", {1, 2}));
        TestWindow ui;
        QVERIFY(ui.open(logs.path()));
        ui.workspace().runs().select("local:" + logs.path("a"));
        for (QToolButton* page : ui.window().findChildren<QToolButton*>()) {
            if (!page->property("rail").toBool())
                continue;
            page->click();
            QHash<QKeySequence, QAction*> meanings;
            for (QList<QAction*> entries = ui.window().menuBar()->actions(); !entries.isEmpty();) {
                QAction* entry = entries.takeFirst();
                if (entry->isEnabled() && entry->menu())
                    entries << entry->menu()->actions();
                if (!entry->isEnabled() || entry->shortcut().isEmpty() ||
                    entry->shortcutContext() != Qt::WindowShortcut)
                    continue;
                const QAction* other = std::exchange(meanings[entry->shortcut()], entry);
                QVERIFY2(!other || other == entry, qUtf8Printable(page->text() + ": " + entry->shortcut().toString()));
            }
        }
    }
};

SIGNALBOX_TEST(OpeningTest);

} // namespace signalbox::testing

#include "opening_test.moc"
