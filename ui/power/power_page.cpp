#include "ui/power/power_page.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "ui/power/figure_table.h"
#include "ui/power/power_charts.h"
#include "ui/power/power_summary.h"
#include "ui/power/recording_list.h"
#include "ui/power/tariff_bar.h"
#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text_line.h"

#include <QStackedLayout>

namespace signalbox {

PowerPage::PowerPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), stack_(new QStackedLayout), empty_(new EmptyState),
      content_(new QScrollArea), notice_(wrappedLabel({}, true)), summary_(new PowerSummary),
      charts_(new PowerCharts(workspace)),
      sensors_(
          new FigureTable({tr("Sensor"), tr("Now"), tr("Mean"), tr("Peak"), tr("Energy"), tr("Coverage")}, false, {3})),
      compared_(new FigureTable(
          {tr("Run"), {}, tr("Energy"), tr("Time"), tr("Mean"), tr("Per step"), tr("Cost"), tr("CO₂e"), tr("Coverage")},
          true, {1, 7, 4, 5})),
      comparedScope_(new TextLine(TextSize::Small)), leftOut_(wrappedLabel({}, true)),
      comparing_(workspace.pool(), [this](const Comparison& comparison) { showComparison(comparison); }) {
    sensors_->setObjectName("sensors");
    sensors_->setAccessibleName(tr("Sensors"));
    compared_->setObjectName("compared");
    compared_->setAccessibleName(tr("Runs by energy"));
    leftOut_->setObjectName("leftOut");
    auto* sensors = new Section(tr("Sensors"));
    auto* apart = new TextLine(TextSize::Small);
    apart->set(tr("The node contains its GPUs and CPUs, so they are never added."), &Theme::muted);
    sensors->heading()->addWidget(apart, 1);
    sensors->body()->addWidget(sensors_);
    auto* runs = new Section(tr("Runs by energy"));
    runs->heading()->addWidget(comparedScope_, 1);
    runs->body()->addWidget(new TariffBar(workspace));
    runs->body()->addWidget(compared_);
    runs->body()->addWidget(leftOut_);
    QVBoxLayout* column = scrolledColumn(*content_);
    for (QWidget* part : std::initializer_list<QWidget*>{notice_, summary_, charts_, runs, sensors})
        column->addWidget(part, int(part == charts_));
    stack_->addWidget(empty_);
    stack_->addWidget(content_);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(new RecordingList(workspace, this));
    page->addLayout(stack_, 1);

    const auto refreshSoon = [this] {
        if (isVisible() && !soon_.isActive())
            soon_.start(0);
    };
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &PowerPage::refresh);
    connect(&ageing_, &QTimer::timeout, this, refreshSoon);
    connect(&workspace.energy(), &Energy::changed, this, refreshSoon);
    connect(&workspace.runs(), &RunSelection::changed, this, refreshSoon);
    connect(&workspace.locations(), &OpenLocations::changed, this, refreshSoon);
    connect(&workspace.settings(), &Settings::changed, this, refreshSoon);
    connect(charts_, &PowerCharts::choiceChanged, this, refreshSoon);
    connect(empty_, &EmptyState::actionTriggered, this,
            [this] { isFilteredOut() ? workspace_.runs().search({}) : emit recordRequested(); });
    connect(sensors_, &FigureTable::pointedAt, charts_, &PowerCharts::highlight);
    connect(compared_, &FigureTable::chosen, &workspace.runs(), &RunSelection::select);
}

bool PowerPage::isUpToDate() const {
    return workspace_.energy().isUpToDate() && !soon_.isActive() && !comparing_.busy() &&
           (stack_->currentWidget() == empty_ || charts_->isUpToDate());
}

void PowerPage::showEvent(QShowEvent* /*event*/) {
    workspace_.recordings().watch(true);
    ageing_.start(2000);
    refresh();
}

void PowerPage::hideEvent(QHideEvent* /*event*/) {
    workspace_.recordings().watch(false);
    ageing_.stop();
}

