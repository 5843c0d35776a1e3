#include "core/series/series.h"

namespace signalbox {

size_t Series::size() const {
    size_t total = 0;
    for (const SegmentPtr& segment : segments)
        total += segment->size();
    return total;
}

Point Series::newest() const {
    Point newest = last();
    for (const SegmentPtr& segment : segments) {
        if (segment->last().wallTime > newest.wallTime)
            newest = segment->last();
    }
    return newest;
}

Interval Series::finiteValues() const {
    Interval values;
    for (const SegmentPtr& segment : segments)
        values.include(segment->finiteValues());
    return values;
}

bool isMachineTag(const QString& tag) {
    return tag.startsWith(u"power/") || tag.startsWith(u"system/");
}

} // namespace signalbox
