#pragma once

#include "core/series/chunk.h"

namespace signalbox {

/// Gives each point its place on the x axis. NaN means that it has none.
class XColumn {
public:
    virtual ~XColumn() = default;

    [[nodiscard]] virtual double at(const Chunk& chunk, size_t index) const = 0;
    [[nodiscard]] virtual Interval extent(const Chunk& chunk) const = 0;
    /// Every point of the chunk has an x, and none is lower than the one before it.
    [[nodiscard]] virtual bool ascends(const Chunk& chunk) const = 0;
    /// After a restart x goes back with the training. Time does not, and a line across the gap would be invented.
    [[nodiscard]] virtual bool resumesAtRestart() const = 0;
};

using XColumnPtr = std::shared_ptr<const XColumn>;

[[nodiscard]] XColumnPtr stepColumn();
/// It gives no point a place.
[[nodiscard]] XColumnPtr noColumn();
/// Seconds since `origin`: 0 for wall time, and the run's start for relative time.
[[nodiscard]] XColumnPtr timeColumn(double origin);

} // namespace signalbox
