#pragma once

#include "core/host/descriptor.h"
#include "core/ssh/ssh_config.h"

#include <libssh2.h>

namespace signalbox {

/// A libssh2 session on its socket, in non-blocking mode. One thread at a time uses it.
///
/// What libssh2 sends goes to a buffer that is never full. It cannot resume a half-sent packet from another call,
/// which several channels on one session would need.
class Libssh2Link {
public:
    /// Finds the host and opens the socket.
    [[nodiscard]] static Attempt<std::unique_ptr<Libssh2Link>> dial(const SshConfig& config, const CancelToken& cancel);
    Libssh2Link(Descriptor socket, CancelToken cancel);
    ~Libssh2Link();
    Libssh2Link(const Libssh2Link&) = delete;
    Libssh2Link& operator=(const Libssh2Link&) = delete;

    [[nodiscard]] LIBSSH2_SESSION* session() const { return session_; }
    [[nodiscard]] int socket() const { return socket_.get(); }
    [[nodiscard]] bool isClosed() const { return closed_; }
    [[nodiscard]] uint64_t bytesReceived() const { return received_; }

    /// Sends what the socket takes now, and returns how much still waits.
    size_t flush();
    /// Repeats a libssh2 call until it has an outcome. After `patience` of silence that is LIBSSH2_ERROR_TIMEOUT.
    int complete(const std::function<int()>& call, std::chrono::seconds patience, const CancelToken& cancel);

    /// For the callbacks of libssh2, which get only the session's `abstract` pointer.
    [[nodiscard]] static Libssh2Link& from(void** abstract) { return *static_cast<Libssh2Link*>(*abstract); }
    void* context = nullptr;

private:
    // libssh2 also talks to ssh-agent through these, on another socket.
    static ssize_t send(libssh2_socket_t, const void* bytes, size_t count, int, void** abstract);
    static ssize_t receive(libssh2_socket_t, void* bytes, size_t count, int, void** abstract);

    Descriptor socket_;
    CancelToken cancel_; ///< Ends a wait for the agent.
    LIBSSH2_SESSION* session_;
    std::string outgoing_;
    uint64_t received_ = 0;
    bool closed_ = false;
};

} // namespace signalbox
