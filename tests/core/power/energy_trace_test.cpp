#include "core/power/energy_trace.h"
#include "tests/core/property.h"
#include "tests/core/series/made_series.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <cmath>
#include <random>

namespace signalbox::testing {
namespace {

constexpr Interval kAlways{-kInfinity, kInfinity};

std::vector<Point> steady(double from, double to, double watts, double interval = 1) {
    std::vector<Point> points;
    for (int step = 0; from + step * interval <= to; ++step)
        points.push_back({step, from + step * interval, watts});
    return points;
}

EnergyTrace traceOf(const std::vector<std::vector<Point>>& recordings) {
    return EnergyTrace(seriesOf(recordings)->segments);
}

QString spelled(const EnergyTrace& trace, const Interval& span = kAlways) {
    const auto [joules, seconds] = trace.within(span);
    return QString("%1 J in %2 s").arg(joules).arg(seconds);
}

/// The rules for one recording, spelled out interval by interval.
EnergyTrace::Sum naiveSum(const std::vector<Point>& points, const Interval& span) {
    std::vector<double> lengths;
    std::vector<Point> kept;
    for (size_t i = 0; i < points.size(); ++i) {
        if (i > 0 && points[i].wallTime > points[i - 1].wallTime)
            lengths.push_back(points[i].wallTime - points[i - 1].wallTime);
        if (points[i].wallTime > (kept.empty() ? -kInfinity : kept.back().wallTime))
            kept.push_back(points[i]);
    }
    std::ranges::sort(lengths);
    const double median = lengths.empty() ? 0 : (lengths[lengths.size() / 2] + lengths[(lengths.size() - 1) / 2]) / 2;
    const auto failed = [](const Point& point) { return !std::isfinite(point.value) || point.value < 0; };
    EnergyTrace::Sum sum;
    for (size_t i = 1; i < kept.size(); ++i) {
        const Point& from = kept[i - 1];
        const Point& to = kept[i];
        const double length = to.wallTime - from.wallTime;
        const Interval part = span.within({from.wallTime, to.wallTime});
        if (failed(from) || failed(to) || length > 5 * median || part.empty())
            continue;
        const double middle = (part.low + part.high) / 2;
        sum.joules +=
            (part.high - part.low) * (from.value + (to.value - from.value) * (middle - from.wallTime) / length);
        sum.seconds += part.high - part.low;
    }
    return sum;
}

bool near(const EnergyTrace::Sum& left, const EnergyTrace::Sum& right) {
    return std::abs(left.joules - right.joules) < 1e-4 && std::abs(left.seconds - right.seconds) < 1e-6;
}

double pickTime() {
    return 990 + pick(0, pickFrom({700, 30'000})) / 10.0;
}

} // namespace

class EnergyTraceTest : public QObject {
    Q_OBJECT

private slots:
    void integratesSteadyPower() {
        const EnergyTrace trace = traceOf({steady(0, 120, 300)});
        QCOMPARE(trace.within(kAlways).joules / 3600, 10.0);
        QCOMPARE(spelled(trace, {10.5, 20.75}), "3075 J in 10.25 s");
        QCOMPARE(spelled(trace, {-50, 1}), "300 J in 1 s");
        QCOMPARE(spelled(trace, {120, 500}), "0 J in 0 s");
        QCOMPARE(spelled(trace, {}), "0 J in 0 s");
        QCOMPARE(trace.until(kNaN).joules, 0.0);
    }

    void followsRamps() {
        const EnergyTrace trace = traceOf({{{0, 0, 0}, {1, 10, 100}, {2, 20, 50}}});
        QCOMPARE(spelled(trace), "1250 J in 20 s");
        QCOMPARE(spelled(trace, {0, 5}), "125 J in 5 s");
        QCOMPARE(trace.peak(kAlways), 100.0);
        QCOMPARE(trace.peak({15, 30}), 50.0);
        QCOMPARE(trace.latestWatts(), 50.0);
    }

    void leavesOutFailedReadings() {
        for (const double failed : {kNaN, kInfinity, -1.0}) {
            std::vector<Point> points = steady(0, 10, 100);
            points[4].value = points[10].value = failed;
            QCOMPARE(spelled(traceOf({points})), "700 J in 7 s");
            QCOMPARE(traceOf({points}).peak(kAlways), 100.0);
            QVERIFY(std::isnan(traceOf({points}).latestWatts()));
        }
    }

    void leavesOutLongIntervals() {
        std::vector<Point> points = steady(0, 10, 100);
        points.push_back({11, 15, 100});
        points.push_back({12, 20.25, 100});
        QCOMPARE(spelled(traceOf({points})), "1500 J in 15 s");
    }

    void countsNoTimeTwiceWhenClockGoesBack() {
        std::vector<Point> points = steady(0, 20, 100);
        std::ranges::copy(steady(10, 30, 100), std::back_inserter(points));
        QCOMPARE(spelled(traceOf({points})), "3000 J in 30 s");
    }

    void joinsRecordings() {
        const std::vector<Point> first = steady(0, 20, 100);
        QCOMPARE(spelled(traceOf({first, first})), "2000 J in 20 s");
        QCOMPARE(spelled(traceOf({first, steady(5, 9, 100), steady(10.5, 30.5, 100)})), "3050 J in 30.5 s");
        QCOMPARE(spelled(traceOf({steady(21, 40, 100), first})), "4000 J in 40 s");
        // Each has its own interval, and the stricter one judges the pause.
        QCOMPARE(spelled(traceOf({first, steady(50, 650, 100, 60)})), "62000 J in 620 s");
    }

    void neverBridgesThePauseBetweenShortRecordings() {
        QCOMPARE(spelled(traceOf({steady(0, 1, 100), steady(900, 900, 100)})), "100 J in 1 s");
        QCOMPARE(spelled(traceOf({steady(0, 0, 100), steady(900, 900, 100)})), "0 J in 0 s");
    }

    void prefersWorkingRecordingToFailedOne() {
        const EnergyTrace trace = traceOf({steady(0, 30, kNaN), steady(10, 20, 100)});
        QCOMPARE(spelled(trace), "1000 J in 10 s");
        QVERIFY(trace.times() == Interval(0, 30));
    }

    void hasNoEnergyWithoutAnInterval() {
        const EnergyTrace one = traceOf({steady(5, 5, 100)});
        QCOMPARE(spelled(one), "0 J in 0 s");
        QCOMPARE(one.latestWatts(), 100.0);
        for (const EnergyTrace& none : {traceOf({}), traceOf({{{0, kNaN, 100}, {1, kNaN, 100}}})}) {
            QCOMPARE(spelled(none), "0 J in 0 s");
            QVERIFY(none.times().empty() && std::isnan(none.peak(kAlways)) && std::isnan(none.latestWatts()));
        }
    }

    void agreesWithNaiveSum() {
        QVERIFY(holds([] {
            const std::vector<Point> points = pickPoints(oneIn(2));
            const EnergyTrace trace = traceOf({points});
            const double from = pickTime();
            for (const Interval& span : {kAlways, Interval{from, pickTime()}})
                expect(near(trace.within(span), naiveSum(points, span)), "the same sum");
        }));
    }

    void addsUpOverAdjacentSpans() {
        QVERIFY(holds([] {
            const EnergyTrace trace = traceOf({pickPoints(false), pickPoints(false)});
            std::array times{pickTime(), pickTime(), pickTime()};
            std::ranges::sort(times);
            const auto left = trace.within({times[0], times[1]});
            const auto right = trace.within({times[1], times[2]});
            expect(near({left.joules + right.joules, left.seconds + right.seconds}, trace.within({times[0], times[2]})),
                   "the parts make the whole");
            expect(left.joules >= 0 && left.seconds <= times[1] - times[0] + 1e-6, "no time counts twice");
        }));
    }

    void growsAsIfBuiltAfresh() {
        QVERIFY(holds([] {
            std::minstd_rand random(pickSeed());
            std::vector<SegmentPtr> segments = seriesOf({steady(900, 990, 70)})->segments;
            segments.resize(size_t(pick(1, 2)));
            SegmentBuilder builder;
            EnergyTracePtr grown;
            double time = 1000;
            for (const int count : {pick(1000, 1100), pick(0, 2), pick(30, 34), pick(1, 60), pick(1, 200)}) {
                for (int i = 0; i < count; ++i) {
                    time += random() % 50 == 0 ? 60 : 1 + double(random() % 4) / 8;
                    builder.append({i, time, random() % 40 == 0 ? kNaN : double(random() % 400)});
                }
                segments.back() = builder.snapshot();
                grown = std::make_shared<EnergyTrace>(segments, grown.get());
                const EnergyTrace fresh(segments);
                for (const double until : {pickTime(), time - 0.5, kInfinity})
                    expect(near(grown->until(until), fresh.until(until)), "the same sum");
                expect(same(grown->latestWatts(), fresh.latestWatts()), "the same latest reading");
            }
        }));
    }
};

SIGNALBOX_TEST(EnergyTraceTest);

} // namespace signalbox::testing

#include "energy_trace_test.moc"
