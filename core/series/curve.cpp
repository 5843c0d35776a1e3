#include "core/series/curve.h"

namespace signalbox {
namespace {

/// The first index from `low` on that is not `before`, or `high`. Those that are come first.
size_t partitionPoint(size_t low, size_t high, const auto& before) {
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (before(middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool ascendsThroughout(const Segment& segment, const XColumn& x) {
    int64_t step = std::numeric_limits<int64_t>::min();
    double last = std::numeric_limits<double>::lowest();
    for (size_t number = 0; number < segment.chunks().size(); ++number) {
        const Chunk& chunk = segment.chunks()[number];
        const Interval extent = x.extent(chunk);
        if (extent.empty() || !chunk.stepsAscend() || !x.ascends(chunk) || chunk.lowestStep() < step ||
            extent.low < last)
            return false;
        step = chunk.highestStep();
        last = extent.high;
    }
    return true;
}

} // namespace

Curve::Curve(SeriesPtr series, XColumnPtr x, double weight, bool withReplaced, const Curve* earlier)
    : series_(std::move(series)), x_(std::move(x)), layout_(findBranches(*series_)) {
    if (!withReplaced)
        std::erase_if(layout_.branches, [](const Branch& branch) { return branch.replaced; });
    for (const SegmentPtr& segment : series_->segments)
        ascends_.push_back(ascendsThroughout(*segment, *x_));
    if (weight <= 0)
        return;
    smoothed_.resize(series_->segments.size());
    for (const size_t index : layout_.timeOrder) {
        const auto& from = layout_.continuesFrom[index];
        const MovingAverage start = from ? smoothed_[from->segment].stateAfter(from->index) : MovingAverage();
        const bool known = earlier && index < earlier->smoothed_.size();
        smoothed_[index] =
            SmoothedSegment(series_->segments[index], weight, start, known ? &earlier->smoothed_[index] : nullptr);
    }
}

double Curve::xAt(PointIndex at) const {
    return x_->at(series_->segments[at.segment]->chunks()[at.index / kChunkSize], at.index % kChunkSize);
}

double Curve::smoothedAt(PointIndex at) const {
    return smoothed_.empty() ? point(at).value : smoothed_[at.segment].value(at.index);
}

Branch Curve::around(const Branch& branch, const Interval& window) const {
    Branch kept{{}, branch.replaced};
    for (const Piece& piece : branch.pieces) {
        const size_t first = piece.begin / kChunkSize;
        const size_t last = (piece.end - 1) / kChunkSize;
        if (!ascends_[piece.segment] || last - first < 2) {
            kept.pieces.push_back(piece);
            continue;
        }
        const auto extent = [&](size_t chunk) { return x_->extent(series_->segments[piece.segment]->chunks()[chunk]); };
        const size_t inside = partitionPoint(first, last, [&](size_t i) { return extent(i).high < window.low; });
        const size_t beyond = partitionPoint(first, last, [&](size_t i) { return extent(i).low <= window.high; });
        const size_t begin = std::max(inside, first + 2) - 1;
        const size_t end = std::min(beyond + 1, last);
        kept.pieces.push_back({piece.segment, piece.begin, (first + 1) * kChunkSize});
        if (begin < end)
            kept.pieces.push_back({piece.segment, begin * kChunkSize, end * kChunkSize});
        kept.pieces.push_back({piece.segment, last * kChunkSize, piece.end});
    }
    return kept;
}

size_t Curve::lowerBound(const Slice& slice, double x) const {
    return partitionPoint(slice.begin, slice.end, [&](size_t i) { return x_->at(slice.chunk, i) < x; });
}

Curve::Slice Curve::narrowed(const Slice& slice, const Interval& window) const {
    Slice result = slice;
    const Interval extent = x_->extent(slice.chunk);
    if (extent.empty() || !window.overlaps(extent)) {
        result.end = result.begin;
    } else if (!window.contains(extent) && x_->ascends(slice.chunk)) {
        result.begin = lowerBound(slice, window.low);
        result.end = lowerBound(result, std::nextafter(window.high, kInfinity));
    }
    return result;
}

Interval Curve::xExtent(bool positiveOnly) const {
    constexpr double kLargest = std::numeric_limits<double>::max();
    const Interval allowed{positiveOnly ? std::numeric_limits<double>::min() : -kLargest, kLargest};
    Interval extent;
    for (const Branch& branch : branches()) {
        forEachSlice(branch, [&](const Slice& slice) {
            if (const Interval whole = x_->extent(slice.chunk); slice.whole() && allowed.contains(whole)) {
                extent.include(whole);
                return;
            }
            for (size_t i = slice.begin; i < slice.end; ++i) {
                if (const double x = x_->at(slice.chunk, i); allowed.contains(x))
                    extent.include(x);
            }
        });
    }
    return extent;
}

Interval Curve::usualValues(const Interval& window, bool positiveOnly) const {
    std::vector<Slice> slices;
    size_t total = 0;
    for (const Branch& branch : branches()) {
        forEachSlice(branch, [&](const Slice& slice) {
            if (const Slice inside = narrowed(slice, window); inside.end > inside.begin) {
                slices.push_back(inside);
                total += inside.end - inside.begin;
            }
        });
    }
    constexpr size_t kSamples = 2048;
    const size_t stride = (total / kSamples) | 1U; // Odd, so that values that alternate are both seen.
    std::vector<double> values;
    size_t skip = 0;
    for (const Slice& slice : slices) {
        size_t i = slice.begin + skip;
        for (; i < slice.end; i += stride) {
            const double value = slice.chunk.value(i);
            if (std::isfinite(value) && (!positiveOnly || value > 0) && window.contains(x_->at(slice.chunk, i)))
                values.push_back(value);
        }
        skip = i - slice.end;
    }
    if (values.empty())
        return {};
    const auto margin = ptrdiff_t(values.size() / 20);
    std::ranges::nth_element(values, values.begin() + margin);
    const double low = values[size_t(margin)];
    std::ranges::nth_element(values, values.end() - 1 - margin);
    return {low, *(values.end() - 1 - margin)};
}

} // namespace signalbox
