#pragma once

#include "core/clusters/node_report.h"
#include "core/jobs/job_host.h"

namespace signalbox {

/// How many nodes should be on, and what the user has allowed for the jobs in the way.
struct Scaling {
    int target = 0;
    bool waitsForJobs = false; ///< Their nodes go off when they have ended. Only a cluster can do that.
    QStringList doomed = {};   ///< The ids of those that may be ended. Any other blocks it.
};

/// What a scaling has set going.
struct Scaled {
    bool isBlocked = false; ///< Nothing has changed, because of `jobs`.
    QStringList starting = {};
    QStringList stopping = {};
    std::vector<NodeJob> jobs = {}; ///< On the nodes that go off.

    [[nodiscard]] QStringList jobIds() const;
};

/// The nodes of one host: a Slurm cluster's through its power saving, or a single machine through the profile's
/// commands. Calls block, and connect the host where they need it.
class Scaler {
    Q_DECLARE_TR_FUNCTIONS(Scaler)

public:
    explicit Scaler(JobHost host) : host_(std::move(host)) {}

    /// It alone does not connect.
    [[nodiscard]] Result<NodeReport> report(const CancelToken& cancel) const;
    /// For a cluster it returns once Slurm has taken the request, and for a machine that starts once that answers.
    [[nodiscard]] Result<Scaled> scale(const Scaling& scaling, const CancelToken& cancel) const;

private:
    [[nodiscard]] Result<Scaled> scaleCluster(const Scaling& scaling, const CancelToken& cancel) const;
    [[nodiscard]] Result<Scaled> startMachine(const CancelToken& cancel) const;
    [[nodiscard]] Result<Scaled> stopMachine(const QStringList& doomed, const CancelToken& cancel) const;
    [[nodiscard]] Result<void> runHere(bool starts, const CancelToken& cancel) const;
    [[nodiscard]] Result<void> reach(const CancelToken& cancel) const;
    [[nodiscard]] Error refusal(const QJsonObject& json) const;

    JobHost host_;
};

} // namespace signalbox
