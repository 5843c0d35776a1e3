#include "ui/runs/runs_page.h"

#include "core/workspace/attention.h"
#include "core/workspace/workspace.h"
#include "ui/runlist/filter_field.h"
#include "ui/runs/config_diff.h"
#include "ui/runs/run_details.h"
#include "ui/runs/run_plot.h"
#include "ui/runs/run_table_view.h"
#include "ui/runs/table_actions.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/tabbed_section.h"

#include <QApplication>
#include <QMenu>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace signalbox {

RunsPage::RunsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), actions_(new TableActions(workspace, this)),
      filter_(new FilterField(workspace)), count_(plainLabel({}, TextSize::Small, true)),
      table_(new RunTableView(workspace)), empty_(new EmptyState), content_(new QStackedLayout),
      parts_(new TabbedSection), details_(new RunDetails(workspace, actions_->action("cloneRun"))),
      diff_(new ConfigDiff(workspace)), scatter_(new RunPlot(workspace, RunPlotKind::Scatter)),
      parallel_(new RunPlot(workspace, RunPlotKind::Parallel)), plotX_(linkButton({})), plotY_(linkButton({})) {
    toolbar_->setLayout(buildToolbar());
    buildParts();
    auto* card = new Section({});
    card->body()->setContentsMargins(1, 4, 1, 4);
    card->body()->setSpacing(0);
    card->body()->addWidget(table_);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(card);
    splitter->addWidget(parts_);
    setUpCardSplitter(*splitter);
    splitter->setSizes({5400, 4600});
    content_->addWidget(splitter);
    content_->addWidget(empty_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 16);
    // The gap is the line for the filter's problem, so that the table stays where it is while the user types.
    column->setSpacing(2);
    toolbar_->setMinimumHeight(36 + QFontMetrics(themeFont(TextSize::Small)).height());
    column->addWidget(toolbar_);
    column->addLayout(content_, 1);
    passFocusTo(*this, table_);

    const auto popUp = [this](QPoint place, const std::function<void(QMenu&)>& fill) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(place);
    };
    connect(table_, &RunTableView::rowMenuRequested, this, [=, this](QPoint place) {
        popUp(place, [this](QMenu& menu) {
            menu.addAction(tr("Show in the charts"), this, &RunsPage::chartsRequested);
            actions_->addRunActions(menu);
        });
    });
    connect(table_, &RunTableView::columnMenuRequested, this, [=, this](const RunField& field, QPoint place) {
        popUp(place, [&](QMenu& menu) { actions_->addColumnActions(menu, field); });
    });
    connect(filter_->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, [this] {
        if (!QApplication::activePopupWidget() && table_->isVisible()) // Otherwise it takes a completion.
            table_->enter();
    });
    connect(table_, &RunTableView::opened, this, &RunsPage::chartsRequested);
    connect(actions_, &TableActions::cloneRequested, this, &RunsPage::cloneRequested);
    connect(actions_, &TableActions::copyRequested, this, &RunsPage::copyRequested);
    connect(empty_, &EmptyState::actionTriggered, this, &RunsPage::actOnEmptyState);
    connect(&workspace.comparison(), &Comparison::tableChanged, this, &RunsPage::refresh);
    connect(&workspace.locations(), &OpenLocations::changed, this, &RunsPage::refresh);
    connect(&workspace.runs(), &RunSelection::changed, this, &RunsPage::followSelection);
    refresh();
}

QLayout* RunsPage::buildToolbar() {
    const auto whenTriggered = [this](const char* name, const std::function<void()>& act) {
        connect(actions_->action(name), &QAction::triggered, this, [this, act] {
            emit wanted();
            act();
        });
    };
    QPushButton* best = menuButton(tr("Best"), actions_->bestMenu());
    auto* columns = new QPushButton(tr("Columns…"));
    connect(columns, &QPushButton::clicked, actions_->action("chooseColumns"), &QAction::trigger);
    whenTriggered("chooseColumns", [=, this] { actions_->pickColumns(*columns); });
    whenTriggered("chooseSorting", [=, this] {
        actions_->pickSorting(*columns, [this](const RunField& field) { table_->sortBy(field); });
    });
    whenTriggered("chooseRanking", [=, this] { actions_->pickRanking(*best); });
    whenTriggered("editNote", [this] {
        showPart(details_);
        details_->editNote();
    });

    QAction* onlyDiffering = actions_->action("onlyDiffering");
    auto* differs = new QPushButton(onlyDiffering->text());
    differs->setObjectName("onlyDifferingButton");
    differs->setCheckable(true);
    differs->setChecked(onlyDiffering->isChecked());
    connect(differs, &QPushButton::clicked, onlyDiffering, &QAction::trigger);
    connect(onlyDiffering, &QAction::toggled, differs, &QPushButton::setChecked);
    auto* more = new QMenu(this);
    actions_->addRunActions(*more);
    more->addSeparator();
    actions_->addTableActions(*more);

    count_->setObjectName("tableCount");
    count_->setFixedHeight(32);
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QToolButton* others = moreButton(more, tr("More actions"));
    others->setFixedHeight(32);
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(filter_, 1, Qt::AlignTop);
    for (QWidget* control : std::initializer_list<QWidget*>{count_, best, columns, differs, others})
        row->addWidget(control, 0, Qt::AlignTop);
    return row;
}

