#pragma once

#include "app/command_line.h"
#include "core/logs/log_tree.h"
#include "core/workspace/hosts.h"
#include "core/workspace/point_export.h"

namespace signalbox {

/// Every point below some locations, for a subcommand.
struct LoadedLogs {
    std::vector<NamedRun> runs; ///< Sorted by name.
    QStringList warnings;
    bool failed = false; ///< At least one location gave nothing, or was cut off.

    // Kept only so that no time goes into freeing them.
    std::unique_ptr<Hosts> hosts;
    std::vector<std::unique_ptr<LogTree>> trees;
};

/// Loads as the window does. Problems, and on a terminal the progress, go to standard error.
[[nodiscard]] LoadedLogs loadLogs(const CommandLine& line);

} // namespace signalbox
