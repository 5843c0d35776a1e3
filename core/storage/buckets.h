#pragma once

#include "core/storage/storage_access.h"

namespace signalbox {

struct Bucket {
    Q_DECLARE_TR_FUNCTIONS(Bucket)

public:
    QString name;
    bool chosen = false;
    bool readOnly = false;
    bool listed = false; ///< By the service. A chosen one may have gone, or belong to another account.

    /// In words. `isListKnown` says that the service has answered.
    [[nodiscard]] QString marks(bool isListKnown) const;

    bool operator==(const Bucket&) const = default;
};

/// The buckets of one storage profile. Calls block.
class Buckets {
    Q_DECLARE_TR_FUNCTIONS(Buckets)

public:
    Buckets(std::shared_ptr<StorageAccess> storage, QString profile)
        : storage_(std::move(storage)), profile_(std::move(profile)) {}

    /// What the service lists.
    [[nodiscard]] Result<QStringList> names(const CancelToken& cancel) const;
    /// Those, and the ones that the profile has chosen, by name.
    [[nodiscard]] static std::vector<Bucket> merged(const QStringList& names, const StorageProfile& profile,
                                                    const StorageProfiles& profiles);

    /// These return the saved profiles. A new bucket is chosen.
    [[nodiscard]] Result<StorageProfiles> create(const QString& bucket, const CancelToken& cancel) const;
    /// Without `readOnly`, its mark stays as it is.
    [[nodiscard]] Result<StorageProfiles> choose(const QString& bucket, std::optional<bool> readOnly) const;
    /// The bucket and its objects stay.
    [[nodiscard]] Result<StorageProfiles> forget(const QString& bucket) const;

private:
    [[nodiscard]] Result<StorageProfiles> edit(const std::function<Result<void>(StorageProfile&)>& change) const;

    std::shared_ptr<StorageAccess> storage_;
    QString profile_;
};

/// The names of the prefixes one level below a URL.
[[nodiscard]] Result<QStringList> prefixesBelow(StorageAccess& storage, const QString& url, const CancelToken& cancel);

} // namespace signalbox
