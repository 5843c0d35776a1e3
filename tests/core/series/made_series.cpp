#include "tests/core/series/made_series.h"

#include "tests/core/property.h"

#include <array>
#include <cmath>
#include <memory>
#include <random>

namespace signalbox::testing {

SeriesPtr seriesOf(const std::vector<std::vector<Point>>& segments) {
    auto series = std::make_shared<Series>();
    for (const std::vector<Point>& points : segments) {
        SegmentBuilder builder;
        for (const Point& point : points)
            builder.append(point);
        series->segments.push_back(builder.snapshot());
    }
    return series;
}

std::vector<Point> pickPoints(bool orderly) {
    std::vector<Point> points(size_t(pickFrom({0, 1000, 2030, 3300}) + pick(1, 70)));
    // One in so many points has the oddity, or none for 0.
    const auto rarity = [](bool allowed) { return allowed ? pickFrom({0U, 0U, 1500U, 20U}) : 0U; };
    const unsigned oddValues = rarity(true);
    const unsigned jumps = rarity(true);
    const unsigned stepsBack = rarity(!orderly);
    const unsigned timesBack = rarity(!orderly);
    const unsigned noTimes = rarity(!orderly);
    const unsigned repeats = pickFrom({0U, 0U, 2U});
    const bool floats = oneIn(2);
    int64_t step = pickFrom({1, 0, -50, 1'000'000});
    double time = 1000;
    std::minstd_rand random(pickSeed());
    const auto happens = [&](unsigned rare) { return rare != 0 && random() % rare == 0; };
    for (Point& point : points) {
        constexpr std::array kOdd{kNaN, kInfinity, -kInfinity, 0.0, -3.0, 1e6};
        const double usual = 1 + double(random() % 100'000) / 1000;
        const double value = happens(oddValues) ? kOdd[random() % kOdd.size()] : usual;
        point = {step, happens(noTimes) ? kNaN : time, floats ? float(value) : value};
        step += happens(stepsBack) ? -int64_t(random() % 300) : happens(jumps) ? 400 : happens(repeats) ? 0 : 1;
        time += happens(timesBack) ? -30 : double(random() % 8) / 4;
    }
    return points;
}

bool same(double left, double right) {
    return left == right || (std::isnan(left) && std::isnan(right));
}

} // namespace signalbox::testing
