#pragma once

#include "core/base/cancel_token.h"
#include "core/host/channel.h"

#include <chrono>
#include <functional>

namespace signalbox {

/// A logged-in connection. Any thread may call it, and nothing blocks.
class Session {
public:
    enum class Program { Shell, Sftp };

    virtual ~Session() = default;
    [[nodiscard]] virtual QString name() const = 0;
    [[nodiscard]] virtual Result<Channel> open(Program program) = 0;
    [[nodiscard]] virtual bool hasEnded() = 0;

    /// What the login shell is given. It means the same to bash, zsh, fish and tcsh.
    static constexpr const char* kShellCommand = "exec sh";
};

/// What the streams of one connection share.
struct Pulse {
    std::atomic<uint64_t> beats = 0; ///< Grows whenever bytes arrive.
    std::atomic<bool> stopped = false;
};

/// Blocking reads and writes on a channel. Once anything has failed or been cancelled it is broken for good,
/// and every call returns at once, so a caller need only check when it is done.
class Stream {
public:
    using Clock = std::chrono::steady_clock;

    Stream(Channel channel, std::shared_ptr<Pulse> pulse) : channel_(std::move(channel)), pulse_(std::move(pulse)) {}

    /// Says when to give up waiting, for the calls that follow.
    void limit(const CancelToken& cancel, Clock::time_point deadline = Clock::time_point::max());
    void limit(Clock::time_point deadline) { deadline_ = deadline; }
    [[nodiscard]] bool isLate() const { return Clock::now() >= deadline_; }
    [[nodiscard]] bool isBroken() const { return broken_; }
    void abandon() { broken_ = true; }
    /// Whether a stream with no request pending can take one.
    [[nodiscard]] bool isUsable();

    void write(std::string_view bytes);
    /// Exactly `count` bytes, valid until the next call, or none.
    [[nodiscard]] std::string_view take(size_t count);
    /// Hands over all that precedes `mark` as it arrives, and drops the mark.
    void passUntil(std::string_view mark, const std::function<void(std::string_view)>& receive);
    /// The same in one piece. If the mark never comes, it is what did.
    [[nodiscard]] std::string takeUntil(std::string_view mark, size_t limit = kLargestReply);

    static constexpr size_t kLargestReply = size_t(512) << 20;

private:
    [[nodiscard]] std::string_view buffered() const { return {buffer_.data() + begin_, end_ - begin_}; }
    /// Waits until something has arrived, or with `orWritable` until there is room to write.
    void wait(bool orWritable);
    void receive();

    Channel channel_;
    std::shared_ptr<Pulse> pulse_;
    CancelToken cancel_;
    Clock::time_point deadline_ = Clock::time_point::max();
    std::vector<char> buffer_;
    size_t begin_ = 0;
    size_t end_ = 0;
    bool broken_ = false;
};

} // namespace signalbox
