#include "core/storage/buckets.h"

#include "core/storage/rclone.h"

namespace signalbox {
namespace {

Result<QStringList> foldersOf(const BucketAccess& access, const CancelToken& cancel) {
    const RcloneCall call{{"lsf", "--dirs-only", "--dir-slash=false", access.remote}, {}, std::chrono::seconds(30)};
    return runRclone(access, call, cancel).map([](const std::string& lines) {
        QStringList names = QString::fromStdString(lines).split(u'\n', Qt::SkipEmptyParts);
        names.sort();
        return names;
    });
}

} // namespace

QString Bucket::marks(bool isListKnown) const {
    QStringList words{chosen ? tr("Chosen") : QString(), readOnly ? tr("Read-only") : QString(),
                      isListKnown && !listed ? tr("Not listed by the service") : QString()};
    words.removeAll(QString());
    return words.join(u" · ");
}

Result<QStringList> Buckets::names(const CancelToken& cancel) const {
    return storage_->reachService(profile_, cancel).and_then([&](const BucketAccess& access) {
        return foldersOf(access, cancel).map_error([](Error error) {
            if (error.kind == Error::Kind::Denied)
                error.detail = tr("These credentials may not list buckets. Choose a bucket by its name.");
            return error;
        });
    });
}

std::vector<Bucket> Buckets::merged(const QStringList& names, const StorageProfile& profile,
                                    const StorageProfiles& profiles) {
    std::set<QString> all(names.begin(), names.end());
    for (const ChosenBucket& bucket : profile.buckets)
        all.insert(bucket.name);
    std::vector<Bucket> buckets;
    buckets.reserve(all.size());
    for (const QString& name : all)
        buckets.push_back(
            {name, profile.chosen(name) != nullptr, profiles.isReadOnly(profile.endpoint, name), names.contains(name)});
    return buckets;
}

Result<StorageProfiles> Buckets::create(const QString& bucket, const CancelToken& cancel) const {
    const auto make = [&](BucketAccess access) {
        const QString& region = access.profile.region;
        access.environment["RCLONE_CONFIG_SIGNALBOX_NO_CHECK_BUCKET"] = "false";
        // Amazon wants the region said again, except for its first.
        if (access.profile.endpoint.isEmpty() && region != u"us-east-1")
            access.environment["RCLONE_CONFIG_SIGNALBOX_LOCATION_CONSTRAINT"] = region.toStdString();
        return access.checkWritable().and_then([&]() -> Result<std::string> {
            // rclone would take one that exists for a success.
            if (names(cancel).value_or(QStringList()).contains(bucket))
                return failure(Error::Kind::Denied, bucket, tr("There is already a bucket of that name."));
            return runRclone(access, {{"mkdir", access.remote}}, cancel);
        });
    };
    return StorageUrl::checkNewBucket(bucket)
        .and_then([&] { return storage_->reach("s3://" + bucket, cancel, profile_); })
        .and_then(make)
        .and_then([&](const std::string&) { return choose(bucket, std::nullopt); });
}

Result<StorageProfiles> Buckets::edit(const std::function<Result<void>(StorageProfile&)>& change) const {
    return storage_->change([&](StorageProfiles& profiles) {
        return profiles.named(profile_).and_then([&](StorageProfile profile) {
            return change(profile).and_then([&] { return profiles.put(profile, profile_); });
        });
    });
}

Result<StorageProfiles> Buckets::choose(const QString& bucket, std::optional<bool> readOnly) const {
    return edit([&](StorageProfile& profile) {
        const ChosenBucket* before = profile.chosen(bucket);
        profile.choose({bucket, readOnly.value_or(before != nullptr && before->readOnly)});
        return Result<void>();
    });
}

Result<StorageProfiles> Buckets::forget(const QString& bucket) const {
    return edit([&](StorageProfile& profile) -> Result<void> {
        if (std::erase_if(profile.buckets, [&](const ChosenBucket& chosen) { return chosen.name == bucket; }) == 0)
            return failure(Error::Kind::NotFound, bucket,
                           tr("The profile %1 has not chosen that bucket.").arg(profile_));
        return {};
    });
}

Result<QStringList> prefixesBelow(StorageAccess& storage, const QString& url, const CancelToken& cancel) {
    return storage.reach(url, cancel).and_then([&](const BucketAccess& access) { return foldersOf(access, cancel); });
}

} // namespace signalbox
