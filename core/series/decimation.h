#pragma once

#include "core/series/curve.h"
#include "core/series/scale.h"

namespace signalbox {

/// Consecutive points that fall within one pixel's width: often thousands, sometimes one.
struct Span {
    double left;  ///< The position of the first point on the x scale.
    double right; ///< The position of the last.
    double first;
    double last;
    Interval values;
    bool joined; ///< A line comes from the span before.
};

/// A place that needs a sign, because a line cannot show what happened there.
struct Mark {
    enum class Kind { NaN, PlusInfinity, MinusInfinity, Restart, StepBack };

    Kind kind;
    double position; ///< On the x scale.
    double value;    ///< The height of the line there, or NaN if there is none.
};

/// A branch reduced to what a chart of a given width can show. No extreme is lost. Where x ascends, the
/// spans include the nearest point outside each side, so that the line runs on to the edge.
struct Outline {
    std::vector<Span> spans;
    std::vector<Mark> marks;
    Interval values;         ///< Of the line within the x range.
    size_t points = 0;       ///< Roughly how many the spans stand for.
    size_t notOnLogAxis = 0; ///< Points left out because a log axis has no place for 0 or less.
};

enum class Values { Raw, Smoothed };

/// The cost follows the chart's width and the number of chunks, not the number of points.
/// No span is wider than `grain`.
[[nodiscard]] Outline decimate(const Curve& curve, const Branch& branch, Values which, const Scale& x, bool logY,
                               double grain = 1);

/// The spikes of a dense outline, each as an upright line of its own: where one span reaches further than
/// its neighbours on both sides by more than `leastHeight` on the y scale.
[[nodiscard]] Outline spikesOf(const Outline& outline, const Scale& y, double leastHeight);

} // namespace signalbox
