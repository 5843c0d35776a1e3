#pragma once

#include "core/data/dataset_copy.h"

namespace signalbox {

/// The registered datasets at one moment, with the means to reach them. Calls block, and any thread may make them.
struct DatasetPlaces {
    Q_DECLARE_TR_FUNCTIONS(DatasetPlaces)

public:
    Result<DatasetList> datasets;
    std::map<QString, JobHost> hosts; ///< This computer and those of the datasets, by their ids.
    std::shared_ptr<StorageAccess> storage;

    /// Its error is of the kind NotFound for an id that is not registered.
    [[nodiscard]] Result<Dataset> find(const QString& id) const;
    /// It starts connecting.
    [[nodiscard]] const JobHost& host(const QString& id) const;

    /// A bucket is read by the target, or by this computer if the target has no rclone.
    [[nodiscard]] Result<DatasetCopy> copyOf(const Dataset& dataset, const JobHost& target,
                                             const CancelToken& cancel) const;
    [[nodiscard]] Result<DatasetCopy::Done> copy(const QString& id, const JobHost& target, const ReportProgress& report,
                                                 const CancelToken& cancel) const;
    /// Uploads a folder, reads it back, points the id at the bucket, and only then deletes the folder. Returns its
    /// size. `working` are the hosts that may have jobs under way.
    [[nodiscard]] Result<int64_t> moveToBucket(const QString& id, const QString& url, const DatasetRegistry& registry,
                                               const std::vector<JobHost>& working, const ReportProgress& report,
                                               const CancelToken& cancel) const;
};

/// Fails unless its folder exists, or its host is out of reach. A path from ~ is made absolute.
[[nodiscard]] Result<Dataset> withFolderChecked(Dataset dataset, Host& host, const CancelToken& cancel);

} // namespace signalbox
