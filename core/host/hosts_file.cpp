#include "core/host/hosts_file.h"

#include <QJsonArray>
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
    HostSettings settings;
    const auto apply = [&](const QJsonObject& json) {
        settings = settingsFrom(json);
        return change(settings).map([&] {
            return std::optional(
                QJsonObject{{"profiles", settings.profiles.toJson()}, {"cache_limit", qint64(settings.cacheLimit)}});
        });
    };
    return file_.change(apply).map([&] { return settings; });
}

} // namespace signalbox
