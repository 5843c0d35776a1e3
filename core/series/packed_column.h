#pragma once

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace signalbox {

/// 64-bit patterns, stored without loss as their distances from a straight line, each in as many bytes as the widest
/// needs. Evenly spaced ones take no room, and any one can be read without the others. All sums wrap around.
class PackedColumn {
public:
    PackedColumn() = default;

    /// Lays the line through the first and the last of `count` patterns, which are at least one.
    template <typename Get>
    PackedColumn(size_t count, Get get) : base_(get(0)) {
        slope_ = count > 1 ? uint64_t(int64_t(get(count - 1) - base_) / int64_t(count - 1)) : 0;
        int64_t lowest = 0;
        int64_t highest = 0;
        uint64_t line = base_;
        for (size_t i = 0; i < count; ++i, line += slope_) {
            lowest = std::min(lowest, int64_t(get(i) - line));
            highest = std::max(highest, int64_t(get(i) - line));
        }
        base_ += uint64_t(lowest);
        width_ = (size_t(std::bit_width(uint64_t(highest) - uint64_t(lowest))) + 7) / 8;
    }

    /// The room that fill() needs. Each distance is written and read as a whole word, also the last.
    [[nodiscard]] size_t bytes(size_t count) const { return width_ == 0 ? 0 : (count - 1) * width_ + sizeof(uint64_t); }

    /// Stores the same patterns in `room`, which must outlive the column.
    template <typename Get>
    void fill(std::byte* room, size_t count, Get get) {
        distances_ = room;
        const size_t width = width_;
        const uint64_t slope = slope_;
        uint64_t line = base_;
        for (size_t i = 0; width != 0 && i < count; ++i, line += slope)
            qToLittleEndian<uint64_t>(get(i) - line, room + i * width);
    }

    [[nodiscard]] uint64_t operator[](size_t index) const {
        const uint64_t line = base_ + slope_ * index;
        if (width_ == 0)
            return line;
        return line + (qFromLittleEndian<uint64_t>(distances_ + index * width_) & ~uint64_t(0) >> (64 - 8 * width_));
    }

private:
    const std::byte* distances_ = nullptr;
    uint64_t base_ = 0;
    uint64_t slope_ = 0;
    size_t width_ = 0;
};

} // namespace signalbox
