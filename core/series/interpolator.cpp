#include "core/series/interpolator.h"

#include <algorithm>
#include <cmath>

namespace signalbox {

Interpolator::Interpolator(const Curve& curve) : curve_(curve) {
    for (const Branch& branch : curve.branches()) {
        if (!branch.replaced)
            addBranch(branch);
    }
    keepLongest(passes_);
}

void Interpolator::addBranch(const Branch& branch) {
    const XColumn& column = curve_.x();
    std::vector<Pass> passes;
    bool joined = false;
    const auto add = [&](Curve::Slice slice, size_t begin, size_t end) {
        slice.begin = begin;
        slice.end = end;
        const Interval x{column.at(slice.chunk, begin), column.at(slice.chunk, end - 1)};
        if (!std::exchange(joined, true) || x.low < passes.back().x.high) {
            if (passes.size() >= 2 * kMaxPasses)
                keepLongest(passes);
            passes.emplace_back();
        }
        passes.back().stretches.push_back({slice, x});
        passes.back().x.include(x);
        passes.back().points += end - begin;
    };
    curve_.forEachSlice(branch, [&](const Curve::Slice& slice) {
        if (!column.resumesAtRestart() && std::ranges::count(curve_.restarts(), slice.at(slice.begin)) > 0)
            joined = false;
        if (column.ascends(slice.chunk)) {
            add(slice, slice.begin, slice.end);
            return;
        }
        for (size_t begin = slice.begin, end = 0; begin < slice.end; begin = end) {
            end = begin + 1;
            if (!std::isfinite(column.at(slice.chunk, begin))) {
                joined = false;
                continue;
            }
            while (end < slice.end && column.at(slice.chunk, end) >= column.at(slice.chunk, end - 1))
                ++end;
            add(slice, begin, end);
        }
    });
    std::move(passes.rbegin(), passes.rend(), std::back_inserter(passes_));
}

void Interpolator::keepLongest(std::vector<Pass>& passes) {
    if (passes.size() <= kMaxPasses)
        return;
    std::vector<size_t> sizes;
    std::ranges::transform(passes, std::back_inserter(sizes), &Pass::points);
    std::ranges::sort(sizes, std::greater());
    const size_t least = sizes[kMaxPasses - 1];
    auto ties = std::count(sizes.begin(), sizes.begin() + kMaxPasses, least);
    std::erase_if(passes,
                  [&](const Pass& pass) { return pass.points < least || (pass.points == least && ties-- <= 0); });
}

std::optional<std::pair<PointIndex, PointIndex>> Interpolator::neighbours(double x) const {
    const auto pass = std::ranges::find_if(passes_, [x](const Pass& one) { return one.x.contains(x); });
    if (pass == passes_.end())
        return std::nullopt;
    const auto next = std::ranges::upper_bound(pass->stretches, x, {}, [](const Stretch& one) { return one.x.low; });
    const Curve::Slice& slice = std::prev(next)->slice;
    const size_t after = curve_.lowerBound(slice, std::nextafter(x, kInfinity));
    const PointIndex before = slice.at(after - 1);
    if (curve_.xAt(before) == x)
        return std::pair(before, before);
    return std::pair(before, after < slice.end ? slice.at(after) : next->slice.at(next->slice.begin));
}

double Interpolator::at(double x) const {
    const auto points = neighbours(x);
    if (!points)
        return kNaN;
    const double from = curve_.smoothedAt(points->first);
    if (points->first == points->second)
        return from;
    const double to = curve_.smoothedAt(points->second);
    const double left = curve_.xAt(points->first);
    return std::isfinite(from) && std::isfinite(to)
               ? std::lerp(from, to, (x / 2 - left / 2) / (curve_.xAt(points->second) / 2 - left / 2))
               : kNaN;
}

Interval Interpolator::around(double x) const {
    const auto points = neighbours(x);
    return points ? Interval{curve_.xAt(points->first), curve_.xAt(points->second)} : Interval();
}

std::vector<Interval> Interpolator::spans() const {
    std::vector<Interval> spans;
    std::ranges::transform(passes_, std::back_inserter(spans), &Pass::x);
    return spans;
}

Branch Interpolator::within(const Interval& window) const {
    Branch branch;
    for (const Pass& pass : passes_) {
        auto stretch =
            std::ranges::lower_bound(pass.stretches, window.low, {}, [](const Stretch& one) { return one.x.high; });
        for (; stretch != pass.stretches.end() && stretch->x.low <= window.high; ++stretch) {
            const Curve::Slice& slice = stretch->slice;
            const bool whole = window.contains(stretch->x);
            const size_t begin = whole ? slice.begin : curve_.lowerBound(slice, window.low);
            const size_t end = whole ? slice.end : curve_.lowerBound(slice, std::nextafter(window.high, kInfinity));
            if (begin < end)
                branch.pieces.push_back({slice.segment, slice.at(begin).index, slice.at(end).index});
        }
    }
    return branch;
}

} // namespace signalbox
