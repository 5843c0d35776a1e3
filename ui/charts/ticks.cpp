#include "ui/charts/ticks.h"

#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"

#include <QDateTime>
#include <QLocale>

#include <array>

namespace signalbox {
namespace {

constexpr double kLargest = std::numeric_limits<double>::max();
constexpr double kDay = 86400;

double widthOver(const Interval& range, int count) {
    return (range.high / 2 - range.low / 2) / std::max(count, 2) * 2;
}

double roundSpacing(double least, bool whole) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 2.5, 5.0}) {
        const double spacing = factor * decade;
        if (spacing >= least * (1 - 1e-9) && !(whole && spacing == 2.5))
            return whole ? std::max(spacing, 1.0) : spacing;
    }
    return std::clamp(10 * decade, whole ? 1.0 : 0.0, kLargest);
}

double timeSpacing(double least) {
    constexpr std::array<double, 18> kSeconds{1,   2,   5,    10,   15,   30,    60,    120,   300,
                                              600, 900, 1800, 3600, 7200, 10800, 21600, 43200, kDay};
    if (least <= 0.5)
        return roundSpacing(least, false) == 0.25 ? 0.5 : roundSpacing(least, false);
    const auto* fitting = std::ranges::lower_bound(kSeconds, least);
    return fitting != kSeconds.end() ? *fitting : kDay * roundSpacing(least / kDay, true);
}

template <typename Label>
std::vector<Tick> evenTicks(const Interval& range, double spacing, double shift, Label label) {
    std::vector<Tick> ticks;
    const double first = std::ceil((range.low + shift) / spacing - 1e-6);
    const double last = std::floor((range.high + shift) / spacing + 1e-6);
    for (int i = 0; i <= last - first && i < 100; ++i) {
        const double value = (first + i) * spacing - shift;
        if (Tick tick{value, label(value)};
            ticks.empty() || (value > ticks.back().value && tick.label != ticks.back().label))
            ticks.push_back(std::move(tick));
    }
    return ticks;
}

std::vector<Tick> clockTicks(const Interval& range, double spacing) {
    const auto moment = [](double seconds) { return QDateTime::fromMSecsSinceEpoch(qRound64(seconds * 1000)); };
    QDate labelled;
    return evenTicks(range, spacing, moment(range.low).offsetFromUtc(), [&](double value) {
        const QDateTime time = moment(value + (spacing >= kDay ? kDay / 2 : 0)); // Noon is safe from summer time.
        QString date = QLocale().toString(time, spacing >= 60 * kDay
                                                    ? QCoreApplication::translate("Ticks", "MMM yyyy", "date format")
                                                    : QCoreApplication::translate("Ticks", "MMM d", "date format"));
        if (spacing >= kDay)
            return date;
        const QString clock = time.toString(spacing >= 60 ? u"HH:mm" : spacing >= 1 ? u"HH:mm:ss" : u"HH:mm:ss.zzz");
        return std::exchange(labelled, time.date()) != time.date() && spacing >= 60 ? date + u' ' + clock : clock;
    });
}

QString numberTick(AxisUnit unit, double value, double largest, double spacing) {
    return (unit == AxisUnit::WattHours ? Quantities::energyTick : Numbers::tick)(value, largest, spacing);
}

std::vector<Tick> decadeTicks(const Interval& range, AxisUnit unit, int count) {
    const double decades = std::log10(range.high) - std::log10(range.low);
    const int stride = int(std::ceil(decades / std::max(count, 1)));
    const size_t perDecade = decades * 3 <= count + 1 ? 3 : 1;
    std::vector<Tick> ticks;
    for (int power = int(std::floor(std::log10(range.low))); power <= std::log10(range.high) + 1e-9; ++power) {
        for (size_t i = 0; i < perDecade && power % stride == 0; ++i) {
            const double value = std::array{1, 2, 5}[i] * std::pow(10, power);
            if (value >= range.low * (1 - 1e-9) && value * (1 - 1e-9) <= range.high)
                ticks.push_back({value, unit == AxisUnit::Duration ? Numbers::duration(value, std::min(value, 1.0))
                                                                   : numberTick(unit, value, value, value)});
        }
    }
    return ticks;
}

} // namespace

std::vector<Tick> ticksFor(const Scale& scale, AxisUnit unit, int count) {
    const Interval& range = scale.range();
    if (scale.log() && range.high >= 8 * range.low)
        return decadeTicks(range, unit, count);
    const double least = widthOver(range, count);
    const double largest = std::max(std::abs(range.low), std::abs(range.high));
    constexpr double kLatestTime = 1e11;
    if (unit == AxisUnit::Clock && largest < kLatestTime)
        return clockTicks(range, timeSpacing(std::max(least, 1e-3)));
    if (unit == AxisUnit::Duration && largest < kLatestTime) {
        const double spacing = timeSpacing(least);
        const double precision = spacing < 1 ? spacing / 10 : 1;
        return evenTicks(range, spacing, 0, [&](double value) { return Numbers::duration(value, precision); });
    }
    const double spacing = roundSpacing(least, unit == AxisUnit::Step);
    return evenTicks(range, spacing, 0, [&](double value) { return numberTick(unit, value, largest, spacing); });
}

Interval widened(const Interval& values, bool log) {
    if (values.empty())
        return log ? Interval{1, 10} : Interval{0, 1};
    constexpr double kSmallest = 1e-300;
    const double size = std::max(std::abs(values.low), std::abs(values.high));
    if (values.high - values.low > std::max(size * 1e-13, kSmallest))
        return values;
    if (log)
        return {std::max(values.low / 2, kSmallest), std::clamp(values.high * 2, 4 * kSmallest, kLargest)};
    const double margin = size < kSmallest ? 1 : size * (values.low == values.high ? 0.1 : 1e-13);
    return {std::max(values.low - margin, -kLargest), std::min(values.high + margin, kLargest)};
}

Interval nearlyRound(const Interval& range) {
    const double width = range.high - range.low;
    const double unit = std::pow(10, std::floor(std::log10(width / 2)));
    const Interval round{std::floor(range.low / unit) * unit, std::ceil(range.high / unit) * unit};
    return {round.low < range.low && range.low - round.low < width / 40 ? round.low : range.low,
            round.high > range.high && round.high - range.high < width / 200 ? round.high : range.high};
}

Interval roundRange(const Interval& values, bool log, int count) {
    const Interval range = widened(values, log);
    Interval round;
    if (log && range.high >= 8 * range.low) {
        const double below = std::pow(10, std::floor(std::log10(range.low) + 1e-7));
        const double above = std::pow(10, std::ceil(std::log10(range.high) - 1e-7));
        const double low = range.low / below;
        const double high = range.high / above;
        round = {below * (low >= 5 ? 5 : low >= 2 ? 2 : 1), above * (high <= 0.2 ? 0.2 : high <= 0.5 ? 0.5 : 1)};
    } else {
        // A float's 0.1 is a little above 0.1, which must not cost a whole further tick.
        const double spacing = roundSpacing(widthOver(range, count), false);
        round = {std::floor(range.low / spacing + 1e-5) * spacing, std::ceil(range.high / spacing - 1e-5) * spacing};
    }
    if (!std::isfinite(round.low) || (log && round.low <= 0))
        round.low = range.low;
    if (!std::isfinite(round.high))
        round.high = range.high;
    return round.low < round.high ? round : range;
}

} // namespace signalbox
