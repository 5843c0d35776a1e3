#pragma once

#include "core/series/branches.h"
#include "core/series/smoothing.h"
#include "core/series/x_column.h"

namespace signalbox {

/// A series made ready for a chart: split into branches, smoothed along them, and given an x column.
class Curve {
public:
    /// `earlier`, a curve of an older snapshot of the series, spares smoothing what has not changed.
    Curve(SeriesPtr series, XColumnPtr x, double weight, bool withReplaced, const Curve* earlier = nullptr);

    [[nodiscard]] const Series& series() const { return *series_; }
    [[nodiscard]] const XColumn& x() const { return *x_; }
    /// The branches that are shown.
    [[nodiscard]] const std::vector<Branch>& branches() const { return layout_.branches; }
    [[nodiscard]] const std::vector<PointIndex>& restarts() const { return layout_.restarts; }
    /// Null when the weight is 0.
    [[nodiscard]] const SmoothedSegment* smoothed(size_t segment) const {
        return smoothed_.empty() ? nullptr : &smoothed_[segment];
    }

    [[nodiscard]] Point point(PointIndex at) const { return series_->segments[at.segment]->point(at.index); }
    [[nodiscard]] double xAt(PointIndex at) const;
    [[nodiscard]] double smoothedAt(PointIndex at) const;

    /// The x of all points that are shown. With `positiveOnly`, of those that a log axis can show.
    [[nodiscard]] Interval xExtent(bool positiveOnly) const;
    /// The 5% and 95% bounds of the shown values whose x is in `window`. Long curves are sampled evenly.
    [[nodiscard]] Interval usualValues(const Interval& window, bool positiveOnly) const;

    /// The part of a piece that lies in one chunk. `begin` and `end` count from the chunk's start.
    struct Slice {
        const Chunk& chunk;
        size_t segment;
        size_t number;
        size_t begin;
        size_t end;

        [[nodiscard]] bool whole() const { return end - begin == chunk.size(); }
        [[nodiscard]] PointIndex at(size_t index) const { return {segment, number * kChunkSize + index}; }
    };

    template <typename Visit>
    void forEachSlice(const Branch& branch, Visit visit) const {
        for (const Piece& piece : branch.pieces) {
            const auto& chunks = series_->segments[piece.segment]->chunks();
            for (size_t begin = piece.begin; begin < piece.end;) {
                const size_t number = begin / kChunkSize;
                const size_t start = number * kChunkSize;
                const size_t end = std::min(piece.end, start + kChunkSize);
                if (constexpr size_t kAhead = 6; number + kAhead < chunks.size())
                    chunks[number + kAhead].prefetch();
                visit(Slice{chunks[number], piece.segment, number, begin - start, end - start});
                begin = end;
            }
        }
    }

    /// The branch without whole chunks that a line within `window` does not depend on. The nearest chunk on each side
    /// stays, as do the ends of each piece, and all of a segment in which steps or x go back.
    [[nodiscard]] Branch around(const Branch& branch, const Interval& window) const;
    /// For a chunk whose x ascends: the first index of the slice with an x of at least `x`, or its end.
    [[nodiscard]] size_t lowerBound(const Slice& slice, double x) const;
    /// The slice without the ends that are known to lie outside `window`. It may be empty.
    [[nodiscard]] Slice narrowed(const Slice& slice, const Interval& window) const;

private:
    SeriesPtr series_;
    XColumnPtr x_;
    Branches layout_;
    std::vector<bool> ascends_; ///< For each segment, that neither steps nor x ever go back.
    std::vector<SmoothedSegment> smoothed_;
};

using CurvePtr = std::shared_ptr<const Curve>;

} // namespace signalbox
