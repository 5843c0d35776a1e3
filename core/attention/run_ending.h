#pragma once

#include "core/attention/run_state.h"

namespace signalbox {

/// What the last lines of a program's output say of its end.
struct RunEnding {
    RunState state = RunState::Stopped; ///< Finished, Failed or Stopped.
    QString reason;                     ///< As a job's, or "interrupted" or "finished".
    QString line;                       ///< That says so, where that adds something.

    /// Nothing unless they say it in so many words.
    [[nodiscard]] static std::optional<RunEnding> in(const QStringList& lines);
    [[nodiscard]] Explanation cause() const;

    bool operator==(const RunEnding&) const = default;
};

} // namespace signalbox
