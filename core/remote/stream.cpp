#include "core/remote/stream.h"

#include <cstring>

#include <poll.h>
#include <sys/socket.h>

namespace signalbox {

void Stream::limit(const CancelToken& cancel, Clock::time_point deadline) {
    cancel_ = cancel;
    deadline_ = deadline;
}

bool Stream::isUsable() {
    if (!broken_)
        receive();
    return !broken_;
}

void Stream::receive() {
    constexpr size_t kRoom = size_t(256) << 10;
    if (begin_ == end_)
        begin_ = end_ = 0;
    if (buffer_.size() - end_ < kRoom) {
        std::copy(buffer_.begin() + ptrdiff_t(begin_), buffer_.begin() + ptrdiff_t(end_), buffer_.begin());
        end_ -= std::exchange(begin_, 0);
        buffer_.resize(std::max(buffer_.size(), end_ + 2 * kRoom));
    }
    const ssize_t count = recv(channel_.socket.get(), buffer_.data() + end_, buffer_.size() - end_, MSG_DONTWAIT);
    if (count > 0) {
        end_ += size_t(count);
        ++pulse_->beats;
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        broken_ = true;
    }
}

void Stream::wait(bool orWritable) {
    constexpr int kSliceMs = 50;
    pollfd socket{channel_.socket.get(), short(POLLIN | (orWritable ? POLLOUT : 0)), 0};
    while (!broken_ && socket.revents == 0) {
        broken_ = cancel_.cancelled() || pulse_->stopped || isLate();
        if (!broken_ && poll(&socket, 1, kSliceMs) > 0 && socket.revents != POLLOUT)
            receive();
    }
}

void Stream::write(std::string_view bytes) {
    while (!bytes.empty() && !broken_) {
        const ssize_t count = send(channel_.socket.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count > 0)
            bytes.remove_prefix(size_t(count));
        else // It reads meanwhile, or both ends could wait for room. After an error it reads the last words.
            wait(errno == EAGAIN || errno == EINTR);
    }
}

std::string_view Stream::take(size_t count) {
    broken_ = broken_ || count > kLargestReply;
    while (!broken_ && buffered().size() < count)
        wait(false);
    if (broken_)
        return {};
    begin_ += count;
    return {buffer_.data() + begin_ - count, count};
}

void Stream::passUntil(std::string_view mark, const std::function<void(std::string_view)>& receive) {
    for (; !broken_; wait(false)) {
        const std::string_view bytes = buffered();
        if (bytes.size() < mark.size())
            continue;
        const auto* found = static_cast<const char*>(memmem(bytes.data(), bytes.size(), mark.data(), mark.size()));
        const size_t count = found ? size_t(found - bytes.data()) : bytes.size() - mark.size() + 1;
        begin_ += count + (found ? mark.size() : 0);
        if (count > 0)
            receive(bytes.substr(0, count));
        if (found)
            return;
    }
}

std::string Stream::takeUntil(std::string_view mark, size_t limit) {
    std::string bytes;
    passUntil(mark, [&](std::string_view more) {
        bytes += more;
        broken_ = bytes.size() > limit;
    });
    if (broken_) {
        bytes += buffered();
        begin_ = end_;
    }
    return bytes;
}

} // namespace signalbox
