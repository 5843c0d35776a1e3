#pragma once

#include <QCoreApplication>
#include <QString>

namespace signalbox {

/// Numbers as the window shows them, in the user's locale. Any thread may call these.
class Numbers {
    Q_DECLARE_TR_FUNCTIONS(Numbers)

public:
    /// With the given significant digits: 0.4123, 1.1e-6.
    [[nodiscard]] static QString rounded(double value, int digits = 4);
    /// The fewest digits that tell the logged number from any other.
    [[nodiscard]] static QString exact(double value);
    /// A label on an axis whose largest value is `largest` and whose ticks are `spacing` apart: 12k, 0.25, 3e-4.
    [[nodiscard]] static QString tick(double value, double largest, double spacing);
    /// 950, 12.4k, 3.1M.
    [[nodiscard]] static QString count(double value);
    /// Its two largest units: 3 h 12 min. A `precision` in seconds asks for as many units as that needs.
    [[nodiscard]] static QString duration(double seconds, double precision = 0);
    /// Its largest unit alone: 3 h.
    [[nodiscard]] static QString roughDuration(double seconds);
};

} // namespace signalbox
