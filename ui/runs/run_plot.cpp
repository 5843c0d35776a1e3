#include "ui/runs/run_plot.h"

#include "core/workspace/workspace.h"
#include "ui/runs/run_table_model.h"
#include "ui/widgets/text_line.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace signalbox {
namespace {

double distanceToLine(QPointF pixel, const QPolygonF& points) {
    double nearest = QLineF(pixel, points.first()).length();
    for (qsizetype i = 1; i < points.size(); ++i) {
        const QPointF along = points[i] - points[i - 1];
        const double part = QPointF::dotProduct(pixel - points[i - 1], along) / QPointF::dotProduct(along, along);
        nearest = std::min(nearest, QLineF(pixel, points[i - 1] + std::clamp(part, 0.0, 1.0) * along).length());
    }
    return nearest;
}

} // namespace

RunPlot::RunPlot(Workspace& workspace, RunPlotKind kind, QWidget* parent)
    : QWidget(parent), workspace_(workspace), kind_(kind), remark_(new TextLine(TextSize::Small)),
      drawing_(workspace.pool(), [this](RunPlotScene scene) {
          scene_ = std::move(scene);
          remark_->set(scene_.shapes.empty() ? QString() : scene_.remark, &Theme::muted);
          update();
      }) {
    setObjectName(kind == RunPlotKind::Scatter ? "scatterPlot" : "parallelPlot");
    setAccessibleName(kind == RunPlotKind::Scatter ? tr("Scatter plot") : tr("Parallel coordinates"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumHeight(150);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 0, 16, 0);
    column->addStretch();
    column->addWidget(remark_);
    connect(&workspace.comparison(), &Comparison::tableChanged, this, &RunPlot::redraw);
    connect(&workspace.runs(), &RunSelection::changed, this, qOverload<>(&QWidget::update));
}

std::optional<RunField> RunPlot::xOf(const Comparison& comparison) {
    const std::vector<RunField>& differing = comparison.table()->differing;
    return comparison.layout().plotX || differing.empty() ? comparison.layout().plotX : differing.front();
}

std::optional<RunField> RunPlot::metricOf(const Comparison& comparison) {
    const std::vector<RunField>& metrics = comparison.table()->metrics;
    return comparison.layout().plotY || metrics.empty() ? comparison.layout().plotY : metrics.front();
}

void RunPlot::redraw() {
    if (!isVisible())
        return;
    const Comparison& comparison = workspace_.comparison();
    RunPlotScene::Request request{kind_,
                                  comparison.table(),
                                  {},
                                  size() - QSize(0, remark_->sizeHint().height()),
                                  devicePixelRatioF(),
                                  &Theme::current(),
                                  themeFont(TextSize::Small)};
    if (const std::optional<RunField> metric = metricOf(comparison)) {
        if (kind_ == RunPlotKind::Parallel)
            request.fields = request.table->differing;
        else if (const std::optional<RunField> x = xOf(comparison))
            request.fields = {*x};
        request.fields.push_back(*metric);
    }
    drawing_.request([request](const CancelToken&) { return RunPlotScene::draw(request); });
}

bool RunPlot::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) {
        redraw();
    } else if (event->type() == QEvent::Hide) {
        drawing_.abandon();
        scene_ = {};
    } else if (event->type() == QEvent::Leave) {
        hovered_.clear();
        update();
    }
    return QWidget::event(event);
}

