#include "core/series/branches.h"

#include <numeric>

namespace signalbox {
namespace {

/// Where the run of points at the piece's end with steps from `step` on begins.
size_t startOfTail(const Segment& segment, const Piece& piece, int64_t step) {
    size_t end = piece.end;
    while (end > piece.begin) {
        const Chunk& chunk = segment.chunks()[(end - 1) / kChunkSize];
        if (chunk.lowestStep() >= step)
            end = std::max(piece.begin, (end - 1) / kChunkSize * kChunkSize);
        else if (chunk.step((end - 1) % kChunkSize) >= step)
            --end;
        else
            break;
    }
    return end;
}

Branch cutTail(const Series& series, Branch& branch, int64_t step) {
    Branch tail{{}, true};
    while (!branch.pieces.empty()) {
        Piece& piece = branch.pieces.back();
        const size_t cut = startOfTail(*series.segments[piece.segment], piece, step);
        if (cut < piece.end)
            tail.pieces.push_back({piece.segment, cut, piece.end});
        piece.end = cut;
        if (cut > piece.begin)
            break;
        branch.pieces.pop_back();
    }
    std::ranges::reverse(tail.pieces);
    return tail;
}

} // namespace

Branches findBranches(const Series& series) {
    const auto& segments = series.segments;
    Branches result;
    result.continuesFrom.resize(segments.size());
    result.timeOrder.resize(segments.size());
    std::iota(result.timeOrder.begin(), result.timeOrder.end(), 0);
    if (segments.size() > 1) {
        std::vector<double> starts;
        starts.reserve(segments.size());
        for (const SegmentPtr& segment : segments)
            starts.push_back(segment->followsStart() && !starts.empty() ? starts.back() : segment->wallTimes().low);
        std::ranges::stable_sort(result.timeOrder, {}, [&](size_t i) { return starts[i]; });
    }

    const bool restartable = !isMachineTag(series.tag);
    std::vector<Branch> tails;
    for (const size_t index : result.timeOrder) {
        const Segment& segment = *segments[index];
        const int64_t firstStep = segment.point(0).step;
        const auto continues = [&](const Branch& branch) {
            const Segment& before = *segments[branch.pieces.back().segment];
            const bool timed = !before.wallTimes().empty() && !segment.wallTimes().empty();
            const bool follows = segment.followsStart() ? branch.pieces.back().segment + 1 == index
                                                        : timed && before.wallTimes().high <= segment.wallTimes().low;
            return follows && (restartable || before.last().step < firstStep);
        };
        auto branch = std::ranges::find_if(result.branches, continues);
        if (branch == result.branches.end()) {
            branch = result.branches.emplace(branch);
        } else if (Branch tail = cutTail(series, *branch, firstStep); !tail.pieces.empty()) {
            tails.push_back(std::move(tail));
            result.restarts.push_back({index, 0});
        }
        if (!branch->pieces.empty())
            result.continuesFrom[index] = PointIndex{branch->pieces.back().segment, branch->pieces.back().end - 1};
        branch->pieces.push_back({index, 0, segment.size()});
    }
    result.branches.insert(result.branches.end(), tails.begin(), tails.end());
    return result;
}

} // namespace signalbox
