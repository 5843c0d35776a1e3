#pragma once

#include "core/remote/stream.h"
#include "core/ssh/libssh2_link.h"

#include <list>
#include <mutex>
#include <thread>

namespace signalbox {

/// A logged-in libssh2 session. One thread owns it, and carries bytes between its channels and local sockets.
class Libssh2Session final : public Session {
public:
    Libssh2Session(std::unique_ptr<Libssh2Link> link, SocketPair bell);
    ~Libssh2Session() override;

    [[nodiscard]] QString name() const override { return QStringLiteral("libssh2"); }
    [[nodiscard]] Result<Channel> open(Program program) override;
    [[nodiscard]] bool hasEnded() override { return ended_; }

private:
    struct Pipe {
        enum class Stage { Opening, Starting, Running, Closing, Closed };

        Program program;
        Descriptor socket;
        Stage stage = Stage::Opening;
        LIBSSH2_CHANNEL* channel = nullptr;
        std::string toHost = {};
        std::string fromHost = {};
    };

    void pump();
    /// False when it is time to stop.
    bool wait();
    // Each returns whether anything happened.
    bool advance(Pipe& pipe, bool mayOpen);
    bool carry(Pipe& pipe);

    std::unique_ptr<Libssh2Link> link_;
    std::list<Pipe> pipes_;
    std::vector<char> buffer_;
    SocketPair bell_; ///< A byte wakes the thread, and closing it ends the thread.
    std::mutex mutex_;
    std::list<Pipe> requested_;
    std::atomic<bool> ended_ = false;
    std::thread thread_;
};

} // namespace signalbox
