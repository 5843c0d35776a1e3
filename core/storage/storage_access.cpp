#include "core/storage/storage_access.h"

#include "core/storage/rclone.h"

#include <QStandardPaths>

#include <thread>

namespace signalbox {
namespace {

/// The endpoint is part of it, so that an edited profile sends no old key to another service unasked.
QString keyOf(const StorageProfile& profile) {
    return "s3 secret " + profile.keyId + u'@' + (profile.endpoint.isEmpty() ? "aws" : profile.endpoint);
}

/// The name is empty.
StorageProfile profileFromVariables() {
    const auto either = [](const char* first, const char* second) {
        return qEnvironmentVariable(qEnvironmentVariableIsEmpty(first) ? second : first);
    };
    return {{},
            either("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"),
            either("AWS_REGION", "AWS_DEFAULT_REGION"),
            qEnvironmentVariable("AWS_ACCESS_KEY_ID"),
            false,
            {}};
}

void setSecret(BucketAccess& access, const QString& secret, const QString& token = {}) {
    auto& variables = access.environment;
    variables["RCLONE_CONFIG_SIGNALBOX_SECRET_ACCESS_KEY"] = variables["AWS_SECRET_ACCESS_KEY"] = secret.toStdString();
    variables["RCLONE_CONFIG_SIGNALBOX_SESSION_TOKEN"] = variables["AWS_SESSION_TOKEN"] = token.toStdString();
}

/// All but the secret.
BucketAccess accessThrough(const StorageProfile& profile, const StorageUrl& url, bool readOnly) {
    const std::string endpoint = profile.endpoint.toStdString();
    const std::string region = profile.region.isEmpty() ? "us-east-1" : profile.region.toStdString();
    std::map<std::string, std::string> variables{
        {"RCLONE_CONFIG", "/dev/null"},
        {"RCLONE_CONFIG_SIGNALBOX_TYPE", "s3"},
        {"RCLONE_CONFIG_SIGNALBOX_PROVIDER", endpoint.empty() ? "AWS" : "Other"},
        {"RCLONE_CONFIG_SIGNALBOX_ENDPOINT", endpoint},
        {"RCLONE_CONFIG_SIGNALBOX_REGION", region},
        {"RCLONE_CONFIG_SIGNALBOX_ENV_AUTH", profile.serviceCredentials ? "true" : "false"},
        // Otherwise a copy makes the bucket of a mistyped name.
        {"RCLONE_CONFIG_SIGNALBOX_NO_CHECK_BUCKET", "true"},
        // rclone fails on any bundle there. It reads SSL_CERT_FILE.
        {"AWS_CA_BUNDLE", ""},
        {"AWS_REGION", region},
        {"AWS_DEFAULT_REGION", region}};
    if (!endpoint.empty())
        variables["AWS_ENDPOINT_URL"] = variables["S3_ENDPOINT"] = endpoint;
    if (!profile.serviceCredentials) {
        variables["RCLONE_CONFIG_SIGNALBOX_ACCESS_KEY_ID"] = variables["AWS_ACCESS_KEY_ID"] =
            profile.keyId.toStdString();
        variables["AWS_EC2_METADATA_DISABLED"] = "true";
    }
    return {
        {profile.name, url.bucket, url.prefix}, profile, "signalbox:" + url.path().toStdString(), variables, readOnly};
}

Result<StorageProfile> profileFor(const StorageUrl& url, const StorageProfiles& profiles) {
    if (!url.profile.isEmpty())
        return profiles.named(url.profile);
    std::vector<StorageProfile> choosers;
    std::ranges::copy_if(profiles.all, std::back_inserter(choosers),
                         [&](const StorageProfile& profile) { return profile.chosen(url.bucket) != nullptr; });
    if (choosers.size() == 1)
        return choosers.front();
    if (choosers.empty() && !qEnvironmentVariableIsEmpty("AWS_ACCESS_KEY_ID"))
        return profileFromVariables();
    if (profiles.all.size() == 1)
        return profiles.all.front();
    return failure(Error::Kind::Unsupported, url.text(),
                   profiles.all.empty()
                       ? StorageAccess::tr("There is no storage profile. Add one on the Data page or with “signalbox "
                                           "storage add”, or set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.")
                       : StorageAccess::tr("Several storage profiles could serve it. Choose the bucket in just one, "
                                           "or write s3://PROFILE@%1.")
                             .arg(url.path()));
}

} // namespace

QJsonObject BucketAccess::environmentJson() const {
    QJsonObject json;
    for (const auto& [name, value] : environment)
        json[QString::fromStdString(name)] = QString::fromStdString(value);
    return json;
}

Result<void> BucketAccess::checkWritable() const {
    if (readOnly)
        return failure(Error::Kind::Denied, url.text(),
                       StorageAccess::tr("The bucket is marked read-only, so nothing is written to it."));
    return {};
}

StorageAccess::StorageAccess(QString path, std::shared_ptr<Prompter> prompter, std::shared_ptr<Keychain> keychain)
    : path_(std::move(path)), prompter_(std::move(prompter)), keychain_(std::move(keychain)) {}

QString StorageAccess::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/signalbox/storage.json";
}

