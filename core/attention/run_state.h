#pragma once

#include "core/attention/explanation.h"

#include <QStringList>

#include <array>
#include <optional>

namespace signalbox {

/// How a run stands. docs/alerts.md defines each.
enum class RunState {
    Running,
    Finished, ///< Its job has succeeded, or its files record a regular end.
    Failed,   ///< Its job has failed, or its output ends with a fatal error.
    Diverged,
    Stalled,
    Stopped, ///< It writes no more, and nothing says whether it crashed or ended.
    Unknown, ///< Its host cannot be reached, or it has not been judged yet.
};

inline constexpr std::array kRunStates{RunState::Running, RunState::Finished, RunState::Failed, RunState::Diverged,
                                       RunState::Stalled, RunState::Stopped,  RunState::Unknown};

/// For programs and filters: "running". It never changes.
[[nodiscard]] QString idOf(RunState state);
/// For people: "Running".
[[nodiscard]] QString wordOf(RunState state);
/// The state with this id, whatever its case.
[[nodiscard]] std::optional<RunState> runStateWithId(const QString& id);

/// A run's state, and what is known of the reason.
struct RunStatus {
    RunState state = RunState::Unknown;
    Explanation cause = {};
    QStringList lastLines = {}; ///< Of its output, if that has been read.
    QString output = {};        ///< The path of that output on the run's host.
    QString job = {};           ///< The Job::key() of the job that made it, if any.
    QString tag = {};           ///< The loss that diverged.

    bool operator==(const RunStatus&) const = default;
};

} // namespace signalbox
