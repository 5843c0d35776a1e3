#include "app/loading.h"

#include "app/command_line.h"

#include <cstdio>

#include <unistd.h>

namespace signalbox {
namespace {

void showProgress(const LogSnapshot& logs) {
    constexpr int kWidth = 30;
    const double part = std::min(1.0, double(logs.bytesRead) / double(std::max<int64_t>(logs.bytesToRead, 1)));
    const std::string bar(size_t(part * kWidth), '#');
    std::fprintf(stderr, "\r[%-*s] %3d%%", kWidth, bar.c_str(), int(part * 100));
}

/// Prints a location's problems, and returns them. `failed` is set if it gave nothing to show.
QStringList reportProblems(const Location& location, const LogSnapshot& logs, bool& failed) {
    QStringList problems;
    for (const Error& warning : logs.warnings) {
        problems.append(warning.message());
        complainOfWarning(warning.message());
    }
    std::optional<Error> failure = logs.failure;
    const bool anyPoints = std::ranges::any_of(logs.runs, [](const RunPtr& run) { return run->points > 0; });
    if (!failure && !anyPoints && !logs.warnings.empty())
        failure = {Error::Kind::Corrupt, location.path,
                   QCoreApplication::translate("Loading", "No point could be read.")};
    else if (!failure && logs.runs.empty())
        failure = {Error::Kind::NotFound, location.path,
                   QCoreApplication::translate(
                       "Loading", "It holds no logs: no event file (*tfevents*), and no table of metrics with rows.")};
    if (failure) {
        failed = true;
        problems.append(failure->message());
        complainOfError(failure->message());
    }
    return problems;
}

} // namespace

LoadedLogs loadLogs(const std::vector<Location>& locations) {
    const bool onTerminal = isatty(STDERR_FILENO) != 0;
    const QStringList prefixes = runPrefixes(locations);
    const SourceLookup sourceOf = sources();
    LoadedLogs loaded;
    for (size_t i = 0; i < locations.size(); ++i) {
        const Location& location = locations[i];
        LogTree& tree = *loaded.trees.emplace_back(std::make_unique<LogTree>(
            sourceOf(location), location.path, onTerminal ? showProgress : LogTree::Progress()));
        tree.refresh({});
        if (onTerminal)
            std::fputs("\r\x1b[K", stderr);
        const LogSnapshot logs = tree.snapshot();
        loaded.warnings += reportProblems(location, logs, loaded.failed);
        for (const RunPtr& run : logs.runs)
            loaded.runs.push_back({prefixedName(prefixes[qsizetype(i)], run->name), run});
    }
    std::ranges::stable_sort(loaded.runs, codePointLess, &NamedRun::name);
    return loaded;
}

} // namespace signalbox
