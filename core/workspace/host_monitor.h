#pragma once

#include "core/base/latest_job.h"
#include "core/host/gpus.h"
#include "core/host/host_check.h"

#include <QTimer>

namespace signalbox {

/// What is known of a host just now.
struct HostStatus {
    LinkState link;
    std::optional<GpuReport> gpus = {}; ///< Only while connected, because an old report would mislead.
    std::optional<HostCheck> check = {};
    bool isTesting = false;
};

/// Keeps the status of one host up to date for the window.
class HostMonitor : public QObject {
    Q_OBJECT

public:
    HostMonitor(std::shared_ptr<Host> host, Profile profile);
    ~HostMonitor() override;

    [[nodiscard]] const std::shared_ptr<Host>& host() const { return host_; }
    [[nodiscard]] const Profile& profile() const { return profile_; }
    [[nodiscard]] const HostStatus& status() const { return status_; }
    /// For calls to this host, so that they wait behind no other host's.
    [[nodiscard]] WorkerPool& pool() { return pool_; }
    /// Nothing is under way that would change the status.
    [[nodiscard]] bool isSettled() const;

    void configure(const Profile& profile);
    /// The status shows it at once.
    void connectHost();
    void test();
    /// GPUs are asked about only while someone looks.
    void watchGpus(bool watch);

signals:
    void changed();

private:
    void followLink();
    void askAboutGpus();

    std::shared_ptr<Host> host_;
    Profile profile_;
    HostStatus status_;
    bool watchesGpus_ = false;
    QTimer nextReport_;
    WorkerPool pool_{3};
    Mailbox<bool> linkNews_;
    LatestJob<Result<GpuReport>> gpus_;
    LatestJob<HostCheck> test_;
};

} // namespace signalbox
