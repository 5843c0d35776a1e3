#include "app/foreground.h"

#include <atomic>
#include <csignal>
#include <thread>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace signalbox {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> toPassOn = 0;

void noteSignal(int number, siginfo_t* origin, void* /*context*/) {
    interrupted = true;
    // The terminal sends its own to the program too.
    if (origin->si_code <= 0)
        toPassOn = number;
}

} // namespace

Foreground::Foreground() {
    struct sigaction action {};
    action.sa_sigaction = noteSignal;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM})
        sigaction(number, &action, nullptr);
}

Result<void> Foreground::run(const QStringList& command) {
    std::vector<std::string> words;
    std::vector<char*> pointers;
    words.reserve(size_t(command.size()));
    for (const QString& word : command)
        pointers.push_back(words.emplace_back(word.toStdString()).data());
    pointers.push_back(nullptr);
    if (const int error = posix_spawnp(&child_, pointers[0], nullptr, nullptr, pointers.data(), environ); error != 0)
        return failure(Error::fromErrno(error, command[0]));
    return {};
}

std::optional<int> Foreground::poll() {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
    if (child_ == 0)
        return interrupted ? std::optional(0) : std::nullopt;
    if (const int number = toPassOn.exchange(0))
        kill(child_, number);
    constexpr int kSignalled = 128;
    int raw = 0;
    if (waitpid(child_, &raw, WNOHANG) == 0)
        return std::nullopt;
    return WIFSIGNALED(raw) ? kSignalled + WTERMSIG(raw) : WEXITSTATUS(raw);
}

} // namespace signalbox
