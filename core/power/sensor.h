#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <array>
#include <optional>

namespace signalbox {

/// What a sensor measures. The node contains all the others, so figures of different scopes are never added.
enum class Scope { Node, Gpu, Cpu, Memory };
inline constexpr std::array kScopes{Scope::Node, Scope::Gpu, Scope::Cpu, Scope::Memory};

/// As in tags and JSON.
[[nodiscard]] QString keyOf(Scope scope);
[[nodiscard]] std::optional<Scope> scopeWithKey(QStringView key);
/// For people: "Whole node".
[[nodiscard]] QString titleOf(Scope scope);

/// The parts of power/SCOPE/SENSOR.
struct PowerTag {
    Scope scope;
    QString sensor;

    [[nodiscard]] static std::optional<PowerTag> parse(const QString& tag);
    [[nodiscard]] QString toString() const { return "power/" + keyOf(scope) + u'/' + sensor; }
};

/// Something that can be read now.
struct Sensor {
    Scope scope = Scope::Node;
    QString name;
    QString source; ///< Such as "BMC" or "nvidia-smi".
    std::optional<double> watts;
    QJsonObject details = {}; ///< What its source needs to read it again.

    [[nodiscard]] int gpuIndex() const { return details["index"].toInt(-1); }
    [[nodiscard]] QString model() const { return details["model"].toString(); }
};

/// The sensors whose sum is the node's power: the one named `picked`, or else DCMI, a total, or the supplies of one
/// source. Earlier sensors win. None if nothing is known to measure the whole node.
[[nodiscard]] std::vector<Sensor> nodeSensorsAmong(const std::vector<Sensor>& sensors, const QString& picked);
/// The name that their sum is recorded under.
[[nodiscard]] QString nameOfSum(const std::vector<Sensor>& sensors);

} // namespace signalbox
