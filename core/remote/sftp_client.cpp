#include "core/remote/sftp_client.h"

#include "core/host/tree_walk.h"
#include "core/remote/wire_fields.h"

#include <sys/stat.h>

namespace signalbox {
namespace {

using File = SftpClient::File;

enum class Reply : uint8_t { Status = 101, Handle = 102, Data = 103, Name = 104, Attributes = 105 };

File takeAttributes(WireFields& fields) {
    enum : uint32_t { kSize = 1, kOwner = 2, kMode = 4, kTimes = 8, kExtended = 0x80000000 };
    File file;
    const auto present = fields.number<uint32_t>();
    if ((present & kSize) != 0)
        file.stamp.size = std::max<int64_t>(fields.number<int64_t>(), 0);
    if ((present & kOwner) != 0)
        fields.number<uint64_t>();
    const uint32_t mode = (present & kMode) != 0 ? fields.number<uint32_t>() : S_IFREG;
    if ((present & kTimes) != 0)
        file.stamp.modifiedNs = nanoseconds(uint32_t(fields.number<uint64_t>()), 0); // The second of two.
    for (uint64_t left = (present & kExtended) != 0 ? 2ULL * fields.number<uint32_t>() : 0; left > 0 && fields.ok();
         --left)
        fields.text();
    switch (mode & S_IFMT) {
    case S_IFREG: file.type = File::Type::Regular; break;
    case S_IFDIR: file.type = File::Type::Folder; break;
    case S_IFLNK: file.type = File::Type::Link; break;
    default: break;
    }
    return file;
}

SftpClient::Answer parse(Reply kind, WireFields& fields) {
    SftpClient::Answer answer;
    if (kind == Reply::Handle || kind == Reply::Data) {
        answer.bytes = fields.text();
    } else if (kind == Reply::Attributes) {
        answer.files.push_back(takeAttributes(fields));
    } else if (kind == Reply::Name) {
        for (auto left = fields.number<uint32_t>(); left > 0 && fields.ok(); --left) {
            const std::string_view name = fields.text();
            fields.text();
            answer.files.emplace_back(takeAttributes(fields)).name = name;
        }
    } else {
        constexpr std::array kCauses{0, SftpClient::kEnd, ENOENT, EACCES};
        const auto status = fields.number<uint32_t>();
        answer.error = kind == Reply::Status && status < kCauses.size() ? kCauses[status] : EIO;
    }
    return answer;
}

} // namespace

std::string SftpClient::greet() {
    using namespace std::string_view_literals;
    constexpr size_t kMostNoise = 1 << 20;
    stream_.write("\0\0\0\5\1\0\0\0\3"sv);
    // The answer's length comes just before its kind and version.
    std::string noise = stream_.takeUntil("\2\0\0\0\3"sv, kMostNoise);
    const uint32_t length = noise.size() < 4 ? 0 : qFromBigEndian<uint32_t>(noise.data() + noise.size() - 4);
    if (length < 5 || length > kMostNoise)
        stream_.abandon();
    std::ignore = stream_.take(length - 5);
    return noise;
}

SftpClient::Ticket SftpClient::queue(Request request, const std::string& subject, const std::string& more) {
    outgoing_ += wireText(char(request) + wireNumber(++last_) + wireText(subject) + more);
    return last_;
}

SftpClient::Ticket SftpClient::ask(Request request, const std::string& subject) {
    constexpr uint64_t kForReadingWithNoAttributes = uint64_t(1) << 32;
    return queue(request, subject, request == Request::Open ? wireNumber(kForReadingWithNoAttributes) : "");
}

SftpClient::Ticket SftpClient::read(const std::string& handle, int64_t offset, uint32_t length) {
    return queue(Request::Read, handle, wireNumber(offset) + wireNumber(length));
}

SftpClient::Answer SftpClient::await(Ticket ticket) {
    stream_.write(std::exchange(outgoing_, {}));
    while (!early_.contains(ticket)) {
        WireFields fields(stream_.take(WireFields(stream_.take(4)).number<uint32_t>()));
        const auto kind = Reply(fields.number<uint8_t>());
        const auto answered = fields.number<Ticket>();
        early_[answered] = parse(kind, fields);
        if (!fields.ok() || stream_.isBroken()) {
            stream_.abandon();
            return {EIO, {}, {}};
        }
    }
    return std::move(early_.extract(ticket).mapped());
}

} // namespace signalbox
