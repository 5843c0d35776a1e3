#pragma once

#include "core/host/host.h"

namespace signalbox {

struct WantedFile {
    std::string path;
    int64_t size = 0; ///< No more than this is read if it has grown, unless it is still small and comes whole.
    int64_t from = 0;

    static constexpr int64_t kSmall = 256 << 10;
};

/// Gets a file's bytes from `offset` on. A file's pieces come in order, and an empty file has one.
using TakePiece = std::function<Result<void>(const WantedFile& file, int64_t offset, const QByteArray& bytes)>;

/// Reads files one after the other in little memory: many small ones in a round trip, and a large one in parts. It
/// waits out a short cut of the link. A file that has shrunk is an error.
[[nodiscard]] Result<void> readInPieces(Host& host, std::span<const WantedFile> files, const TakePiece& take,
                                        const CancelToken& cancel);

[[nodiscard]] Error changedWhileRead(const Host& host, const std::string& path);

} // namespace signalbox
