#pragma once

#include "core/host/file_source.h"
#include "core/logs/log_parser.h"

// Deciding, from names alone, which files are logs and which runs they make.
namespace signalbox {

struct FoundFile {
    std::string path;
    FileStamp stamp;
    LogFormat format = LogFormat::Events;
    bool mayBeDataset = false; ///< Its name merely has the word "log" or "history".
};

struct FoundRun {
    std::string name; ///< Its path below the location, which itself is "".
    std::string canonicalPath;
    std::vector<FoundFile> files; ///< In name order.
    /// Further files that give it hyperparameters, of which a later one wins. Other runs may share them.
    std::vector<FoundFile> hparamsFiles = {};
};

/// Files in the project/ beside this one, and no newer than it, came with a job's upload and are not its logs.
inline constexpr const char* kUploadMark = ".signalbox-upload";

[[nodiscard]] ListRequest logListRequest(const std::string& root);
[[nodiscard]] std::vector<FoundRun> findRuns(const Listing& listing);

} // namespace signalbox