void RunPlot::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene_.shapes.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, scene_.remark);
        return;
    }
    painter.drawImage(0, 0, scene_.image);
    const QStringList list = workspace_.runs().chosen();
    const QSet<QString> chosen(list.begin(), list.end());
    // Wide lines are slow, and hundreds of them mark nothing.
    constexpr qsizetype kMostWide = 40;
    constexpr int kMostMarked = 300;
    const QRegion besideLabels = QRegion(rect()) - scene_.labels;
    int marked = 0;
    for (auto shape = scene_.shapes.rbegin(); shape != scene_.shapes.rend() && marked < kMostMarked; ++shape) {
        if (!chosen.contains(shape->row->run->key) && shape->row->run->key != hovered_)
            continue;
        ++marked;
        painter.setBrush(shape->colour);
        painter.setPen(QPen(theme.text, chosen.size() > kMostWide ? 0 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (kind_ == RunPlotKind::Parallel) {
            painter.setClipRegion(besideLabels);
            painter.drawPolyline(shape->points);
            painter.setClipping(false);
        }
        const double radius = kind_ == RunPlotKind::Scatter ? 6 : 3.5;
        for (const QPointF& point : chosen.size() > kMostWide ? QList{shape->points.last()} : shape->points)
            painter.drawEllipse(point, radius, radius);
    }
    painter.setPen(theme.accent);
    painter.setBrush(box_ ? QBrush(faded(theme.accent, 0.12)) : QBrush());
    if (box_)
        painter.drawRect(*box_);
    else if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRoundedRect(QRectF(rect()).adjusted(2.5, 2.5, -2.5, -0.5), 6, 6);
}

const RunPlotScene::Shape* RunPlot::shapeAt(QPointF pixel) const {
    const RunPlotScene::Shape* nearest = nullptr;
    double least = 10;
    for (const RunPlotScene::Shape& shape : scene_.shapes) {
        if (const double distance = distanceToLine(pixel, shape.points); distance <= least) {
            least = distance;
            nearest = &shape;
        }
    }
    return nearest;
}

QString RunPlot::describe(const RunPlotScene::Shape& shape) const {
    QStringList lines{shape.row->label};
    for (const RunField& field : scene_.fields)
        lines.append(field.title() + ": " + RunTableModel::textOf(field, *shape.row).left(80));
    return lines.join(u'\n');
}

void RunPlot::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        pressed_ = event->position();
}

void RunPlot::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ && (box_ || (event->position() - *pressed_).manhattanLength() > 6))
        box_ = QRectF(*pressed_, event->position()).normalized();
    const RunPlotScene::Shape* shape = box_ ? nullptr : shapeAt(event->position());
    hovered_ = shape ? shape->row->run->key : QString();
    QToolTip::showText(event->globalPosition().toPoint(), shape ? plainToolTip(describe(*shape)) : QString(), this);
    update();
}

void RunPlot::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressed_, std::nullopt))
        return;
    QStringList keys = event->modifiers().testFlag(Qt::ControlModifier) ? workspace_.runs().chosen() : QStringList();
    if (const std::optional<QRectF> box = std::exchange(box_, std::nullopt)) {
        const QRectF reach = box->adjusted(-4, 0, 4, 0);
        for (const RunPlotScene::Shape& shape : scene_.shapes) {
            if (std::ranges::any_of(shape.points, [&](QPointF point) { return reach.contains(point); }))
                keys.append(shape.row->run->key);
        }
        keys.removeDuplicates();
    } else if (const RunPlotScene::Shape* shape = shapeAt(event->position());
               shape && !keys.removeOne(shape->row->run->key)) {
        keys.append(shape->row->run->key);
    }
    workspace_.runs().choose(keys, keys.value(keys.size() - 1));
    update();
}

void RunPlot::keyPressEvent(QKeyEvent* event) {
    const int step = event->key() == Qt::Key_Up || event->key() == Qt::Key_Left      ? 1
                     : event->key() == Qt::Key_Down || event->key() == Qt::Key_Right ? -1
                                                                                     : 0;
    if (step == 0 || scene_.shapes.empty())
        return QWidget::keyPressEvent(event);
    const auto isSelected = [this](const auto& shape) { return shape.row->run->key == workspace_.runs().selected(); };
    const ptrdiff_t place = std::ranges::find_if(scene_.shapes, isSelected) - scene_.shapes.begin();
    const auto& next = scene_.shapes[size_t(std::clamp<ptrdiff_t>(place + step, 0, std::ssize(scene_.shapes) - 1))];
    setAccessibleDescription(describe(next));
    QToolTip::showText(mapToGlobal(next.points.last().toPoint()), plainToolTip(describe(next)), this);
    workspace_.runs().select(next.row->run->key);
}

} // namespace signalbox
