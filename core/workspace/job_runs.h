#pragma once

#include "core/base/latest_job.h"
#include "core/workspace/jobs.h"
#include "core/workspace/open_locations.h"

namespace signalbox {

/// Joins jobs to their logs: it opens a job's folder once the job has started, and keeps its latest figures.
class JobRuns : public QObject {
    Q_OBJECT

public:
    JobRuns(Jobs& jobs, Hosts& hosts, OpenLocations& locations);

    [[nodiscard]] Location locationOf(const Job& job) const;
    [[nodiscard]] JobFigures figures(const Job& job) const;
    /// Figures are read only while someone looks.
    void watch(bool watching);
    [[nodiscard]] bool isSettled() const { return !reading_.busy() && !isBehind_; }

    /// Past this many, the folder of the oldest job that has ended is closed.
    static constexpr size_t kMostOpen = 24;

signals:
    void changed();

private:
    using Figures = std::map<QString, JobFigures>;

    void openStarted();
    [[nodiscard]] bool makeRoom();
    [[nodiscard]] const LogSnapshot* logsOf(const Job& job) const;
    [[nodiscard]] const Job* nextToRead() const;
    void read();
    void adopt(const Figures& figures);

    Jobs& jobs_;
    Hosts& hosts_;
    OpenLocations& locations_;
    Figures figures_;
    bool isBehind_ = false; ///< The open logs have changed since they were read.
    QHash<QString, double> readAt_;
    QTimer nextReading_;
    WorkerPool pool_{1};
    LatestJob<Figures> reading_;
};

} // namespace signalbox
