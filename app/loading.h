#pragma once

#include "core/logs/log_tree.h"
#include "core/workspace/point_export.h"

namespace signalbox {

/// Every point below some locations, for a subcommand.
struct LoadedLogs {
    std::vector<NamedRun> runs; ///< Sorted by name.
    QStringList warnings;
    bool failed = false;                         ///< At least one location gave nothing.
    std::vector<std::unique_ptr<LogTree>> trees; ///< Kept only so that no time goes into freeing them.
};

/// Loads as the window does. Problems, and on a terminal the progress, go to standard error.
[[nodiscard]] LoadedLogs loadLogs(const std::vector<Location>& locations);

} // namespace signalbox
