#pragma once

#include "core/jobs/job_poll.h"
#include "core/jobs/launch.h"
#include "core/workspace/hosts.h"
#include "core/workspace/settings.h"

#include <QDateTime>

namespace signalbox {

class Datasets;

/// The jobs on all hosts, kept up to date for the window, and what can be done to them.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// What the user has asked for a job.
    enum class Change { None, Cancel, Resume, Relaunch, Remove };

    /// Loads the index, so it is made before the window.
    Jobs(Settings& settings, Hosts& hosts);
    ~Jobs() override;

    /// The newest first. Those that may have changed unseen are in the state Unknown.
    [[nodiscard]] const JobList& all() const { return shown_; }
    /// Null if there is none. It is valid until the next signal.
    [[nodiscard]] const Job* find(const QString& key) const;
    [[nodiscard]] const KnownJobs& known() const { return known_; }
    /// What has been asked for it and has not happened yet.
    [[nodiscard]] Change changeOf(const Job& job) const { return changing_.value(job.key()).change; }
    [[nodiscard]] bool isChanging(const Job& job) const { return changeOf(job) != Change::None; }
    [[nodiscard]] std::vector<Error> problems() const;
    /// The saved hosts that are not connected, and so may have jobs that are not listed.
    [[nodiscard]] QStringList unaskedHosts() const;
    [[nodiscard]] bool isSettled() const;

    [[nodiscard]] JobHost hostOf(const QString& id) const;
    [[nodiscard]] const JobIndex& index() const { return index_; }
    [[nodiscard]] const SecretVariables& secrets() const { return secrets_; }
    /// They are made after this, and must be set before any job is launched.
    void setDatasets(Datasets& datasets) { datasets_ = &datasets; }
    [[nodiscard]] Datasets& datasets() const { return *datasets_; }

    /// Hosts with jobs under way are always followed, and the others only while someone looks.
    void watch(bool watching);
    /// Lists jobs that have just been launched, and reports what went wrong.
    void take(const Launch::Outcome& outcome);
    /// Changes what is remembered, here at once and on disk in the background.
    void remember(const std::function<void(KnownJobs&)>& change);

    void cancel(const Job& job);
    void resume(const Job& job);
    void relaunch(const Job& job);
    void remove(const Job& job);
    /// Lists a run with the output in a file on its host. An empty path ends that.
    void link(const QString& runKey, const QString& path);
    void forgetSecrets(const Profile& profile, const QStringList& names);

    /// Waits until the index is saved.
    void finish() { disk_.reset(); }

signals:
    void changed();
    void launched(const QString& key);
    void ended(const signalbox::JobList& jobs);
    void removed(const signalbox::Job& job);
    void failed(const signalbox::Error& error);

private:
    struct Asked {
        Change change = Change::None;
        int attempt = 0; ///< The job's, at the time.
    };

    struct Followed {
        std::shared_ptr<JobPoll> poll = std::make_shared<JobPoll>();
        bool isBusy = false;
        bool isUrgent = true;
        bool isCurrent = false;
        JobList others;
        std::optional<Error> problem;
    };

    void tick();
    void lookAtIndex();
    void poll(const QString& host);
    void adopt(const QString& host, const Result<std::optional<JobListing>>& listing);
    void act(const Job& job, Change change, std::function<Result<void>(const JobHost&, const CancelToken&)> action,
             const std::function<void()>& succeeded = {});
    void present();

    Hosts& hosts_;
    Datasets* datasets_ = nullptr;
    JobIndex index_;
    SecretVariables secrets_;
    KnownJobs known_;
    std::optional<Error> indexProblem_;
    std::map<QString, QString> unsavedLinks_; ///< All else in the index can be had from the hosts again.
    QDateTime indexTime_;
    bool readsIndex_ = false;
    std::map<QString, Followed> followed_;
    QHash<QString, Asked> changing_;
    JobList shown_;
    bool watching_ = false;
    QTimer ticking_;
    CancelToken closing_;
    WorkerPool actions_{3};
    std::unique_ptr<WorkerPool> disk_ = std::make_unique<WorkerPool>(1);
};

} // namespace signalbox
