#include "ui/metrics/chart_board.h"

namespace signalbox {

ChartBoard::ChartBoard(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), charts_(workspace.settings().state().charts) {
    connect(&workspace.runs(), &RunSelection::changed, this, &ChartBoard::contentChanged);
    connect(&workspace.settings(), &Settings::changed, this, &ChartBoard::followSettings);
    connect(&workspace.energy(), &Energy::changed, this, [this] {
        if (charts_.xAxis == XAxis::Energy)
            emit contentChanged();
    });
}

void ChartBoard::followSettings() {
    const ChartSettings before = std::exchange(charts_, workspace_.settings().state().charts);
    if (before == charts_)
        return;
    // A range means nothing on another kind of axis.
    for (Zoom& zoom : zooms_) {
        if (before.xAxis != charts_.xAxis || (charts_.logX && zoom.x && zoom.x->low <= 0))
            zoom.x.reset();
        if (charts_.logY && zoom.y && zoom.y->low <= 0)
            zoom.y.reset();
    }
    zooms_.removeIf([](QHash<QString, Zoom>::iterator zoom) { return !zoom->active(); });
    emit crosshairMoved(std::nullopt);
    emit stateChanged();
    emit contentChanged();
}

ChartContent ChartBoard::contentFor(const QString& tag) const {
    constexpr std::array kUnits{AxisUnit::Step, AxisUnit::Duration, AxisUnit::Clock, AxisUnit::WattHours};
    ChartContent content{.lines = {},
                         .xUnit = kUnits[size_t(charts_.xAxis)],
                         .smoothing = charts_.smoothing,
                         .logX = charts_.logX && charts_.xAxis != XAxis::WallTime,
                         .logY = charts_.logY,
                         .ignoreOutliers = charts_.ignoreOutliers,
                         .showReplaced = charts_.showReplaced,
                         .highlighted = {}};
    const Theme& theme = Theme::current();
    const RunSelection& runs = workspace_.runs();
    const Energy& energy = workspace_.energy();
    QStringList withoutPower;
    for (const RunItem* item : runs.shown()) {
        SeriesPtr series = item->run->find(tag);
        if (!series)
            continue;
        const bool hasClock = !isMachineTag(tag) || isClockTime(series->first().wallTime);
        XColumnPtr column = charts_.xAxis == XAxis::WallTime && !hasClock ? noColumn() : nullptr;
        if (charts_.xAxis == XAxis::Energy) {
            const RunPowerPtr power = energy.of(item->run->key);
            column = power ? power->energyColumn(energy.scope()) : nullptr;
            const auto wasMeasured = [&](const SegmentPtr& segment) {
                return power->recorded(energy.scope()).overlaps(segment->wallTimes());
            };
            if (!column || std::ranges::none_of(series->segments, wasMeasured)) {
                withoutPower.append(item->fullLabel);
                continue;
            }
        }
        content.lines.push_back({item->run->key, item->fullLabel,
                                 theme.runColour(item->style.colour, item->style.customColour), std::move(series),
                                 std::isnan(item->run->startTime) || !hasClock ? 0 : item->run->startTime,
                                 std::move(column)});
        if (item->run->key == runs.highlighted())
            content.highlighted = item->run->key;
    }
    content.note = energy.describeLeftOut(withoutPower);
    return content;
}

const ChartLine* ChartBoard::leadingLine(const ChartContent& content) const {
    for (const QString& key : {workspace_.runs().highlighted(), workspace_.runs().selected()}) {
        if (const auto line = std::ranges::find(content.lines, key, &ChartLine::key); line != content.lines.end())
            return &*line;
    }
    // Runs that are written to at the same time count as equal, so that the title does not jump between them.
    constexpr double kSameTime = 60;
    const ChartLine* leading = nullptr;
    double latest = -kInfinity;
    for (const ChartLine& line : content.lines) {
        const double time = line.series->segments.back()->wallTimes().high;
        if (!leading || time > latest + kSameTime) {
            leading = &line;
            latest = time;
        }
    }
    return leading;
}

void ChartBoard::setZoom(const QString& tag, const Zoom& zoom) {
    if (zoomOf(tag) == zoom)
        return;
    if (zoom.active())
        zooms_.insert(tag, zoom);
    else
        zooms_.remove(tag);
    emit stateChanged();
}

void ChartBoard::resetZooms() {
    zooms_.clear();
    emit stateChanged();
}

bool ChartBoard::isPinned(const QString& tag) const {
    return workspace_.settings().state().pinnedTags.contains(tag);
}

void ChartBoard::togglePin(const QString& tag) {
    QStringList pinned = workspace_.settings().state().pinnedTags;
    if (!pinned.removeOne(tag))
        pinned.append(tag);
    workspace_.settings().set(&WorkspaceState::pinnedTags, pinned);
    emit stateChanged();
}

void ChartBoard::setCurrent(const std::optional<QString>& tag) {
    if (std::exchange(current_, tag) != current_)
        emit stateChanged();
}

void ChartBoard::toggleFullSize(const QString& tag) {
    current_ = tag;
    fullSize_ = fullSize_ ? std::nullopt : current_;
    emit stateChanged();
}

} // namespace signalbox
