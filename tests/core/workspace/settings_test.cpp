#include "core/workspace/settings.h"
#include "tests/core/test_paths.h"
#include "tests/support/log_folder.h"
#include "tests/support/test_registry.h"

#include <QDir>
#include <QTest>

namespace signalbox::testing {
namespace {

using Storage = Settings::Storage;

/// What tests/fixtures/workspace-v1.json holds. Every later release must still read that file.
WorkspaceState firstVersionState() {
    WorkspaceState state;
    state.locations = {Location::local("/data/学習", "base")};
    state.recent = {Location::local("/data/old")};
    state.runs = {{"local:/data/学習/a", {3, "#102030", "Best", true}}, {"local:/data/学習/b", {0, {}, {}, false}}};
    state.runSearch = "lr0\\.1";
    state.selectedRun = "local:/data/学習/b";
    state.tagSearch = "loss";
    state.pinnedTags = {"val/loss", "lr"};
    state.collapsedGroups = {"weights/"};
    state.charts = {0.999, XAxis::WallTime, true, true, true, true};
    state.theme = ThemeChoice::Dark;
    state.language = "ja";
    state.geometry = QByteArray::fromHex("01d9d0cb");
    state.runListWidth = 310;
    return state;
}

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void readsFirstVersion() {
        const Settings settings(QDir(fixturesFolder()).filePath("workspace-v1.json"), Storage::ReadOnly);
        QVERIFY(!settings.loadProblem());
        QVERIFY(settings.state() == firstVersionState());
    }

    void savesSoonAfterChangeAndAtTheEnd() {
        const LogFolder folder;
        const QString path = folder.path("workspace.json");
        Settings settings(path, Storage::ReadWrite);
        settings.set(&WorkspaceState::language, "nl");
        QTRY_COMPARE_WITH_TIMEOUT(Settings(path, Storage::ReadOnly).state().language, "nl", 60'000);
        settings.edit([](WorkspaceState& state) { state = firstVersionState(); });
        settings.finish();
        QVERIFY(Settings(path, Storage::ReadOnly).state() == firstVersionState());
    }

    void keepsPowerSettings() {
        WorkspaceState state = firstVersionState();
        state.charts.xAxis = XAxis::Energy;
        state.tariff = {0.87, "R$", 61.5, 1.4};
        for (const Scope scope : kScopes) {
            state.energyScope = scope;
            QVERIFY(WorkspaceState::fromJson(state.toJson()) == state);
        }
        const QJsonObject wrong{{"price", -1}, {"pue", 0.5}, {"grams_per_kwh", "many"}, {"scope", "rack"}};
        state = WorkspaceState::fromJson({{"power", wrong}});
        QVERIFY(state.tariff == Tariff{.price = 0});
        QVERIFY(!state.energyScope);
    }

    void keepsDefaultsForWrongTypes() {
        LogFolder folder;
        folder.write("workspace.json", "{\"version\": 1, \"locations\": [7], \"runs\": [], \"theme\": \"pink\", "
                                       "\"pinned_tags\": 1, \"charts\": {\"smoothing\": \"much\"}}");
        QVERIFY(Settings(folder.path("workspace.json"), Storage::ReadOnly).state() == WorkspaceState());
    }

    void leavesFileThatItMayNotWrite_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<bool>("readOnly");
        QTest::newRow("newer") << QByteArray("{\"version\": 99}") << false;
        QTest::newRow("damaged, when only reading") << QByteArray("{") << true;
    }
    void leavesFileThatItMayNotWrite() {
        QFETCH(QByteArray, content);
        QFETCH(bool, readOnly);
        LogFolder folder;
        folder.write("workspace.json", content.toStdString());
        Settings settings(folder.path("workspace.json"), readOnly ? Storage::ReadOnly : Storage::ReadWrite);
        QVERIFY(settings.loadProblem());
        settings.set(&WorkspaceState::language, "nl");
        settings.finish();
        QCOMPARE(folder.read("workspace.json"), content);
    }
};

SIGNALBOX_TEST(SettingsTest);

} // namespace signalbox::testing

#include "settings_test.moc"
