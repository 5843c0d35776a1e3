#include "core/workspace/run_groups.h"
#include "tests/support/test_registry.h"

#include <QJsonDocument>
#include <QTest>

namespace signalbox::testing {

class ChartSettingsTest : public QObject {
    Q_OBJECT

    static ChartSettings parsed(const char* json) {
        return ChartSettings::fromJson(QJsonDocument::fromJson(json).object());
    }

private slots:
    void readsAndWritesTheLayoutOfVersion1() {
        const ChartSettings charts = parsed(R"({"x_axis": "tag", "x_tag": "tokens", "baseline": "local:/a",
            "subtract_baseline": true, "grouping": {"hparams": ["lr"], "pattern": "", "centre": "median", "band": "range"},
            "cards": {"loss": {"overlaid": ["val", "lr"], "on_right": ["lr"], "x": {"min": 1}, "x_for": "tag:tokens",
                               "y": {"min": 0, "max": 2}, "right": {"max": 3}}}})");
        QCOMPARE(charts.xName(), "tag:tokens");
        QVERIFY(charts.baseline == u"local:/a" && charts.subtractBaseline);
        QVERIFY(charts.grouping == (Grouping{{"lr"}, {}, Centre::Median, Spread::Range}));
        QVERIFY(charts.cards["loss"] == (CardLayout{{"val", "lr"}, {"lr"}, {1, {}}, "tag:tokens", {0, 2}, {{}, 3}}));
        QVERIFY(ChartSettings::fromJson(charts.toJson()) == charts);
    }

    void dropsWhatMakesNoSense() {
        QVERIFY(parsed(R"({"x_axis": "tag", "grouping": {"hparams": [1], "centre": "mode"}, "cards": {"a": 7,
            "b": {"overlaid": ["b"], "on_right": ["c"], "y": {"min": 2, "max": 1}, "x": {"min": "0"}}}})") ==
                ChartSettings());
    }

    void findsANameWithoutItsSeed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("group");
        QTest::newRow("a folder") << "vit/seed_12"
                                  << "vit";
        QTest::newRow("short") << "lr1e-3-s2"
                               << "lr1e-3";
        QTest::newRow("a bare number") << "base/3"
                                       << "base";
        QTest::newRow("in the middle") << "a,seed=1/version_0"
                                       << "a /version_0";
        QTest::newRow("only the seed") << "Seed0"
                                       << "*";
        QTest::newRow("no seed") << "resnet50"
                                 << "";
        QTest::newRow("an exponent") << "lr1e-3"
                                     << "";
    }
    void findsANameWithoutItsSeed() {
        QFETCH(QString, name);
        RunGroups groups({{}, RunGroups::withoutSeed()});
        QTEST(groups.add(name, {}) < 0 ? QString() : groups.groups().front().label, "group");
    }

    void sortsGroupsByValue() {
        RunGroups groups({{"lr"}, {}});
        for (const QVariant& rate : QVariantList{0.01, "auto", 0.003, 1e-5})
            groups.add("run", {{"lr", rate}});
        std::vector<RunGroups::Group> sorted = groups.groups();
        QCOMPARE(sortGroups(sorted), (std::vector{2, 3, 1, 0}));
        QCOMPARE(sorted[1].label, "lr = 0.003");
    }

    void keepsAGroupsColourUnlessALineHasIt() {
        std::vector<RunGroups::Group> first{{"a"}, {"b"}, {"c"}};
        colourGroups(first, {}, {0, 2});
        QCOMPARE((QList{first[0].colour, first[1].colour, first[2].colour}), (QList{1, 3, 4}));
        std::vector<RunGroups::Group> second{{"new"}, {"b"}, {"c"}};
        colourGroups(second, first, {3});
        QCOMPARE((QList{second[0].colour, second[1].colour, second[2].colour}), (QList{0, 1, 4}));
    }

    void groupsByAllTheChosenHyperparameters() {
        const std::vector<QVariantMap> runs{{{"lr", 0.1}, {"bs", 64.0}, {"net", "a"}, {"seed", 1.0}},
                                            {{"lr", 0.1}, {"bs", 32.0}, {"net", "a"}, {"seed", 1.0}},
                                            {{"lr", 0.1}, {"bs", 64.0}, {"net", "a"}, {"seed", 2.0}},
                                            {}};
        QCOMPARE(hparamsToGroupBy(runs), (QStringList{"bs", "seed"}));
        QCOMPARE(hparamsToGroupBy({runs[0], runs[2]}), (QStringList{"bs", "lr", "net"}));
        RunGroups groups({{"lr", "bs"}, {}});
        QList<int> numbers;
        for (const QVariantMap& hparams : runs)
            numbers.append(groups.add("run", hparams));
        QCOMPARE(numbers, (QList<int>{0, 1, 0, -1}));
        QCOMPARE(groups.groups().front().label, "lr = 0.1, bs = 64");
    }
};

SIGNALBOX_TEST(ChartSettingsTest);

} // namespace signalbox::testing

#include "chart_settings_test.moc"
