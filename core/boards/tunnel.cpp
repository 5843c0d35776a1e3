#include "core/boards/tunnel.h"

#include <QMessageAuthenticationCode>
#include <QUuid>
#include <QtEndian>

#include <array>

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

namespace signalbox {
namespace {

using namespace std::chrono_literals;

/// This end of the frames that resources/node/board_relay.py describes.
class Frames {
public:
    Frames(const Descriptor& channel, const Descriptor& listener) : channel_(channel), listener_(listener) {}

    /// Carries what comes within a moment. False once the channel has ended.
    bool carry() {
        std::vector<pollfd> waits{waitFor(channel_, true, !toHost_.empty()),
                                  waitFor(listener_, connections_.size() < kMostConnections, false)};
        for (const auto& [number, one] : connections_)
            waits.push_back(waitFor(one.socket, one.untaken < kWindow && !one.isClosing, !one.waiting.empty()));
        poll(waits.data(), waits.size(), 100);
        auto wait = waits.begin() + 2;
        for (auto one = connections_.begin(); one != connections_.end(); ++wait) {
            const bool goesOn = wait->revents == 0 || serve(one->first, one->second, wait->events);
            if (!goesOn)
                post('C', one->first, 0);
            one = goesOn ? std::next(one) : connections_.erase(one);
        }
        if (waits[1].revents != 0)
            admit();
        return sendSome(channel_, toHost_) >= 0 && drainInto(channel_, fromHost_) && takeFrames();
    }

private:
    struct Connection {
        Descriptor socket;
        std::string waiting = {};
        size_t untaken = 0;
        bool isClosing = false;
    };
    static constexpr size_t kHeader = 9;
    static constexpr size_t kPiece = 64 << 10;
    static constexpr size_t kWindow = 2 << 20;
    static constexpr size_t kMostConnections = 200;

    static pollfd waitFor(const Descriptor& socket, bool reading, bool writing) {
        return {socket.get(), short((reading ? POLLIN : 0) | (writing ? POLLOUT : 0)), 0};
    }

    /// How many bytes went, or -1 if none ever will.
    static ssize_t sendSome(const Descriptor& socket, std::string& bytes) {
        const ssize_t count =
            bytes.empty() ? 0 : send(socket.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count < 0)
            return errno == EAGAIN || errno == EINTR ? 0 : -1;
        bytes.erase(0, size_t(count));
        return count;
    }

    void post(char kind, uint32_t number, size_t count) {
        std::array<char, kHeader> header{kind};
        qToBigEndian(number, &header[1]);
        qToBigEndian(uint32_t(count), &header[5]);
        toHost_.append(header.data(), header.size());
    }

    void admit() {
        Descriptor socket(accept4(listener_.get(), nullptr, nullptr, SOCK_CLOEXEC));
        if (const int on = 1; setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on) == 0) {
            connections_.emplace(++lastNumber_, Connection{std::move(socket)});
            post('O', lastNumber_, 0);
        }
    }

    /// False once it is over.
    bool serve(uint32_t number, Connection& one, short wanted) {
        const ssize_t sent = sendSome(one.socket, one.waiting);
        if (sent > 0)
            post('T', number, size_t(sent));
        if (sent < 0 || wanted == 0 || (one.isClosing && one.waiting.empty()))
            return false;
        if ((wanted & POLLIN) == 0)
            return true;
        const ssize_t count = recv(one.socket.get(), piece_.data(), piece_.size(), MSG_DONTWAIT);
        if (count <= 0)
            return count < 0 && (errno == EAGAIN || errno == EINTR);
        one.untaken += size_t(count);
        post('D', number, size_t(count));
        toHost_.append(piece_.data(), size_t(count));
        return true;
    }

