#include "ui/metrics/chart_board.h"

#include "core/workspace/tag_groups.h"

namespace signalbox {

ChartBoard::ChartBoard(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    source_.charts = workspace.settings().state().charts;
    connect(&workspace.runs(), &RunSelection::changed, this, &ChartBoard::gatherRuns);
    connect(&workspace.settings(), &Settings::changed, this, &ChartBoard::followSettings);
    connect(&workspace.energy(), &Energy::changed, this, [this] {
        if (settings().xAxis == XAxis::Energy)
            gatherRuns();
    });
    connect(&workspace.locations(), &OpenLocations::changed, this,
            [this] { wasLoading_ = workspace_.locations().isLoading(); });
    gatherRuns();
}

void ChartBoard::followSettings() {
    if (settings() == workspace_.settings().state().charts)
        return;
    const ChartSettings before = std::exchange(source_.charts, workspace_.settings().state().charts);
    const ChartSettings& now = settings();
    const bool otherValues =
        before.subtractBaseline != now.subtractBaseline || (now.subtractBaseline && before.baseline != now.baseline);
    // A range means nothing on another kind of axis.
    for (Zoom& zoom : zooms_) {
        if (before.xName() != now.xName() || (now.logX && zoom.x && zoom.x->low <= 0))
            zoom.x.reset();
        if (otherValues || (now.logY && zoom.y && zoom.y->low <= 0))
            zoom.y.reset();
    }
    zooms_.removeIf([](QHash<QString, Zoom>::iterator zoom) { return !zoom->active(); });
    emit crosshairMoved(std::nullopt);
    emit stateChanged();
    gatherRuns();
}

void ChartBoard::gatherRuns() {
    const ChartSettings& charts = settings();
    const QStringList chosenKeys = workspace_.runs().chosen();
    const QSet<QString> chosen(chosenKeys.begin(), chosenKeys.end());
    RunGroups groups(charts.grouping);
    std::vector<NamedRun> named;
    if (charts.grouping.pattern == RunGroups::withoutSeed()) {
        for (const RunItem& item : workspace_.runs().items())
            named.push_back({item.fullLabel, item.run});
    }
    const QHash<QString, QString> names = namesAcrossLocations(named);
    const auto add = [&](const RunItem& item, bool grouped) {
        const QString& key = item.run->key;
        source_.runs.push_back({item.run, item.fullLabel, item.style,
                                charts.xAxis == XAxis::Energy ? workspace_.energy().of(key) : nullptr,
                                grouped ? groups.add(names.value(key, item.fullLabel), item.run->hparams) : -1,
                                chosen.contains(key)});
    };
    source_.runs.clear();
    bool hasBaseline = charts.baseline.isEmpty();
    for (const RunItem* item : workspace_.runs().shown()) {
        add(*item, charts.grouping.isOn());
        hasBaseline = hasBaseline || item->run->key == charts.baseline;
    }
    if (const RunItem* baseline = hasBaseline ? nullptr : workspace_.runs().find(charts.baseline))
        add(*baseline, false);
    // A selection stands out only against other runs.
    if (std::ranges::all_of(source_.runs, &ChartSource::Member::selected)) {
        for (ChartSource::Member& member : source_.runs)
            member.selected = false;
    }
    // Groups keep their colours only once all has loaded, or the host that answers first would decide them.
    if (wasLoading_ || workspace_.locations().isLoading())
        source_.groups.clear();
    source_.setGroups(groups.groups());
    source_.scope = workspace_.energy().scope();
    emit contentChanged();
}

ChartContent ChartBoard::contentFor(const QString& tag) const {
    ChartContent content = source_.contentFor(tag, Theme::current());
    if (const QString& key = workspace_.runs().highlighted();
        !key.isEmpty() && std::ranges::count(content.lines, key, &ChartLine::key) > 0)
        content.highlighted = key;
    return content;
}

QStringList ChartBoard::allTags() const {
    std::vector<RunPtr> runs;
    std::ranges::transform(workspace_.runs().items(), std::back_inserter(runs), &RunItem::run);
    QStringList tags;
    for (const TagGroup& group : groupTags(runs, {}, {}))
        tags += group.tags;
    return tags;
}

void ChartBoard::edit(const std::function<void(ChartSettings&)>& change) {
    workspace_.settings().edit([&](WorkspaceState& state) { change(state.charts); });
}

void ChartBoard::editCard(const QString& tag, const std::function<void(CardLayout&)>& change) {
    edit([&](ChartSettings& charts) {
        CardLayout& card = charts.cards[tag];
        change(card);
        if (!card.x.isSet())
            card.xFor.clear();
        if (card.onRight.isEmpty())
            card.right = {};
        if (card == CardLayout())
            charts.cards.remove(tag);
    });
}

bool ChartBoard::canOverlay(const QString& tag, const QString& other) const {
    const QStringList overlaid = settings().cards.value(tag).overlaid;
    return other != tag && (overlaid.size() < CardLayout::kMaxOverlaid || overlaid.contains(other));
}

void ChartBoard::overlay(const QString& tag, const QString& other, bool onRight) {
    if (!canOverlay(tag, other))
        return;
    setCurrent(tag);
    editCard(tag, [&](CardLayout& card) {
        if (!card.overlaid.contains(other))
            card.overlaid.append(other);
        card.onRight.removeAll(other);
        if (onRight)
            card.onRight.append(other);
    });
}

void ChartBoard::removeOverlaid(const QString& tag, const QStringList& others) {
    editCard(tag, [&](CardLayout& card) {
        for (const QString& other : others) {
            card.overlaid.removeAll(other);
            card.onRight.removeAll(other);
        }
    });
}

void ChartBoard::selectRuns(const QStringList& keys, bool toggles) {
    QStringList chosen = toggles ? workspace_.runs().chosen() : QStringList();
    const QSet<QString> clicked(keys.begin(), keys.end());
    if (chosen.removeIf([&](const QString& key) { return clicked.contains(key); }) < keys.size())
        chosen = keys + chosen;
    workspace_.runs().choose(chosen, {});
}

void ChartBoard::setBaseline(const QString& key) {
    edit([&](ChartSettings& charts) {
        charts.baseline = key;
        charts.subtractBaseline = charts.subtractBaseline && !key.isEmpty();
    });
}

const ChartLine* ChartBoard::leadingLine(const ChartContent& content) const {
    for (const QString& key : {workspace_.runs().highlighted(), workspace_.runs().selected()}) {
        if (key.isEmpty())
            continue;
        const auto line = std::ranges::find(content.lines, key, &ChartLine::key);
        // A member of a group has no line of its own, so its colour and value would pass for those of some group.
        if (line != content.lines.end() && line->tag == 0 &&
            (line->group < 0 || key == content.highlighted || key == content.baseline))
            return &*line;
    }
    // Runs that are written to at the same time count as equal, so that the title does not jump between them.
    constexpr double kSameTime = 60;
    const ChartLine* leading = nullptr;
    double latest = -kInfinity;
    for (const ChartLine& line : content.lines) {
        const double time = line.series->segments.back()->wallTimes().high;
        if (line.tag == 0 && line.group < 0 && (!leading || time > latest + kSameTime)) {
            leading = &line;
            latest = time;
        }
    }
    return leading;
}

void ChartBoard::setZoom(const QString& tag, const Zoom& zoom) {
    if (zoomOf(tag) == zoom)
        return;
    if (zoom.active())
        zooms_.insert(tag, zoom);
    else
        zooms_.remove(tag);
    emit stateChanged();
}

void ChartBoard::resetZooms() {
    zooms_.clear();
    emit stateChanged();
}

bool ChartBoard::isPinned(const QString& tag) const {
    return workspace_.settings().state().pinnedTags.contains(tag);
}

void ChartBoard::togglePin(const QString& tag) {
    QStringList pinned = workspace_.settings().state().pinnedTags;
    if (!pinned.removeOne(tag))
        pinned.append(tag);
    workspace_.settings().set(&WorkspaceState::pinnedTags, pinned);
    emit stateChanged();
}

void ChartBoard::setCurrent(const std::optional<QString>& tag) {
    if (std::exchange(current_, tag) != tag)
        emit stateChanged();
}

void ChartBoard::toggleFullSize(const QString& tag) {
    current_ = tag;
    fullSize_ = fullSize_ ? std::nullopt : current_;
    emit stateChanged();
}

} // namespace signalbox
