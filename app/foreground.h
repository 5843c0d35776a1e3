#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <optional>

#include <sys/types.h>

namespace signalbox {

/// Lets a command wait, until the user interrupts it or a program of theirs ends, and then tidy up.
class Foreground {
public:
    /// From now on SIGINT and SIGTERM do not end this process.
    Foreground();

    /// Runs a program with this process's streams and terminal. Those signals then go to it.
    [[nodiscard]] Result<void> run(const QStringList& command);
    /// Waits a moment. Returns the status to exit with once it is over: the program's, as a shell gives it, or else 0.
    [[nodiscard]] std::optional<int> poll();

private:
    pid_t child_ = 0;
};

} // namespace signalbox
