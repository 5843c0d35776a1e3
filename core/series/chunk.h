#pragma once

#include "core/series/packed_column.h"
#include "core/series/point.h"

#include <array>
#include <bit>
#include <cstddef>
#include <memory>
#include <span>

namespace signalbox {

// Points are summarised at three sizes, so that at any zoom one of them comes close to a pixel.
inline constexpr size_t kChunkSize = 1024;
inline constexpr size_t kSectionSize = 256;
inline constexpr size_t kBlockSize = 32;

/// What drawing needs to know of a stretch of values without reading them.
struct ValueSummary {
    double first = kNaN;
    double last = kNaN;
    Interval finite;
    bool allFinite = true;

    [[nodiscard]] static ValueSummary of(const double* values, size_t count);
};

/// The summaries of a chunk and of its sections.
class ChunkSummary {
public:
    /// Blocks are added in order, from 0.
    void addBlock(size_t block, const ValueSummary& values);

    [[nodiscard]] const ValueSummary& whole() const { return whole_; }
    [[nodiscard]] const ValueSummary& section(size_t section) const { return sections_[section]; }

private:
    ValueSummary whole_;
    std::array<ValueSummary, kChunkSize / kSectionSize> sections_;
};

/// Up to kChunkSize points that never change. Steps and times are packed, and values are floats where
/// that is exact for all, so they are read only through the accessors.
class Chunk {
public:
    /// `points` is not empty.
    explicit Chunk(std::span<const Point> points);

    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] int64_t step(size_t index) const { return int64_t(steps_[index]); }
    [[nodiscard]] double wallTime(size_t index) const { return std::bit_cast<double>(times_[index]); }
    [[nodiscard]] double value(size_t index) const { return floats_ ? double(floats_[index]) : doubles_[index]; }
    [[nodiscard]] Point point(size_t index) const { return {step(index), wallTime(index), value(index)}; }
    void readValues(size_t begin, size_t count, double* out) const;

    [[nodiscard]] const ValueSummary& values() const { return summary_.whole(); }
    [[nodiscard]] const ChunkSummary& summary() const { return summary_; }
    /// The summary of `count` blocks, from point first * kBlockSize on.
    [[nodiscard]] ValueSummary blocks(size_t first, size_t count = 1) const;

    [[nodiscard]] int64_t lowestStep() const { return lowestStep_; }
    [[nodiscard]] int64_t highestStep() const { return highestStep_; }
    [[nodiscard]] const Interval& wallTimes() const { return wallTimes_; }
    /// No step is lower than the one before it.
    [[nodiscard]] bool stepsAscend() const { return stepsAscend_; }
    /// Every point has a wall time, and none is earlier than the one before it.
    [[nodiscard]] bool timesAscend() const { return timesAscend_; }

    /// Walking a long series waits mostly for memory, so it asks for chunks ahead of time.
    void prefetch() const {
        __builtin_prefetch(&steps_);
        __builtin_prefetch(&highestStep_);
        __builtin_prefetch(&summary_);
    }

private:
    void store(std::span<const Point> points, bool floats);

    std::shared_ptr<std::byte[]> storage_;
    /// Between two powers of two, a double's bits rise evenly with it, so a steady clock packs as well as steps do.
    PackedColumn times_;
    PackedColumn steps_;
    const double* doubles_ = nullptr;
    const float* floats_ = nullptr;
    const Interval* blocks_ = nullptr;
    int64_t lowestStep_ = 0;
    int64_t highestStep_ = 0;
    Interval wallTimes_;
    uint32_t brokenBlocks_ = 0; ///< One bit for each block that holds a value that is not finite.
    uint16_t size_ = 0;
    bool stepsAscend_ = true;
    bool timesAscend_ = true;
    ChunkSummary summary_;
};

} // namespace signalbox
