#pragma once

#include "core/base/result.h"
#include "core/host/descriptor.h"

#include <map>
#include <optional>

// ssh asks its questions by running the program in SSH_ASKPASS. That is this very program, which passes each one over
// a private socket to the process that started ssh. So no secret is ever in a file, a variable or an argument.
namespace signalbox {

/// If ssh has started this process to ask something, does so and returns the exit status. main() calls it first.
[[nodiscard]] std::optional<int> actAsAskpass(int argc, char** argv);

/// The other end.
class AskpassListener {
public:
    struct Request {
        Descriptor asker;
        int64_t process = 0; ///< The ssh that asks. Each jump host has its own.
        QString hint;
        QString prompt;

        void answer(const QString& text) const;
        /// ssh no longer waits for an answer.
        [[nodiscard]] bool isWithdrawn() const;
    };

    /// `path` is in a folder that only the user can enter.
    [[nodiscard]] static Result<AskpassListener> listen(const std::string& path);

    /// The variables that make ssh use it.
    [[nodiscard]] std::map<std::string, std::string> environment() const;
    /// Waits that long for a question.
    [[nodiscard]] std::optional<Request> next(int milliseconds) const;

private:
    Descriptor socket_;
    std::string path_;
};

} // namespace signalbox
