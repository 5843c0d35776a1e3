#include "core/ssh/askpass.h"

#include <array>
#include <cstdio>

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace signalbox {
namespace {

constexpr const char* kSocketVariable = "SIGNALBOX_ASKPASS";

/// Each question and each answer is one packet.
Descriptor newSocket() {
    return Descriptor(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
}

/// `call` is bind() or connect().
bool attach(const Descriptor& socket, const std::string& path, int (*call)(int, const sockaddr*, socklen_t)) {
    sockaddr_un address{AF_UNIX, {}};
    path.copy(address.sun_path, sizeof address.sun_path - 1);
    return call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

std::string receivePacket(const Descriptor& socket) {
    std::array<char, 16384> buffer{};
    return {buffer.data(), size_t(std::max<ssize_t>(recv(socket.get(), buffer.data(), buffer.size(), 0), 0))};
}

void sendPacket(const Descriptor& socket, const std::string& bytes) {
    send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

bool isReadable(const Descriptor& socket, int milliseconds) {
    pollfd wait{socket.get(), POLLIN, 0};
    return poll(&wait, 1, milliseconds) > 0;
}

} // namespace

std::optional<int> actAsAskpass(int argc, char** argv) {
    const std::string path = qgetenv(kSocketVariable).toStdString();
    if (path.empty() || argc != 2)
        return std::nullopt;
    const Descriptor socket = newSocket();
    if (!attach(socket, path, connect))
        return 1;
    sendPacket(socket, std::to_string(getppid()) + '\n' + qgetenv("SSH_ASKPASS_PROMPT").toStdString() + '\n' + argv[1]);
    const std::string answer = receivePacket(socket);
    return !answer.empty() && std::fputs(answer.c_str(), stdout) >= 0 ? 0 : 1;
}

Result<AskpassListener> AskpassListener::listen(const std::string& path) {
    AskpassListener listener;
    listener.socket_ = newSocket();
    listener.path_ = path;
    if (!attach(listener.socket_, path, bind) || ::listen(listener.socket_.get(), SOMAXCONN) != 0)
        return failure(Error::fromErrno(errno, QString::fromStdString(path)));
    return listener;
}

std::map<std::string, std::string> AskpassListener::environment() const {
    // Through /proc, so that it is this program even after an upgrade has replaced the file.
    // Before 8.4, ssh uses askpass only if there seems to be a display.
    return {{"SSH_ASKPASS", "/proc/" + std::to_string(getpid()) + "/exe"},
            {"SSH_ASKPASS_REQUIRE", "force"},
            {"DISPLAY", qEnvironmentVariable("DISPLAY", "none").toStdString()},
            {kSocketVariable, path_}};
}

std::optional<AskpassListener::Request> AskpassListener::next(int milliseconds) const {
    if (!isReadable(socket_, milliseconds))
        return std::nullopt;
    Descriptor asker(accept4(socket_.get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (constexpr int kPatienceMs = 5000; !asker.valid() || !isReadable(asker, kPatienceMs))
        return std::nullopt;
    const QString text = QString::fromStdString(receivePacket(asker));
    return Request{std::move(asker), text.section(u'\n', 0, 0).toLongLong(), text.section(u'\n', 1, 1),
                   text.section(u'\n', 2)};
}

void AskpassListener::Request::answer(const QString& text) const {
    sendPacket(asker, text.toStdString() + '\n');
}

bool AskpassListener::Request::isWithdrawn() const {
    return isReadable(asker, 0);
}

} // namespace signalbox
