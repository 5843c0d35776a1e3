#include "ui/metrics/axis_actions.h"

#include "core/base/plain_text.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

#include <array>
#include <cmath>

namespace signalbox {
namespace {

constexpr double kStepsPerDecade = AxisActions::kSliderSteps / 5.0;

} // namespace

AxisActions::AxisActions(Settings& settings, QObject* parent) : QObject(parent), settings_(settings) {
    auto* group = new QActionGroup(this);
    const auto addAxis = [&](const char* name, Qt::Key key, XAxis axis) {
        QAction* action = makeAction(group, name, nameOf(axis), Qt::CTRL | key, [this, axis] {
            settings_.edit([axis](WorkspaceState& state) { state.charts.xAxis = axis; });
        });
        action->setCheckable(true);
        xAxes.append(action);
    };
    addAxis("xStep", Qt::Key_1, XAxis::Step);
    addAxis("xRelative", Qt::Key_2, XAxis::Relative);
    addAxis("xWallTime", Qt::Key_3, XAxis::WallTime);
    addAxis("xEnergy", Qt::Key_4, XAxis::Energy);
    xAxes.append(makeAction(group, "xTag", nameOf(XAxis::Tag), Qt::CTRL | Qt::Key_5, [this] {
        refresh();
        emit tagWanted();
    }));
    xAxes.last()->setCheckable(true);
    logX = toggle("logX", tr("Logarithmic &x axis"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &ChartSettings::logX);
    logY = toggle("logY", tr("Logarithmic &y axis"), Qt::CTRL | Qt::Key_L, &ChartSettings::logY);
    ignoreOutliers =
        toggle("ignoreOutliers", tr("Ignore &outliers"), Qt::CTRL | Qt::Key_T, &ChartSettings::ignoreOutliers);
    showReplaced = toggle("showReplaced", tr("Show points that a &restart replaced"), {}, &ChartSettings::showReplaced);

    const auto nudge = [this](int by) { setSmoothing(weightAt(positionOf(settings_.state().charts.smoothing) + by)); };
    smoothMore =
        makeAction(this, "smoothMore", tr("Smooth &more"), Qt::CTRL | Qt::Key_BracketRight, [nudge] { nudge(4); });
    smoothLess =
        makeAction(this, "smoothLess", tr("Smooth &less"), Qt::CTRL | Qt::Key_BracketLeft, [nudge] { nudge(-4); });

    connect(&settings, &Settings::changed, this, &AxisActions::refresh);
    refresh();
}

QString AxisActions::nameOf(XAxis axis) {
    return std::array{tr("Step"), tr("Relative time"), tr("Wall time"), tr("Energy"), tr("A tag…")}[size_t(axis)];
}

QString AxisActions::describeX(const ChartSettings& charts, Scope scope) {
    const QString name = charts.xAxis == XAxis::Energy ? tr("Energy (%1)").arg(titleOf(scope))
                         : charts.xAxis == XAxis::Tag  ? printable(charts.xTag)
                                                       : nameOf(charts.xAxis);
    return (charts.logX && charts.xAxis != XAxis::WallTime ? tr("X: %1, log") : tr("X: %1")).arg(name);
}

QAction* AxisActions::toggle(const char* name, const QString& text, const QKeySequence& shortcut,
                             bool ChartSettings::*flag) {
    QAction* action = makeAction(this, name, text, shortcut, [this, flag] {
        settings_.edit([flag](WorkspaceState& state) { state.charts.*flag = !(state.charts.*flag); });
    });
    action->setCheckable(true);
    toggles_.emplace_back(action, flag);
    return action;
}

void AxisActions::refresh() {
    const ChartSettings& charts = settings_.state().charts;
    xAxes[qsizetype(charts.xAxis)]->setChecked(true);
    for (const auto& [action, flag] : toggles_)
        action->setChecked(charts.*flag);
    logX->setEnabled(charts.xAxis != XAxis::WallTime);
}

void AxisActions::setSmoothing(double weight) {
    settings_.edit([weight](WorkspaceState& state) {
        state.charts.smoothing = std::clamp(weight, 0.0, ChartSettings::kMaxSmoothing);
    });
}

double AxisActions::weightAt(int position) {
    // Two digits of 1 - weight, so that the weight shown is the weight used.
    const double decades = std::clamp(position, 0, kSliderSteps) / kStepsPerDecade;
    const double scale = std::pow(10, std::ceil(decades) + 1);
    return (scale - std::round(std::pow(10, -decades) * scale)) / scale;
}

int AxisActions::positionOf(double weight) {
    return int(std::lround(-std::log10(1 - weight) * kStepsPerDecade));
}

} // namespace signalbox
