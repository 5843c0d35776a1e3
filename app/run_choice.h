#pragma once

#include "app/loading.h"
#include "core/compare/run_filter.h"
#include "core/compare/run_table.h"

namespace signalbox {

/// One for each run, with all that a filter can ask about.
[[nodiscard]] RunRows runRowsOf(const LoadedLogs& logs);

/// The options of `summary` that do what the Runs page does.
class RunChoice {
    Q_DECLARE_TR_FUNCTIONS(RunChoice)

public:
    static void addOptions(CommandLine& line);

    /// The status to exit with if an option is wrong.
    [[nodiscard]] std::optional<int> read(const CommandLine& line);
    /// Leaves in `logs` the runs that the filter keeps. The status to exit with if the filter is wrong.
    [[nodiscard]] std::optional<int> apply(const CommandLine& line, LoadedLogs& logs);
    /// Those runs as a table.
    [[nodiscard]] Result<void> writeCsv(QIODevice& out) const;

private:
    TableLayout layout_;
    RunVocabulary vocabulary_;
    RunRows rows_;
};

} // namespace signalbox
