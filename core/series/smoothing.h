#pragma once

#include "core/series/segment.h"

#include <cmath>

namespace signalbox {

/// The debiased moving average s / (1 - wⁿ), where each finite y gives s = w·s + (1 - w)·y.
struct MovingAverage {
    double mean = 0;  ///< s / (1 - wⁿ). Keeping this in place of s makes a constant stay exactly constant.
    double power = 1; ///< wⁿ

    /// Replaces `values` by their averages. Values that are not finite pass through and change nothing.
    void apply(double weight, double* values, size_t count);

    bool operator==(const MovingAverage&) const = default;
};

/// A segment's smoothed values. It keeps a summary and the average's state for each block, not every
/// value, and works out a block's values when they are asked for.
class SmoothedSegment {
public:
    SmoothedSegment() = default;
    /// Takes over the work of `earlier`, if that is an older snapshot with the same weight and start.
    SmoothedSegment(SegmentPtr segment, double weight, const MovingAverage& start, const SmoothedSegment* earlier);

    [[nodiscard]] uint64_t segmentId() const { return segment_->id(); }
    [[nodiscard]] const ChunkSummary& chunk(size_t chunk) const { return chunks_[chunk].summary; }
    /// Its `last` is right only if all the values are finite.
    [[nodiscard]] ValueSummary blocks(size_t chunk, size_t first, size_t count = 1) const;
    /// The first `count` values of a block. Returns the state after them.
    MovingAverage readBlock(size_t chunk, size_t block, size_t count, double* out) const;

    [[nodiscard]] MovingAverage stateAfter(size_t index) const;
    [[nodiscard]] double value(size_t index) const;

private:
    /// Drawing mostly needs only the ranges, so they lie together.
    struct Blocks {
        std::vector<Interval> ranges;
        std::vector<MovingAverage> before;
        uint32_t broken = 0; ///< One bit for each block that holds a value that is not finite.
    };
    struct SmoothedChunk {
        ChunkSummary summary;
        std::shared_ptr<const Blocks> blocks;
    };

    SegmentPtr segment_;
    double weight_ = 0;
    MovingAverage start_;
    PagedList<SmoothedChunk> chunks_;
};

} // namespace signalbox
