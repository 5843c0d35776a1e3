#include "core/series/crosshair.h"
#include "core/series/decimation.h"
#include "tests/core/property.h"
#include "tests/core/series/made_series.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace signalbox::testing {
namespace {

/// Sometimes with a restart, so that the branch holds parts of chunks.
Curve pickCurve(bool orderly, double weight) {
    std::vector<std::vector<Point>> segments{pickPoints(orderly)};
    if (oneIn(3)) {
        const int64_t from = segments[0][size_t(pick(0, int(segments[0].size()) - 1))].step;
        std::vector<Point> again = pickPoints(orderly);
        const int64_t shift = from - again[0].step;
        for (Point& point : again)
            point = {point.step + shift, point.wallTime + 10'000, point.value};
        segments.push_back(std::move(again));
    }
    return {seriesOf(segments), oneIn(2) ? timeColumn(pickFrom({0, 1000})) : stepColumn(), weight, true};
}

const Branch& pickBranch(const Curve& curve) {
    return curve.branches()[size_t(pick(0, int(curve.branches().size()) - 1))];
}

std::vector<PointIndex> pointsIn(const Branch& branch) {
    std::vector<PointIndex> points;
    for (const Piece& piece : branch.pieces) {
        for (size_t index = piece.begin; index < piece.end; ++index)
            points.push_back({piece.segment, index});
    }
    return points;
}

/// All of the curve, or a part of it.
Interval pickRange(const Curve& curve, bool log) {
    const Interval all = curve.xExtent(log);
    if (all.empty() || all.low == all.high)
        return {1, 10};
    const double width = (all.high - all.low) * pickFrom({1.0, 0.5, 0.01, 0.0005});
    const double low = all.low + (all.high - all.low - width) * pick(0, 100) / 100;
    return {low, low + width};
}

/// Every point in the range is covered by a span or a mark, and no span claims a value that no point has.
void expectNothingLost(const Curve& curve, const Branch& branch, const Scale& x, bool logY) {
    const Outline outline = decimate(curve, branch, curve.smoothed(0) ? Values::Smoothed : Values::Raw, x, logY);
    std::vector<Span> spans = outline.spans;
    std::ranges::sort(spans, {}, &Span::left);
    std::vector<double> values;
    for (const PointIndex at : pointsIn(branch)) {
        const double value = curve.smoothedAt(at);
        if (std::isfinite(value))
            values.push_back(value);
        if (!x.range().contains(curve.xAt(at)))
            continue;
        const double position = x.position(curve.xAt(at));
        if (!std::isfinite(value)) {
            const auto infinity = value > 0 ? Mark::Kind::PlusInfinity : Mark::Kind::MinusInfinity;
            const auto kind = std::isnan(value) ? Mark::Kind::NaN : infinity;
            const auto marks = [&](const Mark& mark) {
                return mark.kind == kind && std::abs(mark.position - position) <= 1.02;
            };
            expect(std::ranges::any_of(outline.marks, marks), "a mark within a pixel");
        } else if (logY && value <= 0) {
            expect(outline.notOnLogAxis > 0, "a count of what a log axis leaves out");
        } else {
            const auto covers = [&](const Span& span) { return span.right >= position && span.values.contains(value); };
            expect(std::any_of(std::ranges::lower_bound(spans, position - 1.001, {}, &Span::left),
                               std::ranges::upper_bound(spans, position, {}, &Span::left), covers),
                   "a span that covers the point");
            expect(outline.values.contains(value), "a value range that holds the point");
        }
    }
    std::sort(values.begin(), values.end());
    for (const Span& span : spans) {
        expect(span.right - span.left <= 1, "no span wider than a pixel");
        for (const double value : {span.values.low, span.values.high, span.first, span.last})
            expect(std::binary_search(values.begin(), values.end(), value) && (!logY || value > 0), "only real values");
    }
}

} // namespace

class DecimationTest : public QObject {
    Q_OBJECT

private slots:
    void showsOneSpikeInMillionSteps_data() {
        QTest::addColumn<bool>("byTime");
        QTest::addColumn<bool>("logX");
        QTest::newRow("step") << false << false;
        QTest::newRow("log step") << false << true;
        QTest::newRow("time") << true << false;
    }
    void showsOneSpikeInMillionSteps() {
        QFETCH(bool, byTime);
        QFETCH(bool, logX);
        constexpr int64_t kSpike = 654'321;
        SegmentBuilder builder;
        for (int64_t step = 0; step < 1'000'000; ++step)
            builder.append({step, double(step), step == kSpike ? 50 : step == 123'457 ? kNaN : 1});
        const Curve curve(std::make_shared<Series>(Series{"x", {builder.snapshot()}}),
                          byTime ? timeColumn(0) : stepColumn(), 0, false);
        const Scale x(curve.xExtent(logX), logX, 400);
        const Outline outline = decimate(curve, curve.branches()[0], Values::Raw, x, false);
        QVERIFY(outline.spans.size() <= 1000);
        const auto spike = std::ranges::find_if(outline.spans, [](const Span& span) { return span.values.high == 50; });
        QVERIFY(spike != outline.spans.end());
        QVERIFY(std::abs(spike->left - x.position(kSpike)) <= 1);
        QCOMPARE(outline.marks.size(), 1U);
        QCOMPARE(outline.marks[0].position, x.position(123'457));
    }

    void losesNoExtremeAndNoMark() {
        QVERIFY(holds([] {
            const Curve curve = pickCurve(oneIn(2), pickFrom({0.0, 0.0, 0.9}));
            const bool logX = oneIn(3);
            const Interval range = pickRange(curve, logX);
            const Scale x(range, logX, pickFrom({300, 2, 40, 2000}));
            const Branch& branch = pickBranch(curve);
            expectNothingLost(curve, branch, x, oneIn(3));
        }));
    }

    void runsLineOnToEdgesOfZoomedRange() {
        std::vector<Point> points;
        points.reserve(9000);
        for (int64_t step = 0; step < 9000; ++step)
            points.push_back({10 * step, kNaN, double(step)});
        const Curve curve(seriesOf({points}), stepColumn(), 0, false);
        // The last four of these ranges lie between two chunks.
        for (const double before : {5.0, 1500.0, 5500.0, 8998.0, 1023.0, 2047.0, 5119.0, 8191.0}) {
            const Scale x({10 * before + 2.5, 10 * before + 5}, false, 100);
            const Outline outline = decimate(curve, curve.branches()[0], Values::Raw, x, false);
            QVERIFY(outline.spans.size() >= 2 && outline.spans.size() <= 3);
            QVERIFY(outline.spans.back().joined);
            QCOMPARE(outline.spans.back().first, before + 1);
            QCOMPARE(outline.values.low, before + 0.25);
            QCOMPARE(outline.values.high, before + 0.5);
        }
    }

    void skipsDistantChunksUnlessStepsGoBack() {
        std::vector<Point> points(10 * kChunkSize);
        for (int64_t step = 0; Point & point : points)
            point = {step++, kNaN, 1};
        const auto kept = [&] {
            const Curve curve(seriesOf({points}), stepColumn(), 0, false);
            std::vector<size_t> chunks;
            curve.forEachSlice(curve.around(curve.branches()[0], {5000, 5200}),
                               [&](const Curve::Slice& slice) { chunks.push_back(slice.number); });
            return chunks;
        };
        QCOMPARE(kept(), (std::vector<size_t>{0, 3, 4, 5, 6, 9}));
        points[8 * kChunkSize].step = 5100;
        QCOMPARE(kept().size(), 10U);
    }

    void crosshairFindsNearestPoint() {
        QVERIFY(holds([] {
            const Curve curve = pickCurve(oneIn(2), 0);
            const Branch& branch = pickBranch(curve);
            const Interval reach = pickRange(curve, false);
            const double x = (reach.low + reach.high) / 2;
            Interval span;
            double least = kInfinity;
            const std::vector<PointIndex> points = pointsIn(branch);
            for (const PointIndex at : points) {
                span.include(curve.xAt(at));
                least = std::min(least, std::abs(curve.xAt(at) - x));
            }
            const auto nearest = nearestPoint(curve, branch, x, reach);
            expect(nearest.has_value() == reach.overlaps(span), "a point where the branch is within reach");
            expect(!nearest || std::abs(curve.xAt(*nearest) - x) == least, "the least distance");
            expect(!nearest || std::ranges::count(points, *nearest) == 1, "a point of the branch");
        }));
    }

    void crosshairFindsOutstandingPoints() {
        QVERIFY(holds([] {
            const Curve curve = pickCurve(oneIn(2), 0);
            const Branch& branch = pickBranch(curve);
            const Interval window = pickRange(curve, false);
            const auto extremes = [&](const std::vector<PointIndex>& points) {
                std::pair<Interval, bool> found;
                for (const PointIndex at : points) {
                    if (!window.contains(curve.xAt(at)))
                        continue;
                    if (const double value = curve.point(at).value; std::isfinite(value))
                        found.first.include(value);
                    else
                        found.second = true;
                }
                return found;
            };
            expect(extremes(outstandingPoints(curve, branch, window)) == extremes(pointsIn(branch)),
                   "the same extremes");
        }));
    }
};

SIGNALBOX_TEST(DecimationTest);

} // namespace signalbox::testing

#include "decimation_test.moc"
