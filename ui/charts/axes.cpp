#include "ui/charts/axes.h"

#include <QCategoryAxis>
#include <QChart>
#include <QFontMetrics>
#include <QGraphicsLayout>
#include <QGraphicsScene>

namespace signalbox {
namespace {

void setTicks(QCategoryAxis& axis, const std::vector<Tick>& ticks, const Scale& scale) {
    QStringList labels;
    std::vector<double> places;
    for (const Tick& tick : ticks) {
        // Qt Charts reads labels as HTML and needs them to differ, which times of day need not.
        QString label = tick.label.toHtmlEscaped().replace(u' ', QChar::Nbsp);
        while (labels.contains(label))
            label += QChar(0x200b);
        labels.append(label);
        places.push_back(std::clamp(scale.position(tick.value) / scale.length(), 0.0, 1.0));
    }
    const QStringList old = axis.categoriesLabels();
    if (old == labels &&
        std::ranges::equal(old, places, {}, [&](const QString& label) { return axis.endValue(label); }))
        return;
    for (const QString& label : old)
        axis.remove(label);
    axis.setStartValue(-1);
    for (qsizetype i = 0; i < labels.size(); ++i)
        axis.append(labels[i], places[size_t(i)]);
}

} // namespace

Axes::Axes(QGraphicsScene& scene) : chart_(new QChart), x_(new QCategoryAxis), y_(new QCategoryAxis) {
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (QCategoryAxis* axis : {x_, y_}) {
        axis->setRange(0, 1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLabelsFont(themeFont(TextSize::Small));
        axis->setTruncateLabels(false);
        axis->setLineVisible(false);
        axis->setGridLineVisible(false); // It would also rule the top, where there may be no tick.
    }
    chart_->addAxis(x_, Qt::AlignBottom);
    chart_->addAxis(y_, Qt::AlignLeft);
    scene.addItem(chart_);
}

void Axes::restyle(const Theme& theme) {
    if (std::exchange(theme_, &theme) == &theme)
        return;
    x_->setLabelsColor(theme.muted);
    y_->setLabelsColor(theme.muted);
}

void Axes::show(const Frame* frame, const QRect& room, int leastLabelWidth) {
    restyle(Theme::current());
    const Frame none;
    const Frame& shown = frame ? *frame : none;
    setTicks(*x_, shown.xTicks, shown.x);
    setTicks(*y_, shown.yTicks, shown.y);

    const QFontMetrics metrics(y_->labelsFont());
    labelWidth_ = 48;
    for (const Tick& tick : shown.yTicks)
        labelWidth_ = std::max(labelWidth_, (metrics.horizontalAdvance(tick.label) + 16 + 7) / 8 * 8);
    int rightWidth = 20;
    for (const Tick& tick : shown.rightTicks)
        rightWidth = std::max({rightWidth, 48, (metrics.horizontalAdvance(tick.label) + 16 + 7) / 8 * 8});
    plotArea_ = room.adjusted(std::max(labelWidth_, leastLabelWidth), metrics.height() / 2 + 1, -rightWidth,
                              -metrics.height() - 14);
    if (plotArea_.width() < 16 || plotArea_.height() < 16)
        plotArea_ = {};

    // Qt Charts makes room for its labels, so its plot area would move with every change of them. It lays itself
    // out on a larger page, and is then shifted and sized until that area is ours.
    for (int attempt = 0; attempt < 3; ++attempt) {
        chart_->layout()->activate();
        const QRectF actual = chart_->plotArea();
        if (actual.size() == QSizeF(plotArea_.size()))
            break;
        chart_->resize(actual.isValid() ? chart_->size() + plotArea_.size() - actual.size() : QSizeF(room.size()) * 2);
    }
    chart_->setPos(plotArea_.topLeft() - chart_->plotArea().topLeft());
}

} // namespace signalbox
