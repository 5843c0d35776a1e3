#pragma once

#include "core/jobs/job_host.h"
#include "core/jobs/progress.h"
#include "core/storage/storage_access.h"

#include <QJsonArray>

namespace signalbox {

/// The copies of datasets on one host.
struct CacheUse {
    Q_DECLARE_TR_FUNCTIONS(CacheUse)

public:
    struct Copy {
        QString id;
        int files = 0;
        int64_t bytes = 0;
        double lastUsed = 0;
        bool isComplete = false;
        QStringList jobs; ///< Those that are queued or running with it.

        /// When it was last used, who has it, or that it was cut.
        [[nodiscard]] QString state() const;
    };

    std::vector<Copy> copies; ///< The most recently used first.
    int64_t used = 0;
    int64_t cap = 0; ///< 0 for none.
    int64_t free = 0;
    QJsonObject json;

    [[nodiscard]] QString summary() const;
};

/// The datasets of one host, through resources/node/data_control.py. Calls block, and wait out a short cut.
class DataHost {
public:
    /// `bucket` is the one that requests name, if any.
    explicit DataHost(JobHost host, std::optional<BucketAccess> bucket = {})
        : host_(std::move(host)), bucket_(std::move(bucket)) {}

    [[nodiscard]] const Profile& profile() const { return host_.profile(); }
    /// The bucket, as requests name it. It holds the secret.
    [[nodiscard]] QJsonObject bucket() const;

    /// Its error is of the kind Corrupt only if the copy has to be planned again.
    [[nodiscard]] Result<QJsonObject> call(const char* verb, const QJsonObject& request, const CancelToken& cancel,
                                           std::string_view bytes = {}, std::string* after = nullptr) const;
    /// `change` may hold a "cap", or an id to "evict".
    [[nodiscard]] Result<CacheUse> cache(const QJsonObject& change, const CancelToken& cancel) const;

private:
    JobHost host_;
    std::optional<BucketAccess> bucket_;
};

/// Its step, and how far that has come.
[[nodiscard]] QString stepText(const Progress& progress);

/// Gives `work` the pieces of some batches at a time, in three calls at once to keep the link full, until one fails.
[[nodiscard]] Result<void> forEachBatch(const QJsonArray& batches, const QString& step, const ReportProgress& report,
                                        const CancelToken& cancel,
                                        const std::function<Result<QJsonObject>(const QJsonValue& pieces)>& work);

} // namespace signalbox
