#pragma once

#include <QString>

namespace signalbox {

/// What the user says that a kilowatt-hour costs.
struct Tariff {
    double price = 0.25;
    QString currency = QStringLiteral("€");
    double gramsPerKwh = 400; ///< Of CO₂e.
    double pue = 1;           ///< What the whole building draws for each watt of its computers.

    [[nodiscard]] double cost(double joules) const { return billedKwh(joules) * price; }
    [[nodiscard]] double grams(double joules) const { return billedKwh(joules) * gramsPerKwh; }
    [[nodiscard]] double billedKwh(double joules) const { return joules / kJoulesPerKwh * pue; }

    static constexpr double kJoulesPerKwh = 3.6e6;

    bool operator==(const Tariff&) const = default;
};

} // namespace signalbox
