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
    Chunk chunk(tail());
    segment_->size_ += chunk.size();
    segment_->finiteValues_.include(chunk.values().finite);
    segment_->wallTimes_.include(chunk.wallTimes());
    segment_->chunks_.append(std::move(chunk));
    filled_ = 0;
}

void SegmentBuilder::makeRoom() {
    if (filled_ == kChunkSize) {
        seal();
        return;
    }
    const size_t reopened = filled_ == 0 && segment_ ? segment_->size_ % kChunkSize : 0;
    constexpr size_t kFirstCapacity = 16;
    room_ = std::clamp(std::max(4 * filled_, 2 * reopened), kFirstCapacity, kChunkSize);
    auto larger = std::make_unique_for_overwrite<Point[]>(room_);
    std::ranges::copy(tail(), larger.get());
    tail_ = std::move(larger);
    if (reopened == 0)
        return;
    ownSegment();
    const Chunk& last = segment_->chunks_[segment_->chunks_.size() - 1];
    for (; filled_ < reopened; ++filled_)
        tail_[filled_] = last.point(filled_);
    segment_->size_ -= reopened;
    segment_->chunks_.removeLast();
}

SegmentPtr SegmentBuilder::snapshot() {
    if (filled_ > 0)
        seal();
    tail_.reset();
    room_ = 0;
    published_ = true;
    return segment_;
}

SegmentPtr SegmentBuilder::snapshotWith(const Point& provisional) const {
    SegmentBuilder copy;
    if (segment_) {
        copy.segment_ = std::make_shared<Segment>(*segment_);
        copy.segment_->id_ = newSegmentId();
    }
    for (const Point& point : tail())
        copy.append(point);
    copy.append(provisional);
    copy.ownSegment();
    copy.segment_->endsProvisionally_ = true;
    return copy.snapshot();
}

} // namespace signalbox
