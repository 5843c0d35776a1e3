#pragma once

#include "core/host/host.h"

namespace signalbox {

/// How much room one file system has, in bytes.
struct DiskSpace {
    QString mount;
    int64_t used = 0;
    int64_t available = 0; ///< To ordinary users.

    /// Of the file systems that hold these folders, each once. A host without `df` has none.
    [[nodiscard]] static std::vector<DiskSpace> of(Host& host, const std::vector<std::string>& folders,
                                                   const CancelToken& cancel);
    /// From the output of `df -Pk`.
    [[nodiscard]] static std::vector<DiskSpace> parse(const QString& table);

    /// Less than 5% and less than 50 GiB are left. With a `margin` of 2, less than twice as much.
    [[nodiscard]] bool isNearlyFull(double margin = 1) const;

    bool operator==(const DiskSpace&) const = default;
};

} // namespace signalbox
