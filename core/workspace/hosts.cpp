#include "core/workspace/hosts.h"

#include "core/host/local_host.h"
#include "core/host/ssh_aliases.h"
#include "core/storage/bucket_source.h"

#include <QPointer>

namespace signalbox {

Hosts::Hosts(Setup setup) : setup_(std::move(setup)) {
    if (!setup_.file.isEmpty()) {
        const Result<HostSettings> loaded = HostsFile(setup_.file).read();
        settings_ = loaded.value_or(HostSettings());
        loadProblem_ = loaded ? std::nullopt : std::optional(loaded.error());
    }
    if (!setup_.cacheFolder.isEmpty())
        cache_ = std::make_shared<LogCache>(setup_.cacheFolder, settings_.cacheLimit);
    storage_ = setup_.makeStorage ? setup_.makeStorage(questions_.prompter())
                                  : std::make_shared<StorageAccess>(QString(), questions_.prompter(), nullptr);
}

Hosts::~Hosts() {
    finish();
}

std::vector<Profile> Hosts::listed() const {
    std::vector<Profile> all = profiles().all();
    for (const auto& [id, monitor] : monitors_) {
        if (!profiles().withId(id) && (monitor->status().link.phase != LinkState::Phase::Idle || inUse_.contains(id)))
            all.push_back(monitor->profile());
    }
    return all;
}

Profile Hosts::profile(const QString& id) const {
    const auto found = monitors_.find(id);
    return found == monitors_.end() ? profiles().recall(id) : found->second->profile();
}

void Hosts::setInUse(const QSet<QString>& ids) {
    const QSet<QString> before = std::exchange(inUse_, ids);
    for (const QString& id : (before - ids) + (ids - before)) {
        if (!profiles().withId(id))
            emit statusChanged(id);
    }
}

HostMonitor& Hosts::monitor(const QString& id) {
    std::unique_ptr<HostMonitor>& monitor = monitors_[id];
    if (!monitor) {
        const Profile profile = profiles().recall(id);
        monitor = std::make_unique<HostMonitor>(profile.isLocal() ? std::make_shared<LocalHost>()
                                                                  : setup_.makeHost(profile, questions_.prompter()),
                                                profile);
        monitor->watchGpus(watchesGpus_);
        connect(monitor.get(), &HostMonitor::changed, this, [this, id] { emit statusChanged(id); });
    }
    return *monitor;
}

std::shared_ptr<FileSource> Hosts::source(const Location& location) {
    if (location.isStorage())
        return std::make_shared<BucketSource>(storage_, location.host);
    return monitor(location.host).host();
}

HostStatus Hosts::status(const QString& id) const {
    const auto found = monitors_.find(id);
    return found == monitors_.end() ? HostStatus() : found->second->status();
}

bool Hosts::isSettled() const {
    return std::ranges::all_of(monitors_, [](const auto& entry) { return entry.second->isSettled(); });
}

void Hosts::watchGpus(bool watch) {
    watchesGpus_ = watch;
    if (watch)
        std::ignore = monitor(kLocalId);
    for (const auto& [id, monitor] : monitors_)
        monitor->watchGpus(watch);
}

void Hosts::adopt(const HostSettings& settings) {
    if (std::exchange(settings_, settings) == settings)
        return;
    if (cache_)
        cache_->setLimit(settings.cacheLimit);
    for (const auto& [id, monitor] : monitors_) {
        if (profiles().withId(id) || profiles().baseOf(id))
            monitor->configure(profiles().recall(id));
    }
    emit profilesChanged();
}

void Hosts::change(HostsFile::Change edit, std::function<void(const Result<void>&)> done) {
    const auto conclude = [this, done = std::move(done)](const Result<HostSettings>& saved) {
        if (saved)
            adopt(*saved);
        if (done)
            done(saved.map([](const HostSettings&) {}));
        else if (!saved)
            emit failed(saved.error());
    };
    if (setup_.file.isEmpty()) {
        HostSettings edited = settings_;
        conclude(edit(edited).map([&] { return edited; }));
        return;
    }
    disk_->post([this, conclude, edit = std::move(edit)] {
        QMetaObject::invokeMethod(this, [conclude, saved = HostsFile(setup_.file).change(edit)] { conclude(saved); });
    });
}

void Hosts::reload() {
    if (setup_.file.isEmpty())
        return;
    disk_->post([this] {
        if (const Result<HostSettings> loaded = HostsFile(setup_.file).read())
            QMetaObject::invokeMethod(this, [this, settings = *loaded] { adopt(settings); });
    });
}

void Hosts::save(const Profile& profile, QObject* context, std::function<void(const Result<QString>&)> done) {
    const auto id = std::make_shared<QString>();
    change(
        [profile, id](HostSettings& settings) {
            return settings.profiles.put(profile).map([&](const QString& given) { *id = given; });
        },
        [id, alive = QPointer(context), done = std::move(done)](const Result<void>& saved) {
            if (alive)
                done(saved.map([&] { return *id; }));
        });
}

void Hosts::importAliases(QObject* context, std::function<void(int)> done) {
    const auto count = std::make_shared<int>();
    change(
        [count](HostSettings& settings) {
            return sshAliases().map(
                [&](const QStringList& aliases) { *count = settings.profiles.addAliases(aliases); });
        },
        [this, count, alive = QPointer(context), done = std::move(done)](const Result<void>& saved) {
            if (!saved)
                emit failed(saved.error());
            else if (alive)
                done(*count);
        });
}

void Hosts::remove(const QString& id) {
    if (monitors_.contains(id))
        monitor(id).host()->disconnect();
    if (profiles().withId(id))
        change([id](HostSettings& settings) { return settings.profiles.remove(id); });
}

void Hosts::setFavourite(const QString& id, const QString& path, bool favourite) {
    change([known = profile(id), path, favourite](HostSettings& settings) {
        Profile profile = settings.profiles.editable(known);
        profile.favourites.removeAll(path);
        if (favourite)
            profile.favourites.append(path);
        return settings.profiles.put(profile).map([](const QString&) {});
    });
}

void Hosts::keepPowerSettings(const Profile& edited) {
    change([edited](HostSettings& settings) { return settings.profiles.keepPowerSettings(edited); });
}

void Hosts::setCacheLimit(int64_t bytes) {
    change(
        [bytes](HostSettings& settings) {
            settings.cacheLimit = bytes;
            return Result<void>();
        },
        [this](const Result<void>& saved) {
            if (!saved)
                emit failed(saved.error());
            measureCache();
        });
}

void Hosts::clearCache() {
    if (!cache_)
        return;
    disk_->post([this] {
        if (const Result<void> cleared = cache_->clear(); !cleared)
            QMetaObject::invokeMethod(this, [this, error = cleared.error()] { emit failed(error); });
    });
    measureCache();
}

void Hosts::measureCache() {
    if (cache_ && disk_)
        disk_->post(
            [this] { QMetaObject::invokeMethod(this, [this, bytes = cache_->trim()] { emit cacheMeasured(bytes); }); });
}

} // namespace signalbox
