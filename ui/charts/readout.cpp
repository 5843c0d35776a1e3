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

} // namespace

std::vector<ReadoutRow> readoutAt(const Frame& frame, double x) {
    std::vector<ReadoutRow> rows;
    if (!frame.x.canShow(x))
        return rows;
    const Interval reach = around(frame, frame.x.position(x), 4);
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        for (const Branch& branch : frame.curves[line]->branches()) {
            if (const auto at = nearestPoint(*frame.curves[line], branch, x, reach))
                rows.push_back(rowAt(frame, line, branch, *at));
        }
    }
    return rows;
}

std::optional<ReadoutRow> pointUnder(const Frame& frame, QPointF position) {
    const double x = frame.x.value(position.x());
    const auto heightOf = [&](double value) {
        return frame.y.canShow(value) ? std::clamp(frame.y.position(value), 0.0, frame.y.length()) : kNaN;
    };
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
    const auto verticalTo = [&](double value) {
        const double height = heightOf(value);
        return std::isnan(height) ? frame.y.length() : height - position.y();
    };
    // With very many lines the search for spikes would make the pointer lag, and none could be told apart anyway.
    const bool findSpikes = frame.curves.size() <= 200;
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        const Curve& curve = *frame.curves[line];
        for (const Branch& branch : curve.branches()) {
            const auto nearest = nearestPoint(curve, branch, x, frame.x.range());
            if (!nearest)
                continue;
            const ReadoutRow row = rowAt(frame, line, branch, *nearest);
            consider(row, verticalTo(row.smoothed));
            consider(row, verticalTo(row.point.value));
            if (!findSpikes)
                continue;
            for (const PointIndex& at : outstandingPoints(curve, branch, around(frame, position.x(), 3))) {
                // The pointer is on a spike anywhere along its stem, and on a NaN at any height.
                const ReadoutRow tip = rowAt(frame, line, branch, at);
                const double toTip = verticalTo(tip.point.value);
                const bool onStem = toTip * verticalTo(row.smoothed) <= 0;
                if (const double near = 8 * frame.request.pixelRatio;
                    onStem || !std::isfinite(tip.point.value) || std::abs(toTip) < near)
                    consider(tip, std::min(std::abs(toTip), near));
            }
        }
    }
    return best;
}

} // namespace signalbox
