#include "core/series/decimation.h"

#include <array>
#include <bit>

namespace signalbox {
namespace {

/// Walks one branch, and takes each stretch in the largest unit that fits a pixel: a chunk, a section, a block, a few
/// points.
class Decimator {
public:
    Decimator(const Curve& curve, Values which, const Scale& x, bool logY, double grain)
        : curve_(curve), column_(curve.x()), which_(which), x_(x), logY_(logY), grain_(grain) {
        outline_.spans.reserve(size_t(std::min(2 * x.length() / grain, double(curve.series().size()))) + 4);
    }

    void add(const Curve::Slice& slice) {
        smoothed_ = which_ == Values::Smoothed ? curve_.smoothed(slice.segment) : nullptr;
        if (!column_.resumesAtRestart() && slice.number == 0 &&
            std::ranges::count(curve_.restarts(), slice.at(slice.begin)) > 0) {
            addPointBefore();
            joined_ = false;
        }
        const Interval extent = column_.extent(slice.chunk);
        if (extent.empty()) {
            joined_ = false;
            return;
        }
        const bool orderly = slice.chunk.stepsAscend() && column_.ascends(slice.chunk) &&
                             slice.chunk.step(slice.begin) >= step_ && extent.low >= lastX_ && x_.canShow(extent.low);
        if (!orderly) {
            outline_.points += slice.end - slice.begin;
            addPoints(slice, slice.begin, slice.end);
            return;
        }
        if (extent.high < x_.range().low) {
            before_.emplace(slice);
        } else if (lastX_ <= x_.range().high) {
            addOrderly(slice, extent);
        }
        step_ = slice.chunk.step(slice.end - 1);
        lastX_ = slice.whole() ? extent.high : column_.at(slice.chunk, slice.end - 1);
    }

    Outline finish() {
        includeEdges();
        return std::move(outline_);
    }

private:
    [[nodiscard]] bool drawable(const ValueSummary& values) const {
        return values.allFinite && (!logY_ || values.finite.low > 0);
    }

    [[nodiscard]] double valueAt(const Curve::Slice& slice, size_t index) const {
        return smoothed_ ? curve_.smoothedAt(slice.at(index)) : slice.chunk.value(index);
    }

    void read(const Curve::Slice& slice, size_t block, size_t count) {
        if (smoothed_)
            smoothed_->readBlock(slice.number, block, count, buffer_.data());
        else
            slice.chunk.readValues(block * kBlockSize, count, buffer_.data());
    }

    /// Adds the last point of the chunks that were skipped to the left of the range.
    void addPointBefore() {
        if (!before_)
            return;
        const PointIndex at = before_->at(before_->end - 1);
        before_.reset();
        joined_ = false;
        addValue(x_.position(curve_.xAt(at)), which_ == Values::Raw ? curve_.point(at).value : curve_.smoothedAt(at));
    }

    void addOrderly(const Curve::Slice& slice, const Interval& extent) {
        addPointBefore();
        if (slice.whole() && x_.range().contains(extent)) {
            outline_.points += slice.end;
            const ChunkSummary& summary = smoothed_ ? smoothed_->chunk(slice.number) : slice.chunk.summary();
            const double left = x_.position(extent.low);
            const double right = x_.position(extent.high);
            if (right - left <= grain_ && drawable(summary.whole()))
                addSpan(left, right, summary.whole());
            else
                addSections(slice, summary);
            return;
        }
        const size_t begin = curve_.lowerBound(slice, x_.range().low);
        const size_t end = curve_.lowerBound(slice, std::nextafter(x_.range().high, kInfinity));
        outline_.points += end - begin;
        if (begin > slice.begin)
            addValue(positionAt(slice, begin - 1), valueAt(slice, begin - 1));
        addBlocks(slice, begin, end);
        if (end < slice.end)
            addValue(positionAt(slice, end), valueAt(slice, end));
    }

    [[nodiscard]] double positionAt(const Curve::Slice& slice, size_t index) const {
        return x_.position(column_.at(slice.chunk, index));
    }

