#pragma once

#include "core/workspace/workspace.h"

#include <QColor>

namespace signalbox {

/// A shown run with power data.
struct PoweredRun {
    QString key;
    QString label;
    QColor colour;
    RunPowerPtr power;
    /// Where its metrics are: in itself, or if it holds only a recording, in the runs below it.
    std::vector<RunItem> trainers;
    QString partOf; ///< The label of the run whose recording it shares, if any.

    /// In the order of the run list.
    [[nodiscard]] static std::vector<PoweredRun> allIn(Workspace& workspace);
};

/// What one run drew in one scope, in all its time or a part.
struct RunFigures {
    QString key;
    EnergyFigures energy;
    bool hasScope = false;
    Interval span;
    Interval steps; ///< Those that were logged while the scope was recorded.
    double joulesPerStep = kNaN;

    [[nodiscard]] static RunFigures of(const PoweredRun& run, Scope scope, const Interval& window);
    /// NaN, and not 0, if nothing was measured.
    [[nodiscard]] double joules() const { return energy.seconds > 0 ? energy.joules : kNaN; }
};

[[nodiscard]] QColor scopeColour(Scope scope);
/// Where a scope has several sensors, each gets a paler shade, and their total the colour itself.
[[nodiscard]] QColor sensorColour(const RunPower& power, size_t track);

} // namespace signalbox
