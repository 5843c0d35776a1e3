#include "ui/metrics/metrics_page.h"

#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "core/workspace/comparison.h"
#include "ui/metrics/group_legend.h"
#include "ui/metrics/group_menu.h"
#include "ui/metrics/name_picker.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace signalbox {

MetricsPage::MetricsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), board_(new ChartBoard(workspace, this)),
      axisActions_(new AxisActions(workspace.settings(), this)),
      chartActions_(new ChartActions(*board_, this, [this] { return listedTags(); })),
      groupMenu_(new GroupMenu(*board_, this)),
      toolbar_(new Toolbar(workspace.settings(), *axisActions_, groupMenu_, chartActions_->exportMenu())),
      grid_(new CardGrid(*board_)),
      grouping_(workspace.pool(), [this](std::vector<TagGroup> groups) { showGroups(std::move(groups)); }) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(toolbar_);
    column->addWidget(new GroupLegend(*board_, this));
    column->addLayout(stack_, 1);
    (new QVBoxLayout(fullPage_))->setContentsMargins(16, 4, 16, 16);
    stack_->addWidget(empty_);
    stack_->addWidget(grid_);
    stack_->addWidget(fullPage_);

    connect(empty_, &EmptyState::actionTriggered, this, [this] {
        const auto remedy = remedy_; // It may be replaced while it runs.
        remedy();
    });
    connect(toolbar_, &Toolbar::searchEntered, this, [this] { stack_->currentWidget()->setFocus(Qt::TabFocusReason); });
    connect(axisActions_, &AxisActions::tagWanted, this, &MetricsPage::askXTag);
    connect(board_, &ChartBoard::stateChanged, this, &MetricsPage::refresh);
    connect(&workspace.locations(), &OpenLocations::changed, this, &MetricsPage::refresh);
    connect(&workspace.runs(), &RunSelection::tagsChanged, this, &MetricsPage::regroup);
    connect(&workspace.settings(), &Settings::changed, this, [this] {
        const WorkspaceState& state = workspace_.settings().state();
        searchChanged_ = searchChanged_ || state.tagSearch != search_;
        if (state.tagSearch != search_ || state.pinnedTags != pinned_)
            regroup();
    });
    connect(&workspace.energy(), &Energy::changed, this,
            [this] { toolbar_->setEnergyScope(workspace_.energy().scope()); });
    toolbar_->setEnergyScope(workspace.energy().scope());
    regroup();
    refresh();
}

void MetricsPage::addViewActions(QMenu& menu) {
    menu.addAction(
        makeAction(this, "findTags", tr("&Search tags"), QKeySequence::Find, [this] { toolbar_->focusSearch(); }));
    menu.addAction(
        makeAction(this, "collapseAll", tr("&Collapse all groups"), {}, [this] { grid_->setAllCollapsed(true); }));
    menu.addAction(
        makeAction(this, "expandAll", tr("&Expand all groups"), {}, [this] { grid_->setAllCollapsed(false); }));
    menu.addSeparator();
    menu.addMenu(tr("X &axis"))->addActions(axisActions_->xAxes);
    menu.addMenu(groupMenu_);
    menu.addActions({axisActions_->logX, axisActions_->logY, axisActions_->ignoreOutliers, axisActions_->showReplaced,
                     axisActions_->smoothMore, axisActions_->smoothLess});
}

std::vector<Card*> MetricsPage::cards() const {
    if (stack_->currentWidget() == fullPage_)
        return {fullCard_};
    return grid_->cards();
}

bool MetricsPage::isUpToDate() const {
    return !grouping_.busy() && workspace_.energy().isUpToDate() &&
           std::ranges::all_of(cards(), [](const Card* card) { return card->chart().isUpToDate(); });
}

QStringList MetricsPage::listedTags() const {
    QStringList tags;
    for (const TagGroup& group : grid_->groups())
        tags += group.tags;
    return tags;
}

void MetricsPage::askXTag() {
    const QStringList tags = board_->allTags();
    const auto chosen = [this, tags](qsizetype index) {
        board_->edit([&](ChartSettings& charts) {
            charts.xAxis = XAxis::Tag;
            charts.xTag = tags[index];
        });
    };
    (new NamePicker(tr("Use a tag as the x axis"), tr("Use"), tags, this, chosen))->show();
}

void MetricsPage::regroup() {
    search_ = workspace_.settings().state().tagSearch;
    pinned_ = workspace_.settings().state().pinnedTags;
    std::vector<RunPtr> runs;
    runs.reserve(workspace_.runs().shown().size());
    for (const RunItem* item : workspace_.runs().shown())
        runs.push_back(item->run);
    grouping_.request([runs = std::move(runs), search = search_, pinned = pinned_](const CancelToken&) {
        return groupTags(runs, search, pinned);
    });
}

void MetricsPage::showGroups(std::vector<TagGroup> groups) {
    const auto listed = [&](const std::optional<QString>& tag) {
        return tag && std::ranges::any_of(groups, [&](const TagGroup& group) { return group.tags.contains(*tag); });
    };
    const bool keepsCurrent = listed(board_->current());
    const auto found = listed(sought_) ? std::exchange(sought_, std::nullopt) : std::nullopt;
    const auto first = groups.empty() ? std::nullopt : std::optional(groups.front().tags.front());
    grid_->setGroups(std::move(groups), std::exchange(searchChanged_, false));
    if (!keepsCurrent) {
        showAllCharts();
        board_->setCurrent(first);
    }
    refresh();
    if (found)
        grid_->reveal(*found);
}

