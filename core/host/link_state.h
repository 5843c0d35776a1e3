#pragma once

#include "core/base/result.h"

#include <optional>

namespace signalbox {

/// The steps on the way to a host's files, in order.
enum class LinkStep { Name, Connection, HostKey, Login, Folder };

/// The step at which connecting failed. The error says why, and what to do.
struct LinkFailure {
    LinkStep step = LinkStep::Connection;
    Error error;

    bool operator==(const LinkFailure&) const = default;
};

/// How the connection to a host stands.
struct LinkState {
    enum class Phase {
        Idle,
        Connecting,
        Connected,
        Stalled,  ///< Connected, but the host has been silent for seconds.
        Retrying, ///< It comes back by itself.
        Failed,   ///< It needs the user.
    };
    /// How files are read, from the best way to the last resort.
    enum class Access { Direct, Python, Shell, Sftp };

    Phase phase = Phase::Idle;
    std::optional<LinkFailure> failure = {};
    QString transport = {}; ///< "libssh2" or "OpenSSH", once connected.
    Access access = Access::Direct;
    bool neededUser = false; ///< A later start could not log in the same way unasked.
    double lastHeard = 0;    ///< In seconds since 1970. It is set when a connection falls silent or ends.

    [[nodiscard]] bool isUp() const { return phase == Phase::Connected || phase == Phase::Stalled; }

    bool operator==(const LinkState&) const = default;
};

} // namespace signalbox