const PoweredRun& PowerPage::focusAmong(const std::vector<PoweredRun>& runs) {
    for (const QString& key : {workspace_.runs().selected(), focus_}) {
        if (const auto found = std::ranges::find(runs, key, &PoweredRun::key); found != runs.end())
            return *found;
    }
    return *std::ranges::max_element(runs, {}, [](const PoweredRun& run) { return run.power->span().high; });
}

std::optional<Scope> PowerPage::widestLiveScope(const PoweredRun& run) const {
    // A run within a recording goes on for as long as it logs, which may be seldom.
    constexpr double kSlack = 10;
    constexpr double kBetweenMetrics = 120;
    for (const RunPower::Track& track : run.power->tracks()) {
        const RunItem* holder = workspace_.runs().find(track.recording);
        if (!holder || workspace_.locations().isCutOff(holder->location))
            continue;
        const Location& location = workspace_.locations().location(holder->location);
        const double now = secondsSince1970() + workspace_.hosts().source(location)->clockLead();
        if (now - track.trace->times().high < track.trace->longestInterval() + kSlack &&
            now - run.power->span().high < track.trace->longestInterval() + kBetweenMetrics)
            return track.tag.scope;
    }
    return std::nullopt;
}

void PowerPage::refresh() {
    std::vector<PoweredRun> runs = PoweredRun::allIn(workspace_);
    stack_->setCurrentWidget(runs.empty() ? static_cast<QWidget*>(empty_) : content_);
    if (runs.empty()) {
        explainEmptiness();
        emit subjectChanged({});
        return;
    }
    const Scope scope = workspace_.energy().scope();
    const PoweredRun& focus = focusAmong(runs);
    focus_ = focus.key;
    const RunItem* selected = workspace_.runs().find(workspace_.runs().selected());
    const bool passedOver = selected && selected->shown() && selected->run->key != focus_;
    notice_->setText(passedOver
                         ? tr("%1 has no power data. Showing “%2” instead.").arg(selected->fullLabel, focus.label)
                         : QString());
    notice_->setVisible(passedOver);
    emit subjectChanged(focus.label);

    charts_->present(runs, focus, scope);
    const Interval window = charts_->selection(focus);
    const std::optional<Scope> live = widestLiveScope(focus);
    summary_->present(focus, RunFigures::of(focus, scope, window), scope, window, workspace_.settings().state().tariff,
                      live);
    showSensors(focus, window, live);
    // Only in the overlay does a span mean the same for every run.
    std::vector<Interval> windows;
    windows.reserve(runs.size());
    for (const PoweredRun& run : runs)
        windows.push_back(charts_->isOverlaid() ? charts_->selection(run) : RunPower::kAlways);
    const QString extent = window == RunPower::kAlways ? QString()
                           : charts_->isOverlaid()     ? tr("the selected span")
                                                       : tr("whole runs");
    comparing_.request([runs = std::move(runs), scope, windows, extent](const CancelToken&) {
        Comparison comparison{runs, {}, extent};
        for (size_t i = 0; i < runs.size(); ++i)
            comparison.figures.push_back(RunFigures::of(runs[i], scope, windows[i]));
        return comparison;
    });
}

bool PowerPage::isFilteredOut() const {
    return !workspace_.settings().state().runSearch.isEmpty() &&
           std::ranges::any_of(workspace_.runs().items(), [this](const RunItem& item) {
               return !item.matches && workspace_.energy().of(item.run->key);
           });
}

void PowerPage::explainEmptiness() {
    const auto isPowered = [this](const RunItem& item) { return workspace_.energy().of(item.run->key) != nullptr; };
    if (workspace_.locations().isLoading() || !workspace_.energy().isUpToDate())
        empty_->setContent({QStringLiteral("power"), tr("Loading…"), {}, {}});
    else if (isFilteredOut())
        empty_->setContent({QStringLiteral("search"), tr("No run with power data is shown"),
                            tr("The filter leaves out runs that have some."), tr("Clear the filter")});
    else if (std::ranges::any_of(workspace_.runs().items(), isPowered))
        empty_->setContent(
            {QStringLiteral("hidden"), tr("No run with power data is shown"), tr("Show one in the run list."), {}});
    else
        empty_->setContent(
            {QStringLiteral("power"), tr("No power data yet"),
             tr("Record the watts of a node and its GPUs into a run’s folder, to see what the run costs."),
             tr("Record power…")});
}

