#pragma once

#include "core/series/series.h"

#include <map>

namespace signalbox {

/// The sum of sensors that are read together, as the GPUs of one recording are. Growing costs what was appended.
class SeriesSum {
public:
    SeriesSum() = default;
    /// It takes over the work of `earlier`, so only one thread at a time may make sums that share a past.
    SeriesSum(const QString& tag, const std::vector<SeriesPtr>& parts, const SeriesSum& earlier);

    /// Null if the parts were read at different moments, so that no sum was ever measured.
    [[nodiscard]] const SeriesPtr& series() const { return series_; }

private:
    struct Progress {
        SegmentBuilder builder;
        size_t count = 0;
    };

    std::map<std::vector<uint64_t>, std::shared_ptr<Progress>> progress_; ///< By the ids of the segments summed.
    SeriesPtr series_;
};

} // namespace signalbox
