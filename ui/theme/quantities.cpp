#include "ui/theme/quantities.h"

#include "ui/theme/numbers.h"

#include <QLocale>

#include <cmath>

namespace signalbox {
namespace {

/// At least `digits` significant ones, and `decimals` after the point.
QString figure(double value, int digits = 3, int decimals = 0) {
    const int needed = value > 0 ? digits - 1 - int(std::floor(std::log10(value) + 1e-9)) : 0;
    return QLocale().toString(value, 'f', std::clamp(needed, decimals, 7));
}

QString withUnit(const QString& pattern, double value, int decimals = 0) {
    return std::isfinite(value) ? pattern.arg(figure(value, 3, decimals)) : QStringLiteral("–");
}

} // namespace

QString Quantities::watts(double value) {
    return withUnit(tr("%1 W"), value);
}

QString Quantities::energy(double joules) {
    const double wattHours = joules / 3600;
    return wattHours >= 100 ? withUnit(tr("%1 kWh"), wattHours / 1000, 2) : withUnit(tr("%1 Wh"), wattHours, 2);
}

QString Quantities::smallEnergy(double joules) {
    return joules >= 1000 ? withUnit(tr("%1 kJ"), joules / 1000) : withUnit(tr("%1 J"), joules);
}

QString Quantities::energyTick(double wattHours, double largest, double spacing) {
    const double unit = largest >= 500 ? 1000 : 1;
    const QString number = Numbers::tick(wattHours / unit, largest / unit, spacing / unit);
    return wattHours == 0 ? number : (unit > 1 ? tr("%1 kWh") : tr("%1 Wh")).arg(number);
}

QString Quantities::money(double amount, const QString& currency) {
    if (!std::isfinite(amount))
        return QStringLiteral("–");
    const bool isWholeCents = amount == std::round(amount * 100) / 100;
    const QString number = figure(amount, isWholeCents ? 0 : 2, 2);
    return currency.size() == 1 && !currency[0].isLetter()
               ? tr("%1%2", "a currency sign and an amount").arg(currency, number)
               : (number + u' ' + currency).trimmed();
}

QString Quantities::mass(double grams) {
    return grams >= 1000 ? withUnit(tr("%1 kg"), grams / 1000) : withUnit(tr("%1 g"), grams);
}

QString Quantities::share(double part) {
    if (constexpr double kLeast = 0.001; part > 0 && part < kLeast)
        return "< " + share(kLeast);
    return tr("%1%").arg(QLocale().toString(std::floor(part * 1000 + 1e-6) / 10, 'f', part >= 1 ? 0 : 1));
}

} // namespace signalbox
