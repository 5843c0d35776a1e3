#include "ui/power/power_charts.h"

#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_ring.h"
#include "ui/widgets/text_line.h"

#include <set>
#include <tuple>

namespace signalbox {

namespace {

/// The part of the run in which anything was recorded.
Interval chartedTimes(const RunPower& power) {
    Interval recorded;
    for (const Scope scope : kScopes)
        recorded.include(power.recorded(scope));
    return recorded.within(power.span());
}

/// Training losses come first, and of the machine's own figures the one that explains its watts.
int rankOfMetric(const QString& tag) {
    if (isMachineTag(tag))
        return tag.contains(u"utilisation") ? 3 : 4;
    return tag.contains(u"loss", Qt::CaseInsensitive) ? int(tag.contains(u"val")) : 2;
}

} // namespace

PowerCharts::PowerCharts(Workspace& workspace, QWidget* parent)
    : Section(tr("Power (W)"), parent), workspace_(workspace), watts_(new ChartView(workspace.pool())),
      metric_(new ChartView(workspace.pool())), hint_(new TextLine(TextSize::Small)),
      whole_(linkButton(tr("Whole run"))), overlay_(new QPushButton(tr("Overlay runs"))), tags_(new QMenu(this)),
      tag_(menuButton({}, tags_)) {
    watts_->setAccessibleName(tr("Power (W)"));
    watts_->setMinimumHeight(200);
    metric_->setMinimumHeight(130);
    whole_->setObjectName("wholeRun");
    overlay_->setObjectName("overlayRuns");
    overlay_->setCheckable(true);
    overlay_->setFocusPolicy(Qt::TabFocus);
    tag_->setObjectName("metricTag");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* legend = new QHBoxLayout;
    legend->setSpacing(6);
    while (legend_.size() < kScopes.size()) {
        auto& [dot, name] = legend_.emplace_back(new QLabel, new TextLine(TextSize::Small));
        legend->addWidget(dot);
        legend->addWidget(name);
    }
    heading()->addStretch();
    heading()->addLayout(legend);
    heading()->addWidget(overlay_);
    body()->setSpacing(4);
    body()->setContentsMargins(16, 12, 12, 4);
    body()->addWidget(watts_, 3);
    auto* between = new QHBoxLayout;
    between->setSpacing(8);
    between->addWidget(tag_);
    between->addWidget(hint_, 1);
    between->addWidget(whole_);
    body()->addLayout(between);
    body()->addWidget(metric_, 2);
    link(*watts_, *metric_);
    link(*metric_, *watts_);
    connect(watts_, &Plot::zoomChanged, this, &PowerCharts::choiceChanged);
    connect(whole_, &QPushButton::clicked, this, [this] { watts_->setZoom({}); });
    connect(&workspace, &Workspace::recordingShown, this, [this] { overlay_->setChecked(false); });
    connect(overlay_, &QPushButton::toggled, this, &PowerCharts::choiceChanged);
    connect(tags_, &QMenu::aboutToShow, this, [this] {
        constexpr qsizetype kMostEntries = 200;
        tags_->clear();
        for (const QString& tag : offered_.mid(0, kMostEntries))
            tags_->addAction(withoutMnemonic(printable(tag)), this, [this, tag] {
                chosenTag_ = tag;
                emit choiceChanged();
            });
    });
}

void PowerCharts::link(ChartView& from, ChartView& to) {
    from.setFocusPolicy(Qt::StrongFocus);
    addFocusRing(from);
    from.setDragsOnlyX(true);
    from.setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(&from, &ChartView::crosshairMoved, &to, &ChartView::setCrosshair);
    connect(&from, &Plot::zoomChanged, &to, [&] {
        to.setZoom({from.zoom().x, from.zoom().x ? to.zoom().y : std::nullopt});
    });
    connect(&from, &Plot::frameShown, &to, [&] { to.setLeastLabelWidth(from.labelWidth()); });
}

double PowerCharts::originOf(const PoweredRun& run) const {
    return isOverlaid() ? chartedTimes(*run.power).low : 0;
}

Interval PowerCharts::selection(const PoweredRun& run) const {
    const std::optional<Interval>& zoom = watts_->zoom().x;
    return zoom ? Interval{zoom->low + originOf(run), zoom->high + originOf(run)} : RunPower::kAlways;
}

bool PowerCharts::isUpToDate() const {
    return watts_->isUpToDate() && (metric_->isHidden() || metric_->isUpToDate());
}

void PowerCharts::highlight(const QString& tag) {
    if (std::exchange(highlighted_, tag) != tag)
        emit choiceChanged();
}

void PowerCharts::present(const std::vector<PoweredRun>& runs, const PoweredRun& focus, Scope scope) {
    overlay_->setVisible(runs.size() > 1);
    const bool overlaid = overlay_->isChecked() && runs.size() > 1;
    if (const QString subject = overlaid ? QString() : focus.key; std::exchange(subject_, subject) != subject) {
        const QSignalBlocker quiet(this);
        watts_->setZoom({});
        metric_->setZoom({});
    }
    std::vector<const PoweredRun*> shown;
    for (const PoweredRun& run : runs) {
        // A run within a recording that is drawn anyway would only repeat its lines.
        if (overlaid ? run.power->has(scope) && run.partOf.isEmpty() : run.key == focus.key)
            shown.push_back(&run);
    }
    const bool onClock = !overlaid && focus.power->hasClock();
    ChartContent content{.lines = {}, .xUnit = onClock ? AxisUnit::Clock : AxisUnit::Duration, .highlighted = {}};
    for (const PoweredRun* run : shown) {
        const Interval span = chartedTimes(*run->power);
        content.xRange.include({span.low - originOf(*run), span.high - originOf(*run)});
        for (size_t i = 0; i < run->power->tracks().size(); ++i) {
            const RunPower::Track& track = run->power->tracks()[i];
            if (overlaid && (track.tag.scope != scope || run->power->total(scope)))
                continue;
            const QString name = printable(track.tag.sensor);
            content.lines.push_back({run->key + u'\n' + track.series->tag, overlaid ? run->label + " · " + name : name,
                                     overlaid ? run->colour : sensorColour(*run->power, i), track.series,
                                     originOf(*run)});
            if (!overlaid && track.series->tag == highlighted_)
                content.highlighted = content.lines.back().key;
        }
        for (const Scope one : kScopes) {
            if (const SeriesPtr& total = run->power->total(one); total && (!overlaid || one == scope))
                content.lines.push_back({run->key + u'\n' + total->tag, overlaid ? run->label : titleOf(one),
                                         overlaid ? run->colour : scopeColour(one), total, originOf(*run)});
        }
    }
    for (const Scope one : kScopes) {
        const auto& [dot, name] = legend_[size_t(one)];
        const bool isEach = one == Scope::Node && focus.power->nodes() > 1 && !focus.power->total(one);
        name->set((isEach ? tr("Each node") : titleOf(one)) + "  ", &Theme::muted);
        dot->setPixmap(swatchIcon(scopeColour(one)).pixmap(10, 10));
        for (QWidget* part : std::initializer_list<QWidget*>{dot, name})
            part->setVisible(!overlaid && focus.power->has(one));
    }
    showMetric(shown, content);
    content.fromZero = true;
    content.showsWatts = true;
    watts_->setContent(std::move(content));
    whole_->setVisible(watts_->zoom().active());
    hint_->set(watts_->zoom().x ? tr("The figures are for the selected span.")
               : overlaid       ? titleOf(scope)
                                : tr("Drag across a chart to select a span."),
               &Theme::muted);
}

void PowerCharts::showMetric(const std::vector<const PoweredRun*>& runs, ChartContent content) {
    std::set<std::tuple<int, QString, QString>> ordered;
    const auto offer = [&](const QString& tag) { ordered.emplace(rankOfMetric(tag), naturalKey(tag), tag); };
    for (const PoweredRun* run : runs) {
        for (const RunItem& trainer : run->power->hasClock() ? run->trainers : std::vector<RunItem>()) {
            for (const SeriesPtr& series : trainer.run->series) {
                if (!series->tag.startsWith(u"power/"))
                    offer(series->tag);
            }
        }
        for (const SeriesPtr& series : run->power->run()->series) {
            if (series->tag.startsWith(u"system/"))
                offer(series->tag);
        }
    }
    offered_.clear();
    for (const auto& [rank, key, tag] : ordered)
        offered_.append(tag);
    const QString tag = offered_.contains(chosenTag_) ? chosenTag_ : offered_.value(0);
    content.lines.clear();
    content.highlighted.clear();
    content.smoothing = isMachineTag(tag) ? 0 : workspace_.settings().state().charts.smoothing;
    for (const PoweredRun* run : runs) {
        if (const SeriesPtr own = run->power->run()->find(tag); own && isMachineTag(tag))
            content.lines.push_back({run->key, run->label, run->colour, own, originOf(*run)});
        for (const RunItem& trainer : run->trainers) {
            if (const SeriesPtr series = isMachineTag(tag) ? nullptr : trainer.run->find(tag))
                content.lines.push_back({trainer.run->key, trainer.fullLabel,
                                         Theme::current().runColour(trainer.style.colour, trainer.style.customColour),
                                         series, originOf(*run)});
        }
    }
    tag_->setText(withoutMnemonic(fontMetrics().elidedText(printable(tag), Qt::ElideMiddle, 320)));
    metric_->setAccessibleName(printable(tag));
    metric_->setContent(std::move(content));
    for (QWidget* part : std::initializer_list<QWidget*>{tag_, metric_})
        part->setVisible(!offered_.isEmpty());
}

} // namespace signalbox
