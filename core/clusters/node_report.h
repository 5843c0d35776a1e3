#pragma once

#include "core/host/price.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace signalbox {

/// One machine of a cluster, or a host that is a single machine.
struct Node {
    enum class State {
        Busy,
        Idle,
        Starting,
        Finishing, ///< It goes off once its jobs have ended.
        Stopping,
        Unavailable, ///< On, but drained, down or silent.
        Broken,      ///< Off, and drained or down.
        Off,
        Unknown, ///< A single machine that cannot be asked.
    };

    QString name;
    State state = State::Unknown;
    bool isScalable = false;
    QString slurmState = {};
    QString reason = {}; ///< Why it is out of service.
    std::optional<double> upSeconds = {};
    std::optional<double> idleSeconds = {};

    [[nodiscard]] bool isOn() const { return state < State::Broken; }
    /// On, and not on its way off. These are what a target counts.
    [[nodiscard]] bool staysOn() const { return isOn() && state != State::Finishing && state != State::Stopping; }
    /// For programs.
    [[nodiscard]] QString stateKey() const;
};

/// Work that would be lost with its node.
struct NodeJob {
    enum class Kind {
        Job,
        Process,
        Unknown, ///< Whatever may run on a machine that cannot be asked. `name` says why it cannot.
    };

    Kind kind = Kind::Job;
    QString id;
    QString name;
    QString user = {};
    QStringList nodes = {};

    [[nodiscard]] static std::vector<NodeJob> listFrom(const QJsonValue& json);
    [[nodiscard]] QJsonObject toJson() const;
};

/// What the paid nodes cost, in the currency of their price.
struct NodeCost {
    int nodes = 0; ///< That are on.
    double perHour = 0;
    double sinceStart = 0; ///< Each from its last boot.
    QStringList idle;
    double idlePerHour = 0;
    std::optional<double> idleSeconds; ///< That all of those have been idle for, where it is known.
    QString currency;
};

/// The nodes of one host at one moment.
struct NodeReport {
    std::vector<Node> nodes;
    std::vector<NodeJob> jobs = {};      ///< Only of a single machine.
    std::optional<int> suspendTime = {}; ///< After how many idle seconds Slurm switches a node off.

    [[nodiscard]] static NodeReport fromJson(const QJsonObject& json);
    [[nodiscard]] int scalable() const;
    /// How many of those stay on.
    [[nodiscard]] int size() const;
    [[nodiscard]] bool isChanging() const;
    /// The scalable nodes are the paid ones, or all if there is none. Idle means for `patience` seconds or more.
    [[nodiscard]] NodeCost cost(const Price& price, double patience) const;
};

} // namespace signalbox
