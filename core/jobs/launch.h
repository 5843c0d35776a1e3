#pragma once

#include "core/config/project.h"
#include "core/jobs/job_index.h"
#include "core/jobs/launch_plan.h"
#include "core/jobs/progress.h"
#include "core/jobs/secret_variables.h"

namespace signalbox {

/// The jobs that one press of Launch makes. Their ids are fixed before anything is sent and a host makes each id only
/// once, so submitting again after any failure cannot double a job. Calls block.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// A training.yaml with its overrides, and where it is.
    struct Source {
        std::shared_ptr<Host> host;
        Location file;
        QString text;
    };

    /// It fails if the text has errors. `scanned` spares reading the project again, which will do for a plan.
    [[nodiscard]] static Result<Launch> of(Source source, JobHost target, const QString& token,
                                           const CancelToken& cancel, const Project* scanned = nullptr);
    /// A new job from the snapshot of an earlier one on the same host.
    [[nodiscard]] static Result<Launch> again(const Job& job, JobHost target, const QString& token,
                                              const CancelToken& cancel);

    [[nodiscard]] const JobHost& target() const { return target_; }
    [[nodiscard]] const std::vector<QJsonObject>& specs() const { return specs_; }
    /// Sets keys in the job.json of every job, and gives them secrets beside the profile's.
    void amend(const QJsonObject& values, const QJsonObject& secrets = {});

    /// Runs the host's checks, and changes nothing.
    [[nodiscard]] Result<LaunchPlan> plan(const CancelToken& cancel) const;

    /// Slurm may take the first jobs of a sweep and refuse a later one.
    struct Outcome {
        JobList jobs;
        std::vector<Error> errors;
    };
    /// Checks, uploads and starts. The jobs are in `index` from before the host can have them.
    [[nodiscard]] Outcome submit(const SecretVariables& secrets, const JobIndex& index, const ReportProgress& report,
                                 const CancelToken& cancel) const;

private:
    Launch(JobHost target, QString token) : target_(std::move(target)), token_(std::move(token)) {}

    [[nodiscard]] QJsonObject request(const QJsonObject& common) const;
    [[nodiscard]] QJsonObject gitState(const CancelToken& cancel) const;
    [[nodiscard]] bool isOnTarget() const;
    /// Sends all but the last part, which it returns.
    [[nodiscard]] Result<QByteArray> upload(QJsonObject& request, const ReportProgress& report,
                                            const CancelToken& cancel) const;
    [[nodiscard]] Outcome start(const QJsonObject& request, const QByteArray& lastPart, const JobIndex& index) const;

    JobHost target_;
    QString token_;
    std::vector<QJsonObject> specs_;
    QJsonObject secrets_;
    Source source_;
    Project project_;
    int64_t bytes_ = 0;
    QString copyOf_; ///< The job whose snapshot takes the place of a source.
};

} // namespace signalbox
