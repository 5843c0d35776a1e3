#pragma once

#include "core/base/cancel_token.h"
#include "core/base/worker_pool.h"
#include "core/series/decimation.h"
#include "ui/charts/ticks.h"
#include "ui/theme/theme.h"

#include <QImage>

namespace signalbox {

/// One run's part in a chart.
struct ChartLine {
    QString key;
    QString label;
    QColor colour;
    SeriesPtr series;
    double startTime = 0;   ///< Where relative time counts from. 0 where the run has no wall times.
    XColumnPtr column = {}; ///< In place of the one that the chart's unit implies.

    bool operator==(const ChartLine&) const = default;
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
    QString highlighted;     ///< The key of a line to bring forward.
    Interval xRange = {};    ///< What to show of x while there is no zoom. Empty for all the data.
    bool fromZero = false;   ///< The y axis reaches down to 0.
    bool showsWatts = false; ///< Its steps are no training steps then, and NaN is a gap and no fault.
    QString note = {};       ///< About what is left out.

    bool operator==(const ChartContent&) const = default;
};

/// The ranges that the user chose. A missing one follows the data.
struct Zoom {
    std::optional<Interval> x;
    std::optional<Interval> y;

    [[nodiscard]] bool active() const { return x || y; }
    bool operator==(const Zoom&) const = default;
};

struct FrameRequest {
    std::shared_ptr<const ChartContent> content;
    Zoom zoom;
    QSize size; ///< Of the plot area, in logical pixels.
    double pixelRatio = 1;
    const Theme* theme = nullptr;
    QFont font;

    bool operator==(const FrameRequest&) const = default;
};

/// A chart's curves as an image, with all that its axes and its crosshair need. It never changes.
struct Frame {
    /// How far the image reaches beyond the plot area, in logical pixels, so that lines on its edge are whole.
    static constexpr int kMargin = 4;

    struct LineMark {
        Mark mark;
        size_t line;
    };

    FrameRequest request;
    std::vector<CurvePtr> curves; ///< One for each line.
    Interval xExtent;             ///< Of all the data.
    Scale x;                      ///< In device pixels from the left.
    Scale y;                      ///< In device pixels from the bottom.
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    QImage image;
    std::vector<LineMark> marks;
    size_t notOnLogAxis = 0;
    size_t linesWithoutTime = 0;

    [[nodiscard]] const ChartContent& content() const { return *request.content; }
};

using FramePtr = std::shared_ptr<const Frame>;

/// Smooths, decimates and paints, on the pool's threads too. `earlier`, if not null, spares work. Null if cancelled.
[[nodiscard]] FramePtr renderFrame(const FrameRequest& request, const Frame* earlier, WorkerPool& pool,
                                   const CancelToken& cancel);

} // namespace signalbox
