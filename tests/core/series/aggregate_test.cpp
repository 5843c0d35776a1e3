#include "core/series/aggregate.h"
#include "core/series/tag_column.h"
#include "tests/core/property.h"
#include "tests/core/series/made_series.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <deque>

namespace signalbox::testing {

class AggregateTest : public QObject {
    Q_OBJECT

    /// Runs on the step axis, unsmoothed.
    struct Group {
        std::deque<Curve> curves;
        std::deque<Interpolator> readers;
        std::vector<const Interpolator*> runs;

        explicit Group(const std::vector<std::vector<Point>>& lists) {
            for (const auto& points : lists)
                runs.push_back(&readers.emplace_back(curves.emplace_back(seriesOf({points}), stepColumn(), 0, false)));
        }
        [[nodiscard]] std::vector<GroupPoint> over(const Interval& steps,
                                                   const Interpolator* baseline = nullptr) const {
            return aggregate(runs, baseline, Scale(steps, false, 200), Centre::Mean, Spread::Deviation);
        }
    };

    /// "step:centre×count" for each point, with a bar where the line breaks.
    static QString described(const std::vector<GroupPoint>& points) {
        QStringList parts;
        for (const GroupPoint& point : points)
            parts.append(
                QString(point.joined ? "%1:%2×%3" : "|%1:%2×%3").arg(point.x).arg(point.centre).arg(point.count));
        return parts.join(u' ');
    }

    static double plainlyAt(const std::vector<Point>& points, double x) {
        const auto after =
            std::ranges::upper_bound(points, x, {}, [](const Point& point) { return double(point.step); });
        if (after == points.begin())
            return kNaN;
        const Point& from = *std::prev(after);
        if (double(from.step) == x || after == points.end())
            return double(from.step) == x ? from.value : kNaN;
        return from.value + (after->value - from.value) * (x - double(from.step)) / double(after->step - from.step);
    }

private slots:
    void givesSampleStatistics() {
        std::vector<double> values{3, 1, 2};
        const GroupPoint mean = summarise(values, Centre::Mean, Spread::Deviation);
        QCOMPARE(mean.centre, 2);
        QCOMPARE(mean.deviation, 1);
        QCOMPARE(mean.band, (Interval{1, 3}));
        values = {100, 1, 4, 2};
        const GroupPoint median = summarise(values, Centre::Median, Spread::Range);
        QCOMPARE(median.centre, 3);
        QCOMPARE(median.band, (Interval{1, 100}));
        values = {5};
        QVERIFY(std::isnan(summarise(values, Centre::Mean, Spread::Deviation).deviation));
    }

    void interpolatesWithinEachRunAndLeavesGapsOpen() {
        const Group group(
            {{{0, kNaN, 0}, {10, kNaN, 10}}, {{5, kNaN, 1}, {15, kNaN, 3}}, {{20, kNaN, 7}, {30, kNaN, 7}}});
        QCOMPARE(described(group.over({0, 30})), "|0:0×1 5:3×2 10:6×2 15:3×1 |20:7×1 30:7×1");
        QCOMPARE(described(group.over({6, 7})), "|5:3×2 10:6×2");
    }

    void countsOnlyFiniteValues() {
        const Group group({{{0, kNaN, 1}, {2, kNaN, kNaN}}, {{0, kNaN, 3}, {1, kNaN, 3}, {2, kNaN, 3}}});
        QCOMPARE(described(group.over({0, 2})), "|0:2×2 1:3×1 2:3×1");
    }

    void subtractsABaselineOnlyWhereItReaches() {
        const Group baseline({{{2, kNaN, 1}, {6, kNaN, 1}}});
        QCOMPARE(described(Group({{{0, kNaN, 0}, {10, kNaN, 10}}}).over({0, 10}, baseline.runs[0])), "|2:1×1 6:5×1");
    }

