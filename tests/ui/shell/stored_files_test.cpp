#include "tests/ui/test_window.h"

#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "core/workspace/views.h"
#include "ui/shell/problem_banner.h"

#include <QDir>
#include <QFile>

namespace signalbox::testing {

/// The files that a window holds in memory. tests/app/test_stored_files.py has those that subcommands change.
class StoredFilesTest : public QObject {
    Q_OBJECT

    static constexpr int kWaitMs = 60'000;

    /// Puts something that is called `name` into each file.
    static void changeEverything(Workspace& workspace, const QString& name) {
        workspace.settings().edit([&](WorkspaceState& state) {
            state.runs["local:/" + name].alias = name;
            state.pinnedTags.append(name);
        });
        workspace.comparison().annotate({"local:/" + name}, [&](RunNote& note) { note.text = name; });
        workspace.views().save(name);
        AlertSettings alerts = workspace.attention().log().settings();
        alerts.rules.push_back({name, AlertRule::Test::FallsBelow, 1});
        workspace.attention().log().configure(alerts);
        workspace.jobs().link("local:/" + name, "/" + name);
    }

    static int filesThatHold(Workspace& workspace, const QString& name) {
        const WorkspaceState& state = workspace.settings().state();
        return int(state.runs.value("local:/" + name).alias == name && state.pinnedTags.contains(name)) +
               int(workspace.comparison().noteOf("local:/" + name).text == name) +
               int(workspace.views().named(name) != nullptr) +
               int(std::ranges::count(workspace.attention().log().settings().rules, name, &AlertRule::tag)) +
               int(workspace.jobs().known().outputs.contains("local:/" + name));
    }

    static QString complaints(TestWindow& ui) {
        QStringList all = ui.find<ProblemBanner>().messages();
        for (const Error& error : ui.workspace().jobs().problems())
            all.append(error.message());
        return all.join(u'\n');
    }

private slots:
    void keepsAndReportsWhatItCannotUse_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("words");
        QTest::newRow("no JSON") << QByteArray("}") << QByteArray() << "It is damaged";
        QTest::newRow("wrong types") << QByteArray() << QByteArray("7") << "It is damaged";
        QTest::newRow("newer") << QByteArray(R"("version": 1)") << QByteArray(R"("version": 2)") << "A newer Signalbox";
    }

    void keepsAndReportsWhatItCannotUse() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, words);
        const std::vector<std::array<const char*, 3>> formats{
            {"workspace.json", "workspace", R"("Best")"},
            {"notes.json", "notes", "true"},
            {"views.json", "views", R"("Losses")"},
            {"attention.json", "attention", R"("loss")"},
            {"jobs.json", "job-index", R"("local")"},
            {"drafts/a.json", "config-draft", R"("/projects/resnet/training.yaml")"}};
        LogFolder state;
        std::map<QString, QByteArray> written;
        for (const auto& [name, fixture, value] : formats) {
            QFile file(QStringLiteral(SIGNALBOX_FIXTURES "/%1-v1.json").arg(QLatin1String(fixture)));
            QVERIFY(file.open(QIODevice::ReadOnly));
            // Without a language, the messages stay English.
            written[name] =
                file.readAll().replace(R"("ja")", R"("")").replace(from.isEmpty() ? QByteArray(value) : from, to);
            state.write(name, written[name].toStdString());
        }
        {
            TestWindow ui(state.path("workspace.json"));
            for (const auto& [name, text] : written) {
                const QString message = state.path(name) + ": " + words;
                QTRY_VERIFY2_WITH_TIMEOUT(complaints(ui).contains(message), qPrintable(complaints(ui)), kWaitMs);
            }
            changeEverything(ui.workspace(), "new");
        }
        for (const auto& [name, text] : written)
            QCOMPARE(state.read(QFile::exists(state.path(name + ".damaged")) ? name + ".damaged" : name), text);
    }

    void losesNothingOfAnotherWindow() {
        const LogFolder state;
        {
            TestWindow one(state.path("workspace.json"));
            TestWindow other(state.path("workspace.json"));
            changeEverything(one.workspace(), "one");
            changeEverything(other.workspace(), "other");
        }
        TestWindow next(state.path("workspace.json"));
        QCOMPARE(filesThatHold(next.workspace(), "one"), 5);
        QCOMPARE(filesThatHold(next.workspace(), "other"), 5);
    }

    void savesWhatItCouldNotOnceItCan() {
        LogFolder state;
        {
            TestWindow ui(state.path("data/workspace.json"));
            state.write("data", "in the way");
            changeEverything(ui.workspace(), "late");
            ui.workspace().config().openNew(Location::local(state.path("training.yaml")), "name: late\n");
            QTRY_COMPARE_WITH_TIMEOUT(complaints(ui).count("It cannot be written"), 6, kWaitMs);
            state.remove("data");
            QTRY_COMPARE_WITH_TIMEOUT(complaints(ui), "", kWaitMs);
        }
        TestWindow next(state.path("data/workspace.json"));
        QCOMPARE(filesThatHold(next.workspace(), "late"), 5);
        QCOMPARE(next.workspace().config().text(), "name: late\n");
    }
};

SIGNALBOX_TEST(StoredFilesTest);

} // namespace signalbox::testing

#include "stored_files_test.moc"
