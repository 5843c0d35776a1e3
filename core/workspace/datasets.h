#pragma once

#include "core/base/mailbox.h"
#include "core/base/worker_pool.h"
#include "core/data/staging.h"

#include <QTimer>

namespace signalbox {

class ConfigChecker;
class Hosts;
class Jobs;
class Launcher;
class Settings;

/// It connects to nothing.
[[nodiscard]] DatasetPlaces placesOf(Result<DatasetList> datasets, Hosts& hosts);

/// Those of the saved hosts on which one of these jobs has not ended.
[[nodiscard]] std::vector<JobHost> hostsWorkingOn(const JobList& jobs, Hosts& hosts);

/// The registered datasets and their copies on hosts, for the window.
class Datasets : public QObject {
    Q_OBJECT

public:
    /// Loads the registry, so it is made before the window.
    Datasets(Settings& settings, Hosts& hosts, ConfigChecker& checker, Jobs& jobs, Launcher& launcher);
    ~Datasets() override;

    [[nodiscard]] const Result<DatasetList>& all() const { return all_; }
    /// For a worker, with the registry as it is now.
    [[nodiscard]] Staging staging() const;
    [[nodiscard]] bool isSettled() const { return pending_ == 0; }

    /// Checks the folder and saves. `then` is called on this thread, unless `context` has gone.
    void save(const Dataset& dataset, DatasetRegistry::Existing existing, QObject* context,
              const std::function<void(const Result<void>&)>& then);
    void remove(const QString& id);
    /// While the window is open and the hosts are connected, the copy follows its source.
    void keepInStep(const QString& id, const QString& host, bool keep);

    /// A copy or a move that is under way. A dataset has one at a time.
    struct Task {
        Progress progress;
        CancelToken cancel;
        std::shared_ptr<Mailbox<Progress>> reports;
        /// Hears once that bytes have begun to move, or else how it ended. False if nobody was listening any more.
        std::function<bool(const Result<void>&)> tellStart = {};
    };
    /// Null if there is none. It is valid until the next signal.
    [[nodiscard]] const Task* task(const QString& id) const;
    /// Why its last task failed.
    [[nodiscard]] QString problem(const QString& id) const { return problems_.value(id); }
    void copy(const QString& id, const QString& host);
    /// `begun` gets the refusal, or nothing once the upload is under way. It is not called once `context` has gone.
    void moveToBucket(const QString& id, const QString& url, QObject* context,
                      const std::function<void(const Result<void>&)>& begun);

    /// For the copies that resuming or relaunching a job makes. They are over once the last copy of it has gone.
    [[nodiscard]] ReportProgress restagingReporter() const;
    /// Its step is empty while there are none.
    [[nodiscard]] const Progress& restaging() const { return restaging_; }

    /// Nothing until the host has been asked and has answered.
    [[nodiscard]] std::optional<Result<CacheUse>> cache(const QString& host) const;
    [[nodiscard]] std::optional<Result<LaunchPlan::Data>> advice(const QString& id, const QString& host) const;
    /// `change` is as for DataHost::cache().
    void askCache(const QString& host, const QJsonObject& change = {});
    /// It gives up the question before.
    void askAdvice(const QString& id, const QString& host);
    void setCap(const QString& host, int64_t bytes) { askCache(host, {{"cap", qint64(bytes)}}); }
    void evict(const QString& host, const QString& id) { askCache(host, {{"evict", id}}); }

    /// Waits for what is being saved.
    void finish();

signals:
    void changed();
    /// What was known of hosts' caches may no longer hold.
    void outdated();
    /// A short confirmation.
    void done(const QString& message);
    void failed(const signalbox::Error& error);

private:
    using Work = std::function<Result<QString>(const ReportProgress&, const CancelToken&)>;

    template <typename Job, typename Then>
    void ask(WorkerPool& pool, Job job, Then then);
    void reload();
    void adopt(const Result<DatasetList>& all);
    void change(const std::function<Result<void>()>& change);
    /// `work` returns its confirmation. A quiet task's goes unsaid, and its failure shows only on the page.
    void start(const QString& id, bool isQuiet, const Work& work);
    void startCopy(const QString& id, const QString& host, bool isQuiet);
    void catchUp();
    void forget();
    [[nodiscard]] JobHost connected(const QString& host);

    Hosts& hosts_;
    ConfigChecker& checker_;
    Jobs& jobs_;
    Launcher& launcher_;
    DatasetRegistry registry_;
    Result<DatasetList> all_;
    std::shared_ptr<Staging::Memory> memory_ = std::make_shared<Staging::Memory>();
    std::map<QString, Task> tasks_;
    QHash<QString, QString> problems_;
    std::map<QString, Result<CacheUse>> caches_;
    std::map<std::pair<QString, QString>, Result<LaunchPlan::Data>> advice_;
    std::map<std::pair<QString, QString>, double> nextStep_; ///< When each copy that is kept in step is due.
    Progress restaging_;
    Mailbox<Progress> restagingReports_{[this](const Progress& now) {
        restaging_ = now;
        emit changed();
    }};
    CancelToken advising_;
    CancelToken closing_;
    int pending_ = 0;
    bool isReloading_ = false;
    QTimer ticking_;
    WorkerPool work_{3};
    std::unique_ptr<WorkerPool> disk_ = std::make_unique<WorkerPool>(1);
};

} // namespace signalbox
