#pragma once

#include "core/attention/run_ending.h"
#include "core/host/host.h"

namespace signalbox {

/// The end of the plain file that holds a run's standard output or error.
struct RunOutput {
    QString path; ///< Empty if it has none.
    FileStamp stamp;
    double writtenAt = 0; ///< By this computer's clock.
    QStringList lines;
    std::optional<RunEnding> ending;

    static constexpr qsizetype kLines = 15;

    bool operator==(const RunOutput&) const = default;
};

/// Where to look for one run's output.
struct OutputQuery {
    QString key;
    std::string folder;
    std::string path = {};              ///< The file, if a job or the user has named it.
    std::vector<std::string> logs = {}; ///< The run's own files, which are never its output.
    double startedAt = 0;               ///< An older file is not its output.
    /// For the folder above, and the one above that: whether it holds no other run. Nothing where that is not known.
    std::array<std::optional<bool>, 2> isAlone = {};
    RunOutput known = {}; ///< It is not read again while it is the same.
};

/// One for each query, in a fixed number of round trips. A file in the run's folder is its output. One in the two
/// folders above is if it has the run's name or Slurm id, or if there is no other run that could have written it.
[[nodiscard]] Result<std::vector<RunOutput>> readOutputs(Host& host, std::span<const OutputQuery> queries,
                                                         const CancelToken& cancel);

} // namespace signalbox
