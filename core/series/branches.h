#pragma once

#include "core/series/series.h"

#include <optional>

namespace signalbox {

/// One point of a series, by its place.
struct PointIndex {
    size_t segment = 0;
    size_t index = 0;

    bool operator==(const PointIndex&) const = default;
};

/// Points `begin` to `end` - 1 of one segment. Never empty.
struct Piece {
    size_t segment = 0;
    size_t begin = 0;
    size_t end = 0;

    bool operator==(const Piece&) const = default;
};

/// Pieces that are drawn as one stroke.
struct Branch {
    std::vector<Piece> pieces;
    bool replaced = false; ///< An old tail: training went back to an earlier step and logged these steps again.
};

/// How the segments of a series fit together. Every point is in exactly one branch.
struct Branches {
    std::vector<Branch> branches;
    std::vector<PointIndex> restarts;
    std::vector<size_t> timeOrder;                        ///< Segments, each after the one that it continues.
    std::vector<std::optional<PointIndex>> continuesFrom; ///< For each segment, the point drawn before its first.
};

/// A segment continues a branch that had ended when it began, and replaces that branch's points from its own
/// first step on. Segments that overlap in wall time (two ranks) or have none are separate branches.
[[nodiscard]] Branches findBranches(const Series& series);

} // namespace signalbox
