#include "core/series/segment.h"
#include "tests/core/property.h"
#include "tests/core/series/made_series.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace signalbox::testing {
namespace {

void expectHolds(const Segment& segment, std::span<const Point> points) {
    expect(segment.size() == points.size(), "the size");
    Interval values;
    Interval times;
    for (size_t i = 0; i < points.size(); ++i) {
        const Point point = segment.point(i);
        expect(point.step == points[i].step && same(point.wallTime, points[i].wallTime) &&
                   same(point.value, points[i].value),
               "the point that was appended");
        values.include(std::isfinite(point.value) ? point.value : kNaN);
        times.include(point.wallTime);
    }
    expect(segment.finiteValues() == values && segment.wallTimes() == times, "the extents");
}

} // namespace

class SegmentTest : public QObject {
    Q_OBJECT

private slots:
    void everySnapshotReadsBackWhatWasAppended() {
        QVERIFY(holds([] {
            const std::vector<Point> points = pickPoints(false);
            SegmentBuilder builder;
            std::vector<std::pair<SegmentPtr, size_t>> snapshots;
            for (size_t count = 0; count < points.size();) {
                const size_t toChunkEnd = kChunkSize - count % kChunkSize;
                const size_t more =
                    pickFrom({toChunkEnd, toChunkEnd - 1, toChunkEnd + 1, size_t(1), size_t(17), size_t(2500)});
                for (const size_t end = std::min(count + more, points.size()); count < end; ++count)
                    builder.append(points[count]);
                if (count < points.size() && oneIn(4))
                    snapshots.emplace_back(builder.snapshotWith(points[count]), count + 1);
                else if (count > 0)
                    snapshots.emplace_back(builder.snapshot(), count);
            }
            for (const auto& [segment, count] : snapshots)
                expectHolds(*segment, {points.data(), count});
        }));
    }

    void sharesPagesOfLongSeriesBetweenSnapshots() {
        SegmentBuilder builder;
        SegmentPtr earlier;
        for (int64_t step = 0; step < 200'000; ++step) {
            builder.append({step, kNaN, double(step)});
            if (step % 997 == 0)
                earlier = builder.snapshot();
        }
        const SegmentPtr later = builder.snapshot();
        QCOMPARE(later->id(), earlier->id());
        QCOMPARE(&later->chunks()[100], &earlier->chunks()[100]);
        QCOMPARE(builder.snapshot(), later);
        QCOMPARE(later->size(), 200'000U);
        for (size_t i = 0; i < later->size(); i += 61)
            QCOMPARE(later->point(i).value, double(i));
    }

    void keepsNumbersThatDoNotFitFloats() {
        using Limits = std::numeric_limits<int64_t>;
        const std::vector<Point> points{{Limits::min(), 1, 1e300}, {Limits::max(), 2, 5e-324}, {-2, 3, 16'777'217}};
        const SeriesPtr series = seriesOf({points});
        for (size_t i = 0; i < points.size(); ++i) {
            QCOMPARE(series->segments[0]->point(i).step, points[i].step);
            QVERIFY(series->segments[0]->point(i).value == points[i].value);
        }
    }
};

SIGNALBOX_TEST(SegmentTest);

} // namespace signalbox::testing

#include "segment_test.moc"
