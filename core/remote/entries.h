#pragma once

#include "core/host/host.h"

// What a host says about its files, in the one form that every kind of lane gives.
namespace signalbox {

struct Entry {
    enum class Kind : char {
        Listed = 'D',     ///< A folder whose contents are all among the entries.
        Unlistable = 'E', ///< A folder that cannot be listed, or a path that leads nowhere.
        Folder = 'd',
        File = 'f',
        Unreadable = 'e', ///< A wanted file that cannot be examined.
        Link = 'l',       ///< To a folder, which the next entry names.
        Target = 't',
        Special = 's', ///< A pipe, a device or a socket.
    };

    Kind kind = Kind::Special;
    std::string path;
    FileStamp stamp = {};
    int error = 0; ///< As errno.
};

using Entries = std::vector<Entry>;

/// Ends an entry in text. A canonical path can hold any byte but NUL, but never two slashes in a row.
inline constexpr std::string_view kEntryEnd = "\n//\n";

/// Each is its kind's letter and its path with a space between. A file has "SIZE SECONDS[.FRACTION] INODE " before
/// the path, and a failure has "ERRNO ".
[[nodiscard]] Entries parseEntries(std::string_view text);

[[nodiscard]] Result<Place> placeFrom(const Entries& entries, const std::string& path);
[[nodiscard]] Folders foldersFrom(const Entries& entries, const ScanRequest& request);
[[nodiscard]] std::vector<std::optional<FileStamp>> stampsFrom(const Entries& entries,
                                                               std::span<const std::string> paths);

} // namespace signalbox