Result<StorageProfiles> StorageAccess::profiles() const {
    if (path_.isEmpty()) {
        const std::lock_guard lock(mutex_);
        return unsaved_;
    }
    return StoredFile(path_, StorageProfiles::kVersion).read().and_then([this](const QJsonObject& json) {
        return StorageProfiles::fromJson(json, path_);
    });
}

Result<StorageProfiles> StorageAccess::change(const Change& change) {
    StorageProfiles before;
    StorageProfiles after;
    const auto apply = [&](const StorageProfiles& found) {
        before = after = found;
        return change(after);
    };
    Result<void> saved;
    if (path_.isEmpty()) {
        const std::lock_guard lock(mutex_);
        saved = apply(unsaved_).map([&] { unsaved_ = after; });
    } else {
        saved = StoredFile(path_, StorageProfiles::kVersion).change([&](const QJsonObject& json) {
            return StorageProfiles::fromJson(json, path_).and_then(apply).map([&] {
                return std::optional(after.toJson());
            });
        });
    }
    return saved.map([&] {
        for (const StorageProfile& old : before.all) {
            if (!old.serviceCredentials && std::ranges::count(after.all, keyOf(old), keyOf) == 0)
                std::ignore = forgetSecret(old);
        }
        return after;
    });
}

Result<BucketAccess> StorageAccess::reach(const QString& url, const CancelToken& cancel, const QString& profile) {
    return StorageUrl::parse(url).and_then([&](StorageUrl parsed) {
        if (!profile.isEmpty())
            parsed.profile = profile;
        return serve(parsed, cancel);
    });
}

Result<BucketAccess> StorageAccess::reachService(const QString& profile, const CancelToken& cancel) {
    return serve({profile, {}, {}}, cancel);
}

Result<BucketAccess> StorageAccess::serve(const StorageUrl& url, const CancelToken& cancel) {
    return profiles().and_then([&](const StorageProfiles& saved) {
        return profileFor(url, saved).and_then([&](const StorageProfile& profile) {
            BucketAccess access = accessThrough(profile, url, saved.isReadOnly(profile.endpoint, url.bucket));
            return addSecret(access, cancel).map([&] { return access; });
        });
    });
}

