#include "ui/charts/picking.h"

#include "ui/charts/readout.h"

#include <QLineF>

namespace signalbox {
namespace {

double distanceToSegment(QPointF position, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double squared = QPointF::dotProduct(way, way);
    const double along = squared > 0 ? std::clamp(QPointF::dotProduct(position - from, way) / squared, 0.0, 1.0) : 0;
    return QLineF(position, from + way * along).length();
}

} // namespace

QStringList runsUnder(const Frame& frame, QPointF position) {
    const double reach = 10 * frame.request.pixelRatio;
    double nearest = reach;
    std::vector<size_t> found;
    const auto keys = [&] {
        QStringList runs;
        for (const size_t line : found)
            runs.append(frame.content().lines[line].key);
        return runs;
    };
    // The ends are values, and the stretch between them is straight on the screen, whatever the scales.
    const auto consider = [&](const std::vector<size_t>& lines, QPointF from, QPointF to) {
        const Scale& y = frame.yOf(lines.front());
        if (!frame.x.canShow(from.x()) || !frame.x.canShow(to.x()) || !y.canShow(from.y()) || !y.canShow(to.y()))
            return;
        const auto placed = [&](QPointF point) { return QPointF(frame.x.position(point.x()), y.position(point.y())); };
        if (const double distance = distanceToSegment(position, placed(from), placed(to)); distance < nearest) {
            nearest = distance;
            found = lines;
        }
    };
    // The point that the readout marks comes first. That also finds lone points, spikes, old tails and further ranks.
    if (const auto aimed = pointUnder(frame, position))
        consider(aimed->bundle ? aimed->bundle->lines : std::vector{aimed->line}, {aimed->x, aimed->smoothed},
                 {aimed->x, aimed->point.value});
    if (!found.empty())
        return keys();
    for (size_t line = 0; line < frame.curves.size(); ++line) {
        if (!frame.plain[line])
            continue;
        const Interpolator curve(*frame.curves[line]);
        for (const double aside : {-reach / 2, 0.0, reach / 2}) {
            if (const Interval ends = curve.around(frame.x.value(position.x() + aside)); !ends.empty())
                consider({line}, {ends.low, curve.at(ends.low)}, {ends.high, curve.at(ends.high)});
        }
    }
    for (const Bundle& bundle : frame.bundles) {
        for (size_t i = 0; i < bundle.points.size(); ++i) {
            const GroupPoint& to = bundle.points[i];
            const GroupPoint& from = to.joined ? bundle.points[i - 1] : to;
            consider(bundle.lines, {from.x, from.centre}, {to.x, to.centre});
        }
    }
    return keys();
}

} // namespace signalbox
