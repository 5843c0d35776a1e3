#include "ui/runs/plot_scene.h"

#include "core/base/sentences.h"
#include "ui/runs/plot_axis.h"

#include <QPainter>

#include <map>

namespace signalbox {
namespace {

using PlottedRows = std::vector<const RunRow*>;

constexpr double kPlotMargin = 16;

/// Draws text whose box has the given corner or edge at `at`.
QRectF drawLabel(QPainter& painter, QPointF at, Qt::Alignment alignment, const QString& text, double width,
                 const QColor& background = Qt::transparent) {
    const QFontMetricsF metrics(painter.font());
    const QString fitted = metrics.elidedText(text, Qt::ElideMiddle, width);
    QRectF box(0, 0, metrics.horizontalAdvance(fitted) + 4, metrics.height());
    box.moveCenter(at);
    box.translate(alignment.testFlag(Qt::AlignLeft)    ? box.width() / 2
                  : alignment.testFlag(Qt::AlignRight) ? -box.width() / 2
                                                       : 0,
                  0);
    painter.fillRect(box, background);
    painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, fitted);
    return box;
}

double opacityAmong(size_t runs) {
    return std::clamp(6 / std::sqrt(double(runs)), 0.2, 0.9);
}

void drawScatter(QPainter& painter, const QRectF& room, const PlottedRows& rows, const Theme& theme,
                 RunPlotScene& scene) {
    const QFontMetricsF metrics(painter.font());
    const FieldAxis x = FieldAxis::of(scene.fields[0], rows, std::max(2, int(room.width() / 140)), false);
    const FieldAxis y = FieldAxis::of(scene.fields[1], rows, std::max(2, int(room.height() / 56)), false);
    double labels = 24;
    for (const Tick& tick : y.ticks)
        labels = std::clamp(metrics.horizontalAdvance(tick.label) + 4, labels, 120.0);
    const QRectF area = room.adjusted(labels + 20, metrics.height() + 12, -24, -2 * metrics.height() - 10);
    const auto pixel = [&](double across, double up) {
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height());
    };
    for (const Tick& tick : y.ticks) {
        painter.fillRect(QRectF(area.left() - 12, std::round(pixel(0, tick.value).y()), area.width() + 24, 1),
                         theme.divider);
        drawLabel(painter, pixel(0, tick.value) - QPointF(18, 0), Qt::AlignRight, tick.label, labels);
    }
    for (const Tick& tick : x.ticks)
        drawLabel(painter, pixel(tick.value, 0) + QPointF(0, 8 + metrics.height() / 2), Qt::AlignHCenter, tick.label,
                  area.width() / double(x.ticks.size()) - 8);
    painter.setPen(theme.text);
    drawLabel(painter, room.topLeft() + QPointF(0, metrics.height() / 2), Qt::AlignLeft, y.title, room.width());
    drawLabel(painter, {area.center().x(), room.bottom() - metrics.height() / 2}, Qt::AlignHCenter, x.title,
              area.width());
    const double radius = rows.size() > 500 ? 3 : 5;
    painter.setPen(Qt::NoPen);
    for (size_t i = 0; i < rows.size(); ++i) {
        if (std::isnan(x.places[i]) || std::isnan(y.places[i]))
            continue;
        const QColor colour = theme.runColour(rows[i]->colour, rows[i]->customColour);
        scene.shapes.push_back({rows[i], QPolygonF({pixel(x.places[i], y.places[i])}), colour});
        painter.setBrush(faded(colour, std::max(opacityAmong(rows.size()), 0.5)));
        painter.drawEllipse(scene.shapes.back().points[0], radius, radius);
    }
}

/// For each place on the metric's axis, from the theme's second colour for the worst to its first for the best.
/// By value, one diverged run would leave all the others alike.
std::map<double, QColor> coloursByRank(const FieldAxis& metric, bool lowIsBest, const Theme& theme) {
    std::map<double, QColor> colours;
    for (const double place : metric.places)
        colours.try_emplace(place);
    const auto last = float(std::max<size_t>(colours.size(), 2) - 1);
    for (size_t rank = 0; auto& [place, colour] : colours) {
        const size_t better = lowIsBest ? rank : colours.size() - 1 - rank;
        colour = mixed(theme.runs[0], theme.runs[1], float(better) / last);
        ++rank;
    }
    return colours;
}

