#include "core/attention/rule_watch.h"

#include <QLocale>

namespace signalbox {

std::optional<QString> RuleWatch::follow(const AlertRule& rule, const Series& series, bool areNews) {
    bool wasRewritten = series.segments.size() < taken_.size();
    for (size_t i = 0; i < taken_.size() && !wasRewritten; ++i)
        wasRewritten = series.segments[i]->size() < taken_[i];
    if (wasRewritten)
        *this = {};
    areNews = areNews && !wasRewritten;
    taken_.resize(series.segments.size());
    std::optional<Point> crossed;
    bool hasGrown = false;
    for (size_t i = 0; i < taken_.size(); ++i) {
        const Segment& segment = *series.segments[i];
        const size_t from = std::exchange(taken_[i], segment.size());
        hasGrown = hasGrown || from < segment.size();
        if (rule.countsSteps())
            improve(rule, segment, from);
        else if (const auto found = crossing(rule, segment, areNews ? from : std::max(from, segment.size() - 1));
                 !crossed)
            crossed = found;
    }
    if (!areNews || !hasGrown)
        return std::nullopt;
    const auto number = [](double value) { return QLocale().toString(value, 'g', 6); };
    const auto step = [](auto value) { return QLocale().toString(qint64(value)); };
    if (crossed) {
        const QString sentence = rule.test == AlertRule::Test::RisesAbove ? tr("%1 rose above %2 at step %3, to %4.")
                                                                          : tr("%1 fell below %2 at step %3, to %4.");
        return sentence.arg(rule.tag, number(rule.number), step(crossed->step), number(crossed->value));
    }
    if (best_ && double(series.newest().step) - double(best_->step) >= rule.number)
        return tr("%1 has not improved on %2 from step %3 to step %4.")
            .arg(rule.tag, number(best_->value), step(best_->step), step(series.newest().step));
    return std::nullopt;
}

std::optional<Point> RuleWatch::crossing(const AlertRule& rule, const Segment& segment, size_t from) {
    const double sign = rule.test == AlertRule::Test::RisesAbove ? 1 : -1;
    std::optional<Point> first;
    for (size_t i = from; i < segment.size(); ++i) {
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
    // Only the chunk with the best summary is read.
    const Chunk* winner = nullptr;
    for (size_t number = from / kChunkSize; from < segment.size() && number * kChunkSize < segment.size(); ++number) {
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
}

} // namespace signalbox