    void keepsASpikeAndTheEndOfARunAmongManyPoints() {
        std::vector<std::vector<Point>> lists(3);
        for (int64_t step = 0; step < 100'000; ++step) {
            for (size_t run = 0; run < (step <= 70'001 ? 3 : 2); ++run)
                lists[run].push_back({step, kNaN, run == 0 && step == 61'803 ? 4 : 10 * double(run)});
        }
        const std::vector<GroupPoint> points = Group(lists).over({0, 99'999});
        QVERIFY(points.size() < 1000);
        QVERIFY(described(points).contains(" 61803:11.3333×3 ") && described(points).contains(" 70001:10×3 "));
        QCOMPARE(described(points).count(u'|'), 1);
    }

    void readsTheNewBranchOfARestart() {
        const Curve curve(seriesOf({{{0, 1, 0}, {10, 2, 0}, {20, 3, 99}}, {{20, 4, 2}, {30, 5, 2}}}), stepColumn(), 0,
                          true);
        QCOMPARE(Interpolator(curve).at(15), 1);
    }

    void readsOnlyTheLongestPassesOfAnXThatKeepsGoingBack() {
        std::vector<Point> sawtooth(1000);
        for (int64_t step = 0; step < std::ssize(sawtooth); ++step)
            sawtooth[size_t(step)] = {step, kNaN, double(step < 990 ? step % 2 : step - 990)};
        const SeriesPtr series = seriesOf({sawtooth});
        const Curve curve(series, tagColumn(series, series), 0, false);
        const Interpolator reader(curve);
        QCOMPARE(reader.spans().size(), 64U);
        QCOMPARE(reader.at(9), 9);
    }

    void placesPointsByAnotherTag() {
        const SeriesPtr loss = seriesOf({{{0, kNaN, 1}, {15, kNaN, 1}, {20, kNaN, 1}, {21, kNaN, 1}}});
        const Curve curve(loss, tagColumn(seriesOf({{{10, kNaN, 100}, {20, kNaN, 300}}}), loss), 0, false);
        QVERIFY(std::isnan(curve.xAt({0, 0})) && std::isnan(curve.xAt({0, 3})));
        QCOMPARE(curve.xAt({0, 1}), 200);
        QCOMPARE(curve.xExtent(false), (Interval{200, 300}));
    }

    void everyPointIsTheMeanOfTheRunsThatReachIt() {
        QVERIFY(holds([] {
            const std::vector<std::vector<Point>> lists{pickPoints(true), pickPoints(true), pickPoints(true)};
            const Group group(lists);
            Interval steps;
            for (const Curve& curve : group.curves)
                steps.include(curve.xExtent(false));
            for (const GroupPoint& point : group.over({steps.low, steps.high + 1})) {
                std::vector<double> values;
                double largest = 0;
                for (const auto& list : lists) {
                    if (const double value = plainlyAt(list, point.x); std::isfinite(value)) {
                        values.push_back(value);
                        largest = std::max(largest, std::abs(value));
                    }
                }
                expect(point.count == values.size(), "the count");
                expect(std::abs(point.centre - summarise(values, Centre::Mean, Spread::None).centre) <=
                           1e-9 * (largest + 1),
                       "the mean");
            }
        }));
    }

    void survivesAnyTagAsTheXAxis() {
        QVERIFY(holds([] {
            const SeriesPtr series = seriesOf({pickPoints(false)});
            const Curve curve(series, tagColumn(seriesOf({pickPoints(false)}), series), 0.6, false);
            const Interpolator reader(curve);
            const Interval extent = curve.xExtent(false);
            const Scale x(extent.low < extent.high ? extent : Interval{0, 1}, false, 50);
            for (const GroupPoint& point : aggregate({&reader}, nullptr, x, Centre::Median, Spread::Range))
                expect(extent.contains(point.x) && std::isfinite(point.centre), "a finite point within the run");
        }));
    }
};

SIGNALBOX_TEST(AggregateTest);

} // namespace signalbox::testing

#include "aggregate_test.moc"
