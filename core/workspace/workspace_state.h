#pragma once

#include "core/host/location.h"
#include "core/power/sensor.h"
#include "core/power/tariff.h"
#include "core/workspace/chart_settings.h"

#include <QHash>
#include <QJsonObject>

namespace signalbox {

enum class ThemeChoice { System, Light, Dark };

/// How the user has set up one run.
struct RunStyle {
    int colour = -1;      ///< A place in the theme's run colours, given when the run is first seen.
    QString customColour; ///< #rrggbb, in place of that.
    QString alias;
    bool hidden = false;
    bool colourChosen = false; ///< By the user. Any other gives way if it would repeat that of an open run.

    static constexpr int kColours = 21;

    bool operator==(const RunStyle&) const = default;
};

/// Everything that the next start restores.
struct WorkspaceState {
    std::vector<Location> locations;
    std::vector<Location> recent;
    QHash<QString, RunStyle> runs; ///< By Run::key.
    QStringList watchedHosts;      ///< The ids of those that the Hosts page connects to by itself.
    std::vector<Location> recentConfigs;
    bool configIsOpen = false; ///< The first of those.
    QString launchHost;        ///< The id of the host that was launched on last.
    QString runSearch;
    QJsonObject runTable; ///< The TableLayout of the Runs page.
    QString selectedRun;
    QString tagSearch;
    QStringList pinnedTags;
    QStringList collapsedGroups;
    ChartSettings charts;
    Tariff tariff;
    std::optional<Scope> energyScope; ///< Nothing for the usual one.
    ThemeChoice theme = ThemeChoice::System;
    QString language; ///< Empty to follow the system.
    QByteArray geometry;
    int runListWidth = 260;

    static constexpr int kVersion = 1;

    [[nodiscard]] QJsonObject toJson() const;
    /// A key that is missing or of the wrong type keeps its default.
    [[nodiscard]] static WorkspaceState fromJson(const QJsonObject& json);

    bool operator==(const WorkspaceState&) const = default;
};

} // namespace signalbox
