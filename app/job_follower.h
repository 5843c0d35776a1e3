#pragma once

#include "app/job_finder.h"

namespace signalbox {

/// With `follow` it goes on until the job has ended.
[[nodiscard]] Result<void> printJobOutput(JobFinder& finder, const Job& job, bool follow);
/// A lost link is waited out, with a warning.
[[nodiscard]] Result<Job> awaitJobEnd(JobFinder& finder, const Job& job);

} // namespace signalbox
