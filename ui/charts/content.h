#pragma once

#include "core/series/chart_terms.h"
#include "core/series/series.h"
#include "core/series/x_column.h"
#include "ui/charts/ticks.h"

#include <QColor>

#include <array>

namespace signalbox {

/// One run's part in a chart, for one tag.
struct ChartLine {
    QString key;
    QString label;
    QColor colour;
    SeriesPtr series;
    double startTime = 0;   ///< Where relative time counts from. 0 where the run has no wall times.
    XColumnPtr column = {}; ///< In place of the one that the chart's unit implies.
    SeriesPtr xSeries = {}; ///< Or the tag of the same run whose values are the x.
    size_t tag = 0;         ///< Among the chart's tags.
    int group = -1;         ///< Among the chart's groups.
    bool selected = false;  ///< It is drawn thicker.

    bool operator==(const ChartLine&) const = default;
};

/// One of the tags that share a chart. Their lines have the runs' colours, and differ in their dashes.
struct ChartTag {
    QString label;
    bool onRight = false;

    /// The length of dashes and gaps for the tag with this number, or 0 for a solid line.
    [[nodiscard]] static int dashOf(size_t tag) { return std::array{0, 7, 2, 16}[tag % 4]; }
    /// Once the dashes repeat, the shade changes.
    [[nodiscard]] static QColor shadeOf(size_t tag, const QColor& colour) {
        return tag < 4 ? colour : colour.darker(165);
    }

    bool operator==(const ChartTag&) const = default;
};

/// Runs that are drawn as one line.
struct ChartGroup {
    QString name;
    QString label; ///< The name and the number of runs.
    QColor colour;

    bool operator==(const ChartGroup&) const = default;
};

/// What a chart shows, and how.
struct ChartContent {
    std::vector<ChartLine> lines;
    AxisUnit xUnit = AxisUnit::Step;
    double smoothing = 0;
    bool logX = false;
    bool logY = false;
    bool ignoreOutliers = false;
    bool showReplaced = false;
    QString highlighted;     ///< The key of a line to bring forward, while the others fade.
    Interval xRange = {};    ///< What to show of x while there is no zoom. Empty for all the data.
    bool fromZero = false;   ///< The y axis reaches down to 0.
    bool showsWatts = false; ///< Its steps are no training steps then, and NaN is a gap and no fault.
    QString note = {};       ///< About what is left out.
    QString xTag = {};       ///< The label of the tag on the x axis.

    std::vector<ChartTag> tags = {ChartTag()};
    std::vector<ChartGroup> groups = {};
    Centre centre = Centre::Mean;
    Spread spread = Spread::Deviation;
    QString baseline = {}; ///< The key of the lines that others of their tag are compared with.
    bool subtractBaseline = false;
    AxisRange xByHand = {};
    AxisRange yByHand = {};
    AxisRange rightByHand = {};

    [[nodiscard]] bool isOnRight(size_t line) const { return tags[lines[line].tag].onRight; }
    [[nodiscard]] bool hasRightAxis() const { return std::ranges::any_of(tags, &ChartTag::onRight); }
    [[nodiscard]] bool isBaseline(size_t line) const { return !baseline.isEmpty() && lines[line].key == baseline; }

    bool operator==(const ChartContent&) const = default;
};

} // namespace signalbox
