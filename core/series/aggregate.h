#pragma once

#include "core/series/chart_terms.h"
#include "core/series/decimation.h"
#include "core/series/interpolator.h"

namespace signalbox {

/// What several runs have at one x.
struct GroupPoint {
    double x = kNaN;
    double centre = kNaN;
    double deviation = kNaN; ///< Of a sample, with n - 1. One run has none.
    Interval band;
    size_t count = 0;    ///< Of the runs that reach this x with a finite value.
    bool joined = false; ///< One of them comes from the point before.
};

/// The statistics of some finite values, which it reorders.
[[nodiscard]] GroupPoint summarise(std::vector<double>& values, Centre centre, Spread spread);

/// The runs as one line across the scale's range, less `baseline` if that is not null. Each point is exact, and lies at
/// an x that one of the runs logged. Those are all taken while there are at most a few to a pixel. Otherwise each
/// pixel takes the lowest and highest point of the run that varies most in it, so that a spike still shows.
[[nodiscard]] std::vector<GroupPoint> aggregate(const std::vector<const Interpolator*>& runs,
                                                const Interpolator* baseline, const Scale& x, Centre centre,
                                                Spread spread);

/// The line through the centres.
[[nodiscard]] Outline outlineOf(const std::vector<GroupPoint>& points, const Scale& x, bool logY);

} // namespace signalbox
