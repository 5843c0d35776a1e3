#include "core/logs/cached_file.h"

#include "core/events/crc32c.h"

#include <cstring>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>

namespace signalbox {

/// "SB", the format's version, and a letter.
enum class CachedFile::Frame : uint32_t { Piece = 0x5342'0150, End = 0x5342'0145 };

namespace {

template <typename T>
std::string_view bytesOf(const T& value, size_t count = sizeof(T)) {
    return {reinterpret_cast<const char*>(&value), count};
}

/// In this computer's byte order. On another, it reads as damage.
struct Header {
    uint32_t kind = 0;
    uint32_t length = 0;
    int64_t offset = 0;
    uint32_t payloadChecksum = 0;
    uint32_t checksum = 0;

    [[nodiscard]] uint32_t ownChecksum() const { return maskedCrc32c(bytesOf(*this, offsetof(Header, checksum))); }
};

struct Ending {
    FileStamp stamp;
    int64_t complete = 0;
};

struct Extent {
    Header header;
    int64_t position; ///< Of its bytes in the copy.
    int64_t length;   ///< Of the part that no later pass has replaced.
};

/// Reads ahead, since a log that was followed for days has millions of small frames.
class FrameReader {
public:
    explicit FrameReader(const Descriptor& file) : file_(file) {}

    /// They are valid until the next call. Nothing if the file lacks any of them.
    std::optional<std::string_view> bytesAt(int64_t position, size_t count) {
        constexpr size_t kAhead = 16 << 10;
        if (position < start_ || position + int64_t(count) > end_) {
            buffer_.resize(std::max({buffer_.size(), count, kAhead}));
            const ssize_t got = pread(file_.get(), buffer_.data(), std::max(count, kAhead), position);
            start_ = position;
            end_ = position + std::max<int64_t>(got, 0);
        }
        if (position + int64_t(count) > end_)
            return std::nullopt;
        return std::string_view(buffer_).substr(size_t(position - start_), count);
    }

    template <typename T>
    bool readAt(int64_t position, T& value) {
        const std::optional<std::string_view> bytes = bytesAt(position, sizeof value);
        if (bytes)
            std::memcpy(&value, bytes->data(), sizeof value);
        return bytes.has_value();
    }

    std::optional<Header> headerAt(int64_t position) {
        Header header;
        return readAt(position, header) && header.checksum == header.ownChecksum() ? std::optional(header)
                                                                                   : std::nullopt;
    }

private:
    const Descriptor& file_;
    std::string buffer_;
    int64_t start_ = 0;
    int64_t end_ = 0;
};

int64_t sizeOf(const Descriptor& file) {
    struct stat status {};
    return fstat(file.get(), &status) == 0 ? status.st_size : 0;
}

void supersede(std::vector<Extent>& extents, int64_t from) {
    while (!extents.empty() && extents.back().header.offset >= from)
        extents.pop_back();
    if (!extents.empty())
        extents.back().length = std::min(extents.back().length, from - extents.back().header.offset);
}

} // namespace

std::optional<CachedFile::Copy> CachedFile::replay(const std::function<bool(int64_t, std::string_view)>& feed,
                                                   const CancelToken& cancel) {
    const Descriptor file(open(place_.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.valid())
        return std::nullopt;
    futimens(file.get(), nullptr); // It is in use, and so the last to be removed.
    const int64_t size = sizeOf(file);
    FrameReader reader(file);
    std::vector<Extent> extents;
    Copy copy;
    int64_t whole = 0;
    while (const std::optional<Header> header = reader.headerAt(whole)) {
        const int64_t position = whole + int64_t(sizeof(Header));
        if (position + header->length > size)
            break;
        if (Frame(header->kind) == Frame::Piece) {
            supersede(extents, header->offset);
            extents.push_back({*header, position, header->length});
            copy.complete = false;
        } else if (Ending ending; Frame(header->kind) == Frame::End && reader.readAt(position, ending) &&
                                  crc32c(bytesOf(ending)) == header->payloadChecksum) {
            copy = {ending.stamp, ending.complete != 0};
        } else {
            break;
        }
        whole = position + header->length;
    }
    torn_ = {size, whole};

    for (const Extent& extent : extents) {
        const std::optional<std::string_view> bytes = reader.bytesAt(extent.position, extent.header.length);
        if (cancel.cancelled() || !bytes || crc32c(*bytes) != extent.header.payloadChecksum)
            return std::nullopt;
        if (!feed(extent.header.offset, bytes->substr(0, size_t(extent.length))))
            break;
    }
    return whole > 0 ? std::optional(copy) : std::nullopt;
}

bool CachedFile::continuesAt(int64_t offset) const {
    const int64_t size = sizeOf(writing_);
    if (torn_ && torn_->first == size)
        return ftruncate(writing_.get(), torn_->second) == 0;
    const std::optional<Header> last = FrameReader(writing_).headerAt(size - int64_t(sizeof(Header) + sizeof(Ending)));
    return last && Frame(last->kind) == Frame::End && last->offset >= offset;
}

void CachedFile::beginPass(int64_t offset) {
    constexpr int kFlags = O_RDWR | O_APPEND | O_CLOEXEC;
    if (offset == 0 && cache_.limit() > 0) {
        // A new file, so that whoever is reading the old one is not disturbed.
        unlink(place_.c_str());
        cache_.createFolder();
        writing_ = Descriptor(open(place_.c_str(), kFlags | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR));
        if (!writing_.valid())
            cache_.noteFailure(errno);
    } else if (offset > 0 && !outOfStep_) {
        writing_ = Descriptor(open(place_.c_str(), kFlags));
    }
    // A file system without locks is no reason to do without a cache.
    const bool taken = flock(writing_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (taken || (offset > 0 && !continuesAt(offset)))
        writing_ = Descriptor();
    if (offset == 0)
        outOfStep_ = !writing_.valid();
    torn_.reset();
    add(offset, {});
}

void CachedFile::add(int64_t offset, std::string_view bytes) {
    append(Frame::Piece, offset, bytes);
}

void CachedFile::endPass(int64_t settled, const Copy& copy) {
    append(Frame::End, settled, bytesOf(Ending{copy.stamp, int64_t(copy.complete)}));
    writing_ = Descriptor();
}

void CachedFile::append(Frame kind, int64_t offset, std::string_view bytes) {
    if (!writing_.valid())
        return;
    Header header{uint32_t(kind), uint32_t(bytes.size()), offset, crc32c(bytes)};
    header.checksum = header.ownChecksum();
    const std::array<iovec, 2> parts{{{&header, sizeof header}, {const_cast<char*>(bytes.data()), bytes.size()}}};
    const auto total = ssize_t(sizeof header + bytes.size());
    const bool mayGrow = cache_.reserve(total);
    if (const ssize_t written = mayGrow ? writev(writing_.get(), parts.data(), parts.size()) : 0; written != total) {
        if (mayGrow)
            cache_.noteFailure(written < 0 ? errno : ENOSPC);
        unlink(place_.c_str());
        writing_ = Descriptor();
    }
}

} // namespace signalbox
