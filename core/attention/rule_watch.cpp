#include "core/attention/rule_watch.h"

namespace signalbox {

std::optional<Explanation> RuleWatch::follow(const AlertRule& rule, const Series& series, bool areNews) {
    bool wasRewritten = series.segments.size() < taken_.size();
    for (size_t i = 0; i < taken_.size() && !wasRewritten; ++i)
        wasRewritten = series.segments[i]->settledSize() < taken_[i];
    if (wasRewritten)
        *this = {};
    areNews = areNews && !wasRewritten;
    taken_.resize(series.segments.size());
    std::optional<Point> crossed;
    bool hasGrown = false;
    for (size_t i = 0; i < taken_.size(); ++i) {
        const Segment& segment = *series.segments[i];
        const size_t end = segment.settledSize();
        const size_t from = std::exchange(taken_[i], end);
        if (from == end)
            continue;
        hasGrown = true;
        if (rule.countsSteps())
            improve(rule, segment, from);
        else if (const auto found = crossing(rule, segment, areNews ? from : end - 1); !crossed)
            crossed = found;
    }
    if (!areNews || !hasGrown)
        return std::nullopt;
    using enum Explanation::Says;
    if (crossed)
        return Explanation(rule.test == AlertRule::Test::RisesAbove ? RoseAbove : FellBelow, rule.tag, rule.number,
                           crossed->step, crossed->value);
    if (best_ && double(series.newest().step) - double(best_->step) >= rule.number)
        return Explanation(NotImproved, rule.tag, best_->value, best_->step, series.newest().step);
    return std::nullopt;
}

std::optional<Point> RuleWatch::crossing(const AlertRule& rule, const Segment& segment, size_t from) {
    const double sign = rule.test == AlertRule::Test::RisesAbove ? 1 : -1;
    std::optional<Point> first;
    for (size_t i = from; i < segment.settledSize(); ++i) {
        const Point point = segment.point(i);
        if (!first && sign * previous_ <= sign * rule.number && sign * point.value > sign * rule.number)
            first = point;
        previous_ = std::isnan(point.value) ? previous_ : point.value;
    }
    return first;
}

void RuleWatch::improve(const AlertRule& rule, const Segment& segment, size_t from) {
    const bool rises = rule.test == AlertRule::Test::StopsRising;
    const auto isBetter = [&](double value) {
        return std::isfinite(value) && (!best_ || (rises ? value > best_->value : value < best_->value));
    };
    // Of the full chunks, only the one with the best summary is read.
    const size_t full = segment.settledSize() / kChunkSize;
    const Chunk* winner = nullptr;
    for (size_t number = from / kChunkSize; number < full; ++number) {
        const Chunk& chunk = segment.chunks()[number];
        if (const double value = rises ? chunk.values().finite.high : chunk.values().finite.low; isBetter(value)) {
            best_ = {0, kNaN, value};
            winner = &chunk;
        }
    }
    for (size_t i = 0; winner && best_ && i < winner->size(); ++i) {
        if (winner->value(i) == best_->value) {
            best_ = winner->point(i);
            break;
        }
    }
    for (size_t i = std::max(from, full * kChunkSize); i < segment.settledSize(); ++i) {
        if (const Point point = segment.point(i); isBetter(point.value))
            best_ = point;
    }
}

} // namespace signalbox
