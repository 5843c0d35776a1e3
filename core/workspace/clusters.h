#pragma once

#include "core/base/worker_pool.h"
#include "core/clusters/scaler.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <map>

namespace signalbox {

class Hosts;
class Jobs;
class Settings;

/// What is known of a host's nodes just now.
struct ClusterStatus {
    std::optional<NodeReport> report; ///< Only while connected, because an old report would mislead.
    std::optional<Error> problem;     ///< Why a connected host gave none.
    std::optional<int> target;        ///< Of the scaling that is under way.
    std::optional<Error> refusal;     ///< Why the last one failed.
    bool isStopped = false;           ///< Its stop command has succeeded, and it has not answered since.
};

/// The nodes of clusters and cloud boxes, and their scaling, for the window.
class Clusters : public QObject {
    Q_OBJECT

public:
    /// Connects the hosts with a price that last let the user in without a question, so that idle nodes are noticed.
    Clusters(Settings& settings, Hosts& hosts, Jobs& jobs);
    ~Clusters() override;

    /// It is a cluster, can be started and stopped, or has a price.
    [[nodiscard]] static bool covers(const Profile& profile);
    [[nodiscard]] ClusterStatus status(const QString& host) const;
    /// Nothing without a price or a report. Only nodes that have been idle for long count as idle.
    [[nodiscard]] std::optional<NodeCost> cost(const QString& host) const;
    void setIdlePatience(std::chrono::seconds patience) { patience_ = patience; }

    /// The host that someone looks at, if any. Connected hosts with a price are always followed, at a slower pace.
    void watch(const QString& host);
    /// scaled() follows, or a refusal in the status.
    void scale(const QString& host, const Scaling& scaling);
    /// Stops waiting for that, and ends a start or stop command. What has been set going goes on.
    void abandon(const QString& host);

signals:
    void changed(const QString& host);
    void scaled(const QString& host, const signalbox::Scaling& scaling, const signalbox::Scaled& outcome);
    /// A short confirmation.
    void done(const QString& message);
    /// Only of a host that nobody looks at.
    void failed(const signalbox::Error& error);

private:
    struct Followed {
        ClusterStatus status;
        QDeadlineTimer nextPoll;
        QDeadlineTimer hurrying; ///< Just after a scaling.
        bool isPolling = false;
        int scalings = 0; ///< That have ended. A poll that overlaps one is out of date.
        std::optional<double> idleSince;
        CancelToken cancel;
    };

    void tick();
    void poll(const QString& host);
    void adopt(const QString& host, const Result<NodeReport>& report);
    void forgetIfCutOff(const QString& host);
    [[nodiscard]] bool isConnected(const QString& host) const;

    Hosts& hosts_;
    Jobs& jobs_;
    std::map<QString, Followed> followed_;
    QString watched_;
    std::chrono::seconds patience_ = std::chrono::minutes(10);
    QTimer ticking_;
    CancelToken closing_;
    WorkerPool actions_{3};
};

} // namespace signalbox
