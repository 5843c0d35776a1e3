#include "core/series/crosshair.h"

namespace signalbox {

std::optional<PointIndex> nearestPoint(const Curve& curve, const Branch& branch, double x, const Interval& reach) {
    const XColumn& column = curve.x();
    const auto distanceTo = [x](const Interval& extent) { return std::max({extent.low - x, x - extent.high, 0.0}); };

    // The ends of whole chunks are points, so they bound the answer before any chunk is opened.
    double bound = kInfinity;
    Interval span;
    curve.forEachSlice(branch, [&](const Curve::Slice& slice) {
        if (slice.whole()) {
            const Interval extent = column.extent(slice.chunk);
            bound = std::min({bound, std::abs(extent.low - x), std::abs(extent.high - x)});
            span.include(extent);
            return;
        }
        for (size_t i = slice.begin; i < slice.end; ++i)
            span.include(column.at(slice.chunk, i));
    });
    if (!reach.overlaps(span))
        return std::nullopt;

    std::optional<PointIndex> nearest;
    curve.forEachSlice(branch, [&](const Curve::Slice& slice) {
        if (!(distanceTo(column.extent(slice.chunk)) <= bound))
            return;
        size_t begin = slice.begin;
        size_t end = slice.end;
        if (column.ascends(slice.chunk)) {
            // Of several points with the same x, the last one written counts.
            const size_t after = curve.lowerBound(slice, std::nextafter(x, kInfinity));
            begin = std::max(after, begin + 1) - 1;
            end = std::min(after + 1, end);
        }
        for (size_t i = begin; i < end; ++i) {
            if (const double distance = std::abs(column.at(slice.chunk, i) - x); distance <= bound) {
                bound = distance;
                nearest = slice.at(i);
            }
        }
    });
    return nearest;
}

std::vector<PointIndex> outstandingPoints(const Curve& curve, const Branch& branch, const Interval& window) {
    Interval seen;
    std::optional<PointIndex> lowest;
    std::optional<PointIndex> highest;
    std::optional<PointIndex> broken;
    const auto isNews = [&](const ValueSummary& values) {
        return !seen.contains(values.finite) || (!values.allFinite && !broken);
    };
    curve.forEachSlice(branch, [&](const Curve::Slice& whole) {
        const Curve::Slice slice = curve.narrowed(whole, window);
        if (slice.begin == slice.end || !isNews(slice.chunk.values()))
            return;
        for (size_t i = slice.begin; i < slice.end; ++i) {
            if (i % kBlockSize == 0 && !isNews(slice.chunk.blocks(i / kBlockSize))) {
                i += kBlockSize - 1;
                continue;
            }
            const double value = slice.chunk.value(i);
            if (seen.contains(value) || !window.contains(curve.x().at(slice.chunk, i)))
                continue;
            if (!std::isfinite(value)) {
                broken = broken.value_or(slice.at(i));
                continue;
            }
            if (value < seen.low)
                lowest = slice.at(i);
            if (value > seen.high)
                highest = slice.at(i);
            seen.include(value);
        }
    });
    std::vector<PointIndex> points;
    for (const auto& point : {lowest, highest, broken}) {
        if (point)
            points.push_back(*point);
    }
    return points;
}

} // namespace signalbox
