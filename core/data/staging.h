#pragma once

#include "core/data/prospect.h"
#include "core/jobs/launch.h"

namespace signalbox {

/// Plans, launches and resumes jobs along with their datasets. Calls block, and any thread may make them.
class Staging {
    Q_DECLARE_TR_FUNCTIONS(Staging)

public:
    /// What plans have found out lately. The window plans every few seconds, and a large dataset is slow to list.
    struct Memory {
        std::mutex mutex;
        std::map<QString, std::pair<double, Prospect>> prospects; ///< Each with the time until which it will do.
    };

    explicit Staging(DatasetPlaces places, std::shared_ptr<Memory> memory = std::make_shared<Memory>())
        : places_(std::move(places)), memory_(std::move(memory)) {}

    /// A sentence for each dataset of the launch that is not registered.
    [[nodiscard]] QStringList warnings(const Launch& launch) const;
    [[nodiscard]] Result<LaunchPlan> plan(Launch launch, const CancelToken& cancel) const;
    /// Copies are made first, and cannot be evicted before the jobs exist.
    [[nodiscard]] Launch::Outcome submit(Launch launch, const SecretVariables& secrets, const JobIndex& index,
                                         const ReportProgress& report, const CancelToken& cancel) const;
    /// The job gets the copies that it had. One that was evicted is made again, if its dataset is still the same.
    [[nodiscard]] Result<void> resume(const Job& job, const JobHost& host, const SecretVariables& secrets,
                                      const ReportProgress& report, const CancelToken& cancel) const;

private:
    using Prospects = std::map<QString, Prospect>; ///< By alias.

    [[nodiscard]] Result<Prospects> prospectsOf(const Launch& launch, Prospect::For purpose,
                                                const CancelToken& cancel) const;
    [[nodiscard]] Result<LaunchPlan> planWith(Launch launch, const Prospects& prospects,
                                              const CancelToken& cancel) const;
    /// The secret with which a job's nodes mount its tiered datasets, if it has any.
    [[nodiscard]] Result<QJsonObject> secretsFor(const QJsonObject& staged, const CancelToken& cancel) const;
    [[nodiscard]] Result<void> restore(const QJsonObject& copy, const JobHost& host, const QString& lease,
                                       const ReportProgress& report, const CancelToken& cancel) const;

    DatasetPlaces places_;
    std::shared_ptr<Memory> memory_;
};

} // namespace signalbox
