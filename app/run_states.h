#pragma once

#include "app/loading.h"
#include "core/attention/run_state.h"

namespace signalbox {

/// By Run::key, as the window would give them on opening the logs. It asks the runs' hosts for their outputs, and for
/// news of the jobs that made them.
[[nodiscard]] QHash<QString, RunStatus> statusesOf(const LoadedLogs& logs);

} // namespace signalbox
