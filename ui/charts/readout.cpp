#include "ui/charts/readout.h"

#include "core/series/crosshair.h"

namespace signalbox {
namespace {

Interval around(const Frame& frame, double position, double logicalPixels) {
    const double reach = logicalPixels * frame.request.pixelRatio;
    return {frame.x.value(position - reach), frame.x.value(position + reach)};
}

ReadoutRow rowAt(const Frame& frame, size_t line, const Branch& branch, PointIndex at) {
    const Curve& curve = *frame.curves[line];
    return {
        line,           size_t(&branch - curve.branches().data()), curve.point(at), curve.xAt(at), curve.smoothedAt(at),
        branch.replaced};
}

/// Nothing if `reach` misses the bundle's span, or lies in a gap of it.
std::optional<ReadoutRow> bundleRow(const Bundle& bundle, double x, const Interval& reach) {
    const std::vector<GroupPoint>& points = bundle.points;
    if (points.empty())
        return std::nullopt;
    auto point = std::ranges::lower_bound(points, x, {}, &GroupPoint::x);
    const bool onLine = point != points.end() && point->joined;
    if (point == points.end() || (point != points.begin() && x - std::prev(point)->x < point->x - x))
        --point;
    if (!onLine && !reach.contains(point->x))
        return std::nullopt;
    return ReadoutRow{
        bundle.lines.front(), 0, {0, kNaN, point->centre}, point->x, point->centre, false, &bundle, *point};
}

} // namespace

QColor colourOf(const Frame& frame, const ReadoutRow& row) {
    return row.bundle ? frame.colourOf(*row.bundle) : frame.colourOf(row.line);
}

std::vector<ReadoutRow> readoutAt(const Frame& frame, double x) {
    std::vector<ReadoutRow> rows;
    if (!frame.x.canShow(x))
        return rows;
    const Interval reach = around(frame, frame.x.position(x), 4);
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        if (!frame.plain[line])
            continue;
        for (const Branch& branch : frame.curves[line]->branches()) {
            if (const auto at = nearestPoint(*frame.curves[line], branch, x, reach))
                rows.push_back(rowAt(frame, line, branch, *at));
        }
    }
    for (const Bundle& bundle : frame.bundles) {
        if (const auto row = bundleRow(bundle, x, reach))
            rows.push_back(*row);
    }
    return rows;
}

std::optional<ReadoutRow> pointUnder(const Frame& frame, QPointF position) {
    const double x = frame.x.value(position.x());
    std::optional<ReadoutRow> best;
    double bestDistance = kInfinity;
    // The crosshair should stay with the pointer, and not jump to the end of a short run at the same height.
    constexpr double kSideways = 3;
    const auto consider = [&](const ReadoutRow& row, double vertical) {
        if (!frame.x.range().contains(row.x))
            return;
        const double distance = std::hypot(kSideways * (frame.x.position(row.x) - position.x()), vertical);
        if (distance < bestDistance) {
            bestDistance = distance;
            best = row;
        }
    };
    const auto verticalTo = [&](size_t line, double value) {
        const Scale& y = frame.yOf(line);
        return y.canShow(value) ? std::clamp(y.position(value), 0.0, y.length()) - position.y() : y.length();
    };
    // With very many lines the search for spikes would make the pointer lag, and none could be told apart anyway.
    const bool findSpikes = frame.curves.size() <= 200;
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        if (!frame.plain[line])
            continue;
        const Curve& curve = *frame.curves[line];
        for (const Branch& branch : curve.branches()) {
            const auto nearest = nearestPoint(curve, branch, x, frame.x.range());
            if (!nearest)
                continue;
            const ReadoutRow row = rowAt(frame, line, branch, *nearest);
            consider(row, verticalTo(line, row.smoothed));
            consider(row, verticalTo(line, row.point.value));
            if (!findSpikes)
                continue;
            for (const PointIndex& at : outstandingPoints(curve, branch, around(frame, position.x(), 3))) {
                // The pointer is on a spike anywhere along its stem, and on a NaN at any height.
                const ReadoutRow tip = rowAt(frame, line, branch, at);
                const double toTip = verticalTo(line, tip.point.value);
                const bool onStem = toTip * verticalTo(line, row.smoothed) <= 0;
                if (const double near = 8 * frame.request.pixelRatio;
                    onStem || !std::isfinite(tip.point.value) || std::abs(toTip) < near)
                    consider(tip, std::min(std::abs(toTip), near));
            }
        }
    }
    for (const Bundle& bundle : frame.bundles) {
        if (const auto row = bundleRow(bundle, x, frame.x.range()))
            consider(*row, verticalTo(row->line, row->smoothed));
        const Interval near = around(frame, position.x(), 3);
        auto point = std::ranges::lower_bound(bundle.points, near.low, {}, &GroupPoint::x);
        for (; findSpikes && point != bundle.points.end() && point->x <= near.high; ++point) {
            if (const auto row = bundleRow(bundle, point->x, near))
                consider(*row, verticalTo(row->line, row->smoothed));
        }
    }
    return best;
}

std::optional<QPointF> extremeIn(const Frame& frame, bool highest) {
    std::optional<QPointF> best;
    const auto consider = [&](size_t line, double x, double value) {
        if (!frame.x.range().contains(x) || !frame.yOf(line).canShow(value))
            return;
        const QPointF position(frame.x.position(x), frame.yOf(line).position(value));
        if (!best || (highest ? position.y() > best->y() : position.y() < best->y()))
            best = position;
    };
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        if (!frame.plain[line])
            continue;
        const Curve& curve = *frame.curves[line];
        for (const Branch& branch : curve.branches()) {
            for (const PointIndex& at : outstandingPoints(curve, branch, frame.x.range()))
                consider(line, curve.xAt(at), curve.point(at).value);
        }
    }
    for (const Bundle& bundle : frame.bundles) {
        for (const GroupPoint& point : bundle.points)
            consider(bundle.lines.front(), point.x, point.centre);
    }
    return best;
}

} // namespace signalbox
