#include "core/power/run_power.h"
#include "tests/core/property.h"
#include "tests/core/series/made_series.h"
#include "tests/support/event_records.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>

namespace signalbox::testing {
namespace {

/// Seconds after kStartTime.
Interval during(double from, double to) {
    return {kStartTime + from, kStartTime + to};
}

SeriesPtr tagged(const QString& tag, const std::vector<std::vector<Point>>& segments) {
    return std::make_shared<Series>(Series{tag, seriesOf(segments)->segments});
}

std::vector<Point> eachSecond(int from, int to, double value, double start = kStartTime) {
    std::vector<Point> points;
    for (int second = from; second <= to; ++second)
        points.push_back({second - from, start + second, value});
    return points;
}

SeriesPtr watts(const QString& sensor, int from, int to, double value) {
    return tagged("power/" + sensor, {eachSecond(from, to, value)});
}

SeriesPtr loss(int from, int to) {
    return tagged("loss", {eachSecond(from, to, 1)});
}

RunPtr runAt(const QString& key, std::vector<SeriesPtr> series) {
    auto run = std::make_shared<Run>();
    run->key = key;
    std::ranges::sort(series, {}, &Series::tag);
    run->series = std::move(series);
    return run;
}

/// Of the last run.
RunPowerPtr powerOf(const std::vector<RunPtr>& runs) {
    return PowerIndex(runs).of(runs.back()->key);
}

RunPowerPtr powerOfRunWith(const std::vector<SeriesPtr>& series) {
    return powerOf({runAt("local:/a", series)});
}

QString spelled(const RunPowerPtr& power, const Interval& window = RunPower::kAlways) {
    QStringList scopes;
    for (const Scope scope : kScopes) {
        if (!power || !power->has(scope))
            continue;
        const EnergyFigures sum = power->figures(scope, window);
        scopes.append(
            QString("%1 %2 J %3 s %4%").arg(keyOf(scope)).arg(sum.joules).arg(sum.seconds).arg(100 * sum.coverage));
    }
    return scopes.join(u'|');
}

} // namespace

class RunPowerTest : public QObject {
    Q_OBJECT

private slots:
    void appliesAtOrBelowItsFolder() {
        const RunPtr job = runAt("ssh/a:/runs/job", {watts("node/DCMI", 0, 100, 300)});
        QCOMPARE(spelled(powerOf({job})), "node 30000 J 100 s 100%");
        for (const char* key : {"ssh/a:/runs/job/train", "ssh/a:/runs/job/a:b/version_0"})
            QCOMPARE(spelled(powerOf({job, runAt(key, {loss(10, 30)})})), "node 6000 J 20 s 100%");
        for (const char* key : {"ssh/a:/runs/job2", "ssh/a:/runs", "ssh/b:/runs/job/train", "ssh/a/b:/runs/job/x"})
            QVERIFY2(!powerOf({job, runAt(key, {loss(10, 30)})}), key);
        QVERIFY(powerOf({runAt("local:/", job->series), runAt("local:/a", {loss(10, 30)})}));
    }

    void clipsToTheRunAndLowersCoverage() {
        const RunPtr job = runAt("local:/a", {watts("node/DCMI", 0, 100, 300)});
        const RunPowerPtr late = powerOf({job, runAt("local:/a/b", {loss(90, 130)})});
        QCOMPARE(spelled(late), "node 3000 J 10 s 25%");
        QCOMPARE(spelled(late, during(0, 95)), "node 1500 J 5 s 100%");
        QCOMPARE(spelled(late, during(0, 50)), "node 0 J 0 s 0%");
        QCOMPARE(late->figures(Scope::Node).meanWatts, 300.0);
        QVERIFY(late->span() == during(90, 130));

        std::vector<Point> points = eachSecond(0, 10, 100);
        points[5].value = kNaN;
        QCOMPARE(spelled(powerOfRunWith({tagged("power/node/DCMI", {points})})), "node 800 J 8 s 80%");
    }

    void givesNothingToRunsOfOtherTimes() {
        const RunPtr job =
            runAt("local:/a", {tagged("power/node/DCMI", {eachSecond(0, 20, 9), eachSecond(80, 99, 9)})});
        for (const SeriesPtr& series : {loss(-20, -1), loss(30, 70), loss(100, 120), tagged("loss", {{{0, kNaN, 1}}})})
            QVERIFY(!powerOf({job, runAt("local:/a/b", {series})}));
        QVERIFY(!powerOfRunWith({loss(0, 9), watts("rack/a", 0, 9, 1), watts("node", 0, 9, 1)}));
    }

