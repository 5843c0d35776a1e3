#pragma once

#include "core/base/result.h"

#include <chrono>
#include <string>
#include <vector>

namespace signalbox {

/// A program and its arguments. No shell gives them a meaning.
struct Command {
    std::vector<std::string> arguments;
    std::chrono::seconds timeLimit{20};
    std::string input = {};   ///< Its standard input. Unlike arguments, other users of the host cannot see it.
    bool checksInput = false; ///< It notices if its input is cut short, so it may start while that is on its way.

    /// The error for passing the time limit.
    [[nodiscard]] Error timedOut() const;
};

struct CommandOutput {
    int status = 0; ///< As a shell gives it: 127 for a missing program, and 128 + N after signal N.
    std::string out;
    std::string err;

    static constexpr int kNoSuchProgram = 127;
};

/// One word for a POSIX shell, whatever bytes it holds.
[[nodiscard]] std::string shellQuoted(std::string_view word);
/// The words, each quoted and with a space before it.
[[nodiscard]] std::string shellWords(const std::vector<std::string>& words);

} // namespace signalbox
