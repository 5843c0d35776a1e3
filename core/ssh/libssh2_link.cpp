#include "core/ssh/libssh2_link.h"

#include "core/ssh/failures.h"

#include <future>

#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>

namespace signalbox {
namespace {

using Clock = std::chrono::steady_clock;
using Addresses = std::shared_ptr<addrinfo>;

constexpr int kSliceMs = 50;

/// On a thread of its own, because getaddrinfo() cannot be interrupted.
Addresses lookUp(const SshConfig& config, const CancelToken& cancel) {
    const QString family = config.value("addressfamily");
    std::packaged_task task([host = config.host().toStdString(), port = std::to_string(config.port()), family] {
        addrinfo hints{};
        hints.ai_socktype = SOCK_STREAM;
        hints.ai_family = family == u"inet" ? AF_INET : family == u"inet6" ? AF_INET6 : AF_UNSPEC;
        addrinfo* found = nullptr;
        return getaddrinfo(host.c_str(), port.c_str(), &hints, &found) == 0 ? Addresses(found, freeaddrinfo) : nullptr;
    });
    std::future<Addresses> addresses = task.get_future();
    std::thread(std::move(task)).detach();
    while (addresses.wait_for(std::chrono::milliseconds(kSliceMs)) != std::future_status::ready) {
        if (cancel.cancelled())
            return nullptr;
    }
    return addresses.get();
}

/// Returns an errno, or 0.
int connectTo(const Descriptor& socket, const addrinfo& address, Clock::time_point deadline,
              const CancelToken& cancel) {
    if (!socket.valid() || (connect(socket.get(), address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS))
        return errno;
    for (pollfd wait{socket.get(), POLLOUT, 0}; poll(&wait, 1, kSliceMs) <= 0;) {
        if (cancel.cancelled() || Clock::now() > deadline)
            return ETIMEDOUT;
    }
    int cause = 0;
    socklen_t size = sizeof cause;
    getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &cause, &size);
    return cause;
}

LIBSSH2_SESSION* newSession(Libssh2Link* link) {
    static const int initialised = libssh2_init(0);
    LIBSSH2_SESSION* session = initialised == 0 ? libssh2_session_init_ex(nullptr, nullptr, nullptr, link) : nullptr;
    Q_CHECK_PTR(session);
    return session;
}

ssize_t receiveFromAgent(int socket, void* bytes, size_t count, const CancelToken& cancel) {
    // An agent may ask the user before it signs, and sshd waits two minutes for that.
    const auto deadline = Clock::now() + std::chrono::seconds(120);
    for (pollfd wait{socket, POLLIN, 0}; poll(&wait, 1, kSliceMs) <= 0;) {
        if (cancel.cancelled() || Clock::now() > deadline)
            return -ETIMEDOUT;
    }
    const ssize_t got = recv(socket, bytes, count, 0);
    return got > 0 ? got : -ECONNRESET;
}

} // namespace

Attempt<std::unique_ptr<Libssh2Link>> Libssh2Link::dial(const SshConfig& config, const CancelToken& cancel) {
    const Addresses addresses = lookUp(config, cancel);
    if (!addresses)
        return Failures::unknownName(config.host());
    int cause = 0;
    for (const addrinfo* address = addresses.get(); address && !cancel.cancelled(); address = address->ai_next) {
        Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
        cause = connectTo(socket, *address, Clock::now() + config.connectTimeout(), cancel);
        if (const int on = 1; cause == 0 && setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0)
            return std::make_unique<Libssh2Link>(std::move(socket), cancel);
    }
    return Failures::unreachable(config.host(), config.port(), cause);
}

Libssh2Link::Libssh2Link(Descriptor socket, CancelToken cancel)
    : socket_(std::move(socket)), cancel_(std::move(cancel)), session_(newSession(this)) {
    libssh2_session_set_blocking(session_, 0);
#if LIBSSH2_VERSION_NUM >= 0x010b01
    libssh2_session_callback_set2(session_, LIBSSH2_CALLBACK_SEND, reinterpret_cast<libssh2_cb_generic*>(&send));
    libssh2_session_callback_set2(session_, LIBSSH2_CALLBACK_RECV, reinterpret_cast<libssh2_cb_generic*>(&receive));
#else
    libssh2_session_callback_set(session_, LIBSSH2_CALLBACK_SEND, reinterpret_cast<void*>(&send));
    libssh2_session_callback_set(session_, LIBSSH2_CALLBACK_RECV, reinterpret_cast<void*>(&receive));
#endif
}

Libssh2Link::~Libssh2Link() {
    if (libssh2_userauth_authenticated(session_) != 0) {
        libssh2_session_disconnect(session_, "");
        flush();
    }
    closed_ = true; // So that freeing its channels waits for no answer.
    libssh2_session_free(session_);
}

ssize_t Libssh2Link::send(libssh2_socket_t socket, const void* bytes, size_t count, int /*flags*/, void** abstract) {
    Libssh2Link& link = from(abstract);
    if (socket != link.socket())
        return ::send(socket, bytes, count, MSG_NOSIGNAL);
    link.outgoing_.append(static_cast<const char*>(bytes), count);
    return ssize_t(count);
}

ssize_t Libssh2Link::receive(libssh2_socket_t socket, void* bytes, size_t count, int /*flags*/, void** abstract) {
    Libssh2Link& link = from(abstract);
    if (socket != link.socket())
        return receiveFromAgent(socket, bytes, count, link.cancel_);
    const ssize_t got = link.closed_ ? 0 : recv(socket, bytes, count, MSG_DONTWAIT);
    if (got < 0 && (errno == EAGAIN || errno == EINTR))
        return -EAGAIN;
    link.closed_ = got <= 0;
    link.received_ += uint64_t(std::max<ssize_t>(got, 0));
    return link.closed_ ? -ECONNRESET : got;
}

size_t Libssh2Link::flush() {
    const ssize_t sent =
        outgoing_.empty() ? 0 : ::send(socket(), outgoing_.data(), outgoing_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0)
        outgoing_.erase(0, size_t(sent));
    else if (errno != EAGAIN && errno != EINTR)
        closed_ = true;
    return outgoing_.size();
}

int Libssh2Link::complete(const std::function<int()>& call, std::chrono::seconds patience, const CancelToken& cancel) {
    int outcome = 0;
    while ((outcome = call()) == LIBSSH2_ERROR_EAGAIN && !closed_) {
        const auto deadline = Clock::now() + patience;
        pollfd wait{socket(), 0, 0};
        do {
            if (cancel.cancelled() || Clock::now() > deadline) {
                closed_ = true;
                return LIBSSH2_ERROR_TIMEOUT;
            }
            wait.events = short(POLLIN | (flush() > 0 ? POLLOUT : 0));
        } while (poll(&wait, 1, kSliceMs) <= 0);
    }
    closed_ = closed_ || outcome == LIBSSH2_ERROR_SOCKET_DISCONNECT;
    return outcome;
}

} // namespace signalbox
