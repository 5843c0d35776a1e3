#include "core/host/hosts_file.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace signalbox {
namespace {

constexpr const char* kHostsShape = R"({"cache_limit": 0, "profiles": [{"id": "", "name": "", "address": "",
    "transport": "", "key_file": "", "jump_host": "", "scheduler": "", "runtime": "", "workdir": "", "shared": "",
    "setup": "", "secret_names": [""], "region": "", "start_command": "", "stop_command": "", "favourites": [""],
    "bmc": "", "bmc_user": "", "power_sensor": "", "sudo": true}]})";

HostSettings settingsFrom(const QJsonObject& json) {
    return {Profiles::fromJson(json["profiles"].toArray()),
            std::max<int64_t>(json["cache_limit"].toInteger(HostSettings().cacheLimit), 0)};
}

} // namespace

HostsFile::HostsFile(const QString& path) : file_(path, HostSettings::kVersion, kHostsShape) {}

QString HostsFile::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/signalbox/hosts.json";
}

Result<HostSettings> HostsFile::read() const {
    // One value that a hand has spoiled must not cut off every host. The next change reports it.
    return StoredFile(file_.path(), HostSettings::kVersion, R"({"profiles": []})").read().map(settingsFrom);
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
