#pragma once

#include "core/jobs/job_index.h"
#include "core/jobs/transfer.h"
#include "core/logs/run.h"

namespace signalbox {

/// Everything that a job has made: its result folder, its power recording, its output as output.log (or as ID.log, if
/// that is taken), output folders that lie elsewhere under outputs/, and what it wrote into the project under project/.
[[nodiscard]] Result<Transfer> resultsOf(const Job& job, const std::shared_ptr<Host>& host, const CancelToken& cancel);

/// From the runs in a job's folder. The main metric is a loss if there is one.
[[nodiscard]] JobFigures figuresOf(const std::vector<RunPtr>& runs);
/// The same, after reading the runs.
[[nodiscard]] Result<JobFigures> readFigures(const Job& job, std::shared_ptr<Host> host, const CancelToken& cancel);

} // namespace signalbox
