#include "ui/runs/plot_axis.h"

#include "core/base/names.h"
#include "ui/runs/run_table_model.h"

#include <map>

namespace signalbox {
namespace {

using FieldValues = std::vector<FieldValue>;

/// The few values of a grid say more than round numbers. Empty if they are too long or too close together.
std::vector<Tick> ticksAtValues(const FieldValues& values, const std::vector<double>& places, int tickCount) {
    constexpr qsizetype kLongest = 7;
    std::map<double, size_t> distinct;
    for (size_t i = 0; i < places.size(); ++i) {
        if (!std::isnan(places[i]))
            distinct.emplace(places[i], i);
    }
    std::vector<Tick> ticks;
    for (const auto& [place, i] : distinct) {
        const QString label = RunTableModel::textOf(values[i]);
        if (label.size() > kLongest || (!ticks.empty() && (place - ticks.back().value) * tickCount < 0.35))
            return {};
        ticks.push_back({place, label});
    }
    return ticks;
}

void placeNumbers(FieldAxis& axis, const RunField& field, const FieldValues& values, int tickCount) {
    using enum RunField::Kind;
    Interval span;
    bool areWhole = true;
    for (const FieldValue& value : values) {
        if (const double number = numberIn(value); std::isfinite(number)) {
            span.include(number);
            areWhole = areWhole && number == std::trunc(number);
        }
    }
    const AxisUnit unit = field.kind == Duration ? AxisUnit::Duration
                          : field.kind == Energy ? AxisUnit::WattHours
                          : areWhole             ? AxisUnit::Step
                                                 : AxisUnit::Number;
    constexpr double kWorthALogScale = 15;
    const bool log =
        !span.empty() && unit != AxisUnit::Duration && span.low > 0 && span.high >= kWorthALogScale * span.low;
    // Rounded to two steps, the range can be three times that of the values.
    const int steps = std::max(tickCount, 3);
    const Scale scale(areWhole && !log ? widened(span, log) : roundRange(span, log, steps), log, 1);
    for (const FieldValue& value : values)
        axis.places.push_back(scale.canShow(numberIn(value)) ? scale.position(numberIn(value)) : kNaN);
    if (field.kind == Hparam)
        axis.ticks = ticksAtValues(values, axis.places, tickCount);
    if (span.empty() || !axis.ticks.empty())
        return;
    for (const Tick& tick : ticksFor(scale, unit, steps))
        axis.ticks.push_back({scale.position(tick.value), tick.label});
}

void placeCategories(FieldAxis& axis, const FieldValues& values, int tickCount) {
    const auto orderOf = [](const FieldValue& value) {
        const double number = numberIn(value);
        return std::isnan(number) ? std::pair(kInfinity, naturalKey(plainTextOf(value))) : std::pair(number, QString());
    };
    std::map<std::pair<double, QString>, Tick> categories;
    for (const FieldValue& value : values) {
        if (value)
            categories[orderOf(value)].label = RunTableModel::textOf(value);
    }
    const size_t every = (categories.size() - 1) / size_t(2 * tickCount) + 1;
    for (size_t i = 0; auto& [order, tick] : categories) {
        tick.value = (double(i) + 0.5) / double(categories.size());
        if (i++ % every == 0)
            axis.ticks.push_back(tick);
    }
    for (const FieldValue& value : values)
        axis.places.push_back(value ? categories[orderOf(value)].value : kNaN);
}

} // namespace

FieldAxis FieldAxis::of(const RunField& field, const std::vector<const RunRow*>& rows, int tickCount,
                        bool slotForMissing) {
    FieldValues values;
    values.reserve(rows.size());
    for (const RunRow* row : rows)
        values.push_back(field.of(*row));
    FieldAxis axis{field.title(), {}, {}};
    if (std::ranges::any_of(values, [](const FieldValue& value) {
            return value && value->typeId() != QMetaType::Double && std::isnan(numberIn(value));
        }))
        placeCategories(axis, values, tickCount);
    else
        placeNumbers(axis, field, values, tickCount);
    if (!slotForMissing || std::ranges::none_of(axis.places, [](double place) { return std::isnan(place); }))
        return axis;
    constexpr double kSlot = 0.14;
    for (double& place : axis.places)
        place = std::isnan(place) ? 0 : kSlot + place * (1 - kSlot);
    for (Tick& tick : axis.ticks)
        tick.value = kSlot + tick.value * (1 - kSlot);
    axis.ticks.push_back({0, QStringLiteral("–")});
    return axis;
}

} // namespace signalbox
