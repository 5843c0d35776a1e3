#pragma once

#include "core/base/cancel_token.h"
#include "core/host/command.h"
#include "core/host/descriptor.h"

#include <map>
#include <optional>

namespace signalbox {

/// Both ends of a local byte stream. Neither is inherited by child processes.
struct SocketPair {
    Descriptor ours;
    Descriptor theirs;

    [[nodiscard]] static Result<SocketPair> make();
};

/// Appends what can be read without waiting. False once the other end has closed.
bool drainInto(const Descriptor& socket, std::string& bytes);

/// A process in a session of its own, and so without a terminal. Unlike QProcess it belongs to no thread, and takes
/// descriptors for its streams.
class ChildProcess {
public:
    struct Setup {
        std::vector<std::string> arguments;
        int in = -1; ///< -1 stands for /dev/null.
        int out = -1;
        int err = -1;
        std::map<std::string, std::string> environment = {}; ///< Added to ours.
    };

    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(const Setup& setup);
    explicit ChildProcess(pid_t id) : id_(id) {}
    /// Kills it and its process group, if it still runs.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Nothing while it runs.
    [[nodiscard]] std::optional<int> status();

private:
    pid_t id_;
    std::optional<int> status_;
};

/// `environment` is added to ours.
[[nodiscard]] Result<CommandOutput> runLocally(const Command& command, const CancelToken& cancel,
                                               const std::map<std::string, std::string>& environment = {});

} // namespace signalbox
