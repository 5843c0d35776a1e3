#pragma once

#include "core/series/chunk.h"
#include "core/series/paged_list.h"

#include <vector>

namespace signalbox {

/// A snapshot of the points that one writer logged for one tag without restarting, in writing order.
/// It is never empty, and every chunk but the last is full.
class Segment {
public:
    /// Snapshots with the same id differ only by appended points.
    [[nodiscard]] uint64_t id() const { return id_; }
    [[nodiscard]] size_t size() const { return size_; }
    /// Without a last point that may yet be taken back, as its number may be cut short.
    [[nodiscard]] size_t settledSize() const { return size_ - size_t(endsProvisionally_); }
    [[nodiscard]] const PagedList<Chunk>& chunks() const { return chunks_; }
    [[nodiscard]] Point point(size_t index) const { return chunks_[index / kChunkSize].point(index % kChunkSize); }
    [[nodiscard]] Point last() const { return point(size_ - 1); }
    [[nodiscard]] const Interval& finiteValues() const { return finiteValues_; }
    [[nodiscard]] const Interval& wallTimes() const { return wallTimes_; }
    /// It follows the segment before it in the same file, after a START, whatever the clock says.
    [[nodiscard]] bool followsStart() const { return followsStart_; }

private:
    friend class SegmentBuilder;

    uint64_t id_ = 0;
    size_t size_ = 0;
    PagedList<Chunk> chunks_;
    Interval finiteValues_;
    Interval wallTimes_;
    bool followsStart_ = false;
    bool endsProvisionally_ = false;
};

using SegmentPtr = std::shared_ptr<const Segment>;

/// Collects points on one thread, and publishes snapshots that any thread may read without a lock.
class SegmentBuilder {
public:
    explicit SegmentBuilder(bool followsStart = false) : followsStart_(followsStart) {}

    void append(const Point& point) {
        if (filled_ == room_) [[unlikely]]
            makeRoom();
        tail_[filled_++] = point;
    }

    /// Null while there is no point, and the same pointer while nothing was appended.
    [[nodiscard]] SegmentPtr snapshot();

    /// A snapshot with one more point that may yet be taken back. It has an id of its own.
    [[nodiscard]] SegmentPtr snapshotWith(const Point& provisional) const;

private:
    [[nodiscard]] std::span<const Point> tail() const { return {tail_.get(), filled_}; }
    [[gnu::noinline]] void makeRoom();
    void seal();
    void ownSegment();

    /// After snapshot() the open tail lives in the segment as a short last chunk, and makeRoom() takes it back.
    std::unique_ptr<Point[]> tail_;
    size_t filled_ = 0;
    size_t room_ = 0;
    std::shared_ptr<Segment> segment_;
    bool published_ = false;
    bool followsStart_;
};

} // namespace signalbox