    void addSections(const Curve::Slice& slice, const ChunkSummary& summary) {
        for (size_t begin = 0; begin < slice.end; begin += kSectionSize) {
            const size_t end = std::min(begin + kSectionSize, slice.end);
            const double left = positionAt(slice, begin);
            const double right = positionAt(slice, end - 1);
            if (const ValueSummary& values = summary.section(begin / kSectionSize);
                right - left <= grain_ && drawable(values))
                addSpan(left, right, values);
            else
                addBlockGroups(slice, begin, end, (right - left) / grain_);
        }
    }

    /// Adds a section that is `width` pixels wide, as many blocks at a time as fit a pixel.
    void addBlockGroups(const Curve::Slice& slice, size_t begin, size_t end, double width) {
        const size_t group = width <= 2 ? 4 : width <= 4 ? 2 : 0;
        for (; group > 0 && begin + group * kBlockSize <= end; begin += group * kBlockSize) {
            const double left = positionAt(slice, begin);
            const double right = positionAt(slice, begin + group * kBlockSize - 1);
            const ValueSummary values = blocks(slice, begin / kBlockSize, group);
            if (right - left > grain_ || !drawable(values))
                break;
            addSpan(left, right, values);
        }
        addBlocks(slice, begin, end);
    }

    [[nodiscard]] ValueSummary blocks(const Curve::Slice& slice, size_t first, size_t count) const {
        return smoothed_ ? smoothed_->blocks(slice.number, first, count) : slice.chunk.blocks(first, count);
    }

    void addBlocks(const Curve::Slice& slice, size_t begin, size_t end) {
        while (begin < end) {
            const size_t block = begin / kBlockSize;
            const size_t start = block * kBlockSize;
            const size_t stop = std::min(end, start + kBlockSize);
            const double left = positionAt(slice, begin);
            const double right = positionAt(slice, stop - 1);
            const ValueSummary values = blocks(slice, block, 1);
            if (right - left <= grain_ && stop - begin == kBlockSize && drawable(values)) {
                addSpan(left, right, values);
            } else {
                read(slice, block, stop - start);
                const double perPixel = drawable(values) ? grain_ * double(stop - begin - 1) / (right - left) : 0;
                addGroups(slice, begin, stop, perPixel >= 2 ? std::bit_floor(size_t(std::min(perPixel, 32.0))) : 1);
            }
            begin = stop;
        }
    }

    /// Adds points of the block in buffer_, `group` at a time where they fit a pixel.
    void addGroups(const Curve::Slice& slice, size_t begin, size_t end, size_t group) {
        for (; begin < end; begin += group) {
            const size_t count = std::min(group, end - begin);
            const double* values = &buffer_[begin % kBlockSize];
            const double left = positionAt(slice, begin);
            if (count == 1) {
                addValue(left, values[0]);
            } else if (const double right = positionAt(slice, begin + count - 1); right - left <= grain_) {
                ValueSummary summary{values[0], values[count - 1], {}, true};
                for (size_t i = 0; i < count; ++i)
                    summary.finite.include(values[i]);
                addSpan(left, right, summary);
            } else {
                for (size_t i = 0; i < count; ++i)
                    addValue(positionAt(slice, begin + i), values[i]);
            }
        }
    }

    /// The careful way, for chunks in which steps or x go back, or x is missing.
    void addPoints(const Curve::Slice& slice, size_t begin, size_t end) {
        addPointBefore();
        for (size_t i = begin; i < end; ++i) {
            if (i == begin || i % kBlockSize == 0)
                read(slice, i / kBlockSize, std::min(kBlockSize, end - i / kBlockSize * kBlockSize));
            const double x = column_.at(slice.chunk, i);
            const double value = buffer_[i % kBlockSize];
            const bool stepBack = slice.chunk.step(i) < step_;
            step_ = slice.chunk.step(i);
            if (!x_.canShow(x)) {
                outline_.notOnLogAxis += std::isfinite(x) ? 1 : 0;
                joined_ = false;
                continue;
            }
            if (stepBack) {
                joined_ = false;
                addMark(Mark::Kind::StepBack, x_.position(x), value);
            }
            lastX_ = x;
            addValue(x_.position(x), value);
        }
    }

    [[nodiscard]] bool inRange(double position) const { return position >= -0.01 && position <= x_.length() + 0.01; }

