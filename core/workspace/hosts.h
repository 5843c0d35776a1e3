#pragma once

#include "core/host/hosts_file.h"
#include "core/host/location.h"
#include "core/logs/log_cache.h"
#include "core/workspace/host_monitor.h"
#include "core/workspace/questions.h"

#include <QSet>

namespace signalbox {

class StorageAccess;

/// The saved profiles, the one connection to each host in use, and the cache of what was read from them.
class Hosts : public QObject {
    Q_OBJECT

public:
    struct Setup {
        QString file;        ///< Empty to keep profiles only in memory.
        QString cacheFolder; ///< Empty for no cache.
        /// Makes any host but this computer. It may use the prompter, which asks through questions().
        std::function<std::shared_ptr<Host>(const Profile&, std::shared_ptr<Prompter>)> makeHost;
        /// The same for buckets. Without it, storage profiles are kept only in memory.
        std::function<std::shared_ptr<StorageAccess>(std::shared_ptr<Prompter>)> makeStorage = {};
    };

    /// Loads the file, so it is made before the window.
    explicit Hosts(Setup setup);
    ~Hosts() override;

    [[nodiscard]] const Profiles& profiles() const { return settings_.profiles; }
    /// What keeps the file from being loaded.
    [[nodiscard]] const std::optional<Error>& loadProblem() const { return loadProblem_; }
    [[nodiscard]] Questions& questions() { return questions_; }
    /// The saved profiles, then the hosts that are in use without one.
    [[nodiscard]] std::vector<Profile> listed() const;
    [[nodiscard]] Profile profile(const QString& id) const;
    /// The hosts that have open locations. They stay listed while they are disconnected.
    void setInUse(const QSet<QString>& ids);

    /// Made on first use, which does not connect it. It lasts as long as this does.
    [[nodiscard]] HostMonitor& monitor(const QString& id);
    /// What a location's logs are read from: its host, or its bucket.
    [[nodiscard]] std::shared_ptr<FileSource> source(const Location& location);
    /// The way to buckets. Workers may keep it.
    [[nodiscard]] const std::shared_ptr<StorageAccess>& storage() const { return storage_; }
    [[nodiscard]] HostStatus status(const QString& id) const;
    [[nodiscard]] bool isSettled() const;
    void watchGpus(bool watch);

    /// These change the file in the background. `done` is called on this thread, unless `context` has gone.
    void save(const Profile& profile, QObject* context, std::function<void(const Result<QString>& id)> done);
    /// `done` gets how many were new.
    void importAliases(QObject* context, std::function<void(int)> done);
    /// A host without a profile is only disconnected, which takes it off the list.
    void remove(const QString& id);
    void setFavourite(const QString& id, const QString& path, bool favourite);
    void keepPowerSettings(const Profile& edited);
    /// Takes what another process has saved.
    void reload();

    /// Null if there is none.
    [[nodiscard]] const std::shared_ptr<LogCache>& cache() const { return cache_; }
    [[nodiscard]] int64_t cacheLimit() const { return settings_.cacheLimit; }
    // cacheMeasured() follows each of these.
    void setCacheLimit(int64_t bytes);
    void clearCache();
    void measureCache();

    /// Waits for changes that are being saved.
    void finish() { disk_.reset(); }

signals:
    void profilesChanged();
    void statusChanged(const QString& id);
    void cacheMeasured(qint64 bytes);
    void failed(const signalbox::Error& error);

private:
    /// Without `done`, a failure goes to failed().
    void change(HostsFile::Change edit, std::function<void(const Result<void>&)> done = {});
    void adopt(const HostSettings& settings);

    Setup setup_;
    HostSettings settings_;
    std::optional<Error> loadProblem_;
    std::shared_ptr<LogCache> cache_;
    Questions questions_;
    std::shared_ptr<StorageAccess> storage_;
    std::map<QString, std::unique_ptr<HostMonitor>> monitors_;
    QSet<QString> inUse_;
    bool watchesGpus_ = false;
    std::unique_ptr<WorkerPool> disk_ = std::make_unique<WorkerPool>(1);
};

} // namespace signalbox
