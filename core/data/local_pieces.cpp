#include "core/data/local_pieces.h"

#include "core/host/descriptor.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

#include <fcntl.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

constexpr size_t kCheckedBytes = 1 << 20;

/// Undoes pack() of data_manifest.py. qUncompress wants a first guess at the size in front.
QJsonArray unpacked(const QString& batch) {
    const QByteArray sized = QByteArray::fromHex("00020000") + QByteArray::fromBase64(batch.toLatin1());
    return QJsonDocument::fromJson(qUncompress(sized)).array();
}

bool appendPiece(const Descriptor& folder, const QJsonArray& piece, std::string& bytes) {
    enum Field { Name, Size, Nanoseconds, Tag, Offset, Length };
    const Descriptor file(
        openat(folder.get(), piece[Name].toString().toLatin1().constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    const size_t start = bytes.size();
    const int64_t length = piece[Length].toInteger();
    bytes.resize(start + size_t(length));
    struct stat facts {};
    return file.valid() && pread(file.get(), &bytes[start], size_t(length), piece[Offset].toInteger()) == length &&
           fstat(file.get(), &facts) == 0 && facts.st_size == piece[Size].toInteger() &&
           facts.st_mtim.tv_sec * 1'000'000'000 + facts.st_mtim.tv_nsec == piece[Nanoseconds].toInteger();
}

} // namespace

std::optional<PieceBytes> readLocalPieces(const QString& folder, const QJsonArray& batches) {
    const Descriptor root(open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!root.valid())
        return {};
    PieceBytes read;
    for (const auto& batch : batches) {
        for (const auto& piece : unpacked(batch.toString())) {
            if (!appendPiece(root, piece.toArray(), read.bytes))
                return {};
        }
    }
    for (size_t at = 0; at < read.bytes.size(); at += kCheckedBytes) {
        const QByteArrayView block(&read.bytes[at], qsizetype(std::min(kCheckedBytes, read.bytes.size() - at)));
        read.checksums.append(QString::fromLatin1(QCryptographicHash::hash(block, QCryptographicHash::Sha1).toHex()));
    }
    return read;
}

} // namespace signalbox