    void addValue(double position, double value) {
        if (std::isfinite(value) && (!logY_ || value > 0)) [[likely]] {
            addSpan(position, position, {value, value, {value, value}, true});
            return;
        }
        joined_ = false;
        if (std::isfinite(value))
            outline_.notOnLogAxis += inRange(position) ? 1 : 0;
        else if (std::isnan(value))
            addMark(Mark::Kind::NaN, position, outline_.spans.empty() ? kNaN : outline_.spans.back().last);
        else
            addMark(value > 0 ? Mark::Kind::PlusInfinity : Mark::Kind::MinusInfinity, position, kNaN);
    }

    void addSpan(double left, double right, const ValueSummary& values) {
        const bool joined = std::exchange(joined_, true);
        if (!outline_.spans.empty()) {
            // A gap narrower than a pixel cannot be seen, so spans merge across it.
            if (Span& span = outline_.spans.back(); left >= span.right && right - span.left <= grain_) {
                span.right = right;
                span.last = values.last;
                span.values.include(values.finite);
                return;
            }
        }
        outline_.spans.push_back({left, right, values.first, values.last, values.finite, joined});
    }

    void addMark(Mark::Kind kind, double position, double value) {
        if (!inRange(position))
            return;
        if (marked_.empty())
            marked_.resize(size_t(x_.length()) + 2);
        uint8_t& kinds = marked_[size_t(std::max(position, 0.0))];
        const auto bit = uint8_t(1U << unsigned(kind));
        if ((kinds & bit) == 0)
            outline_.marks.push_back({kind, position, value});
        kinds |= bit;
    }

    /// Finds the values that the line takes within the range, including where it crosses an edge.
    void includeEdges() {
        const Span* previous = nullptr;
        for (const Span& span : outline_.spans) {
            if (inRange(span.left) || inRange(span.right))
                outline_.values.include(span.values);
            if (previous && span.joined && (previous->right < 0 || span.left > x_.length())) [[unlikely]]
                includeCrossings(*previous, span);
            previous = &span;
        }
    }

    void includeCrossings(const Span& from, const Span& to) {
        for (const double edge : {0.0, x_.length()}) {
            if (from.right >= edge || to.left <= edge)
                continue;
            const double part = (edge - from.right) / (to.left - from.right);
            outline_.values.include(logY_ ? std::pow(from.last, 1 - part) * std::pow(to.first, part)
                                          : from.last * (1 - part) + to.first * part);
        }
    }

    const Curve& curve_;
    const XColumn& column_;
    Values which_;
    const Scale& x_;
    bool logY_;
    double grain_; ///< What counts as a pixel.

    Outline outline_;
    const SmoothedSegment* smoothed_ = nullptr;
    std::array<double, kBlockSize> buffer_{};
    std::optional<Curve::Slice> before_;
    std::vector<uint8_t> marked_; ///< For each pixel, one bit per kind of mark.
    int64_t step_ = std::numeric_limits<int64_t>::min();
    double lastX_ = -kInfinity;
    bool joined_ = false;
};

} // namespace

Outline decimate(const Curve& curve, const Branch& branch, Values which, const Scale& x, bool logY, double grain) {
    Decimator decimator(curve, which, x, logY, grain);
    // What a log axis has no place for lies to its left, and is counted.
    const Interval window{x.log() ? -kInfinity : x.range().low, x.range().high};
    curve.forEachSlice(curve.around(branch, window), [&](const Curve::Slice& slice) { decimator.add(slice); });
    return decimator.finish();
}

Outline spikesOf(const Outline& outline, const Scale& y, double leastHeight) {
    Outline spikes;
    const std::vector<Span>& spans = outline.spans;
    const auto add = [&](const Span& span, double base, double tip) {
        if (std::abs(y.position(tip) - y.position(base)) <= leastHeight)
            return;
        const double middle = (span.left + span.right) / 2;
        spikes.spans.push_back({middle, middle, base, tip, {std::min(base, tip), std::max(base, tip)}, false});
    };
    for (size_t i = 1; i + 1 < spans.size(); ++i) {
        Interval around = spans[i - 1].values;
        around.include(spans[i + 1].values);
        if (spans[i].right == spans[i].left)
            continue;
        if (spans[i].values.high > around.high)
            add(spans[i], around.high, spans[i].values.high);
        if (spans[i].values.low < around.low)
            add(spans[i], around.low, spans[i].values.low);
    }
    return spikes;
}

} // namespace signalbox