void RunsPage::buildParts() {
    parts_->addTab("runTab", tr("Run"), details_);
    parts_->addTab("configTab", tr("Config"), diff_);
    parts_->addTab("scatterTab", tr("Scatter"), scatter_);
    parts_->addTab("parallelTab", tr("Parallel"), parallel_);
    plotX_->setObjectName("plotX");
    plotY_->setObjectName("plotY");
    for (QPushButton* axis : {plotX_, plotY_}) {
        parts_->heading()->addWidget(axis);
        connect(axis, &QPushButton::clicked, this, [this, axis] { actions_->pickPlotAxis(*axis, axis == plotY_); });
    }
    connect(parts_, &TabbedSection::partChanged, this, &RunsPage::refresh);
}

void RunsPage::showPart(QWidget* part) {
    emit wanted();
    parts_->showPart(part);
    part->setFocus();
}

void RunsPage::addActions(QMenu& menu) {
    for (QAction* action : menu.actions()) {
        connect(action, &QAction::triggered, this, [this, name = action->objectName()] {
            if (isVisible() && name == u"findRuns")
                filter_->startTyping();
            else if (isVisible() && name == u"renameRun")
                table_->renameCurrent();
        });
    }
    menu.addSeparator();
    actions_->addRunActions(menu);
    menu.addSeparator();
    menu.addMenu(actions_->bestMenu());
    QMenu* table = menu.addMenu(tr("Tab&le"));
    actions_->addTableActions(*table);
    table->addSeparator();
    table->addActions(
        {makeAction(this, "compareConfigs", tr("Compare configs"), {}, [this] { showPart(diff_); }),
         makeAction(this, "showScatter", tr("Scatter plot"), {}, [this] { showPart(scatter_); }),
         makeAction(this, "showParallel", tr("Parallel coordinates"), {}, [this] { showPart(parallel_); })});
}

bool RunsPage::isUpToDate() const {
    return workspace_.comparison().isUpToDate() && workspace_.attention().isSettled() &&
           workspace_.energy().isUpToDate() && scatter_->isUpToDate() && parallel_->isUpToDate();
}

void RunsPage::showEvent(QShowEvent* /*event*/) {
    workspace_.comparison().watch(true);
    refresh();
}

void RunsPage::hideEvent(QHideEvent* /*event*/) {
    workspace_.comparison().watch(false);
}

void RunsPage::followSelection() {
    const qsizetype chosen = workspace_.runs().chosen().size();
    if (std::exchange(chosen_, chosen) < 2 && chosen == 2 && parts_->part() == details_)
        parts_->showPart(diff_);
}

void RunsPage::refresh() {
    if (!isVisible())
        return;
    const Comparison& comparison = workspace_.comparison();
    const std::vector<RunItem>& items = workspace_.runs().items();
    const auto listed = std::ranges::count_if(items, &RunItem::matches);
    const QString counted = tr("%L1 of %Ln run(s)", nullptr, int(items.size()));
    count_->setText(counted.arg(listed));
    count_->setMinimumWidth(steadyWidth(count_->fontMetrics(), counted.arg(items.size())));
    toolbar_->setVisible(!items.empty());
    content_->setCurrentIndex(int(listed == 0));
    if (items.empty() && workspace_.locations().isLoading())
        empty_->setContent({"runs", tr("Searching for logs"), tr("Runs appear here as they are found."), {}});
    else if (items.empty())
        empty_->setContent({"runs", tr("No runs to compare"), tr("Open a folder of logs to see its runs side by side."),
                            tr("Open folder…")});
    else if (comparison.filter().text().isEmpty())
        empty_->setContent(
            {"runs", tr("All runs are archived"), tr("Their logs are untouched."), tr("Show archived runs")});
    else
        empty_->setContent(
            {"search", tr("No run matches"), tr("The filter leaves out every run."), tr("Clear the filter")});

    const auto nameAxis = [this](QPushButton& button, const QString& wording, const std::optional<RunField>& field) {
        const QString title =
            field ? fontMetrics().elidedText(field->title(), Qt::ElideMiddle, 150) : QStringLiteral("…");
        button.setText(withoutMnemonic(wording.arg(title)));
    };
    nameAxis(*plotX_, tr("X: %1"), RunPlot::xOf(comparison));
    nameAxis(*plotY_, tr("Metric: %1"), RunPlot::metricOf(comparison));
    plotX_->setVisible(parts_->part() == scatter_);
    plotY_->setVisible(parts_->part() == scatter_ || parts_->part() == parallel_);
}

void RunsPage::actOnEmptyState() {
    if (workspace_.runs().items().empty())
        emit openRequested();
    else if (workspace_.comparison().filter().text().isEmpty())
        actions_->action("showArchived")->trigger();
    else
        workspace_.runs().search({});
}

} // namespace signalbox
