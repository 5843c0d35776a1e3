#include "ui/metrics/chart_source.h"

#include "core/base/plain_text.h"
#include "core/series/tag_column.h"
#include "core/workspace/energy.h"
#include "ui/theme/numbers.h"

namespace signalbox {

QString ChartSource::labelOf(const RunGroups::Group& group) {
    return tr("%2 (n = %L1)", "a group and how many runs it has").arg(group.runs).arg(printable(group.label));
}

void ChartSource::setGroups(std::vector<RunGroups::Group> found) {
    const std::vector<int> numbers = sortGroups(found);
    std::vector<int> taken;
    for (Member& member : runs) {
        member.group = member.group < 0 ? -1 : numbers[size_t(member.group)];
        if (member.group < 0 || member.run->key == charts.baseline)
            taken.push_back(member.style.colour);
    }
    colourGroups(found, groups, taken);
    groups = std::move(found);
}

bool ChartSource::place(const Member& member, ChartLine& line) const {
    const bool hasClock = !isMachineTag(line.series->tag) || isClockTime(line.series->first().wallTime);
    line.startTime = std::isnan(member.run->startTime) || !hasClock ? 0 : member.run->startTime;
    if (charts.xAxis == XAxis::WallTime && !hasClock)
        line.column = noColumn();
    if (charts.xAxis == XAxis::Tag) {
        // The steps of a machine's readings are not those of the training.
        if (isMachineTag(line.series->tag) == isMachineTag(charts.xTag))
            line.xSeries = member.run->find(charts.xTag);
        return line.xSeries != nullptr;
    }
    if (charts.xAxis != XAxis::Energy)
        return true;
    line.column = member.power ? member.power->energyColumn(scope) : nullptr;
    return line.column && std::ranges::any_of(line.series->segments, [&](const SegmentPtr& segment) {
               return member.power->recorded(scope).overlaps(segment->wallTimes());
           });
}

ChartContent ChartSource::contentFor(const QString& tag, const Theme& theme) const {
    constexpr std::array kUnits{AxisUnit::Step, AxisUnit::Duration, AxisUnit::Clock, AxisUnit::WattHours,
                                AxisUnit::Number};
    const CardLayout card = charts.cards.value(tag);
    ChartContent content{.lines = {},
                         .xUnit = kUnits[size_t(charts.xAxis)],
                         .smoothing = charts.smoothing,
                         .logX = charts.logX && charts.xAxis != XAxis::WallTime,
                         .logY = charts.logY,
                         .ignoreOutliers = charts.ignoreOutliers,
                         .showReplaced = charts.showReplaced,
                         .highlighted = {},
                         .xTag = printable(charts.xTag),
                         .tags = {},
                         .centre = charts.grouping.centre,
                         .spread = charts.grouping.spread,
                         .baseline = charts.baseline,
                         .subtractBaseline = charts.subtractBaseline,
                         .xByHand = card.xFor == charts.xName() ? card.x : AxisRange(),
                         .yByHand = card.y,
                         .rightByHand = card.right};
    std::vector<int> drawn(groups.size());
    QStringList leftOut;
    for (const QString& name : QStringList{tag} + card.overlaid) {
        const auto hasIt = [&](const Member& member) { return member.run->find(name) != nullptr; };
        if (name != tag && std::ranges::none_of(runs, hasIt))
            continue; // It was overlaid for other runs, and no legend should promise it.
        bool hasBaseline = false;
        std::vector<int> members(groups.size());
        for (const Member& member : runs) {
            SeriesPtr series = member.run->find(name);
            if (!series)
                continue;
            ChartLine line{member.run->key, member.label,
                           theme.runColour(member.style.colour, member.style.customColour), std::move(series)};
            line.tag = content.tags.size();
            line.group = member.group;
            line.selected = member.selected;
            if (place(member, line)) {
                hasBaseline = hasBaseline || line.key == charts.baseline;
                if (const auto group = size_t(member.group); member.group >= 0)
                    drawn[group] = std::max(drawn[group], ++members[group]);
                content.lines.push_back(std::move(line));
            } else {
                leftOut.append(member.label);
            }
        }
        content.tags.push_back({printable(name), card.onRight.contains(name)});
        if (charts.subtractBaseline && !charts.baseline.isEmpty() && !hasBaseline)
            content.note = tr("The baseline has no %1, so these are not differences").arg(printable(name));
    }
    // A run without these tags does not count.
    for (size_t i = 0; i < groups.size(); ++i)
        content.groups.push_back(
            {printable(groups[i].label), labelOf({groups[i].label, drawn[i]}), theme.runColour(groups[i].colour)});
    leftOut.removeDuplicates();
    if (!leftOut.isEmpty())
        content.note = charts.xAxis == XAxis::Energy
                           ? Energy::describeLeftOut(leftOut, scope)
                           : tr("%Ln run(s) cannot be placed by %1", nullptr, int(leftOut.size())).arg(content.xTag);
    return content;
}

QString ChartSource::xTitle() const {
    return std::array{tr("Step"), tr("Time since the start"), tr("Wall time"), tr("Energy, %1").arg(titleOf(scope)),
                      printable(charts.xTag)}[size_t(charts.xAxis)];
}

QString ChartSource::caption() const {
    QStringList parts;
    if (!groups.empty()) {
        const std::array mean{tr("Mean ± standard deviation"), tr("Mean and range"), tr("Mean")};
        const std::array median{tr("Median ± standard deviation"), tr("Median and range"), tr("Median")};
        parts.append((charts.grouping.centre == Centre::Mean ? mean : median)[size_t(charts.grouping.spread)]);
    }
    if (charts.smoothing > 0)
        parts.append(tr("Smoothing: %1").arg(Numbers::exact(charts.smoothing)));
    return parts.join(u" · ");
}

QString ChartSource::yTitle(const ChartContent& content, bool onRight) {
    QStringList names;
    for (size_t tag = 0; tag < content.tags.size(); ++tag) {
        QString name = content.tags[tag].label;
        const auto isBaseline = [&](const ChartLine& line) { return line.tag == tag && line.key == content.baseline; };
        if (name.startsWith(u"power/"))
            name = tr("%1 (W)").arg(name);
        if (content.subtractBaseline && std::ranges::any_of(content.lines, isBaseline))
            name = tr("%1 − baseline").arg(name);
        if (content.tags[tag].onRight == onRight)
            names.append(name);
    }
    return names.join(u", ");
}

Figure ChartSource::figureOf(const QStringList& tags, const Theme& theme) const {
    Figure figure{{}, {}, xTitle(), caption(), Figure::kUsualSize, 1, &theme, themeFont(TextSize::Body)};
    for (const QString& tag : tags) {
        const ChartContent content = contentFor(tag, theme);
        figure.panels.push_back({content, {}, yTitle(content, false), yTitle(content, true)});
    }
    return figure;
}

PlaceColumn ChartSource::placeColumn() const {
    if (charts.xAxis != XAxis::Energy && charts.xAxis != XAxis::Tag)
        return {};
    QHash<QString, Member> members;
    for (const Member& member : runs)
        members.insert(member.run->key, member);
    return {charts.xAxis == XAxis::Energy ? keyOf(scope) + "_wh" : "x:" + charts.xTag,
            [source = *this, members](const Run& run, const SeriesPtr& series) -> XColumnPtr {
                ChartLine line{{}, {}, {}, series};
                if (!members.contains(run.key) || !source.place(members[run.key], line))
                    return nullptr;
                return line.xSeries ? tagColumn(line.xSeries, series) : line.column;
            }};
}

} // namespace signalbox
