#include "core/attention/run_state.h"

#include <QCoreApplication>

namespace signalbox {

QString idOf(RunState state) {
    constexpr std::array kIds{"running", "finished", "failed", "diverged", "stalled", "stopped", "unknown"};
    return QLatin1String(kIds.at(size_t(state)));
}

QString wordOf(RunState state) {
    switch (state) {
    case RunState::Running: return QCoreApplication::translate("RunState", "Running");
    case RunState::Finished: return QCoreApplication::translate("RunState", "Finished");
    case RunState::Failed: return QCoreApplication::translate("RunState", "Failed");
    case RunState::Diverged: return QCoreApplication::translate("RunState", "Diverged");
    case RunState::Stalled: return QCoreApplication::translate("RunState", "Stalled");
    case RunState::Stopped: return QCoreApplication::translate("RunState", "Stopped");
    case RunState::Unknown: break;
    }
    return QCoreApplication::translate("RunState", "Unknown");
}

std::optional<RunState> runStateWithId(const QString& id) {
    for (const RunState state : kRunStates) {
        if (idOf(state).compare(id, Qt::CaseInsensitive) == 0)
            return state;
    }
    return std::nullopt;
}

} // namespace signalbox
