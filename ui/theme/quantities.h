#pragma once

#include <QCoreApplication>
#include <QString>

namespace signalbox {

/// Power, energy and what they cost, with units, in the user's locale. NaN is a dash. Any thread may call these.
class Quantities {
    Q_DECLARE_TR_FUNCTIONS(Quantities)

public:
    [[nodiscard]] static QString watts(double value);
    /// In Wh or kWh.
    [[nodiscard]] static QString energy(double joules);
    /// In J or kJ, for one step.
    [[nodiscard]] static QString smallEnergy(double joules);
    /// A label on an axis of watt-hours. See Numbers::tick().
    [[nodiscard]] static QString energyTick(double wattHours, double largest, double spacing);
    [[nodiscard]] static QString money(double amount, const QString& currency);
    [[nodiscard]] static QString mass(double grams);
    /// Never rounded up to 100%.
    [[nodiscard]] static QString share(double part);
};

} // namespace signalbox
