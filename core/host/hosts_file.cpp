#include "core/host/hosts_file.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>
#include <QStandardPaths>

namespace signalbox {
namespace {

HostSettings settingsFrom(const QJsonObject& json) {
    return {Profiles::fromJson(json["profiles"].toArray()),
            std::max<int64_t>(json["cache_limit"].toInteger(HostSettings().cacheLimit), 0)};
}

} // namespace

QString HostsFile::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/signalbox/hosts.json";
}

Result<HostSettings> HostsFile::read() const {
    return file_.read().map(settingsFrom);
}

Result<HostSettings> HostsFile::change(const Change& change) const {
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    // Where no lock file can be made, saving fails as well and says why.
    if (constexpr int kWaitMs = 10'000; !lock.tryLock(kWaitMs) && lock.error() == QLockFile::LockFailedError)
        return failure(Error::Kind::Io, path_, tr("Another Signalbox is changing it. Try again."));
    Result<HostSettings> settings = file_.load().map(settingsFrom);
    if (!settings)
        return settings;
    return change(*settings)
        .and_then([&] {
            return file_.save(
                {{"profiles", settings->profiles.toJson()}, {"cache_limit", qint64(settings->cacheLimit)}});
        })
        .map([&] { return *settings; });
}

} // namespace signalbox
