#include "core/series/curve.h"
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

/// The formula as users know it.
std::vector<double> plainlySmoothed(const std::vector<Point>& points, double weight) {
    std::vector<double> values;
    double sum = 0;
    double count = 0;
    for (const Point& point : points) {
        if (std::isfinite(point.value)) {
            sum = weight * sum + (1 - weight) * point.value;
            values.push_back(sum / (1 - std::pow(weight, ++count)));
        } else {
            values.push_back(point.value);
        }
    }
    return values;
}

} // namespace

class SmoothingTest : public QObject {
    Q_OBJECT

private slots:
    void givesTheDocumentedExample() {
        const Curve curve(seriesOf({{{0, kNaN, 1}, {1, kNaN, 2}, {2, kNaN, kNaN}, {3, kNaN, 4}}}), stepColumn(), 0.6,
                          false);
        QCOMPARE(curve.smoothedAt({0, 0}), 1.0);
        QCOMPARE(curve.smoothedAt({0, 1}), 1.625);
        QVERIFY(std::isnan(curve.smoothedAt({0, 2})));
        QVERIFY(std::abs(curve.smoothedAt({0, 3}) - 2.836734694) < 1e-9);
    }

    void keepsConstantExactly() {
        for (const double weight : {0.6, 0.99999}) {
            const Curve curve(seriesOf({std::vector<Point>(3000, {0, kNaN, 0.1})}), stepColumn(), weight, false);
            for (size_t i = 0; i < 3000; ++i)
                QVERIFY(curve.smoothedAt({0, i}) == 0.1);
        }
    }

    void equalsPlainFormulaHoweverSeriesGrew() {
        QVERIFY(holds([] {
            const std::vector<Point> points = pickPoints(true);
            const double weight = pickFrom({0.6, 0.01, 0.99, 0.99999});
            SegmentBuilder builder;
            std::unique_ptr<Curve> curve;
            for (size_t count = 0; count < points.size();) {
                const size_t more = pickFrom({size_t(5000), kChunkSize - count % kChunkSize, size_t(1), size_t(333)});
                for (const size_t end = std::min(count + more, points.size()); count < end; ++count)
                    builder.append(points[count]);
                const bool otherWeight = count < points.size() && oneIn(5);
                curve = std::make_unique<Curve>(std::make_shared<Series>(Series{"x", {builder.snapshot()}}),
                                                stepColumn(), otherWeight ? 0.3 : weight, false, curve.get());
            }
            const std::vector<double> expected = plainlySmoothed(points, weight);
            for (size_t i = 0; i < points.size(); ++i) {
                const double value = curve->smoothedAt({0, i});
                expect(same(value, expected[i]) || std::abs(value - expected[i]) <= 1e-9 * (1 + std::abs(expected[i])),
                       "the plain average");
            }
        }));
    }
};

SIGNALBOX_TEST(SmoothingTest);

} // namespace signalbox::testing

#include "smoothing_test.moc"
