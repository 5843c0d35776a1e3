#pragma once

#include "core/boards/board_host.h"

#include <mutex>
#include <thread>

namespace signalbox {

/// A loopback port of this computer that leads to an instance. All its connections share one channel of the host's
/// login, so it needs no port forwarding and no new prompt. After a cut it comes back on the same port.
class Tunnel {
public:
    /// Blocks until it stands. Port 0 takes any that is free.
    [[nodiscard]] static Result<std::shared_ptr<Tunnel>> open(const BoardHost& host, const Board& board, uint16_t port,
                                                              const CancelToken& cancel);
    Tunnel(BoardHost host, Board board, Descriptor listener, BoardHost::Relay relay);
    /// It may wait a second for the host's end to close.
    ~Tunnel();
    Tunnel(const Tunnel&) = delete;
    Tunnel& operator=(const Tunnel&) = delete;

    [[nodiscard]] const QString& run() const { return board_.run; }
    /// It holds the token.
    [[nodiscard]] QString url() const { return origin_ + u'/' + token_ + u'/'; }
    /// Leads to url() once. It is for a browser's argument list, which other users can read.
    [[nodiscard]] QString ticket() const;
    /// Why it has closed. NotFound means that the instance has ended.
    [[nodiscard]] std::optional<Error> end() const;

private:
    void keep(Channel channel);

    BoardHost host_;
    Board board_;
    Descriptor listener_;
    QString origin_;
    QString token_;
    CancelToken closing_;
    mutable std::mutex mutex_;
    std::optional<Error> end_;
    std::thread thread_;
};

} // namespace signalbox
