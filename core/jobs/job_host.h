#pragma once

#include "core/host/gpus.h"
#include "core/host/host.h"
#include "core/jobs/job.h"
#include "core/jobs/refusal.h"

#include <memory>

namespace signalbox {

/// What a host or a cluster has for jobs, and how much of it is free.
struct Capacity {
    Q_DECLARE_TR_FUNCTIONS(Capacity)

public:
    bool isCluster = false;
    int gpus = 0;
    int freeGpus = 0;
    int nodes = 0;
    int freeNodes = 0;
    int cpus = 0;
    int waiting = 0; ///< Jobs in its queue.
    QString gpuModel;
    QString partition;

    [[nodiscard]] static Capacity fromJson(const QJsonObject& json, bool isCluster);
    /// A cluster without GPUs goes by its nodes.
    [[nodiscard]] Availability availability() const;
    [[nodiscard]] QString word() const;
    /// "8 × H100 · 4 free".
    [[nodiscard]] QString summary() const;
};

/// The jobs of one host at one moment.
struct JobListing {
    JobList jobs;
    std::optional<Error> slurmProblem; ///< Why the user's other Slurm jobs are missing.
};

/// The jobs of one host, through the script in resources/node. Calls block, and each may be cut and repeated.
class JobHost {
    Q_DECLARE_TR_FUNCTIONS(JobHost)

public:
    JobHost(std::shared_ptr<Host> host, Profile profile) : host_(std::move(host)), profile_(std::move(profile)) {}

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] bool hasSlurm() const { return profile_.scheduler == u"slurm"; }

    [[nodiscard]] Result<Capacity> capacity(const QString& partition, const CancelToken& cancel) const;
    [[nodiscard]] Result<JobListing> list(const CancelToken& cancel) const;
    /// What the job was launched with.
    [[nodiscard]] Result<QJsonObject> spec(const Job& job, const CancelToken& cancel) const;
    /// It returns at once, while the job may still be ending.
    [[nodiscard]] Result<void> cancel(const Job& job, const CancelToken& cancel) const;
    /// Runs the same snapshot in the same result folder, unless that has happened since `job` was listed.
    [[nodiscard]] Result<void> resume(const Job& job, const QJsonObject& secrets, const CancelToken& cancel) const;
    /// Deletes the folder of a job that has ended.
    [[nodiscard]] Result<void> remove(const Job& job, const CancelToken& cancel) const;
    /// Where `text` is next in a file, whatever its case: at or after `from`, or before it.
    [[nodiscard]] Result<std::optional<int64_t>> search(const QString& path, const QString& text, int64_t from,
                                                        bool backwards, const CancelToken& cancel) const;

    /// One verb of resources/node/job_control.py.
    [[nodiscard]] Result<QJsonObject> call(const char* verb, QJsonObject request, const CancelToken& cancel,
                                           std::string_view bytes = {}) const;
    /// The same for another script that takes and answers requests in that way. `after` gets what follows the answer.
    [[nodiscard]] Result<QJsonObject> call(Command script, const char* verb, QJsonObject request,
                                           const CancelToken& cancel, std::string_view bytes = {},
                                           std::string* after = nullptr) const;
    [[nodiscard]] Error errorOf(const Refusal& refusal) const;

private:
    std::shared_ptr<Host> host_;
    Profile profile_;
};

} // namespace signalbox
