#include "core/series/chunk.h"

#include <cmath>

namespace signalbox {
namespace {

static_assert(kChunkSize / kBlockSize <= 32, "brokenBlocks_ has one bit per block");

template <typename Get>
ValueSummary summarise(size_t count, Get get) {
    ValueSummary summary{get(0), get(count - 1), {}, true};
    // Two ranges halve the wait for each comparison. The sum is finite if every value is, short of overflow.
    Interval even;
    Interval odd;
    double sum = summary.last;
    for (size_t i = 0; i + 1 < count; i += 2) {
        even.include(get(i));
        odd.include(get(i + 1));
        sum += get(i) + get(i + 1);
    }
    if (std::isfinite(sum)) [[likely]] {
        summary.finite = even;
        summary.finite.include(odd);
        summary.finite.include(summary.last);
        return summary;
    }
    for (size_t i = 0; i < count; ++i) {
        const double value = get(i);
        if (std::isfinite(value))
            summary.finite.include(value);
        else
            summary.allFinite = false;
    }
    return summary;
}

/// Takes room for `count` values from `cursor` and fills it from `get`.
template <typename T, typename Get>
const T* column(std::byte*& cursor, size_t count, Get get) {
    T* values = reinterpret_cast<T*>(cursor);
    for (size_t i = 0; i < count; ++i)
        std::construct_at(values + i, get(i));
    cursor += count * sizeof(T);
    return values;
}

} // namespace

ValueSummary ValueSummary::of(const double* values, size_t count) {
    return summarise(count, [values](size_t i) { return values[i]; });
}

void ChunkSummary::addBlock(size_t block, const ValueSummary& values) {
    const auto extend = [&](ValueSummary& summary, bool starts) {
        summary.first = starts ? values.first : summary.first;
        summary.last = values.last;
        summary.finite.include(values.finite);
        summary.allFinite = summary.allFinite && values.allFinite;
    };
    extend(whole_, block == 0);
    extend(sections_[block * kBlockSize / kSectionSize], block * kBlockSize % kSectionSize == 0);
}

Chunk::Chunk(std::span<const Point> points) : size_(uint16_t(points.size())) {
    // Locals and bitwise operators keep this loop, which sees every point that is loaded, free of branches.
    bool stepsAscend = true;
    bool timesAscend = true;
    bool floats = true;
    Point previous = points[0];
    for (const Point& point : points) {
        stepsAscend &= point.step >= previous.step;
        timesAscend &= point.wallTime >= previous.wallTime;
        floats &= !std::islessgreater(double(float(point.value)), point.value);
        previous = point;
    }
    stepsAscend_ = stepsAscend;
    timesAscend_ = timesAscend;
    lowestStep_ = points[0].step;
    highestStep_ = previous.step;
    if (timesAscend)
        wallTimes_ = {points[0].wallTime, previous.wallTime};
    if (!stepsAscend || !timesAscend) {
        for (const Point& point : points) {
            lowestStep_ = std::min(lowestStep_, point.step);
            highestStep_ = std::max(highestStep_, point.step);
            wallTimes_.include(point.wallTime);
        }
    }
    store(points, floats);
}

void Chunk::store(std::span<const Point> points, bool floats) {
    const size_t count = points.size();
    const auto stepBits = [points](size_t i) { return uint64_t(points[i].step); };
    const auto timeBits = [points](size_t i) { return std::bit_cast<uint64_t>(points[i].wallTime); };
    steps_ = PackedColumn(count, stepBits);
    times_ = PackedColumn(count, timeBits);

    const size_t blocks = (count + kBlockSize - 1) / kBlockSize;
    storage_.reset(new std::byte[blocks * sizeof(Interval) + count * (floats ? sizeof(float) : sizeof(double)) +
                                 steps_.bytes(count) + times_.bytes(count)]);
    std::byte* cursor = storage_.get();
    blocks_ = column<Interval>(cursor, blocks, [&](size_t block) {
        const Point* start = &points[block * kBlockSize];
        const ValueSummary summary =
            summarise(std::min(kBlockSize, count - block * kBlockSize), [start](size_t i) { return start[i].value; });
        summary_.addBlock(block, summary);
        brokenBlocks_ |= uint32_t(!summary.allFinite) << block;
        return summary.finite;
    });
    if (floats)
        floats_ = column<float>(cursor, count, [&](size_t i) { return float(points[i].value); });
    else
        doubles_ = column<double>(cursor, count, [&](size_t i) { return points[i].value; });
    steps_.fill(cursor, count, stepBits);
    times_.fill(cursor + steps_.bytes(count), count, timeBits);
}

void Chunk::readValues(size_t begin, size_t count, double* out) const {
    if (floats_)
        std::copy_n(floats_ + begin, count, out);
    else
        std::copy_n(doubles_ + begin, count, out);
}

ValueSummary Chunk::blocks(size_t first, size_t count) const {
    ValueSummary summary{
        value(first * kBlockSize), value(std::min((first + count) * kBlockSize, size()) - 1), {}, true};
    for (size_t block = first; block < first + count; ++block) {
        summary.finite.include(blocks_[block]);
        summary.allFinite = summary.allFinite && (brokenBlocks_ >> block & 1U) == 0;
    }
    return summary;
}

} // namespace signalbox
