#include "core/ssh/libssh2_session.h"

#include <poll.h>
#include <sys/socket.h>

namespace signalbox {
namespace {

/// Enough to fill a fast link with a long round trip. It is also the most that waits here for a slow reader.
constexpr unsigned kWindowBytes = 8U << 20;
constexpr size_t kBufferBytes = size_t(128) << 10;
constexpr int kSendFlags = MSG_DONTWAIT | MSG_NOSIGNAL;

} // namespace

Libssh2Session::Libssh2Session(std::unique_ptr<Libssh2Link> link, SocketPair bell)
    : link_(std::move(link)), buffer_(kBufferBytes), bell_(std::move(bell)), thread_([this] { pump(); }) {}

Libssh2Session::~Libssh2Session() {
    shutdown(bell_.ours.get(), SHUT_WR);
    thread_.join();
}

Result<Channel> Libssh2Session::open(Program program) {
    return SocketPair::make().map([&](SocketPair ends) {
        const std::lock_guard lock(mutex_);
        if (!ended_)
            requested_.push_back({program, std::move(ends.theirs)});
        send(bell_.ours.get(), "!", 1, kSendFlags);
        return Channel{std::move(ends.ours)};
    });
}

void Libssh2Session::pump() {
    for (bool busy = false; !link_->isClosed() && (busy || wait());) {
        const uint64_t received = link_->bytesReceived();
        busy = false;
        bool mayOpen = true; // libssh2 opens one channel at a time.
        for (Pipe& pipe : pipes_) {
            busy = advance(pipe, mayOpen) || busy;
            mayOpen = mayOpen && pipe.stage != Pipe::Stage::Opening;
        }
        std::erase_if(pipes_, [](const Pipe& pipe) { return pipe.stage == Pipe::Stage::Closed; });
        link_->flush();
        // A call for one channel may have taken in packets for another.
        busy = busy || link_->bytesReceived() != received;
        const std::lock_guard lock(mutex_);
        busy = busy || !requested_.empty();
        pipes_.splice(pipes_.end(), requested_);
    }
    const std::lock_guard lock(mutex_);
    ended_ = true;
    requested_.clear();
    pipes_.clear();
    link_.reset();
}

bool Libssh2Session::wait() {
    // Only calls for a channel read the socket.
    const auto linkEvents = short((pipes_.empty() ? 0 : POLLIN) | (link_->flush() > 0 ? POLLOUT : 0));
    std::vector<pollfd> waits{{bell_.theirs.get(), POLLIN, 0}, {link_->socket(), linkEvents, 0}};
    for (const Pipe& pipe : pipes_) {
        if (pipe.stage == Pipe::Stage::Running)
            waits.push_back({pipe.socket.get(),
                             short((pipe.toHost.empty() ? POLLIN : 0) | (pipe.fromHost.empty() ? 0 : POLLOUT)), 0});
    }
    poll(waits.data(), waits.size(), -1);
    std::string rings;
    return drainInto(bell_.theirs, rings) && (waits[1].revents & (POLLERR | POLLHUP)) == 0;
}

bool Libssh2Session::advance(Pipe& pipe, bool mayOpen) {
    using Stage = Pipe::Stage;
    const Stage before = pipe.stage;
    if (pipe.stage == Stage::Running)
        return carry(pipe);
    if (pipe.stage == Stage::Opening && mayOpen) {
        constexpr std::string_view kType = "session";
        pipe.channel = libssh2_channel_open_ex(link_->session(), kType.data(), kType.size(), kWindowBytes,
                                               LIBSSH2_CHANNEL_PACKET_DEFAULT, nullptr, 0);
        if (pipe.channel) {
            libssh2_channel_handle_extended_data2(pipe.channel, LIBSSH2_CHANNEL_EXTENDED_DATA_IGNORE);
            pipe.stage = Stage::Starting;
        } else if (libssh2_session_last_errno(link_->session()) != LIBSSH2_ERROR_EAGAIN) {
            pipe.stage = Stage::Closed;
        }
    } else if (pipe.stage == Stage::Starting) {
        const int outcome = pipe.program == Program::Shell ? libssh2_channel_exec(pipe.channel, kShellCommand)
                                                           : libssh2_channel_subsystem(pipe.channel, "sftp");
        if (outcome != LIBSSH2_ERROR_EAGAIN)
            pipe.stage = outcome == 0 ? Stage::Running : Stage::Closing;
    } else if (pipe.stage == Stage::Closing) {
        pipe.socket = Descriptor();
        if (libssh2_channel_free(pipe.channel) != LIBSSH2_ERROR_EAGAIN)
            pipe.stage = Stage::Closed;
    }
    return pipe.stage != before;
}

bool Libssh2Session::carry(Pipe& pipe) {
    // The reader has gone if its socket says so while there is nothing to read from it, or nothing can be sent to it.
    bool over = pipe.toHost.size() < kBufferBytes && !drainInto(pipe.socket, pipe.toHost);
    const ssize_t written =
        pipe.toHost.empty() ? 0 : libssh2_channel_write(pipe.channel, pipe.toHost.data(), pipe.toHost.size());
    if (written > 0)
        pipe.toHost.erase(0, size_t(written));
    else if (written < 0 && written != LIBSSH2_ERROR_EAGAIN)
        pipe.toHost.clear(); // The program has ended, and its last words are still to be read.

    // Asking for no bytes still takes in packets.
    const ssize_t count =
        libssh2_channel_read(pipe.channel, buffer_.data(), pipe.fromHost.empty() ? buffer_.size() : 0);
    if (count > 0)
        pipe.fromHost.assign(buffer_.data(), size_t(count));
    const ssize_t sent =
        pipe.fromHost.empty() ? 0 : send(pipe.socket.get(), pipe.fromHost.data(), pipe.fromHost.size(), kSendFlags);
    over = over || (sent < 0 && errno != EAGAIN && errno != EINTR) || (count < 0 && count != LIBSSH2_ERROR_EAGAIN);
    if (sent > 0)
        pipe.fromHost.erase(0, size_t(sent));
    if (over || (pipe.fromHost.empty() && libssh2_channel_eof(pipe.channel) != 0))
        pipe.stage = Pipe::Stage::Closing;
    return written > 0 || count > 0 || sent > 0 || pipe.stage != Pipe::Stage::Running;
}

} // namespace signalbox
