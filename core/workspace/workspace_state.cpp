#include "core/workspace/workspace_state.h"

#include <QJsonArray>

#include <array>

namespace signalbox {
namespace {

constexpr std::array kThemeNames{"system", "light", "dark"};

template <typename Enum, size_t N>
Enum named(const std::array<const char*, N>& names, const QJsonValue& value) {
    const auto found =
        std::ranges::find_if(names, [&](const char* name) { return value.toString() == QLatin1String(name); });
    return Enum(found == names.end() ? 0 : found - names.begin());
}

QJsonArray locationsToJson(const std::vector<Location>& locations) {
    QJsonArray array;
    for (const Location& location : locations)
        array.append(QJsonObject{{"host", location.host}, {"path", location.path}, {"name", location.name}});
    return array;
}

std::vector<Location> locationsFromJson(const QJsonValue& value) {
    std::vector<Location> locations;
    for (const auto& entry : value.toArray()) {
        const QJsonObject json = entry.toObject();
        if (const QString path = json["path"].toString(); !path.isEmpty())
            locations.push_back({json["host"].toString(Location().host), path, json["name"].toString()});
    }
    return locations;
}

QStringList stringsFromJson(const QJsonValue& value) {
    return value.isArray() ? value.toVariant().toStringList() : QStringList();
}

QJsonObject stylesToJson(const QHash<QString, RunStyle>& styles) {
    // QJsonObject keeps its keys sorted, so inserting in order is what keeps this linear.
    QStringList keys = styles.keys();
    keys.sort();
    QJsonObject runs;
    for (const QString& key : keys) {
        const RunStyle style = styles[key];
        QJsonObject json{{"colour", style.colour}};
        if (!style.customColour.isEmpty())
            json["custom_colour"] = style.customColour;
        if (!style.alias.isEmpty())
            json["alias"] = style.alias;
        if (style.hidden)
            json["hidden"] = true;
        if (style.colourChosen)
            json["colour_chosen"] = true;
        runs[key] = json;
    }
    return runs;
}

} // namespace

QJsonObject WorkspaceState::toJson() const {
    return {{"locations", locationsToJson(locations)},
            {"recent", locationsToJson(recent)},
            {"runs", stylesToJson(runs)},
            {"watched_hosts", QJsonArray::fromStringList(watchedHosts)},
            {"recent_configs", locationsToJson(recentConfigs)},
            {"config_is_open", configIsOpen},
            {"run_search", runSearch},
            {"run_table", runTable},
            {"launch_host", launchHost},
            {"selected_run", selectedRun},
            {"tag_search", tagSearch},
            {"pinned_tags", QJsonArray::fromStringList(pinnedTags)},
            {"collapsed_groups", QJsonArray::fromStringList(collapsedGroups)},
            {"charts", charts.toJson()},
            {"power", QJsonObject{{"price", tariff.price},
                                  {"currency", tariff.currency},
                                  {"grams_per_kwh", tariff.gramsPerKwh},
                                  {"pue", tariff.pue},
                                  {"scope", energyScope ? keyOf(*energyScope) : QString()}}},
            {"theme", kThemeNames[size_t(theme)]},
            {"language", language},
            {"geometry", QString::fromLatin1(geometry.toBase64())},
            {"run_list_width", runListWidth}};
}

WorkspaceState WorkspaceState::fromJson(const QJsonObject& json) {
    WorkspaceState state;
    state.locations = locationsFromJson(json["locations"]);
    state.recent = locationsFromJson(json["recent"]);
    const QJsonObject runs = json["runs"].toObject();
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        const QJsonObject style = run->toObject();
        state.runs[run.key()] = {std::clamp(style["colour"].toInt(-1), -1, RunStyle::kColours - 1),
                                 style["custom_colour"].toString(), style["alias"].toString(), style["hidden"].toBool(),
                                 style["colour_chosen"].toBool()};
    }
    state.watchedHosts = stringsFromJson(json["watched_hosts"]);
    state.recentConfigs = locationsFromJson(json["recent_configs"]);
    state.configIsOpen = json["config_is_open"].toBool();
    state.runSearch = json["run_search"].toString();
    state.runTable = json["run_table"].toObject();
    state.launchHost = json["launch_host"].toString();
    state.selectedRun = json["selected_run"].toString();
    state.tagSearch = json["tag_search"].toString();
    state.pinnedTags = stringsFromJson(json["pinned_tags"]);
    state.collapsedGroups = stringsFromJson(json["collapsed_groups"]);
    state.charts = ChartSettings::fromJson(json["charts"].toObject());
    const QJsonObject power = json["power"].toObject();
    state.tariff = {std::max(power["price"].toDouble(state.tariff.price), 0.0),
                    power["currency"].toString(state.tariff.currency),
                    std::max(power["grams_per_kwh"].toDouble(state.tariff.gramsPerKwh), 0.0),
                    std::max(power["pue"].toDouble(state.tariff.pue), 1.0)};
    state.energyScope = scopeWithKey(power["scope"].toString());
    state.theme = named<ThemeChoice>(kThemeNames, json["theme"]);
    state.language = json["language"].toString();
    state.geometry = QByteArray::fromBase64(json["geometry"].toString().toLatin1());
    state.runListWidth = json["run_list_width"].toInt(state.runListWidth);
    return state;
}

} // namespace signalbox