void drawParallel(QPainter& painter, const QRectF& room, const PlottedRows& rows, const Theme& theme,
                  RunPlotScene& scene) {
    const QFontMetricsF metrics(painter.font());
    const double spacing = room.width() / double(scene.fields.size());
    const QRectF area = room.adjusted(0, metrics.height() * 1.5 + 8, 0, -metrics.height() / 2);
    const double inset = std::min(spacing / 2, 80.0);
    const auto pixel = [&](size_t axis, double up) {
        return QPointF(std::round(area.left() + inset +
                                  (area.width() - 2 * inset) * double(axis) / double(scene.fields.size() - 1)),
                       area.bottom() - up * area.height());
    };
    std::vector<FieldAxis> axes;
    axes.reserve(scene.fields.size());
    for (const RunField& field : scene.fields)
        axes.push_back(FieldAxis::of(field, rows, std::max(2, int(area.height() / 48)), true));
    const std::map<double, QColor> colours = coloursByRank(axes.back(), scene.fields.back().lowerIsBetter(), theme);
    for (size_t i = 0; i < rows.size(); ++i) {
        RunPlotScene::Shape shape{rows[i], {}, colours.at(axes.back().places[i])};
        for (size_t axis = 0; axis < axes.size(); ++axis)
            shape.points.append(pixel(axis, axes[axis].places[i]));
        // Qt draws lines of one device pixel many times faster than any other.
        painter.setPen(QPen(faded(shape.colour, opacityAmong(rows.size())), rows.size() > 200 ? 0 : 1.5));
        painter.drawPolyline(shape.points);
        scene.shapes.push_back(std::move(shape));
    }
    QLinearGradient legend(area.bottomLeft(), area.topLeft());
    QGradientStops stops;
    for (const auto& [place, colour] : colours)
        stops.emplace_back(std::clamp(place, 0.0, 1.0), colour);
    legend.setStops(stops);
    for (size_t axis = 0; axis < axes.size(); ++axis) {
        const bool isMetric = axis + 1 == axes.size();
        painter.fillRect(QRectF(pixel(axis, 1), QSizeF(isMetric ? 5 : 1, area.height())),
                         isMetric ? QBrush(legend) : QBrush(theme.edge));
        painter.setPen(theme.text);
        const double titleWidth = axis == 0 || isMetric ? std::min(spacing - 8, 2 * inset + kPlotMargin) : spacing - 8;
        drawLabel(painter, {pixel(axis, 1).x(), room.top() + metrics.height() / 2}, Qt::AlignHCenter, axes[axis].title,
                  titleWidth);
        painter.setPen(theme.muted);
        for (const Tick& tick : axes[axis].ticks)
            scene.labels += drawLabel(painter, pixel(axis, tick.value) + QPointF(isMetric ? 8 : -4, 0),
                                      isMetric ? Qt::AlignLeft : Qt::AlignRight, tick.label,
                                      axis == 0 || isMetric ? inset + 4 : spacing - 16, faded(theme.card, 0.8))
                                .toRect();
    }
}

} // namespace

RunPlotScene RunPlotScene::draw(const Request& request) {
    RunPlotScene scene{request.table, request.fields, {}, {}, {}, {}};
    if (scene.fields.size() < 2) {
        scene.remark = scene.fields.empty() ? tr("Choose a metric.") : tr("These runs differ in no hyperparameter.");
        return scene;
    }
    const RunField metric = scene.fields.back();
    std::vector<std::pair<double, const RunRow*>> scored;
    size_t shown = 0;
    for (const RunRow& row : request.table->rows) {
        shown += size_t(!row.hidden);
        if (const double value = numberIn(metric.of(row)); !row.hidden && std::isfinite(value))
            scored.emplace_back(metric.lowerIsBetter() ? -value : value, &row);
    }
    std::ranges::sort(scored);
    PlottedRows rows;
    rows.reserve(scored.size());
    for (const auto& [score, row] : scored)
        rows.push_back(row);

    constexpr int kAxisWidth = 100;
    const size_t fitting = size_t(std::max(2, request.size.width() / kAxisWidth));
    const int axesLeftOut = int(scene.fields.size() - std::min(fitting, scene.fields.size()));
    scene.fields.erase(scene.fields.end() - 1 - axesLeftOut, scene.fields.end() - 1);

    scene.image = QImage(request.size * request.pixelRatio, QImage::Format_RGB32);
    scene.image.setDevicePixelRatio(request.pixelRatio);
    scene.image.fill(request.theme->card);
    QPainter painter(&scene.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(request.font);
    painter.setPen(request.theme->muted);
    const QRectF room = QRectF({}, QSizeF(request.size)).adjusted(kPlotMargin, 10, -kPlotMargin, -4);
    (request.kind == RunPlotKind::Scatter ? drawScatter : drawParallel)(painter, room, rows, *request.theme, scene);
    painter.end();

    QStringList remarks;
    if (const int missing = int(shown - scene.shapes.size()); missing > 0)
        remarks.append(tr("%Ln run(s) without these values are left out.", nullptr, missing));
    if (axesLeftOut > 0)
        remarks.append(
            tr("There is no room for %Ln more hyperparameter(s). Hide columns to make room.", nullptr, axesLeftOut));
    scene.remark = scene.shapes.empty() ? tr("No shown run has these values.") : paragraphOf(remarks);
    return scene;
}

} // namespace signalbox
