#pragma once

#include "core/base/stored_file.h"
#include "core/host/location.h"

namespace signalbox {

/// The ways in which a dataset reaches a job, as `launch.staging` spells them.
struct Way {
    Q_DECLARE_TR_FUNCTIONS(Way)

public:
    static inline const QString kCopy = QStringLiteral("copy");
    static inline const QString kInPlace = QStringLiteral("in-place");
    static inline const QString kClone = QStringLiteral("clone");
    static inline const QString kLocalCache = QStringLiteral("local-cache");
    static inline const QString kTier = QStringLiteral("tier");

    [[nodiscard]] static QStringList all() { return {kCopy, kInPlace, kClone, kLocalCache, kTier}; }
    /// The job's host has to reach the folder by itself.
    [[nodiscard]] static bool readsInPlace(const QString& way) {
        return !way.isEmpty() && way != kCopy && way != kTier;
    }
    /// An empty way is the recommended one.
    [[nodiscard]] static QString title(const QString& way);
    [[nodiscard]] static QString help(const QString& way);
};

/// What an id in a training.yaml stands for: a folder on some host, or a prefix in a bucket.
struct Dataset {
    Q_DECLARE_TR_FUNCTIONS(Dataset)

public:
    QString id;
    QString host;            ///< The id of its profile. Empty for a bucket.
    QString path;            ///< Or the bucket's URL.
    QString way = {};        ///< Empty to follow the recommendation for each host.
    int64_t tierCache = 0;   ///< The bound of a mount's cache in bytes, or 0 for kTierCache.
    QStringList inStep = {}; ///< The ids of the hosts whose copies the window keeps up to date.

    static constexpr int64_t kTierCache = int64_t(10) << 30;

    /// `location` is as typed. It touches no disk.
    [[nodiscard]] static Result<Dataset> at(const QString& id, const QString& location, const Profiles& profiles);

    [[nodiscard]] bool isInBucket() const { return host.isEmpty(); }
    /// As it would be typed.
    [[nodiscard]] QString location(const Profiles& profiles) const;
    /// The ways that suit its kind of place.
    [[nodiscard]] QStringList ways() const;
    [[nodiscard]] Result<void> checkWay(const QString& wanted) const;
    [[nodiscard]] Result<void> check() const;

    bool operator==(const Dataset&) const = default;
};

using DatasetList = std::vector<Dataset>;

/// 500M, 1.5G or 2T in bytes.
[[nodiscard]] Result<int64_t> bytesTyped(const QString& size);

/// datasets.json, which the window and any number of subcommands may change at the same time. Calls block.
class DatasetRegistry {
    Q_DECLARE_TR_FUNCTIONS(DatasetRegistry)

public:
    /// Without a folder it holds nothing, and refuses changes.
    explicit DatasetRegistry(const QString& dataFolder);

    /// By id.
    [[nodiscard]] Result<DatasetList> read() const;
    enum class Existing { Refuse, Replace };
    [[nodiscard]] Result<void> put(const Dataset& dataset, Existing existing) const;
    [[nodiscard]] Result<void> edit(const QString& id, const std::function<void(Dataset&)>& edit) const;
    [[nodiscard]] Result<void> remove(const QString& id) const;

    [[nodiscard]] static Error noSuchDataset(const QString& id);
    static constexpr int kVersion = 1;

private:
    [[nodiscard]] Result<DatasetList> fromJson(const QJsonObject& json) const;
    [[nodiscard]] Result<void> change(const std::function<Result<void>(DatasetList&)>& change) const;

    QString path_;
    StoredFile file_;
};

} // namespace signalbox
