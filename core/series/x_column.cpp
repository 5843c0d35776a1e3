#include "core/series/x_column.h"

namespace signalbox {
namespace {

class StepColumn final : public XColumn {
public:
    [[nodiscard]] double at(const Chunk& chunk, size_t index) const override { return double(chunk.step(index)); }
    [[nodiscard]] Interval extent(const Chunk& chunk) const override {
        return {double(chunk.lowestStep()), double(chunk.highestStep())};
    }
    [[nodiscard]] bool ascends(const Chunk& chunk) const override { return chunk.stepsAscend(); }
    [[nodiscard]] bool resumesAtRestart() const override { return true; }
};

class TimeColumn final : public XColumn {
public:
    explicit TimeColumn(double origin) : origin_(origin) {}

    [[nodiscard]] double at(const Chunk& chunk, size_t index) const override { return chunk.wallTime(index) - origin_; }
    [[nodiscard]] Interval extent(const Chunk& chunk) const override {
        return {chunk.wallTimes().low - origin_, chunk.wallTimes().high - origin_};
    }
    [[nodiscard]] bool ascends(const Chunk& chunk) const override { return chunk.timesAscend(); }
    [[nodiscard]] bool resumesAtRestart() const override { return false; }

private:
    double origin_;
};

} // namespace

XColumnPtr stepColumn() {
    return std::make_shared<StepColumn>();
}

XColumnPtr noColumn() {
    static const XColumnPtr column = timeColumn(kNaN);
    return column;
}

XColumnPtr timeColumn(double origin) {
    return std::make_shared<TimeColumn>(origin);
}

} // namespace signalbox
