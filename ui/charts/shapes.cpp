#include "ui/charts/shapes.h"

#include "ui/charts/marks.h"

#include <QPainterPath>

namespace signalbox {
namespace {

/// Lines in print are finer than on a screen.
constexpr double kPrintedWidth = 0.75;

QPointF pointOn(const Frame& frame, const Scale& y, double position, double value) {
    constexpr double kFar = 1e12;
    const double height = y.canShow(value) ? std::clamp(y.position(value), -kFar, kFar) : 0;
    return QPointF(std::clamp(position, -kFar, kFar), y.length() - height) / frame.request.pixelRatio;
}

/// The part of the line from one point to the other that lies in the box, as fractions of it.
Interval partWithin(QPointF from, QPointF to, const QRectF& box) {
    const auto along = [](double start, double end, double low, double high) {
        if (start == end)
            return start >= low && start <= high ? Interval{0, 1} : Interval();
        const auto [first, last] = std::minmax({(low - start) / (end - start), (high - start) / (end - start)});
        return Interval{first, last}.within({0, 1});
    };
    return along(from.x(), to.x(), box.left(), box.right()).within(along(from.y(), to.y(), box.top(), box.bottom()));
}

void addWithin(QPainterPath& path, const QPolygonF& line, const QRectF& box) {
    bool continues = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const Interval part = partWithin(line[i - 1], line[i], box);
        const QPointF way = line[i] - line[i - 1];
        if (!part.empty() && (!continues || part.low > 0))
            path.moveTo(line[i - 1] + way * part.low);
        if (!part.empty())
            path.lineTo(line[i - 1] + way * part.high);
        continues = !part.empty() && part.high == 1;
    }
}

/// Cuts a closed shape along each side of the box in turn.
QPolygonF shapeWithin(QPolygonF shape, const QRectF& box) {
    for (int side = 0; side < 4; ++side) {
        const auto depth = [&](QPointF p) {
            return std::array{p.x() - box.left(), box.right() - p.x(), p.y() - box.top(),
                              box.bottom() - p.y()}[size_t(side)];
        };
        QPolygonF kept;
        for (qsizetype i = 0; i < shape.size(); ++i) {
            const QPointF from = shape[i];
            const QPointF to = shape[(i + 1) % shape.size()];
            if (depth(from) >= 0)
                kept.append(from);
            if ((depth(from) >= 0) != (depth(to) >= 0))
                kept.append(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
        }
        shape = kept;
    }
    return shape;
}

void paintBand(QPainter& painter, const Frame& frame, const Bundle& bundle, const QRectF& area) {
    const Scale& y = frame.yOf(bundle.lines.front());
    painter.setPen(Qt::NoPen);
    painter.setBrush(frame.bandColourOf(bundle));
    QPolygonF shape;
    for (size_t i = 0; i < bundle.points.size(); ++i) {
        const GroupPoint& point = bundle.points[i];
        shape.append(pointOn(frame, y, frame.x.position(point.x), point.band.high));
        shape.prepend(pointOn(frame, y, frame.x.position(point.x), point.band.low));
        if (i + 1 == bundle.points.size() || !bundle.points[i + 1].joined)
            painter.drawPolygon(shapeWithin(std::exchange(shape, {}), area));
    }
}

void paintLine(QPainter& painter, const QPolygonF& line, const Pen& pen, double ratio, const QRectF& area) {
    QPen ink(pen.colour, pen.width / ratio * kPrintedWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QRectF bounds = line.boundingRect();
    if (const double radius = pen.dotRadius / ratio * kPrintedWidth; bounds.width() + bounds.height() < 0.5) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.colour);
        if (area.contains(line.front()))
            painter.drawEllipse(line.front(), radius, radius);
        return;
    }
    QPainterPath path;
    addWithin(path, line, area);
    if (const double dash = pen.dash / ratio; dash > 0) {
        ink.setCapStyle(Qt::FlatCap);
        if (path.length() < 2 * (area.width() + area.height())) {
            ink.setDashPattern({dash / ink.widthF(), std::min(dash, 5.0) / ink.widthF()});
        } else { // Dashes along a jagged line would blur into a solid one.
            path.clear();
            for (int i = 0; 2 * dash * i < area.right(); ++i)
                addWithin(path, line, QRectF(2 * dash * i, area.top(), dash, area.height()) & area);
        }
    }
    painter.setPen(ink);
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(path);
}

void paintTrace(QPainter& painter, const Frame& frame, const Trace& trace, const QRectF& area) {
    const std::vector<Span>& spans = trace.outline.spans;
    QPolygonF line;
    const auto add = [&](double position, double value) {
        if (const QPointF point = pointOn(frame, frame.yOf(trace.line), position, value); !line.endsWith(point))
            line.append(point);
    };
    for (size_t i = 0; i < spans.size(); ++i) {
        const Span& span = spans[i];
        add(span.left, span.first);
        if (span.values.low < std::min(span.first, span.last))
            add((span.left + span.right) / 2, span.values.low);
        if (span.values.high > std::max(span.first, span.last))
            add((span.left + span.right) / 2, span.values.high);
        add(span.right, span.last);
        if (i + 1 == spans.size() || !spans[i + 1].joined)
            paintLine(painter, std::exchange(line, {}), trace.pen, frame.request.pixelRatio, area);
    }
}

} // namespace

void paintShapes(QPainter& painter, const Frame& frame) {
    const QRectF area = QRectF({}, frame.request.size).adjusted(-0.1, -0.1, 0.1, 0.1);
    for (const Bundle& bundle : frame.bundles) {
        if (frame.bandColourOf(bundle).isValid())
            paintBand(painter, frame, bundle, area);
    }
    for (const Trace& trace : frame.traces)
        paintTrace(painter, frame, trace, area);
    MarkPainter marks(frame, painter);
    for (size_t i = 0; frame.content().ignoreOutliers && i < frame.traces.size(); ++i)
        marks.paintClipped(frame.traces[i].outline, frame.traces[i].line);
    marks.paintMarks();
}

void paintSample(QPainter& painter, QPointF start, const QColor& colour, int dash) {
    constexpr double kWidth = 2;
    QPen pen(colour, kWidth, Qt::SolidLine, Qt::FlatCap);
    if (dash > 0)
        pen.setDashPattern({dash / kWidth, std::min(dash, 3) / kWidth});
    painter.setPen(pen);
    painter.drawLine(start, start + QPointF(kSampleLength, 0));
}

} // namespace signalbox
