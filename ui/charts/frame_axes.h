#pragma once

#include "ui/charts/frame.h"

// Choosing the scales and ticks of a frame that is being made. A zoom comes before a range that was set by hand, and
// that before the data.

namespace signalbox {

/// It needs the frame's xExtent.
void placeXAxis(Frame& frame);
/// For the values that each of the two y axes has to hold.
void placeYAxes(Frame& frame, Interval left, const Interval& right);

} // namespace signalbox
