#pragma once

#include "core/base/cancel_token.h"
#include "core/base/worker_pool.h"
#include "core/series/aggregate.h"
#include "ui/charts/content.h"
#include "ui/charts/stroke.h"
#include "ui/theme/theme.h"

#include <QImage>

namespace signalbox {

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
    bool asShapes = false; ///< The frame gets traces in place of an image.
    bool isFigure = false; ///< It is not for pointing at, so repeated signs are only dots.

    bool operator==(const FrameRequest&) const = default;
};

/// A line that is worked out from runs: a group's, or one run's difference from the baseline.
struct Bundle {
    std::vector<size_t> lines; ///< All of one tag.
    int group = -1;
    std::vector<GroupPoint> points = {};
};

/// An outline as it is to be drawn.
struct Trace {
    Outline outline;
    Pen pen;
    size_t line;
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
    std::vector<bool> plain;      ///< For each line, whether its own values are drawn.
    std::vector<Bundle> bundles;
    /// For each tag, of the baseline's curve. Null where it has none.
    std::vector<std::shared_ptr<const Interpolator>> baselines;
    Interval xExtent; ///< Of all the data.
    Scale x;          ///< In device pixels from the left.
    Scale y;          ///< In device pixels from the bottom.
    Scale right;      ///< The second y axis.
    std::vector<Tick> xTicks;
    std::vector<Tick> yTicks;
    std::vector<Tick> rightTicks;
    QImage image;
    std::vector<Trace> traces; ///< The first at the bottom.
    std::vector<LineMark> marks;
    size_t notOnLogAxis = 0;
    size_t linesWithoutTime = 0;

    [[nodiscard]] const ChartContent& content() const { return *request.content; }
    [[nodiscard]] const Scale& yOf(size_t line) const { return content().isOnRight(line) ? right : y; }
    /// That of its group, if the line is drawn only as part of one.
    [[nodiscard]] QColor colourOf(size_t line) const;
    [[nodiscard]] QColor colourOf(const Bundle& bundle) const;
    /// With the opacity that it is drawn at. It is not valid for a bundle that has no band.
    [[nodiscard]] QColor bandColourOf(const Bundle& bundle) const;
    /// What the chart leaves out and why, or an empty string.
    [[nodiscard]] QString note() const;
};

using FramePtr = std::shared_ptr<const Frame>;

/// Smooths, decimates and paints, on the pool's threads too. `earlier`, if not null, spares work. Null if cancelled.
[[nodiscard]] FramePtr renderFrame(const FrameRequest& request, const Frame* earlier, WorkerPool& pool,
                                   const CancelToken& cancel);

} // namespace signalbox
