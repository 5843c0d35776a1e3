#include "core/jobs/read_in_pieces.h"

#include "core/host/whole_files.h"
#include "core/jobs/patience.h"

#include <QCoreApplication>

namespace signalbox {
namespace {

constexpr int64_t kPieceBytes = 8 << 20;

Result<void> deliver(Host& host, const WantedFile& file, int64_t offset, const Result<QByteArray>& bytes,
                     const TakePiece& take) {
    const int64_t wanted = std::min(file.size - offset, kPieceBytes);
    if (!bytes)
        return failure(host.located(bytes.error()));
    if (bytes->size() < wanted)
        return failure(changedWhileRead(host, file.path));
    // It may have been rewritten and not appended to, and then its start alone would be no use.
    return take(file, offset, bytes->size() < WantedFile::kSmall ? *bytes : bytes->first(wanted));
}

Result<void> readOne(Host& host, const WantedFile& file, const TakePiece& take, const CancelToken& cancel) {
    Result<void> result;
    for (int64_t offset = file.from; result && (offset < file.size || offset == file.from); offset += kPieceBytes) {
        const ByteRange range{offset, std::min(file.size - offset, kPieceBytes)};
        result = deliver(host, file, offset,
                         patiently(host, cancel, [&] { return readRange(host, file.path, range, cancel); }), take);
        if (cancel.cancelled())
            return failure(Error::cancelled());
    }
    return result;
}

} // namespace

Error changedWhileRead(const Host& host, const std::string& path) {
    return host.located({Error::Kind::Io, QString::fromStdString(path),
                         QCoreApplication::translate("Transfer", "It changed while it was being read.")});
}

Result<void> readInPieces(Host& host, std::span<const WantedFile> files, const TakePiece& take,
                          const CancelToken& cancel) {
    constexpr size_t kMostAtOnce = 128;
    Result<void> result;
    while (result && !files.empty()) {
        if (cancel.cancelled())
            return failure(Error::cancelled());
        std::vector<std::string> batch;
        for (const WantedFile& file : files.first(std::min(files.size(), kMostAtOnce))) {
            if (file.size > WantedFile::kSmall || file.from > 0)
                break;
            batch.push_back(file.path);
        }
        if (batch.empty()) {
            result = readOne(host, files.front(), take, cancel);
            files = files.subspan(1);
            continue;
        }
        for (const Result<QByteArray>& bytes : readStarts(host, batch, WantedFile::kSmall, cancel)) {
            const bool wasCut = !bytes && bytes.error().isLinkFailure();
            result = result.and_then([&] {
                return wasCut ? readOne(host, files.front(), take, cancel)
                              : deliver(host, files.front(), 0, bytes, take);
            });
            files = files.subspan(1);
        }
    }
    return result;
}

} // namespace signalbox