    void takesEachScopeFromTheNearestFolder() {
        const RunPtr top = runAt("local:/a", {watts("node/DCMI", 0, 99, 500), watts("gpu/0", 0, 99, 200)});
        const RunPtr job = runAt("local:/a/b", {watts("gpu/1", 0, 50, 100)});
        QCOMPARE(spelled(powerOf({top, job, runAt("local:/a/b/c", {loss(10, 20)})})),
                 "node 5000 J 10 s 100%|gpu 1000 J 10 s 100%");
        QCOMPARE(spelled(powerOf({top, job, runAt("local:/a/b/c", {loss(60, 70)})})),
                 "node 5000 J 10 s 100%|gpu 2000 J 10 s 100%");
    }

    void countsEachNodeOnce() {
        QCOMPARE(spelled(powerOfRunWith({watts("node/DCMI", 0, 10, 300), watts("node/Total Power", 0, 20, 300)})),
                 "node 6000 J 20 s 100%");
        QCOMPARE(spelled(powerOfRunWith({watts("node/node1/DCMI", 0, 10, 300), watts("node/node1/Total", 0, 10, 300),
                                         watts("node/node2/DCMI", 0, 10, 200)})),
                 "node 5000 J 10 s 100%");
    }

    void sumsGpus() {
        const RunPowerPtr both = powerOfRunWith({watts("gpu/10", 0, 10, 100), watts("gpu/2", 0, 10, 50)});
        QCOMPARE(spelled(both), "gpu 1500 J 10 s 100%");
        QCOMPARE(both->tracks().front().tag.sensor, "2");
        QCOMPARE(both->figures(both->tracks().front()).peakWatts, 50.0);
        QCOMPARE(both->figures(Scope::Gpu).meanWatts, 150.0);
        QCOMPARE(both->figures(Scope::Gpu).latestWatts, 150.0);
        QCOMPARE(both->figures(Scope::Gpu).peakWatts, 150.0);
        QVERIFY(!powerOfRunWith({watts("gpu/0", 0, 10, 100), watts("gpu/1", 5, 15, 50)})->total(Scope::Gpu));
        QCOMPARE(spelled(powerOfRunWith({watts("gpu/0", 0, 10, 100), watts("gpu/1", 0, 10, kNaN)})),
                 "gpu 1000 J 10 s 50%");
    }

    void holdsEachSourceToTheWholeRecording() {
        QCOMPARE(spelled(powerOfRunWith({watts("node/DCMI", 0, 10, 600), watts("gpu/0", 0, 100, 100)})),
                 "node 6000 J 10 s 10%|gpu 10000 J 100 s 100%");
    }

    void prefersAnOuterRecordingThatSawFarMore() {
        QCOMPARE(spelled(powerOf({runAt("local:/a", {watts("gpu/0", 0, 100, 100)}),
                                  runAt("local:/a/b", {watts("gpu/0", 200, 203, 100), loss(0, 100)})})),
                 "gpu 10000 J 100 s 100%");
    }

    void followsRunToOtherGpus() {
        const RunPowerPtr moved =
            powerOfRunWith({loss(0, 100), watts("gpu/0", 0, 40, 100), watts("gpu/1", 60, 100, 50)});
        QCOMPARE(spelled(moved), "gpu 6000 J 80 s 80%");
        QCOMPARE(moved->figures(Scope::Gpu).latestWatts, 50.0);
    }

    void keepsElapsedSecondsApartFromTheClock() {
        const SeriesPtr elapsed = tagged("power/node/Total Power", {eachSecond(0, 10, 200, 0)});
        const RunPowerPtr alone = powerOfRunWith({elapsed, loss(0, 50)});
        QCOMPARE(spelled(alone), "node 2000 J 10 s 100%");
        QVERIFY(!alone->hasClock() && !alone->energyColumn(Scope::Node));

        const RunPowerPtr mixed = powerOfRunWith({elapsed, watts("node/DCMI", 0, 20, 300)});
        QCOMPARE(spelled(mixed), "node 6000 J 20 s 100%");
        QVERIFY(mixed->span() == during(0, 20) && mixed->energyColumn(Scope::Node));
    }