    /// False if they are no frames.
    bool takeFrames() {
        std::string_view rest = fromHost_;
        while (rest.size() >= kHeader) {
            const char kind = rest[0];
            const size_t count = qFromBigEndian<uint32_t>(&rest[5]);
            const size_t carried = kind == 'D' ? count : 0;
            if (carried > kPiece || (kind != 'D' && kind != 'T' && kind != 'C'))
                return false;
            if (rest.size() < kHeader + carried)
                break;
            if (const auto found = connections_.find(qFromBigEndian<uint32_t>(&rest[1])); found != connections_.end()) {
                Connection& one = found->second;
                one.waiting += rest.substr(kHeader, carried);
                one.untaken -= kind == 'T' ? std::min(count, one.untaken) : 0;
                one.isClosing = one.isClosing || kind == 'C';
                if (one.isClosing && one.waiting.empty())
                    connections_.erase(found);
            }
            rest.remove_prefix(kHeader + carried);
        }
        fromHost_.erase(0, fromHost_.size() - rest.size());
        return true;
    }

    const Descriptor& channel_;
    const Descriptor& listener_;
    std::map<uint32_t, Connection> connections_;
    uint32_t lastNumber_ = 0;
    std::string toHost_;
    std::string fromHost_;
    std::vector<char> piece_ = std::vector<char>(kPiece);
};

Result<Descriptor> listenOnLoopback(uint16_t port) {
    Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    const int on = 1;
    if (setsockopt(listener.get(), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(listener.get(), reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
        listen(listener.get(), SOMAXCONN) != 0) {
        const int cause = errno;
        return failure(Error::fromErrno(cause, "127.0.0.1:" + QString::number(port)));
    }
    return listener;
}

QString originOf(const Descriptor& listener) {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return "http://127.0.0.1:" + QString::number(ntohs(address.sin_port));
}

/// Lets the relay end by itself. An srun that was killed would leave its job in the queue.
void hangUp(const Descriptor& channel) {
    shutdown(channel.get(), SHUT_WR);
    std::string unread;
    pollfd wait{channel.get(), POLLIN, 0};
    for (const auto deadline = std::chrono::steady_clock::now() + 1s;
         drainInto(channel, unread) && std::chrono::steady_clock::now() < deadline; unread.clear())
        poll(&wait, 1, 50);
}

} // namespace

Result<std::shared_ptr<Tunnel>> Tunnel::open(const BoardHost& host, const Board& board, uint16_t port,
                                             const CancelToken& cancel) {
    return listenOnLoopback(port).and_then([&](Descriptor listener) {
        return host.reach(board, cancel).map([&](BoardHost::Relay relay) {
            return std::make_shared<Tunnel>(host, board, std::move(listener), std::move(relay));
        });
    });
}

Tunnel::Tunnel(BoardHost host, Board board, Descriptor listener, BoardHost::Relay relay)
    : host_(std::move(host)), board_(std::move(board)), listener_(std::move(listener)), origin_(originOf(listener_)),
      token_(relay.token), thread_(&Tunnel::keep, this, std::move(relay.channel)) {}

Tunnel::~Tunnel() {
    closing_.cancel();
    thread_.join();
}

QString Tunnel::ticket() const {
    const QByteArray nonce = QUuid::createUuid().toByteArray(QUuid::Id128);
    const QByteArray signature = QMessageAuthenticationCode::hash(nonce, token_.toLatin1(), QCryptographicHash::Sha256);
    return origin_ + "/open/" + nonce + u'-' + signature.toHex();
}

std::optional<Error> Tunnel::end() const {
    const std::lock_guard lock(mutex_);
    return end_;
}

void Tunnel::keep(Channel channel) {
    Result<BoardHost::Relay> relay = BoardHost::Relay{std::move(channel), {}};
    const auto mayComeBack = [&] {
        const LinkState::Phase phase = host_.host().linkState().phase;
        return relay.error().kind == Error::Kind::Disconnected && phase != LinkState::Phase::Idle &&
               phase != LinkState::Phase::Failed;
    };
    while (!closing_.cancelled() && (relay || mayComeBack())) {
        if (relay) {
            for (Frames frames(relay->channel.socket, listener_); !closing_.cancelled() && frames.carry();) {
            }
            hangUp(relay->channel.socket);
        }
        if (closing_.cancelled())
            return;
        std::this_thread::sleep_for(250ms);
        relay = host_.reach(board_, closing_);
    }
    listener_ = Descriptor();
    const std::lock_guard lock(mutex_);
    end_ = relay ? Error::cancelled() : relay.error();
}

} // namespace signalbox
