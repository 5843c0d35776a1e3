#include "core/series/smoothing.h"

#include <array>

namespace signalbox {

void MovingAverage::apply(double weight, double* values, size_t count) {
    constexpr double kNegligible = 1e-18;
    MovingAverage state = *this;
    for (size_t i = 0; i < count; ++i) {
        const double value = values[i];
        if (!std::isfinite(value)) [[unlikely]]
            continue;
        double share = 1 - weight;
        if (state.power != 0) [[unlikely]] {
            state.power = state.power < kNegligible ? 0 : state.power * weight;
            share /= 1 - state.power;
        }
        if (value != state.mean)
            state.mean = (1 - share) * state.mean + share * value;
        values[i] = state.mean;
    }
    *this = state;
}

SmoothedSegment::SmoothedSegment(SegmentPtr segment, double weight, const MovingAverage& start,
                                 const SmoothedSegment* earlier)
    : segment_(std::move(segment)), weight_(weight), start_(start) {
    if (earlier && earlier->segmentId() == segment_->id() && earlier->weight_ == weight && earlier->start_ == start &&
        earlier->segment_->size() <= segment_->size()) {
        chunks_ = earlier->chunks_;
        if (earlier->segment_->size() == segment_->size())
            return;
        if (earlier->segment_->size() % kChunkSize != 0)
            chunks_.removeLast();
    }
    MovingAverage state = chunks_.size() == 0 ? start : stateAfter(chunks_.size() * kChunkSize - 1);
    std::array<double, kBlockSize> values{};
    while (chunks_.size() < segment_->chunks().size()) {
        const Chunk& raw = segment_->chunks()[chunks_.size()];
        auto blocks = std::make_shared<Blocks>();
        blocks->ranges.reserve((raw.size() + kBlockSize - 1) / kBlockSize);
        blocks->before.reserve(blocks->ranges.capacity());
        ChunkSummary summary;
        for (size_t begin = 0; begin < raw.size(); begin += kBlockSize) {
            const size_t count = std::min(kBlockSize, raw.size() - begin);
            blocks->before.push_back(state);
            raw.readValues(begin, count, values.data());
            state.apply(weight, values.data(), count);
            const ValueSummary block = ValueSummary::of(values.data(), count);
            blocks->ranges.push_back(block.finite);
            blocks->broken |= uint32_t(!block.allFinite) << begin / kBlockSize;
            summary.addBlock(begin / kBlockSize, block);
        }
        chunks_.append({summary, std::move(blocks)});
    }
}

MovingAverage SmoothedSegment::readBlock(size_t chunk, size_t block, size_t count, double* out) const {
    MovingAverage state = chunks_[chunk].blocks->before[block];
    segment_->chunks()[chunk].readValues(block * kBlockSize, count, out);
    state.apply(weight_, out, count);
    return state;
}

ValueSummary SmoothedSegment::blocks(size_t chunk, size_t first, size_t count) const {
    const SmoothedChunk& smoothed = chunks_[chunk];
    const size_t end = first + count;
    ValueSummary summary;
    for (size_t block = first; block < end; ++block) {
        summary.finite.include(smoothed.blocks->ranges[block]);
        summary.allFinite = summary.allFinite && (smoothed.blocks->broken >> block & 1U) == 0;
    }
    readBlock(chunk, first, 1, &summary.first);
    summary.last =
        end < smoothed.blocks->before.size() ? smoothed.blocks->before[end].mean : smoothed.summary.whole().last;
    return summary;
}

MovingAverage SmoothedSegment::stateAfter(size_t index) const {
    std::array<double, kBlockSize> values{};
    return readBlock(index / kChunkSize, index % kChunkSize / kBlockSize, index % kBlockSize + 1, values.data());
}

double SmoothedSegment::value(size_t index) const {
    const double raw = segment_->point(index).value;
    return std::isfinite(raw) ? stateAfter(index).mean : raw;
}

} // namespace signalbox
