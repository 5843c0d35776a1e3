#include "tests/core/other_source.h"

#include "core/events/record_reader.h"

#include <QFile>
#include <QtEndian>

#include <cerrno>

namespace signalbox::testing {
namespace {

/// The length of the whole record that `bytes` start with, or 0.
size_t wholeRecord(std::string_view bytes) {
    constexpr size_t kFraming = RecordReader::kHeaderBytes + RecordReader::kFooterBytes;
    if (bytes.size() < kFraming)
        return 0;
    const auto length = qFromLittleEndian<uint64_t>(bytes.data());
    const bool whole = length <= bytes.size() - kFraming &&
                       bytes.starts_with(framedRecord(bytes.substr(RecordReader::kHeaderBytes, length)));
    return whole ? length + kFraming : 0;
}

} // namespace

Result<Listing> OtherSource::list(const ListRequest& request, const CancelToken& cancel) {
    return listingFailure ? failure(*listingFailure) : local_.list(request, cancel);
}

void OtherSource::read(std::span<const ReadRequest> requests, const CancelToken& cancel) {
    ++readCalls;
    for (const ReadRequest& request : requests)
        request.sink->done(readFile(request, cancel));
}

Result<void> OtherSource::readFile(const ReadRequest& request, const CancelToken& cancel) {
    ++filesRead;
    QFile file(QString::fromStdString(request.path));
    if (!file.open(QIODevice::ReadOnly))
        return failure(Error::fromErrno(ENOENT, file.fileName()));
    for (size_t index = 0; index < request.ranges.size(); ++index) {
        const ByteRange& range = request.ranges[index];
        file.seek(range.offset);
        const std::string bytes = file.read(range.length).toStdString();
        const bool omits = range.mayOmitMedia && omitsRecordsOver != std::string::npos;
        for (size_t at = 0; at < bytes.size();) {
            if (cancel.cancelled())
                return failure(Error::cancelled());
            const std::string_view rest = std::string_view(bytes).substr(at);
            const size_t record = omits ? wholeRecord(rest) : 0;
            if (record > omitsRecordsOver) {
                at += record;
                continue;
            }
            const std::string_view piece = rest.substr(0, omits ? std::max<size_t>(record, 1) : pieceBytes);
            bytesRead += int64_t(piece.size());
            if (!request.sink->piece(index, range.offset + int64_t(at), piece))
                return {};
            at += piece.size();
        }
    }
    return {};
}

} // namespace signalbox::testing
