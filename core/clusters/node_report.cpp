#include "core/clusters/node_report.h"

#include <QJsonArray>

namespace signalbox {
namespace {

QStringList stateKeys() {
    return {"busy", "idle", "starting", "finishing", "stopping", "unavailable", "broken", "off", "unknown"};
}

std::optional<double> figure(const QJsonValue& json) {
    return json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
}

} // namespace

QString Node::stateKey() const {
    return stateKeys().at(int(state));
}

std::vector<NodeJob> NodeJob::listFrom(const QJsonValue& json) {
    std::vector<NodeJob> jobs;
    for (const auto& entry : json.toArray()) {
        const QJsonObject job = entry.toObject();
        jobs.push_back({job["kind"] == "process" ? Kind::Process : Kind::Job, job["id"].toString(),
                        job["name"].toString(), job["user"].toString(), job["nodes"].toVariant().toStringList()});
    }
    return jobs;
}

QJsonObject NodeJob::toJson() const {
    return {
        {"kind", QStringList{"job", "process", "unknown"}.at(int(kind))}, {"id", id}, {"name", name}, {"user", user}};
}

NodeReport NodeReport::fromJson(const QJsonObject& json) {
    NodeReport report{{}, NodeJob::listFrom(json["jobs"])};
    if (json["suspend_time"].isDouble())
        report.suspendTime = json["suspend_time"].toInt();
    for (const auto& entry : json["nodes"].toArray()) {
        const QJsonObject node = entry.toObject();
        const qsizetype state = stateKeys().indexOf(node["state"].toString());
        report.nodes.push_back({node["name"].toString(), state < 0 ? Node::State::Unknown : Node::State(state),
                                node["scalable"].toBool(), node["slurm_state"].toString(), node["reason"].toString(),
                                figure(node["up_seconds"]), figure(node["idle_seconds"])});
    }
    return report;
}

int NodeReport::scalable() const {
    return int(std::ranges::count_if(nodes, &Node::isScalable));
}

int NodeReport::size() const {
    return int(std::ranges::count_if(nodes, [](const Node& node) { return node.isScalable && node.staysOn(); }));
}

bool NodeReport::isChanging() const {
    return std::ranges::any_of(nodes, [](const Node& node) {
        return node.state == Node::State::Starting || node.state == Node::State::Stopping;
    });
}

NodeCost NodeReport::cost(const Price& price, double patience) const {
    constexpr double kHour = 3600;
    NodeCost cost;
    cost.currency = price.currency;
    const bool allArePaid = scalable() == 0;
    for (const Node& node : nodes) {
        if (!node.isOn() || !(allArePaid || node.isScalable))
            continue;
        ++cost.nodes;
        cost.sinceStart += node.upSeconds.value_or(0) / kHour * price.amount;
        const bool hasNoWork = node.state == Node::State::Idle || node.state == Node::State::Unavailable;
        if (!hasNoWork || price.amount == 0 || node.idleSeconds.value_or(0) < patience)
            continue;
        cost.idle.append(node.name);
        if (node.idleSeconds)
            cost.idleSeconds = std::min(*node.idleSeconds, cost.idleSeconds.value_or(*node.idleSeconds));
    }
    cost.perHour = cost.nodes * price.amount;
    cost.idlePerHour = double(cost.idle.size()) * price.amount;
    return cost;
}

} // namespace signalbox
