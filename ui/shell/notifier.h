#pragma once

#include "core/attention/alert.h"
#include "core/base/worker_pool.h"
#include "core/jobs/job.h"

#include <QObject>

namespace signalbox {

class Workspace;

/// Tells the desktop of alerts, and of jobs that end without failing. This is the one place that knows how a platform
/// shows notifications.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(Workspace& workspace);

    /// One line for the window.
    [[nodiscard]] static QString headline(const JobList& jobs);
    [[nodiscard]] static QString headline(const Alerts& alerts);

signals:
    /// The user has clicked the notification of these.
    void clicked(const signalbox::Alerts& alerts);

private slots:
    void takeAction(uint notification);

private:
    void show(const QString& summary, const QStringList& lines, const Alerts& alerts);

    Workspace& workspace_;
    std::map<uint, Alerts> shown_; ///< By the desktop's number.
    bool listens_ = false;
    WorkerPool pool_{1};
};

} // namespace signalbox