void PowerPage::showSensors(const PoweredRun& run, const Interval& window, std::optional<Scope> live) {
    const auto cellsOf = [live](Scope scope, const EnergyFigures& figures) -> std::vector<FigureTable::Cell> {
        return {{Quantities::watts(scope >= live ? figures.latestWatts : kNaN)},
                {Quantities::watts(figures.meanWatts)},
                {Quantities::watts(figures.peakWatts)},
                {Quantities::energy(figures.seconds > 0 ? figures.joules : kNaN)},
                {Quantities::share(figures.coverage)}};
    };
    const std::vector<RunPower::Track>& tracks = run.power->tracks();
    std::vector<FigureTable::Row> rows;
    for (size_t i = 0; i < tracks.size(); ++i) {
        const auto& [scope, sensor] = tracks[i].tag;
        const bool alone = std::ranges::count(tracks, scope, [](const auto& track) { return track.tag.scope; }) == 1;
        if (!alone && (i == 0 || tracks[i - 1].tag.scope != scope))
            rows.push_back({{}, titleOf(scope), {}, cellsOf(scope, run.power->figures(scope, window))});
        rows.push_back({tracks[i].series->tag, (alone ? titleOf(scope) + " · " : QString()) + printable(sensor),
                        sensorColour(*run.power, i), cellsOf(scope, run.power->figures(tracks[i], window))});
    }
    sensors_->setColumnHidden(1, !live);
    sensors_->setRows(rows, {});
}

void PowerPage::showComparison(const Comparison& comparison) {
    const Tariff& tariff = workspace_.settings().state().tariff;
    double most = 0;
    for (const RunFigures& figures : comparison.figures)
        most = std::max(most, figures.energy.joules);
    std::vector<FigureTable::Row> rows;
    QSet<QString> listed;
    for (size_t i = 0; i < comparison.runs.size(); ++i) {
        const PoweredRun& run = comparison.runs[i];
        const RunFigures& figures = comparison.figures[i];
        if (!figures.hasScope)
            continue;
        listed.insert(run.key);
        const double joules = figures.joules();
        const double seconds = std::max(figures.span.high - figures.span.low, 0.0);
        rows.push_back({run.key,
                        run.partOf.isEmpty() ? run.label : "↳ " + run.label,
                        run.colour,
                        {{{}, joules / most},
                         {Quantities::energy(joules), joules},
                         {Numbers::duration(seconds), seconds},
                         {Quantities::watts(figures.energy.meanWatts), figures.energy.meanWatts},
                         {Quantities::smallEnergy(figures.joulesPerStep), figures.joulesPerStep},
                         {Quantities::money(tariff.cost(joules), tariff.currency), joules},
                         {Quantities::mass(tariff.grams(joules)), joules},
                         {Quantities::share(figures.energy.coverage), figures.energy.coverage}}});
    }
    compared_->setRows(rows, focus_);
    const bool anyPart =
        std::ranges::any_of(comparison.runs, [](const PoweredRun& run) { return !run.partOf.isEmpty(); });
    QStringList remarks{comparison.extent, anyPart ? tr("↳ marks a part of the recording above it") : QString()};
    remarks.removeAll(QString());
    comparedScope_->set(remarks.join(" · "), &Theme::muted);
    QStringList without;
    for (const RunItem* item : workspace_.runs().shown()) {
        if (!listed.contains(item->run->key))
            without.append(item->fullLabel);
    }
    leftOut_->setText(workspace_.energy().describeLeftOut(without));
    leftOut_->setVisible(!without.isEmpty());
}

} // namespace signalbox
