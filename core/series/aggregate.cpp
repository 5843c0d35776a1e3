#include "core/series/aggregate.h"

#include "core/series/crosshair.h"

#include <algorithm>
#include <numeric>

namespace signalbox {
namespace {

using GroupRuns = std::vector<const Interpolator*>;

void sortDistinct(std::vector<double>& places) {
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
}

/// Nothing if there are more than `most`.
std::optional<std::vector<double>> everyPlace(const GroupRuns& runs, const Interval& window, size_t most) {
    std::vector<double> places;
    for (const Interpolator* run : runs) {
        size_t points = 0;
        for (const Piece& piece : run->within(window).pieces) {
            points += piece.end - piece.begin;
            if (points > most)
                return std::nullopt;
            for (size_t i = piece.begin; i < piece.end; ++i)
                places.push_back(run->curve().xAt({piece.segment, i}));
        }
        if (places.size() > 2 * most || run == runs.back()) {
            sortDistinct(places);
            if (places.size() > most)
                return std::nullopt;
        }
    }
    return places;
}

std::vector<double> tellingPlaces(const GroupRuns& runs, const Scale& x) {
    struct Pixel {
        const Interpolator* run = nullptr;
        double variation = -1;
        Interval positions;
        double end = kNaN; ///< Where a run begins or ends in it.
    };
    std::vector<Pixel> pixels(size_t(x.length()) + 1);
    const auto pixelAt = [&](double position) -> Pixel& {
        return pixels[size_t(std::clamp(position, 0.0, x.length()))];
    };
    for (const Interpolator* run : runs) {
        const Outline outline = decimate(run->curve(), run->within(x.range()), Values::Raw, x, false);
        for (size_t i = 0; i < outline.spans.size(); ++i) {
            const Span& span = outline.spans[i];
            Interval values = span.values;
            values.include(i > 0 ? outline.spans[i - 1].last : kNaN);
            if (Pixel& pixel = pixelAt(span.left); values.high - values.low > pixel.variation)
                pixel = {run, values.high - values.low, {span.left, span.right}, pixel.end};
        }
        for (const Interval& span : run->spans()) {
            for (const double end : {span.low, span.high}) {
                if (x.range().contains(end))
                    pixelAt(x.position(end)).end = end;
            }
        }
    }
    std::vector<double> places;
    for (const Pixel& pixel : pixels) {
        if (!std::isnan(pixel.end))
            places.push_back(pixel.end);
        if (!pixel.run)
            continue;
        constexpr double kRounding = 0.01;
        const Interval window{x.value(pixel.positions.low - kRounding), x.value(pixel.positions.high + kRounding)};
        for (const PointIndex& at : outstandingPoints(pixel.run->curve(), pixel.run->within(window), window))
            places.push_back(pixel.run->curve().xAt(at));
    }
    return places;
}

std::vector<double> placesFor(const GroupRuns& runs, const Interpolator* baseline, const Scale& x) {
    auto every = everyPlace(runs, x.range(), 4 * size_t(x.length()));
    std::vector<double> places = every ? std::move(*every) : tellingPlaces(runs, x);
    // The nearest point outside each side, so that the line runs on to the edge.
    double before = kNaN;
    double after = kNaN;
    for (const Interpolator* run : runs) {
        if (const Interval around = run->around(x.range().low); !around.empty())
            before = std::fmax(before, around.low);
        if (const Interval around = run->around(x.range().high); !around.empty())
            after = std::fmin(after, around.high);
    }
    places.insert(places.end(), {before, after});
    for (const Interval& span : baseline ? baseline->spans() : std::vector<Interval>()) {
        for (const double end : {span.low, span.high})
            places.push_back(x.range().contains(end) ? end : kNaN);
    }
    std::erase_if(places, [&](double place) { return !x.canShow(place); });
    sortDistinct(places);
    return places;
}

} // namespace

GroupPoint summarise(std::vector<double>& values, Centre centre, Spread spread) {
    GroupPoint point;
    point.count = values.size();
    if (values.empty())
        return point;
    const auto count = static_cast<long double>(values.size());
    const long double mean = std::accumulate(values.begin(), values.end(), 0.0L) / count;
    long double squares = 0;
    Interval range;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
        range.include(value);
    }
    point.centre = double(mean);
    if (centre == Centre::Median) {
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        point.centre =
            values.size() % 2 == 1 ? *middle : std::midpoint(*std::max_element(values.begin(), middle), *middle);
    }
    point.band = spread == Spread::Range ? range : Interval{point.centre, point.centre};
    if (values.size() > 1)
        point.deviation = double(std::sqrt(squares / (count - 1)));
    if (spread == Spread::Deviation && std::isfinite(std::abs(point.centre) + point.deviation))
        point.band = {point.centre - point.deviation, point.centre + point.deviation};
    return point;
}

std::vector<GroupPoint> aggregate(const GroupRuns& runs, const Interpolator* baseline, const Scale& x, Centre centre,
                                  Spread spread) {
    std::vector<GroupPoint> points;
    std::vector<double> values;
    std::vector<bool> present(runs.size());
    double previous = kNaN;
    for (const double place : placesFor(runs, baseline, x)) {
        const double origin = baseline ? baseline->at(place) : 0;
        const double between = std::midpoint(std::exchange(previous, place), place);
        bool joined = false;
        values.clear();
        for (size_t i = 0; i < runs.size(); ++i) {
            const double value = runs[i]->at(place) - origin;
            const bool finite = std::isfinite(value);
            joined = joined || (finite && present[i] && std::isfinite(runs[i]->at(between)));
            present[i] = finite;
            if (finite)
                values.push_back(value);
        }
        if (values.empty())
            continue;
        points.push_back(summarise(values, centre, spread));
        points.back().x = place;
        points.back().joined = joined && (!baseline || std::isfinite(baseline->at(between)));
    }
    return points;
}

Outline outlineOf(const std::vector<GroupPoint>& points, const Scale& x, bool logY) {
    Outline outline;
    bool drawn = false;
    for (const GroupPoint& point : points) {
        const bool follows = std::exchange(drawn, !logY || point.centre > 0);
        if (!drawn) {
            ++outline.notOnLogAxis;
            continue;
        }
        const double position = x.position(point.x);
        const double value = point.centre;
        outline.spans.push_back({position, position, value, value, {value, value}, follows && point.joined});
        outline.values.include(value);
    }
    outline.points = outline.spans.size();
    return outline;
}

} // namespace signalbox