void MetricsPage::refresh() {
    if (board_->fullSize() && !fullCard_) {
        fullCard_ = new Card(*board_, Card::Kind::FullSize);
        fullPage_->layout()->addWidget(fullCard_);
    }
    if (fullCard_)
        fullCard_->setTag(board_->fullSize());
    QWidget* before = stack_->currentWidget();
    QWidget* next = grid_->groups().empty() ? empty_ : board_->fullSize() ? fullPage_ : static_cast<QWidget*>(grid_);
    if (next == empty_)
        explainEmptiness();
    // The stack would pass the focus to the first button that it finds.
    const QWidget* focused = window()->focusWidget();
    const bool hadFocus = focused == this || before->isAncestorOf(focused);
    if (next != before && hadFocus)
        setFocus();
    stack_->setCurrentWidget(next);
    if (next != before && next == fullPage_)
        fullCard_->chart().setFocus();
    else if (next != before && next == grid_ && hadFocus)
        grid_->setFocus();
}

void MetricsPage::explainEmptiness() {
    OpenLocations& locations = workspace_.locations();
    RunSelection& runs = workspace_.runs();
    const auto explain = [this](const char* icon, const QString& heading, const QString& sentence,
                                const QString& action, std::function<void()> remedy) {
        empty_->setContent({QLatin1String(icon), heading, sentence, action});
        remedy_ = std::move(remedy);
    };
    const auto open = [this] { emit openRequested(); };
    QStringList paths;
    std::optional<Error> failure;
    for (size_t i = 0; i < locations.size(); ++i) {
        if (locations.logs(i).failure)
            failure = locations.logs(i).failure;
        else
            paths.append(printable(locations.location(i).shortPath()));
    }
    const bool anyTags =
        std::ranges::any_of(runs.shown(), [](const RunItem* item) { return !item->run->series.empty(); });
    const bool noneListed = !runs.items().empty() && std::ranges::none_of(runs.items(), &RunItem::matches);

    if (anyTags && !search_.isEmpty()) {
        explain("search", tr("No tag matches"), tr("None of the shown runs has a tag like “%1”.").arg(search_),
                tr("Clear the search"), [this] { workspace_.settings().set(&WorkspaceState::tagSearch, {}); });
    } else if (anyTags || locations.isLoading()) {
        explain("metrics", tr("Loading…"), paths.join(u'\n'), {}, {});
    } else if (noneListed && workspace_.comparison().filter().text().isEmpty()) {
        explain("runs", tr("All runs are archived"), tr("Their logs are untouched."), tr("Show archived runs"),
                [this] { workspace_.comparison().editLayout([](TableLayout& table) { table.showArchived = true; }); });
    } else if (noneListed) {
        explain("search", tr("No run matches"), tr("The filter leaves out every run."), tr("Clear the filter"),
                [&runs] { runs.search({}); });
    } else if (runs.shown().empty() && !runs.items().empty()) {
        explain("hidden", tr("No run is shown"), tr("Every run in the list is hidden."), tr("Show all runs"),
                [&runs] { runs.setAllHidden(false); });
    } else if (locations.isCancelled()) {
        explain("metrics", tr("Loading was cancelled"), paths.join(u'\n'), tr("Resume"),
                [&locations] { locations.reload(); });
    } else if (!runs.items().empty()) {
        explain("metrics", tr("No scalars yet"),
                tr("These logs hold no numbers to chart. Charts appear as soon as some are written."),
                tr("Open another folder…"), open);
    } else if (failure && failure->isLinkFailure() && paths.isEmpty()) {
        const bool inBucket = locations.location(locations.size() - 1).isStorage();
        explain("warning", inBucket ? tr("This bucket cannot be reached") : tr("This host cannot be reached"),
                printable(failure->message()), tr("Try again"), [&locations] { locations.reload(); });
    } else if (failure && paths.isEmpty()) {
        explain("warning", tr("This location cannot be read"),
                printable(failure->message()) + u'\n' + tr("Signalbox keeps trying, and opens it as soon as it can."),
                tr("Open another folder…"), open);
    } else {
        explain("folder", tr("No logs here yet"),
                tr("Watching %1 for event files and tables of metrics. Charts appear as soon as one is written.")
                    .arg(paths.join(u", ")),
                tr("Open another folder…"), open);
    }
}

void MetricsPage::keyPressEvent(QKeyEvent* event) {
    const bool leaves = event->key() == Qt::Key_Escape ||
                        (event->key() == Qt::Key_Return && fullCard_ && fullCard_->chart().hasFocus());
    if (leaves)
        showAllCharts();
    else
        QWidget::keyPressEvent(event);
}

void MetricsPage::showTag(const QString& tag) {
    sought_ = tag;
    showAllCharts();
    if (!NameSearch(search_).matches(tag))
        workspace_.settings().set(&WorkspaceState::tagSearch, {});
    regroup();
}

void MetricsPage::showAllCharts() {
    if (const std::optional<QString> tag = board_->fullSize())
        board_->toggleFullSize(*tag);
}

} // namespace signalbox
