#pragma once

#include "core/attention/alert.h"
#include "core/series/series.h"

namespace signalbox {

/// One rule on one run's series. It looks at each point once, and not before its line has ended.
class RuleWatch {
public:
    /// Takes the points that are new since the last call, and says how they meet the rule if they do. Unless `areNews`,
    /// they only set the scene.
    [[nodiscard]] std::optional<Explanation> follow(const AlertRule& rule, const Series& series, bool areNews);

private:
    [[nodiscard]] std::optional<Point> crossing(const AlertRule& rule, const Segment& segment, size_t from);
    void improve(const AlertRule& rule, const Segment& segment, size_t from);

    std::vector<size_t> taken_; ///< Of each segment.
    double previous_ = kNaN;
    std::optional<Point> best_;
};

} // namespace signalbox
