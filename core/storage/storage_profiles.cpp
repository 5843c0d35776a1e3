#include "core/storage/storage_profiles.h"

#include "core/host/location.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

namespace signalbox {
namespace {

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern))).match(text).hasMatch();
}

/// The same for all spellings of one service. Amazon's has many addresses, and one set of buckets.
QString serviceOf(const QString& endpoint) {
    const QUrl url(endpoint);
    if (endpoint.isEmpty() || url.host().endsWith(u".amazonaws.com"))
        return {};
    const int port = url.port();
    return port < 0 || port == 80 || port == 443 ? url.host() : url.host() + u':' + QString::number(port);
}

/// Whether each of these keys is missing or has that type.
bool hasTypes(const QJsonObject& json, std::initializer_list<const char*> keys, QJsonValue::Type type) {
    return std::ranges::all_of(keys, [&](const char* key) { return !json.contains(key) || json[key].type() == type; });
}

/// Nothing if a value has the wrong type. A guess could drop a read-only mark, or send a key to another service.
std::optional<StorageProfile> profileFrom(const QJsonObject& json) {
    if (!hasTypes(json, {"name", "endpoint", "region", "key_id"}, QJsonValue::String) ||
        !hasTypes(json, {"service_credentials"}, QJsonValue::Bool) || !hasTypes(json, {"buckets"}, QJsonValue::Array))
        return std::nullopt;
    StorageProfile profile{json["name"].toString(),   json["endpoint"].toString(),          json["region"].toString(),
                           json["key_id"].toString(), json["service_credentials"].toBool(), {}};
    for (const auto& entry : json["buckets"].toArray()) {
        const QJsonObject bucket = entry.toObject();
        if (!bucket["name"].isString() || !hasTypes(bucket, {"read_only"}, QJsonValue::Bool))
            return std::nullopt;
        profile.buckets.push_back({bucket["name"].toString(), bucket["read_only"].toBool()});
    }
    return profile;
}

} // namespace

Result<StorageUrl> StorageUrl::parse(const QString& text) {
    if (!isOne(text))
        return failure(Error::Kind::Unsupported, text, tr("It does not start with s3://."));
    return Location::parse(text, {}).map([](const Location& location) {
        return StorageUrl{location.host.mid(5).section(u'@', 0, 0), location.path.section(u'/', 1, 1),
                          location.path.section(u'/', 2)};
    });
}

Result<void> StorageUrl::checkNewBucket(const QString& name) {
    if (matches(name, "[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]") && !name.contains(u"..") &&
        !matches(name, R"((\d+\.){3}\d+)"))
        return {};
    return failure(Error::Kind::Unsupported, name,
                   tr("A bucket’s name has 3 to 63 small letters, digits, dots and hyphens, and starts and ends with a "
                      "letter or digit."));
}

Result<void> StorageProfile::check() const {
    const auto refuse = [this](const QString& why) { return failure(Error::Kind::Unsupported, name, why); };
    if (!matches(name, "[A-Za-z0-9][A-Za-z0-9._-]{0,63}"))
        return refuse(tr("A storage profile’s name has up to 64 letters, digits, dots, hyphens and underscores, and "
                         "starts with a letter or digit."));
    const QUrl url(endpoint, QUrl::StrictMode);
    if (!endpoint.isEmpty() && (!matches(endpoint, R"(https?://[^\s@?#]+)") || !url.isValid() || url.host().isEmpty()))
        return refuse(tr("The endpoint must have the form https://HOST[:PORT] or http://HOST[:PORT]."));
    if (!matches(region, "[A-Za-z0-9._-]*"))
        return refuse(tr("A region has only letters, digits, dots, hyphens and underscores."));
    if (serviceCredentials != keyId.isEmpty())
        return refuse(tr("It needs either a key id or service credentials."));
    if (!matches(keyId, "[!-~]*"))
        return refuse(tr("A key id has no spaces and only ASCII characters."));
    for (const ChosenBucket& bucket : buckets) {
        if (StorageUrl::parse("s3://" + bucket.name) != StorageUrl{{}, bucket.name, {}})
            return refuse(tr("“%1” is not the name of a bucket.").arg(bucket.name));
    }
    return {};
}

const ChosenBucket* StorageProfile::chosen(const QString& bucket) const {
    const auto found = std::ranges::find(buckets, bucket, &ChosenBucket::name);
    return found == buckets.end() ? nullptr : &*found;
}

void StorageProfile::choose(const ChosenBucket& bucket) {
    std::erase_if(buckets, [&](const ChosenBucket& other) { return other.name == bucket.name; });
    buckets.insert(std::ranges::lower_bound(buckets, bucket.name, {}, &ChosenBucket::name), bucket);
}

Result<StorageProfile> StorageProfiles::named(const QString& name) const {
    const auto found = std::ranges::find(all, name, &StorageProfile::name);
    if (found == all.end())
        return failure(Error::Kind::NotFound, name, tr("There is no storage profile of that name."));
    return *found;
}

Result<void> StorageProfiles::put(const StorageProfile& profile, const QString& replaced) {
    if (profile.name != replaced && named(profile.name))
        return failure(Error::Kind::Denied, profile.name, tr("There is already a storage profile of that name."));
    return profile.check().and_then([&] { return replaced.isEmpty() ? Result<void>() : remove(replaced); }).map([&] {
        all.insert(std::ranges::lower_bound(all, profile.name, {}, &StorageProfile::name), profile);
    });
}

Result<void> StorageProfiles::remove(const QString& name) {
    return named(name).map([this](const StorageProfile& found) { std::erase(all, found); });
}

bool StorageProfiles::isReadOnly(const QString& endpoint, const QString& bucket) const {
    return std::ranges::any_of(all, [&](const StorageProfile& profile) {
        return serviceOf(profile.endpoint) == serviceOf(endpoint) &&
               std::ranges::count(profile.buckets, ChosenBucket{bucket, true}) > 0;
    });
}

QJsonObject StorageProfiles::toJson() const {
    QJsonArray profiles;
    for (const StorageProfile& profile : all) {
        QJsonArray buckets;
        for (const ChosenBucket& bucket : profile.buckets)
            buckets.append(QJsonObject{{"name", bucket.name}, {"read_only", bucket.readOnly}});
        profiles.append(QJsonObject{{"name", profile.name},
                                    {"endpoint", profile.endpoint},
                                    {"region", profile.region},
                                    {"key_id", profile.keyId},
                                    {"service_credentials", profile.serviceCredentials},
                                    {"buckets", buckets}});
    }
    return {{"profiles", profiles}};
}

Result<StorageProfiles> StorageProfiles::fromJson(const QJsonObject& json, const QString& path) {
    if (!json.isEmpty() && !json["profiles"].isArray())
        return failure(Error::Kind::Corrupt, path, tr("It is damaged: it has no list of profiles."));
    StorageProfiles profiles;
    for (const auto& entry : json["profiles"].toArray()) {
        const size_t number = profiles.all.size() + 1;
        const std::optional<StorageProfile> profile = profileFrom(entry.toObject());
        if (!profile)
            return failure(Error::Kind::Corrupt, path,
                           tr("It is damaged: a value in profile %1 has the wrong type.").arg(number));
        if (const Result<void> added = profiles.put(*profile); !added)
            return failure(Error::Kind::Corrupt, path,
                           tr("Profile %1 cannot be used. %2").arg(number).arg(added.error().detail));
    }
    return profiles;
}

} // namespace signalbox
