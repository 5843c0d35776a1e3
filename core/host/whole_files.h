#pragma once

#include "core/host/file_source.h"

#include <QByteArray>

namespace signalbox {

/// The first `limit` bytes of each file, in one round trip.
[[nodiscard]] std::vector<Result<QByteArray>> readStarts(FileSource& source, std::span<const std::string> paths,
                                                         int64_t limit, const CancelToken& cancel);
[[nodiscard]] Result<QByteArray> readStart(FileSource& source, const std::string& path, int64_t limit,
                                           const CancelToken& cancel);
/// What the file has of these bytes.
[[nodiscard]] Result<QByteArray> readRange(FileSource& source, const std::string& path, ByteRange range,
                                           const CancelToken& cancel);

} // namespace signalbox
