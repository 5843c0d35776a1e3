#pragma once

#include "core/jobs/job.h"
#include "core/workspace/run_selection.h"

namespace signalbox {

/// Of the open runs in the job's folder, the first that has curves of its own, or else any. Null if there is none.
[[nodiscard]] const RunItem* mainRunOf(const Job& job, const RunSelection& runs);

} // namespace signalbox
