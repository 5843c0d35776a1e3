#include "core/host/child_process.h"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace signalbox {
namespace {

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& string : strings)
        pointers.push_back(string.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> environmentWith(const std::map<std::string, std::string>& added) {
    std::vector<std::string> variables;
    for (char** variable = environ; *variable; ++variable) {
        const std::string_view text = *variable;
        if (!added.contains(std::string(text.substr(0, text.find('=')))))
            variables.emplace_back(text);
    }
    for (const auto& [name, value] : added)
        variables.emplace_back(name).append("=").append(value);
    return variables;
}

/// Sends what can be sent without waiting. False once all is sent, or nobody reads.
bool feed(const Descriptor& socket, std::string_view& unsent) {
    const ssize_t count = send(socket.get(), unsent.data(), unsent.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0)
        return errno == EAGAIN || errno == EINTR;
    unsent.remove_prefix(size_t(count));
    return !unsent.empty();
}

} // namespace

Result<SocketPair> SocketPair::make() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return failure(Error::fromErrno(errno, {}));
    return SocketPair{Descriptor(ends[0]), Descriptor(ends[1])};
}

bool drainInto(const Descriptor& socket, std::string& bytes) {
    std::array<char, 16384> buffer{};
    const ssize_t count = recv(socket.get(), buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count > 0)
        bytes.append(buffer.data(), size_t(count));
    return count > 0 || (count < 0 && (errno == EAGAIN || errno == EINTR));
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const Setup& setup) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int stream = 0;
    for (const int given : {setup.in, setup.out, setup.err}) {
        if (given >= 0)
            posix_spawn_file_actions_adddup2(&actions, given, stream++);
        else
            posix_spawn_file_actions_addopen(&actions, stream++, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    std::vector<std::string> arguments = setup.arguments;
    std::vector<std::string> environment = environmentWith(setup.environment);
    pid_t id = 0;
    const int error = posix_spawnp(&id, arguments.front().c_str(), &actions, &attributes, pointersTo(arguments).data(),
                                   pointersTo(environment).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return failure(Error::fromErrno(error, QString::fromStdString(arguments.front())));
    return std::make_unique<ChildProcess>(id);
}

ChildProcess::~ChildProcess() {
    // Until it has been waited for, its id cannot pass to another process.
    if (status_)
        return;
    kill(-id_, SIGKILL);
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

std::optional<int> ChildProcess::status() {
    constexpr int kSignalled = 128;
    if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) != 0)
        status_ = WIFSIGNALED(raw) ? kSignalled + WTERMSIG(raw) : WEXITSTATUS(raw);
    return status_;
}

Result<CommandOutput> runLocally(const Command& command, const CancelToken& cancel,
                                 const std::map<std::string, std::string>& environment) {
    auto in = SocketPair::make();
    auto out = SocketPair::make();
    auto err = SocketPair::make();
    if (!in || !out || !err)
        return failure(!in ? in.error() : out ? err.error() : out.error());
    // bash takes a socket on its input for a remote login, and reads .bashrc.
    const int input = command.input.empty() ? -1 : in->theirs.get();
    const auto process =
        ChildProcess::start({command.arguments, input, out->theirs.get(), err->theirs.get(), environment});
    if (!process && process.error().kind == Error::Kind::NotFound)
        return CommandOutput{CommandOutput::kNoSuchProgram, {}, {}};
    if (!process && process.error().kind == Error::Kind::Denied) {
        // A search that finds nothing is also denied, if some folder on PATH is closed.
        constexpr int kCannotRun = 126;
        const bool searched = command.arguments.front().find('/') == std::string::npos;
        return CommandOutput{searched ? CommandOutput::kNoSuchProgram : kCannotRun, {}, {}};
    }
    if (!process)
        return failure(process.error());
    in->theirs = Descriptor();
    out->theirs = Descriptor();
    err->theirs = Descriptor();

    const auto deadline = std::chrono::steady_clock::now() + command.timeLimit;
    CommandOutput output;
    std::array<pollfd, 3> waits{
        {{out->ours.get(), POLLIN, 0}, {err->ours.get(), POLLIN, 0}, {in->ours.get(), POLLOUT, 0}}};
    std::string_view unsent = command.input;
    while (!cancel.cancelled() && std::chrono::steady_clock::now() < deadline) {
        if (in->ours.valid() && !feed(in->ours, unsent)) {
            in->ours = Descriptor();
            waits[2].fd = -1;
        }
        // Something that it started may keep the streams open after it has ended.
        const std::optional<int> status = (*process)->status();
        const bool closed = waits[0].fd < 0 && waits[1].fd < 0;
        if (poll(waits.data(), waits.size(), status ? 0 : closed ? 1 : 50) == 0 && status) {
            output.status = *status;
            return output;
        }
        if (!drainInto(out->ours, output.out))
            waits[0].fd = -1;
        if (!drainInto(err->ours, output.err))
            waits[1].fd = -1;
    }
    return failure(cancel.cancelled() ? Error::cancelled() : command.timedOut());
}

} // namespace signalbox
