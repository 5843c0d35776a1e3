#include "ui/charts/frame_curves.h"

#include "core/series/tag_column.h"

#include <QHash>

#include <map>

namespace signalbox {
namespace {

XColumnPtr columnFor(const ChartLine& line, AxisUnit unit) {
    if (line.column)
        return line.column;
    if (line.xSeries)
        return tagColumn(line.xSeries, line.series);
    return unit == AxisUnit::Step ? stepColumn() : timeColumn(unit == AxisUnit::Duration ? line.startTime : 0);
}

} // namespace

void makeCurves(Frame& frame, const Frame* earlier, WorkerPool& pool, const CancelToken& cancel) {
    const ChartContent& content = frame.content();
    if (earlier && earlier->request.content == frame.request.content) {
        frame.curves = earlier->curves;
        frame.xExtent = earlier->xExtent;
        return;
    }
    QHash<std::pair<QString, size_t>, size_t> known;
    for (size_t i = 0; earlier && i < earlier->curves.size(); ++i)
        known.insert({earlier->content().lines[i].key, earlier->content().lines[i].tag}, i);
    const bool sameManner = earlier && earlier->content().smoothing == content.smoothing &&
                            earlier->content().showReplaced == content.showReplaced;
    frame.curves.resize(content.lines.size());
    std::vector<Interval> extents(content.lines.size());
    pool.forEach(content.lines.size(), [&](size_t index) {
        if (cancel.cancelled())
            return;
        const ChartLine& line = content.lines[index];
        const auto found = known.constFind({line.key, line.tag});
        const CurvePtr old = found == known.cend() ? nullptr : earlier->curves[*found];
        // A tag's column takes a pass over the tag.
        const bool keeps = old && sameManner && line.xSeries && &old->series() == line.series.get() &&
                           earlier->content().lines[*found].xSeries == line.xSeries;
        frame.curves[index] = keeps ? old
                                    : std::make_shared<const Curve>(line.series, columnFor(line, content.xUnit),
                                                                    content.smoothing, content.showReplaced, old.get());
        extents[index] = frame.curves[index]->xExtent(content.logX);
    });
    for (const Interval& extent : extents)
        frame.xExtent.include(extent);
}

void makeBundles(Frame& frame, WorkerPool& pool, const CancelToken& cancel) {
    const ChartContent& content = frame.content();
    frame.baselines.resize(content.tags.size());
    for (size_t line = 0; line < content.lines.size(); ++line) {
        if (content.isBaseline(line))
            frame.baselines[content.lines[line].tag] = std::make_shared<const Interpolator>(*frame.curves[line]);
    }
    const auto subtracted = [&](size_t line) {
        return content.subtractBaseline ? frame.baselines[content.lines[line].tag].get() : nullptr;
    };
    std::map<std::pair<size_t, int>, std::vector<size_t>> members;
    std::vector<Bundle> alone;
    for (size_t index = 0; index < content.lines.size(); ++index) {
        const ChartLine& line = content.lines[index];
        const bool standsOut = line.group < 0 || content.isBaseline(index) || line.key == content.highlighted;
        frame.plain.push_back(standsOut && !subtracted(index));
        if (standsOut && subtracted(index))
            alone.push_back({{index}});
        if (line.group >= 0)
            members[{line.tag, line.group}].push_back(index);
    }
    for (auto& [key, lines] : members)
        frame.bundles.push_back({std::move(lines), key.second});
    frame.bundles.insert(frame.bundles.end(), alone.begin(), alone.end());
    pool.forEach(frame.bundles.size(), [&](size_t index) {
        if (cancel.cancelled())
            return;
        Bundle& bundle = frame.bundles[index];
        std::vector<Interpolator> runs;
        std::vector<const Interpolator*> pointers;
        runs.reserve(bundle.lines.size());
        pointers.reserve(bundle.lines.size());
        for (const size_t line : bundle.lines)
            pointers.push_back(&runs.emplace_back(*frame.curves[line]));
        bundle.points = aggregate(pointers, subtracted(bundle.lines.front()), frame.x, content.centre, content.spread);
    });
}

} // namespace signalbox
