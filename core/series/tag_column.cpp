#include "core/series/tag_column.h"

#include "core/series/interpolator.h"

#include <cmath>
#include <unordered_map>

namespace signalbox {
namespace {

class TagColumn final : public XColumn {
public:
    TagColumn(SeriesPtr x, SeriesPtr series)
        : source_(std::move(x), stepColumn(), 0, false), series_(std::move(series)) {
        const Interval rising = risingSteps();
        for (const SegmentPtr& segment : series_->segments) {
            for (size_t number = 0; number < segment->chunks().size(); ++number) {
                const Chunk& chunk = segment->chunks()[number];
                const Interval steps = source_.x().extent(chunk);
                chunks_[&chunk] = chunk.stepsAscend() && rising.contains(steps)
                                      ? Facts{{place(steps.low), place(steps.high)}, true}
                                      : examine(chunk);
            }
        }
    }

    [[nodiscard]] double at(const Chunk& chunk, size_t index) const override {
        return place(double(chunk.step(index)));
    }
    [[nodiscard]] Interval extent(const Chunk& chunk) const override { return chunks_.at(&chunk).extent; }
    [[nodiscard]] bool ascends(const Chunk& chunk) const override { return chunks_.at(&chunk).ascends; }
    [[nodiscard]] bool resumesAtRestart() const override { return true; }

private:
    struct Facts {
        Interval extent;
        bool ascends = true;
    };

    [[nodiscard]] double place(double step) const {
        const double x = values_.at(step);
        return std::isfinite(x) ? x : kNaN;
    }

    /// The tag's steps if it is a counter, whose ends tell all about a chunk. Otherwise none.
    [[nodiscard]] Interval risingSteps() const {
        const std::vector<Interval> spans = values_.spans();
        if (spans.size() != 1)
            return {};
        bool rises = true;
        double last = -kInfinity;
        source_.forEachSlice(source_.branches().front(), [&](const Curve::Slice& slice) {
            for (size_t i = slice.begin; rises && i < slice.end; ++i) {
                const double value = slice.chunk.value(i);
                rises = std::isfinite(value) && value >= std::exchange(last, value);
            }
        });
        return rises ? spans.front() : Interval();
    }

    [[nodiscard]] Facts examine(const Chunk& chunk) const {
        Facts facts;
        for (size_t i = 0; i < chunk.size(); ++i) {
            const double x = place(double(chunk.step(i)));
            facts.ascends = facts.ascends && x >= facts.extent.high;
            facts.extent.include(x);
        }
        return facts;
    }

    Curve source_;
    Interpolator values_{source_};
    SeriesPtr series_; ///< Keeps the chunks where they are.
    std::unordered_map<const Chunk*, Facts> chunks_;
};

} // namespace

XColumnPtr tagColumn(SeriesPtr x, SeriesPtr series) {
    return std::make_shared<TagColumn>(std::move(x), std::move(series));
}

} // namespace signalbox
