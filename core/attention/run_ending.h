#pragma once

#include "core/attention/run_state.h"

#include <QCoreApplication>

namespace signalbox {

/// What the last lines of a program's output say of its end.
struct RunEnding {
    Q_DECLARE_TR_FUNCTIONS(RunEnding)

public:
    RunState state = RunState::Stopped; ///< Finished, Failed or Stopped.
    QString reason;                     ///< As a job's, or "interrupted" or "finished".
    QString line;                       ///< That says so, where that adds something.

    /// Nothing unless they say it in so many words.
    [[nodiscard]] static std::optional<RunEnding> in(const QStringList& lines);
    [[nodiscard]] QString cause() const;

    bool operator==(const RunEnding&) const = default;
};

} // namespace signalbox
