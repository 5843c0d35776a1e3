#include "core/power/series_sum.h"

namespace signalbox {

SeriesSum::SeriesSum(const QString& tag, const std::vector<SeriesPtr>& parts, const SeriesSum& earlier) {
    std::map<double, std::vector<SegmentPtr>> byStart;
    for (const SeriesPtr& part : parts) {
        for (const SegmentPtr& segment : part->segments)
            byStart[segment->wallTimes().low].push_back(segment);
    }
    auto sum = std::make_shared<Series>(Series{tag, {}});
    double reached = -kInfinity;
    for (const auto& [start, segments] : byStart) {
        if (start < reached)
            return;
        std::vector<uint64_t> ids;
        size_t size = segments.front()->size();
        for (const SegmentPtr& segment : segments) {
            ids.push_back(segment->id());
            size = std::min(size, segment->size());
            reached = std::max(reached, segment->wallTimes().high);
        }
        const auto known = earlier.progress_.find(ids);
        Progress& progress =
            *(progress_[ids] = known == earlier.progress_.end() ? std::make_shared<Progress>() : known->second);
        for (; progress.count < size; ++progress.count) {
            Point total = segments.front()->point(progress.count);
            for (size_t i = 1; i < segments.size(); ++i) {
                const Point point = segments[i]->point(progress.count);
                if (point.wallTime != total.wallTime)
                    return;
                total.value += point.value;
            }
            progress.builder.append(total);
        }
        sum->segments.push_back(progress.builder.snapshot());
    }
    series_ = std::move(sum);
}

} // namespace signalbox
