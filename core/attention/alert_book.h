#pragma once

#include "core/attention/departure.h"

namespace signalbox {

/// What attention.json holds.
struct AlertBook {
    AlertSettings settings;
    Alerts alerts;      ///< The newest first.
    QStringList raised; ///< The ids of all that were, the newest last. It outlasts the list.
    Departure departure;

    /// Puts those that have not been raised before at the top, and returns them.
    Alerts add(Alerts some);

    [[nodiscard]] QJsonObject toJson() const;
    /// What is missing or of the wrong type is left out.
    [[nodiscard]] static AlertBook fromJson(const QJsonObject& json);

    static constexpr int kVersion = 1;
    static constexpr size_t kMostAlerts = 200;
    static constexpr qsizetype kMostRaised = 10'000;

    bool operator==(const AlertBook&) const = default;
};

} // namespace signalbox
