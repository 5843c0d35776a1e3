#include "core/workspace/energy.h"

namespace signalbox {

Energy::Energy(RunSelection& runs, Settings& settings, WorkerPool& pool)
    : runs_(runs), settings_(settings), indexing_(pool, [this](IndexPtr index) {
          index_ = std::move(index);
          chooseScope();
          emit changed();
      }) {
    const auto followScope = [this] {
        if (chooseScope())
            emit changed();
    };
    // A filter or a selection leaves the runs as they are, and searching thousands for recordings would be felt.
    connect(&runs, &RunSelection::changed, this, [this, seen = std::vector<RunPtr>()]() mutable {
        if (std::ranges::equal(runs_.items(), seen, {}, &RunItem::run))
            return;
        seen.clear();
        std::ranges::transform(runs_.items(), std::back_inserter(seen), &RunItem::run);
        followRuns();
    });
    connect(&runs, &RunSelection::tagsChanged, this, followScope);
    // Queued, because the settings also change while the list of runs is being rebuilt.
    connect(&settings, &Settings::changed, this, followScope, Qt::QueuedConnection);
    chooseScope();
}

void Energy::followRuns() {
    const auto holdsRecording = [](const RunItem& item) { return PowerIndex::holdsRecording(*item.run); };
    std::vector<RunPtr> runs;
    if (std::ranges::any_of(runs_.items(), holdsRecording))
        std::ranges::transform(runs_.items(), std::back_inserter(runs), &RunItem::run);
    if (std::exchange(indexed_, runs) != runs)
        indexing_.request(
            [runs, earlier = index_](const CancelToken&) { return std::make_shared<PowerIndex>(runs, earlier.get()); });
}

QString Energy::describeLeftOut(const QStringList& labels, Scope scope) {
    constexpr qsizetype kNamed = 8;
    QString names = labels.mid(0, kNamed).join(u", ");
    if (labels.size() > kNamed)
        names = tr("%1 and %Ln more", nullptr, int(labels.size() - kNamed)).arg(names);
    return labels.isEmpty() ? QString() : tr("Left out, with no power data (%1): %2").arg(titleOf(scope), names);
}

bool Energy::chooseScope() {
    std::vector<RunPowerPtr> shown;
    for (size_t i = 0; !index_->isEmpty() && i < runs_.shown().size(); ++i) {
        if (RunPowerPtr power = of(runs_.shown()[i]->run->key))
            shown.push_back(std::move(power));
    }
    const Scope scope = settings_.state().energyScope.value_or(usualScope(shown));
    return std::exchange(scope_, scope) != scope;
}

} // namespace signalbox
