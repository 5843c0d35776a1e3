#pragma once

#include "ui/charts/frame.h"

// The steps of making a frame that work on the runs' points. After a cancellation what they leave is of no use.

namespace signalbox {

/// Fills in the curves and their extent. `earlier`, if not null, spares work.
void makeCurves(Frame& frame, const Frame* earlier, WorkerPool& pool, const CancelToken& cancel);
/// Decides which lines are drawn as they are, and works out the bundles of the others. It needs the x scale.
void makeBundles(Frame& frame, WorkerPool& pool, const CancelToken& cancel);

} // namespace signalbox
