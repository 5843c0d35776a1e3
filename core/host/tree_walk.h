#pragma once

#include "core/host/host.h"

// The rules of listing that every kind of host shares. Host::list() is defined beside them.
namespace signalbox {

[[nodiscard]] bool matchesAny(const std::vector<std::string>& patterns, const char* name);
/// A name that no scan reports.
[[nodiscard]] bool isSkipped(std::string_view name);
/// A time for a FileStamp.
[[nodiscard]] int64_t nanoseconds(int64_t seconds, int64_t fraction);
[[nodiscard]] Error neitherFolderNorFile(const std::string& path);

} // namespace signalbox
