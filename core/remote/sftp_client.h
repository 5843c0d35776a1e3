#pragma once

#include "core/host/file_source.h"
#include "core/remote/stream.h"

#include <unordered_map>

namespace signalbox {

/// The reading half of SFTP version 3, with any number of requests in flight. libssh2's own client waits for each
/// answer, cannot run over OpenSSH, and gives up if a login script prints anything.
class SftpClient {
public:
    using Ticket = uint32_t;
    enum class Request : char { Open = 3, Close = 4, Read = 5, OpenDir = 11, ReadDir = 12, RealPath = 16, Stat = 17 };

    struct File {
        enum class Type { Regular, Folder, Link, Other };
        std::string name;
        Type type = Type::Other;
        FileStamp stamp;
    };
    struct Answer {
        int error = 0;           ///< As errno, or kEnd.
        std::string bytes;       ///< A handle, or data.
        std::vector<File> files; ///< Names, or the one file examined.
    };
    static constexpr int kEnd = -1;

    explicit SftpClient(Stream& stream) : stream_(stream) {}

    /// Returns what the host printed before it spoke SFTP.
    std::string greet();
    /// `subject` is a path or a handle. Nothing is sent until an answer is awaited.
    [[nodiscard]] Ticket ask(Request request, const std::string& subject);
    [[nodiscard]] Ticket read(const std::string& handle, int64_t offset, uint32_t length);
    /// Every ticket must be awaited.
    Answer await(Ticket ticket);

private:
    Ticket queue(Request request, const std::string& subject, const std::string& more);

    Stream& stream_;
    Ticket last_ = 0;
    std::string outgoing_;
    std::unordered_map<Ticket, Answer> early_;
};

} // namespace signalbox
