#include "core/series/segment.h"

#include <atomic>

namespace signalbox {
namespace {

uint64_t newSegmentId() {
    static std::atomic<uint64_t> next = 1;
    return next++;
}

} // namespace

void SegmentBuilder::ownSegment() {
    if (!segment_) {
        segment_ = std::make_shared<Segment>();
        segment_->id_ = newSegmentId();
        segment_->followsStart_ = followsStart_;
    } else if (published_) {
        segment_ = std::make_shared<Segment>(*segment_);
    }
    published_ = false;
}

void SegmentBuilder::seal() {
    ownSegment();
    Chunk chunk(tail_);
    segment_->size_ += chunk.size();
    segment_->finiteValues_.include(chunk.values().finite);
    segment_->wallTimes_.include(chunk.wallTimes());
    segment_->chunks_.append(std::move(chunk));
    tail_.clear();
}

void SegmentBuilder::makeRoom() {
    if (tail_.size() == kChunkSize) {
        seal();
        return;
    }
    const size_t reopened = tail_.empty() && segment_ ? segment_->size_ % kChunkSize : 0;
    constexpr size_t kFirstCapacity = 16;
    tail_.reserve(std::clamp(std::max(4 * tail_.size(), 2 * reopened), kFirstCapacity, kChunkSize));
    if (reopened == 0)
        return;
    ownSegment();
    const Chunk& last = segment_->chunks_[segment_->chunks_.size() - 1];
    for (size_t i = 0; i < reopened; ++i)
        tail_.push_back(last.point(i));
    segment_->size_ -= reopened;
    segment_->chunks_.removeLast();
}

SegmentPtr SegmentBuilder::snapshot() {
    if (!tail_.empty())
        seal();
    tail_ = std::vector<Point>();
    published_ = true;
    return segment_;
}

SegmentPtr SegmentBuilder::snapshotWith(const Point& provisional) const {
    SegmentBuilder copy;
    if (segment_) {
        copy.segment_ = std::make_shared<Segment>(*segment_);
        copy.segment_->id_ = newSegmentId();
    }
    for (const Point& point : tail_)
        copy.append(point);
    copy.append(provisional);
    return copy.snapshot();
}

} // namespace signalbox
