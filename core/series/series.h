#pragma once

#include "core/series/segment.h"

#include <QString>

namespace signalbox {

/// Every point of one tag in one run: at least one segment, in the order of the files' names.
struct Series {
    QString tag;
    std::vector<SegmentPtr> segments;

    [[nodiscard]] size_t size() const;
    [[nodiscard]] Point first() const { return segments.front()->point(0); }
    [[nodiscard]] Point last() const { return segments.back()->last(); }
    /// The point written most recently, which is last() unless the files' names are out of time order.
    [[nodiscard]] Point newest() const;
    [[nodiscard]] Interval finiteValues() const;
};

using SeriesPtr = std::shared_ptr<const Series>;

/// Whether a tag measures the machine and not the training. Each recording counts its own steps from 0.
[[nodiscard]] bool isMachineTag(const QString& tag);

} // namespace signalbox
