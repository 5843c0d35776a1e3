#include "ui/power/power_figures.h"

#include "ui/theme/theme.h"

namespace signalbox {

std::vector<PoweredRun> PoweredRun::allIn(Workspace& workspace) {
    std::vector<PoweredRun> runs;
    QHash<QString, size_t> places;
    for (const RunItem* item : workspace.runs().shown()) {
        if (RunPowerPtr power = workspace.energy().of(item->run->key)) {
            places[item->run->key] = runs.size();
            runs.push_back({item->run->key,
                            item->fullLabel,
                            Theme::current().runColour(item->style.colour, item->style.customColour),
                            std::move(power),
                            {},
                            {}});
        }
    }
    const auto trains = [](const Run& run) {
        return std::ranges::any_of(run.series, [](const SeriesPtr& series) { return !isMachineTag(series->tag); });
    };
    for (const RunItem* item : workspace.runs().shown()) {
        if (!places.contains(item->run->key) || !trains(*item->run))
            continue;
        PoweredRun& run = runs[places[item->run->key]];
        run.trainers.push_back(*item);
        if (const QString& holder = run.power->tracks().front().recording;
            holder != run.key && places.contains(holder)) {
            PoweredRun& above = runs[places[holder]];
            run.partOf = above.label;
            if (!trains(*above.power->run()))
                above.trainers.push_back(*item);
        }
    }
    return runs;
}

RunFigures RunFigures::of(const PoweredRun& run, Scope scope, const Interval& window) {
    const RunPower& power = *run.power;
    RunFigures figures{run.key, power.figures(scope, window), power.has(scope), power.span().within(window), {}};
    std::vector<RunPtr> trainers;
    std::ranges::transform(run.trainers, std::back_inserter(trainers), &RunItem::run);
    // Only what was drawn between those steps counts, and only if hardly any of it is missing.
    constexpr double kEnoughCoverage = 0.9;
    const auto [steps, times] = stepsWithin(trainers, figures.span.within(power.recorded(scope)));
    figures.steps = steps;
    if (const EnergyFigures between = power.figures(scope, times);
        steps.high > steps.low && between.coverage >= kEnoughCoverage)
        figures.joulesPerStep = between.joules / (steps.high - steps.low);
    return figures;
}

QColor scopeColour(Scope scope) {
    const Theme& theme = Theme::current();
    return std::array{theme.text, theme.runs[0], theme.runs[2], theme.runs[1]}.at(size_t(scope));
}

QColor sensorColour(const RunPower& power, size_t track) {
    const Scope scope = power.tracks()[track].tag.scope;
    const auto alike =
        std::ranges::equal_range(power.tracks(), scope, {}, [](const auto& other) { return other.tag.scope; });
    const float place = float(&power.tracks()[track] - &alike.front()) / float(alike.size());
    return mixed(scopeColour(scope), Theme::current().card, alike.size() == 1 ? 0 : 0.3F + 0.35F * place);
}

} // namespace signalbox
