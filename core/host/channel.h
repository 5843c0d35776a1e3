#pragma once

#include "core/host/child_process.h"

namespace signalbox {

/// One two-way byte stream to a program on a host, as a local socket. A channel that is refused just ends.
struct Channel {
    Descriptor socket;
    std::unique_ptr<ChildProcess> carrier = {}; ///< Where a process of ours carries it.

    /// Starts a process here, with the channel as its input and output.
    [[nodiscard]] static Result<Channel> to(const std::vector<std::string>& arguments) {
        return SocketPair::make().and_then([&](SocketPair ends) {
            return ChildProcess::start({arguments, ends.theirs.get(), ends.theirs.get()}).map([&](auto process) {
                return Channel{std::move(ends.ours), std::move(process)};
            });
        });
    }
};

} // namespace signalbox