Result<void> StorageAccess::addSecret(BucketAccess& access, const CancelToken& cancel) {
    const StorageProfile& profile = access.profile;
    if (profile.serviceCredentials)
        return {};
    const QString inVariable = qEnvironmentVariable("AWS_SECRET_ACCESS_KEY");
    const bool variablesFit = !inVariable.isEmpty() && profileFromVariables().keyId == profile.keyId;
    if (variablesFit) {
        setSecret(access, inVariable, qEnvironmentVariable("AWS_SESSION_TOKEN"));
        return {};
    }
    if (profile.name.isEmpty())
        return failure(Error::Kind::AuthFailed, access.url.text(),
                       tr("AWS_ACCESS_KEY_ID is set, but AWS_SECRET_ACCESS_KEY is not."));

    const QString key = keyOf(profile);
    std::unique_lock turn(asking_, std::defer_lock);
    for (bool isTurn = false; !isTurn;) {
        isTurn = turn.try_lock();
        if (const std::lock_guard lock(mutex_); secrets_.contains(key)) {
            setSecret(access, secrets_[key]);
            return {};
        }
        if (cancel.cancelled())
            return failure(Error::cancelled());
        if (!isTurn)
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    const Error missing{Error::Kind::AuthFailed, profile.name,
                        tr("The secret of the key %1 is not known. Give it on the Data page or with “signalbox storage "
                           "secret %2”.")
                            .arg(profile.keyId, profile.name)};
    if (const std::lock_guard lock(mutex_); declined_.contains(key))
        return failure(missing);
    const Result<std::optional<QString>> stored = keychain_ ? keychain_->read(key) : failure(missing);
    if (const std::optional<QString> secret = stored.value_or(std::nullopt)) {
        const std::lock_guard lock(mutex_);
        stored_.insert(key);
        setSecret(access, secrets_[key] = *secret);
        return {};
    }
    Result<void> given = askForSecret(access, stored.has_value(), cancel);
    if (given || cancel.cancelled())
        return given;
    const std::lock_guard lock(mutex_);
    declined_.insert(key);
    return failure(given.error().kind == Error::Kind::Cancelled ? missing : given.error());
}

Result<void> StorageAccess::askForSecret(BucketAccess& access, bool canRemember, const CancelToken& cancel) {
    constexpr int kTries = 3;
    const StorageProfile& profile = access.profile;
    Result<void> outcome = failure(Error::cancelled());
    for (int tries = 0; prompter_ && tries < kTries; ++tries) {
        const Question question{Question::Kind::StorageKey, profile.keyId, {}, profile.name, tries > 0, canRemember};
        const std::optional<Answer> answer = prompter_->ask(question, [&] { return cancel.cancelled(); });
        const QString secret = answer.value_or(Answer()).text.trimmed();
        if (secret.isEmpty())
            break;
        setSecret(access, secret);
        const std::string nothing = access.url.bucket.isEmpty() ? access.remote : access.remote + "/.signalbox-none/";
        if (const auto tried = runRclone(access, {{"lsf", nothing}, {}, std::chrono::seconds(20)}, cancel);
            !tried && tried.error().kind == Error::Kind::AuthFailed) {
            outcome = failure(tried.error());
            continue;
        }
        if (answer && answer->remember)
            std::ignore = keepSecret(profile, secret);
        const std::lock_guard lock(mutex_);
        secrets_[keyOf(profile)] = secret;
        return {};
    }
    return outcome;
}

Result<void> StorageAccess::keepSecret(const StorageProfile& profile, const QString& secret) {
    const QString key = keyOf(profile);
    Result<void> written =
        keychain_ ? keychain_->write(key, secret)
                  : failure(Error::Kind::Unsupported, profile.name, tr("There is no keychain to keep the secret in."));
    const std::lock_guard lock(mutex_);
    secrets_[key] = secret;
    if (written)
        stored_.insert(key);
    else
        stored_.erase(key);
    return written;
}

Result<void> StorageAccess::forgetSecret(const StorageProfile& profile) {
    const QString key = keyOf(profile);
    Result<void> removed = keychain_ ? keychain_->remove(key) : Result<void>();
    const std::lock_guard lock(mutex_);
    secrets_.erase(key);
    stored_.erase(key);
    return removed;
}

void StorageAccess::allowAsking() {
    const std::lock_guard lock(mutex_);
    declined_.clear();
    for (const QString& key : std::exchange(stored_, {}))
        secrets_.erase(key);
}

} // namespace signalbox
