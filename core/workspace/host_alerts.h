#pragma once

#include "core/base/cancel_token.h"
#include "core/jobs/job.h"

#include <QObject>

#include <set>

namespace signalbox {

class AlertLog;
class Workspace;
struct DiskSpace;

/// The alerts that need no logs: jobs that fail, and disks that fill up.
class HostAlerts : public QObject {
    Q_OBJECT

public:
    using Folders = std::map<QString, std::set<std::string>>; ///< By host.

    HostAlerts(Workspace& workspace, AlertLog& log, const std::function<double()>& clock);
    ~HostAlerts() override { closing_.cancel(); }

    /// Looks at the disks that hold these folders and those of the jobs under way. If it has asked their host lately,
    /// they wait for the next look.
    void checkDisks(const Folders& folders);

    static constexpr double kDiskSeconds = 300;

private:
    /// `areNew` if they have just been seen to end.
    void report(const JobList& jobs, bool areNew);
    void report(const QString& host, const std::vector<DiskSpace>& disks);

    Workspace& workspace_;
    AlertLog& log_;
    const std::function<double()>& clock_;
    double leftAt_;
    double startedAt_;
    QSet<QString> reported_;
    Folders busy_; ///< Written to since the last look.
    QHash<QString, double> nextDiskCheck_;
    CancelToken closing_;
};

} // namespace signalbox
