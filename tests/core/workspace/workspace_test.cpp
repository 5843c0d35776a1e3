#include "core/workspace/workspace.h"
#include "tests/core/loaded_logs.h"
#include "tests/support/event_records.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

#include <memory>
#include <vector>

namespace signalbox::testing {
namespace {

/// One start of the program, with its settings in the folder.
struct Started {
    explicit Started(const LogFolder& logs) : folder(logs) {}

    [[nodiscard]] bool loaded() {
        return QTest::qWaitFor([this] { return !locations.isLoading(); }, kPatienceMs);
    }
    [[nodiscard]] bool open(const QString& name) {
        locations.open(Location::local(folder.path(name)));
        return loaded();
    }
    [[nodiscard]] QString key(const QString& run) const { return "local:" + folder.path(run); }
    [[nodiscard]] QString shown() const {
        QStringList labels;
        for (const RunItem* item : runs.shown())
            labels.append(item->fullLabel);
        return labels.join(u'|');
    }

    const LogFolder& folder;
    Settings settings{folder.path("workspace.json"), Settings::Storage::ReadWrite};
    Workspace workspace{settings, {}};
    OpenLocations& locations = workspace.locations();
    RunSelection& runs = workspace.runs();
};

void writeRuns(LogFolder& folder) {
    for (const char* run : {"x/a", "x/b", "x/c", "y/a"})
        folder.write(eventFile(run), scalarRecords("loss", 0, 0));
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void opensAndClosesLocations() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        QVERIFY(app.open("x"));
        QCOMPARE(app.shown(), "a|b|c");
        QVERIFY(app.open("y") && app.open("x"));
        QCOMPARE(app.shown(), "x/a|x/b|x/c|y/a");
        const int colour = app.runs.find(app.key("y/a"))->style.colour;
        QCOMPARE(colour, 3);
        app.locations.close(app.locations.location(0));
        QCOMPARE(app.shown(), "a");
        QCOMPARE(app.runs.items()[0].style.colour, colour);
        QCOMPARE(app.settings.state().recent,
                 (std::vector{Location::local(folder.path("x")), Location::local(folder.path("y"))}));
    }

    void chartsRunOfTwoLocationsOnce() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        QVERIFY(app.open("y") && app.open("y/a"));
        QCOMPARE(app.runs.items().size(), 2U);
        QCOMPARE(app.shown(), "y/a");
    }

    void hidesSolosAndSearchesRuns() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        QVERIFY(app.open("x"));
        app.runs.setHidden({app.key("x/b")}, true);
        QCOMPARE(app.shown(), "a|c");
        app.runs.solo({app.key("x/b")});
        QCOMPARE(app.shown(), "b");
        app.runs.solo({app.key("x/b")});
        QCOMPARE(app.shown(), "a|b|c");
        app.runs.search("a|b");
        QCOMPARE(app.shown(), "a|b");
        app.runs.setAllHidden(true);
        app.runs.search({});
        QCOMPARE(app.shown(), "c");
    }

    void restoresEverythingAtNextStart() {
        LogFolder folder;
        writeRuns(folder);
        {
            Started app(folder);
            QVERIFY(app.open("x") && app.open("y"));
            app.runs.setHidden({app.key("x/a")}, true);
            app.runs.rename(app.key("x/b"), " Best ");
            app.runs.setColour(app.key("x/c"), 7, "#102030");
            app.runs.select(app.key("y/a"));
        }
        Started app(folder);
        QVERIFY(app.loaded());
        QCOMPARE(app.shown(), "Best|x/c|y/a");
        QVERIFY(app.runs.find(app.key("x/c"))->style == (RunStyle{7, "#102030", {}, false, true}));
        QCOMPARE(app.runs.selected(), app.key("y/a"));
    }

    void announcesOnlyWhatChanged() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        QVERIFY(app.open("y"));
        const QSignalSpy lists(&app.runs, &RunSelection::listChanged);
        const QSignalSpy tags(&app.runs, &RunSelection::tagsChanged);
        folder.append(eventFile("y/a"), scalarRecords("loss", 1, 1));
        QTRY_COMPARE_WITH_TIMEOUT(app.runs.shown()[0]->run->points, 2U, kPatienceMs);
        QCOMPARE(tags.size(), 0);
        folder.append(eventFile("y/a"), scalarRecords("acc", 1, 1));
        QTRY_COMPARE_WITH_TIMEOUT(tags.size(), 1, kPatienceMs);
        QCOMPARE(lists.size(), 0);
    }

    void loadsAgainAfterCancel() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        app.locations.open(Location::local(folder.path("x")));
        app.locations.cancelLoading();
        QVERIFY(app.locations.isCancelled() && !app.locations.isLoading());
        app.locations.reload();
        QTRY_VERIFY_WITH_TIMEOUT(app.locations.logs(0).phase == LogSnapshot::Phase::Loaded, kPatienceMs);
        QCOMPARE(app.shown(), "a|b|c");
    }

    void listsFailuresBeforeWarnings() {
        LogFolder folder;
        folder.write(eventFile("x"), "This is not an event file.");
        Started app(folder);
        QVERIFY(app.open("x") && app.open("missing"));
        const std::vector<Error> problems = app.locations.problems();
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(problems[0].subject, folder.path("missing"));
        QCOMPARE(problems[1].subject, folder.path(eventFile("x")));
    }

    void copiesNoMoreThanAMillionPoints() {
        LogFolder folder;
        folder.write("x/metrics.csv", "a,b\n" + QByteArray("1,1\n").repeated(500'001).toStdString());
        Started app(folder);
        QVERIFY(app.open("x"));
        bool isRefused = false;
        app.workspace.makeCsv({"a", "b"}, {}, [&](const std::optional<QByteArray>& csv) { isRefused = !csv; });
        QVERIFY(isRefused);
    }

    void savesShownRunsAsCsv() {
        LogFolder folder;
        writeRuns(folder);
        Started app(folder);
        QVERIFY(app.open("x"));
        app.runs.solo({app.key("x/b")});
        QSignalSpy saved(&app.workspace, &Workspace::saved);
        app.workspace.saveCsv(folder.path("out.csv"), [](const QString&) { return true; });
        QVERIFY(saved.wait(kPatienceMs));
        QCOMPARE(folder.read("out.csv"), "run,tag,step,wall_time,value\nb,loss,0,1700000000.0,0.0\n");
    }
};

SIGNALBOX_TEST(WorkspaceTest);

} // namespace signalbox::testing

#include "workspace_test.moc"
