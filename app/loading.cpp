#include "app/loading.h"

#include "app/connections.h"
#include "app/progress_line.h"
#include "core/base/sentences.h"

#include <QDateTime>

#include <thread>

namespace signalbox {
namespace {

class Loading {
    Q_DECLARE_TR_FUNCTIONS(Loading)

public:
    explicit Loading(LoadedLogs& loaded) : loaded_(loaded) {}

    void fail(const Error& error) {
        loaded_.failed = true;
        loaded_.warnings.append(error.message());
        complainOfError(error.message());
    }

    /// The runs of one location.
    std::vector<RunPtr> load(const Location& location) {
        const std::shared_ptr<FileSource> source = loaded_.hosts->source(location);
        const std::shared_ptr<Host> host = std::dynamic_pointer_cast<Host>(source);
        LogTree& tree = *loaded_.trees.emplace_back(std::make_unique<LogTree>(
            source, location.path, ProgressLine::isVisible() ? progressOn(bar_) : LogTree::Progress(),
            location.isLocal() ? nullptr : loaded_.hosts->cache()));
        const bool wasReached = host && (host->ready({}) || host->linkState().lastHeard > 0);
        LogSnapshot logs = refresh(tree);
        if (wasReached && logs.isOffline())
            logs = outlastCut(*host, tree, std::move(logs));
        if (logs.isOffline() && logs.failure->kind != Error::Kind::Disconnected) {
            fail(*logs.failure);
            return {};
        }
        if (logs.isOffline() && logs.syncedTime == 0) {
            tree.restore({});
            logs = refresh(tree);
        }
        report(location, logs);
        return logs.runs;
    }

private:
    static LogTree::Progress progressOn(const std::shared_ptr<ProgressLine>& bar) {
        return [bar](const LogSnapshot& logs) { bar->show({logs.bytesRead, logs.bytesToRead}); };
    }

    LogSnapshot refresh(LogTree& tree) const {
        tree.refresh({});
        bar_->wipe();
        return tree.snapshot();
    }

    /// Goes on where a lost link left off, if it comes back within a minute of the last bytes.
    LogSnapshot outlastCut(Host& host, LogTree& tree, LogSnapshot logs) const {
        using namespace std::chrono_literals;
        using Clock = std::chrono::steady_clock;
        complain(tr("%1: The connection was lost. Trying again for a minute…").arg(logs.failure->subject));
        for (auto deadline = Clock::now() + 60s; logs.isOffline() && Clock::now() < deadline;) {
            std::this_thread::sleep_for(100ms);
            const LinkState::Phase phase = host.linkState().phase;
            if (phase == LinkState::Phase::Connected || phase == LinkState::Phase::Failed)
                logs = refresh(tree);
            if (phase == LinkState::Phase::Failed)
                break;
            if (constexpr int64_t kProgress = 1 << 16;
                phase == LinkState::Phase::Connected && logs.bytesRead > kProgress)
                deadline = Clock::now() + 60s;
        }
        return logs;
    }

    void warn(const QString& message) {
        loaded_.warnings.append(message);
        complainOfWarning(message);
    }

    void report(const Location& location, const LogSnapshot& logs) {
        for (const Error& warning : logs.warnings)
            warn(warning.message());
        const QString place = location.fullPath();
        const bool anyPoints = std::ranges::any_of(logs.runs, [](const RunPtr& run) { return run->points > 0; });
        if (logs.isOffline() && anyPoints) {
            const QString time = QDateTime::fromSecsSinceEpoch(qint64(logs.syncedTime)).toString(u"yyyy-MM-dd HH:mm");
            warn(paragraphOf({logs.failure->message(),
                              tr("Offline: these are the cached points of %1, from %2.").arg(place, time)}));
            const Error gaps{Error::Kind::Io, place,
                             tr("%Ln file(s) had not been read to the end.", nullptr, int(logs.unreadFiles))};
            if (logs.unreadFiles > 0)
                fail(gaps);
        } else if (logs.failure) {
            fail(*logs.failure);
        } else if (!anyPoints && !logs.warnings.empty()) {
            fail({Error::Kind::Corrupt, place, tr("No point could be read.")});
        } else if (logs.runs.empty()) {
            fail({Error::Kind::NotFound, place,
                  tr("It holds no logs: no event file (*tfevents*), and no table of metrics with rows.")});
        }
    }

    LoadedLogs& loaded_;
    std::shared_ptr<ProgressLine> bar_ = std::make_shared<ProgressLine>(QString());
};

} // namespace

LoadedLogs loadLogs(const CommandLine& line) {
    LoadedLogs loaded;
    loaded.hosts = std::make_unique<Hosts>(hostSetup(AskIn::Terminal));
    Loading loading(loaded);
    const std::vector<Location> locations =
        locationsOf(line.typedLocations(), *loaded.hosts, [&](const Error& error) { loading.fail(error); });
    // All at once, so that several dead hosts take no longer than one.
    for (const Location& location : locations)
        loaded.hosts->source(location)->connect();
    const QStringList prefixes = runPrefixes(locations);
    for (size_t i = 0; i < locations.size(); ++i) {
        for (const RunPtr& run : loading.load(locations[i]))
            loaded.runs.push_back({prefixedName(prefixes[qsizetype(i)], run->name), run});
    }
    std::ranges::stable_sort(loaded.runs, codePointLess, &NamedRun::name);
    return loaded;
}

} // namespace signalbox
