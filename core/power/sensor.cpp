#include "core/power/sensor.h"

#include <QRegularExpression>

#include <map>

namespace signalbox {
namespace {

constexpr std::array kKeys{"node", "gpu", "cpu", "memory"};

QRegularExpressionMatch search(const Sensor& sensor, const char* pattern) {
    // An underscore parts words, as in PS1_OUT_PWR.
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(QString(sensor.name).replace(u'_', u' '));
}

constexpr const char* kSupply = R"((?:\bpsu?|supply)[ -]?(\d+))";
constexpr const char* kNoConsumption = R"(limit|cap\b|max|min\b|peak|rated|budget|out\b|output|pout)";
constexpr const char* kTotal = "total|consum|sys(tem)? |^system$|node|chassis|platform|meter|^(power|pwr)$";
constexpr const char* kMean = "avg|average";
constexpr const char* kPart = R"(cpu|gpu|mem|dimm|dram|fan|pci|disk|hdd|proc|\bio\b|\d+v\b)";

/// Whether it has a reading and such a name, and measures no mere part of the node.
bool isWhole(const Sensor& sensor, const char* name) {
    return sensor.watts > 0 && search(sensor, name).hasMatch() && !search(sensor, kPart).hasMatch() &&
           !search(sensor, kSupply).hasMatch();
}

/// One for each supply, its input if it has several.
std::vector<Sensor> suppliesAmong(const std::vector<Sensor>& sensors) {
    std::map<int, Sensor> supplies;
    for (const Sensor& sensor : sensors) {
        const auto supply = search(sensor, kSupply);
        if (!supply.hasMatch() || (!supplies.empty() && supplies.begin()->second.source != sensor.source))
            continue;
        if (const int number = supply.captured(1).toInt();
            !supplies.contains(number) || search(sensor, R"(in(put)?\b)").hasMatch())
            supplies[number] = sensor;
    }
    std::vector<Sensor> chosen;
    chosen.reserve(supplies.size());
    for (const auto& [number, sensor] : supplies)
        chosen.push_back(sensor);
    return std::ranges::any_of(chosen, [](const Sensor& sensor) { return sensor.watts > 0; }) ? chosen
                                                                                              : std::vector<Sensor>();
}

} // namespace

QString keyOf(Scope scope) {
    return QLatin1String(kKeys.at(size_t(scope)));
}

std::optional<Scope> scopeWithKey(QStringView key) {
    const auto* found =
        std::ranges::find_if(kScopes, [key](Scope scope) { return key == QLatin1String(kKeys.at(size_t(scope))); });
    return found == kScopes.end() ? std::nullopt : std::optional(*found);
}

QString titleOf(Scope scope) {
    switch (scope) {
    case Scope::Gpu: return QCoreApplication::translate("Scope", "GPUs");
    case Scope::Cpu: return QCoreApplication::translate("Scope", "CPU packages");
    case Scope::Memory: return QCoreApplication::translate("Scope", "Memory");
    case Scope::Node: break;
    }
    return QCoreApplication::translate("Scope", "Whole node");
}

std::optional<PowerTag> PowerTag::parse(const QString& tag) {
    const auto scope = tag.startsWith(u"power/") ? scopeWithKey(tag.section(u'/', 1, 1)) : std::nullopt;
    if (!scope || tag.section(u'/', 2).isEmpty())
        return std::nullopt;
    return PowerTag{*scope, tag.section(u'/', 2)};
}

std::vector<Sensor> nodeSensorsAmong(const std::vector<Sensor>& sensors, const QString& picked) {
    std::vector<Sensor> usable;
    for (const Sensor& sensor : sensors) {
        if (sensor.scope == Scope::Node && !picked.isEmpty() && sensor.name == picked)
            return {sensor};
        if (sensor.scope == Scope::Node && picked.isEmpty() && sensor.watts &&
            !search(sensor, kNoConsumption).hasMatch())
            usable.push_back(sensor);
    }
    for (const char* total : {"^DCMI$", kTotal}) {
        for (const Sensor& sensor : usable) {
            if (isWhole(sensor, total) && !search(sensor, kMean).hasMatch())
                return {sensor};
        }
    }
    // A mean, as in "Avg Power", lags behind, so it comes last.
    const std::vector<Sensor> supplies = suppliesAmong(usable);
    const auto mean = std::ranges::find_if(usable, [](const Sensor& sensor) { return isWhole(sensor, kMean); });
    return supplies.empty() && mean != usable.end() ? std::vector{*mean} : supplies;
}

QString nameOfSum(const std::vector<Sensor>& sensors) {
    QStringList names;
    // In a tag, a slash sets off the name of a node.
    for (const Sensor& sensor : sensors)
        names.append(QString(sensor.name).replace(u'/', u'_'));
    return names.join(u" + ");
}

} // namespace signalbox