    void placesPointsByEnergy() {
        const SeriesPtr metric = loss(30, 130);
        const RunPowerPtr power =
            powerOf({runAt("local:/a", {watts("gpu/0", 0, 120, 200), watts("gpu/1", 0, 120, 100)}),
                     runAt("local:/a/b", {metric})});
        QVERIFY(!power->energyColumn(Scope::Node));
        const XColumn& column = *power->energyColumn(Scope::Gpu);
        const Chunk& chunk = metric->segments[0]->chunks()[0];
        QCOMPARE(column.at(chunk, 0), 0.0);
        QCOMPARE(column.at(chunk, 60), 5.0);
        QVERIFY(std::isnan(column.at(chunk, 91)));
        QVERIFY(column.extent(chunk) == Interval(0, 7.5) && !column.ascends(chunk));
    }

    void summarisesChunksAsItPlacesPoints() {
        QVERIFY(holds([] {
            const auto pickSeries = [](const QString& tag) {
                std::vector<Point> points = pickPoints(oneIn(2));
                const double start = kStartTime + pick(-20, 20);
                for (Point& point : points)
                    point.wallTime += start;
                return tagged(tag, {points});
            };
            const SeriesPtr metric = pickSeries("loss");
            const RunPowerPtr power = powerOfRunWith({metric, pickSeries("power/gpu/0")});
            const XColumnPtr column = power ? power->energyColumn(Scope::Gpu) : nullptr;
            for (size_t number = 0; column && number < metric->segments[0]->chunks().size(); ++number) {
                const Chunk& chunk = metric->segments[0]->chunks()[number];
                Interval extent;
                bool ascends = true;
                for (size_t i = 0; i < chunk.size(); ++i) {
                    const double x = column->at(chunk, i);
                    ascends = ascends && x >= extent.high;
                    extent.include(x);
                }
                expect(column->extent(chunk) == extent, "the extent of its points");
                expect(ascends || !column->ascends(chunk), "it ascends if it says so");
            }
        }));
    }

    void prefersScopeThatAllRunsHave() {
        const auto usual = [](const std::vector<QStringList>& runs) {
            std::vector<RunPowerPtr> powers;
            for (const QStringList& scopes : runs) {
                std::vector<SeriesPtr> series;
                for (const QString& scope : scopes)
                    series.push_back(watts(scope + "/a", 0, 1, 1));
                powers.push_back(powerOfRunWith(series));
            }
            return keyOf(usualScope(powers));
        };
        QCOMPARE(usual({}), "node");
        QCOMPARE(usual({{"node", "gpu", "cpu"}}), "gpu");
        QCOMPARE(usual({{"node", "gpu"}, {"node"}}), "node");
        QCOMPARE(usual({{"gpu", "cpu"}, {"cpu"}}), "cpu");
        QCOMPARE(usual({{"node"}, {"gpu"}}), "gpu");
    }

    void findsStepsOfTheBusiestMetric() {
        const std::vector runs{runAt("local:/a", {watts("gpu/0", 0, 4000, 1), tagged("acc", {eachSecond(0, 50, 1)})}),
                               runAt("local:/a/b", {loss(10, 3010)})};
        const Steps found = stepsWithin(runs, during(19.5, 2500));
        QVERIFY(found.steps == Interval(10, 2490) && found.times == during(20, 2500));
        QVERIFY(stepsWithin(runs, during(3500, 3600)).steps.empty());
        QVERIFY(stepsWithin({}, RunPower::kAlways).steps.empty());
    }

    void sharesWhatHasNotChanged() {
        std::vector runs{runAt("local:/a", {watts("node/DCMI", 0, 10, 9), watts("node/Total", 0, 10, 9)}),
                         runAt("local:/a/x", {loss(0, 5)}), runAt("local:/b", {watts("node/DCMI", 0, 10, 9)}),
                         runAt("local:/b/x", {loss(0, 20)})};
        const PowerIndex earlier(runs);
        runs[2] = runAt("local:/b", {watts("node/DCMI", 0, 20, 9)});
        const PowerIndex later(runs, &earlier);
        QVERIFY(later.of("local:/a") == earlier.of("local:/a") && later.of("local:/a/x") == earlier.of("local:/a/x"));
        QCOMPARE(spelled(earlier.of("local:/b/x")), "node 90 J 10 s 50%");
        QCOMPARE(spelled(later.of("local:/b/x")), "node 180 J 20 s 100%");
        QVERIFY(PowerIndex({runs[1]}, &later).isEmpty());
    }
};

SIGNALBOX_TEST(RunPowerTest);

} // namespace signalbox::testing

#include "run_power_test.moc"
