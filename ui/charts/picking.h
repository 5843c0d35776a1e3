#pragma once

#include "ui/charts/frame.h"

namespace signalbox {

/// The keys of the runs whose line is nearest to a click, at the given positions on the frame's scales: one for a run's
/// own line, and several for a group's. None if no line is within a few pixels.
[[nodiscard]] QStringList runsUnder(const Frame& frame, QPointF position);

} // namespace signalbox
