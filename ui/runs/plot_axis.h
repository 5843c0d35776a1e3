#pragma once

#include "core/compare/run_field.h"
#include "ui/charts/ticks.h"

namespace signalbox {

/// Places the values that some runs have for one field between 0 and 1: numbers on a scale, and the rest in a row.
struct FieldAxis {
    QString title;
    std::vector<double> places; ///< For each run. NaN where it has no value that can be placed.
    std::vector<Tick> ticks;    ///< Their values are places.

    /// With `slotForMissing`, runs without a value get the lowest place. There are at most about `tickCount` ticks.
    [[nodiscard]] static FieldAxis of(const RunField& field, const std::vector<const RunRow*>& rows, int tickCount,
                                      bool slotForMissing);
};

} // namespace signalbox
