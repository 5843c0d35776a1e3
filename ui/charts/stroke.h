#pragma once

#include "core/series/aggregate.h"

#include <QColor>

#include <array>

namespace signalbox {

/// A thick line as, for each quarter of each pixel column, the stretch that it covers. A curve passes each x once,
/// so this is all that an antialiased drawing of it needs, and it costs the same however jagged the curve is.
struct Stroke {
    static constexpr int kQuarters = 4;
    static constexpr int kUnitsPerPixel = 8;
    static constexpr int kMaxHeight = 4000; ///< In pixels, for heights to fit 16 bits.

    struct Column {
        std::array<int16_t, kQuarters> top;
        std::array<int16_t, kQuarters> bottom;
    };

    int firstColumn = 0;
    std::vector<Column> columns;
    QColor colour;
    int dash = 0; ///< The length of dashes and gaps in pixels, or 0 for a solid line.
};

/// How to draw an outline. Lengths are in device pixels.
struct Pen {
    QColor colour;
    double width = 2;
    double dotRadius = 3; ///< For a point that is joined to no other.
    int dash = 0;
};

/// The strokes of an outline, on an image with `margin` pixels around the area of the two scales.
[[nodiscard]] std::vector<Stroke> strokesOf(const Outline& outline, const Scale& x, const Scale& y, int margin,
                                            const Pen& pen);
/// The same for the area between the low and high ends of the points' bands.
[[nodiscard]] std::vector<Stroke> bandOf(const std::vector<GroupPoint>& points, const Scale& x, const Scale& y,
                                         int margin, const QColor& colour);

} // namespace signalbox
