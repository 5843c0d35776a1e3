#pragma once

#include "core/base/stored_file.h"

#include <vector>

namespace signalbox {

/// s3://[PROFILE@]BUCKET[/PREFIX]. Nothing in it is escaped.
struct StorageUrl {
    Q_DECLARE_TR_FUNCTIONS(StorageUrl)

public:
    QString profile; ///< Empty for the usual one of that bucket.
    QString bucket;
    QString prefix; ///< Without a slash at either end.

    [[nodiscard]] static bool isOne(const QString& text) { return text.startsWith(u"s3://", Qt::CaseInsensitive); }
    [[nodiscard]] static Result<StorageUrl> parse(const QString& text);
    /// Whether S3 allows a new bucket this name. Old ones may have capitals and underscores.
    [[nodiscard]] static Result<void> checkNewBucket(const QString& name);

    /// BUCKET[/PREFIX].
    [[nodiscard]] QString path() const { return prefix.isEmpty() ? bucket : bucket + u'/' + prefix; }
    [[nodiscard]] QString text() const { return "s3://" + (profile.isEmpty() ? profile : profile + u'@') + path(); }

    bool operator==(const StorageUrl&) const = default;
};

/// A bucket that the user has chosen, so that its URLs need not name the profile.
struct ChosenBucket {
    QString name;
    bool readOnly = false;

    bool operator==(const ChosenBucket&) const = default;
};

/// An S3 service and an account there. It holds no secret.
struct StorageProfile {
    Q_DECLARE_TR_FUNCTIONS(StorageProfile)

public:
    QString name;
    QString endpoint; ///< Empty for Amazon S3.
    QString region;
    QString keyId;                   ///< Its secret is in the keychain, or is asked for.
    bool serviceCredentials = false; ///< In place of a key: those that the machine which runs rclone already has.
    std::vector<ChosenBucket> buckets;

    [[nodiscard]] Result<void> check() const;
    /// Null unless it is chosen.
    [[nodiscard]] const ChosenBucket* chosen(const QString& bucket) const;
    /// Chooses it, or changes its mark.
    void choose(const ChosenBucket& bucket);

    bool operator==(const StorageProfile&) const = default;
};

/// What storage.json holds.
struct StorageProfiles {
    Q_DECLARE_TR_FUNCTIONS(StorageProfiles)

public:
    std::vector<StorageProfile> all; ///< By name.

    static constexpr int kVersion = 1;

    [[nodiscard]] Result<StorageProfile> named(const QString& name) const;
    /// Adds it, or puts it in place of the one that is named `replaced`.
    [[nodiscard]] Result<void> put(const StorageProfile& profile, const QString& replaced = {});
    [[nodiscard]] Result<void> remove(const QString& name);
    /// Whether any profile of that endpoint marks the bucket, so that another key is no way around the mark.
    [[nodiscard]] bool isReadOnly(const QString& endpoint, const QString& bucket) const;

    [[nodiscard]] QJsonObject toJson() const;
    /// `path` is for the error.
    [[nodiscard]] static Result<StorageProfiles> fromJson(const QJsonObject& json, const QString& path);

    bool operator==(const StorageProfiles&) const = default;
};

} // namespace signalbox
