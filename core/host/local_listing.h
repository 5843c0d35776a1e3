#pragma once

#include "core/host/file_source.h"

namespace signalbox {

[[nodiscard]] Result<Listing> listLocalTree(const ListRequest& request, const CancelToken& cancel);
/// Nothing unless `path` leads to a regular file.
[[nodiscard]] std::optional<FileStamp> localStamp(const std::string& path);
[[nodiscard]] bool matchesAny(const std::vector<std::string>& patterns, const char* name);

} // namespace signalbox
