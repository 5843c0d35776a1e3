#pragma once

#include "core/logs/run.h"

#include <string>

// Logs for comparing one way of reading with another.
namespace signalbox::testing {

/// Every run, tag, segment, point and hyperparameter, exactly.
[[nodiscard]] std::string allPoints(const LogSnapshot& snapshot);

/// For use inside a property: scalars of every form among media, with the damage that dying writers leave.
[[nodiscard]] std::string pickEventFile();

/// Steps `first` to `last` of the column "loss", after a header if `first` is 0.
[[nodiscard]] std::string csvRows(int first, int last);

} // namespace signalbox::testing
