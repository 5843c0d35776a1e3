#pragma once

#include "core/host/file_source.h"

namespace signalbox {

/// A watch by inotify, or null where there is none. QFileSystemWatcher does not say which file in a folder was
/// written to, and needs an event loop.
[[nodiscard]] std::unique_ptr<Watch> watchLocalFolders(const std::vector<std::string>& patterns, Watch::Notify notify);

} // namespace signalbox
