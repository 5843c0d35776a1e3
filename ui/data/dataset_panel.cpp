#include "ui/data/dataset_panel.h"

#include "core/base/plain_text.h"
#include "core/workspace/datasets.h"
#include "core/workspace/workspace.h"
#include "ui/data/dataset_dialogs.h"
#include "ui/data/host_choice.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/progress_strip.h"
#include "ui/widgets/status_cards.h"
#include "ui/widgets/text_line.h"

#include <QCheckBox>
#include <QStackedLayout>

namespace signalbox {
namespace {

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->addStretch();
    return row;
}

/// It keeps its place while it is disabled, since a copy that is kept in step is busy again and again.
QPushButton* steadyButton(QAction* action, const QString& text) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

DatasetPanel::DatasetPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), datasets_(workspace.datasets()), stack_(new QStackedLayout(this)),
      empty_(new EmptyState), list_(new StatusCards), title_(new TextLine), facts_(new FactList),
      host_(new HostChoice(workspace)), advice_(new FactList), progress_(new ProgressStrip),
      problem_(wrappedLabel({})) {
    makeActions();
    list_->setObjectName("datasets");
    list_->setAccessibleName(tr("Datasets"));
    list_->setMaximumWidth(420);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({edit_, copy_, move_, remove_});
    auto* halves = new QWidget;
    auto* row = new QHBoxLayout(halves);
    row->setContentsMargins(15, 12, 0, 8);
    row->setSpacing(4);
    row->addWidget(list_, 2);
    row->addWidget(buildDetails(), 3);
    stack_->addWidget(empty_);
    stack_->addWidget(halves);

    connect(empty_, &EmptyState::actionTriggered, this, &DatasetPanel::add);
    connect(list_, &StatusCards::chosenChanged, this, &DatasetPanel::ask);
    connect(host_, &HostChoice::chosen, this, &DatasetPanel::ask);
    connect(host_, &HostChoice::obstacleChanged, this, &DatasetPanel::refresh);
    connect(&datasets_, &Datasets::outdated, this, &DatasetPanel::ask);
    connect(&datasets_, &Datasets::changed, this, &DatasetPanel::refresh);
    refresh();
}

void DatasetPanel::makeActions() {
    add_ = makeAction(this, "addDataset", tr("&Add a dataset…"), {}, [this] { add(); });
    edit_ = makeAction(this, "editDataset", tr("&Edit…"), {}, [this] { edit(chosen()); });
    move_ = makeAction(this, "moveDataset", tr("&Move to a bucket…"), {},
                       [this] { (new MoveDialog(workspace_, chosen(), window()))->open(); });
    remove_ = makeAction(this, "removeDataset", tr("&Remove…"), {}, [this] { confirmRemoval(); });
    copy_ = makeAction(this, "copyDataset", tr("&Copy to the host now"), {},
                       [this] { datasets_.copy(chosen().id, host_->host()); });
    inStep_ = makeAction(this, "keepDatasetInStep", tr("&Keep the copy in step"), {},
                         [this] { datasets_.keepInStep(chosen().id, host_->host(), inStep_->isChecked()); });
    inStep_->setCheckable(true);
    stop_ = makeAction(this, "stopDataset", tr("&Stop"), {}, [this] {
        if (const Datasets::Task* task = datasets_.task(chosen().id))
            task->cancel.cancel();
    });
}

void DatasetPanel::addActionsTo(QMenu& menu) {
    menu.addActions({add_, edit_, copy_, inStep_, move_, stop_, remove_});
}

QWidget* DatasetPanel::buildDetails() {
    auto* area = new QScrollArea;
    QVBoxLayout* column = cardColumn(*area);
    column->setContentsMargins(16, 4, 15, 8);
    column->setSpacing(10);
    title_->setFont(themeFont(TextSize::Body, true));
    QLabel* heading = plainLabel(tr("For jobs on"));
    heading->setFont(themeFont(TextSize::Body, true));
    facts_->useTextFont();
    advice_->useTextFont();
    host_->setObjectName("datasetHost");
    advice_->setObjectName("datasetAdvice");
    problem_->setObjectName("datasetProblem");
    problem_->setProperty("error", true);
    auto* inStep = new QCheckBox(tr("Keep the copy in step"));
    inStep->setToolTip(plainToolTip(tr("While Signalbox is open and connected, what changes is copied to the host.")));
    connect(inStep, &QCheckBox::clicked, inStep_, &QAction::trigger);
    connect(inStep_, &QAction::toggled, inStep, &QCheckBox::setChecked);
    auto* work = new QHBoxLayout;
    work->setSpacing(12);
    work->addWidget(progress_, 1);
    work->addWidget(actionButton(stop_));

    column->addWidget(title_);
    column->addWidget(facts_);
    column->addLayout(rowOf({steadyButton(edit_, tr("Edit…")), steadyButton(move_, tr("Move to a bucket…")),
                             steadyButton(remove_, tr("Remove…"))}));
    column->addSpacing(12);
    column->addLayout(rowOf({heading, host_}));
    column->addWidget(advice_);
    column->addWidget(problem_);
    column->addLayout(work);
    column->addLayout(rowOf({steadyButton(copy_, tr("Copy to the host now")), inStep}));
    column->addStretch();
    return area;
}

Dataset DatasetPanel::chosen() const {
    const DatasetList all = datasets_.all().value_or(DatasetList());
    const auto found = std::ranges::find(all, list_->chosen(), &Dataset::id);
    return found == all.end() ? Dataset() : *found;
}

void DatasetPanel::edit(const Dataset& dataset) {
    emit wanted();
    auto* dialog = new DatasetDialog(workspace_, dataset, window());
    connect(dialog, &DatasetDialog::saved, this, [this](const QString& id) {
        list_->choose(id);
        list_->setFocus();
    });
    dialog->open();
}

void DatasetPanel::confirmRemoval() {
    const QString id = chosen().id;
    Confirmation{tr("Remove dataset"), tr("Forget the dataset %1? Its files and its copies on hosts stay.").arg(id),
                 tr("Remove")}
        .ask(this, [this, id] { datasets_.remove(id); });
}

void DatasetPanel::showEvent(QShowEvent* /*event*/) {
    workspace_.connectUsualHosts();
    ask();
}

void DatasetPanel::hideEvent(QHideEvent* /*event*/) {
    refresh();
}

void DatasetPanel::ask() {
    refresh();
    if (isVisible() && !chosen().id.isEmpty())
        datasets_.askAdvice(chosen().id, host_->host());
}

void DatasetPanel::presentList() {
    std::vector<StatusCards::Card> cards;
    for (const Dataset& dataset : datasets_.all().value_or(DatasetList())) {
        const bool isBusy = datasets_.task(dataset.id) != nullptr;
        const bool hasFailed = !datasets_.problem(dataset.id).isEmpty();
        cards.push_back({dataset.id, dataset.id, printable(dataset.location(workspace_.hosts().profiles())),
                         isBusy      ? tr("Working…")
                         : hasFailed ? tr("Failed")
                                     : Way::title(dataset.way),
                         isBusy      ? &Theme::accent
                         : hasFailed ? &Theme::error
                                     : &Theme::muted});
    }
    const QSignalBlocker quiet(list_);
    list_->setCards(cards);
    if (list_->chosen().isEmpty() && !cards.empty())
        list_->choose(cards.front().id);
    stack_->setCurrentIndex(int(!cards.empty()));
    setFocusProxy(cards.empty() ? static_cast<QWidget*>(empty_) : list_);
    if (datasets_.all())
        empty_->setContent({QStringLiteral("data"), tr("No datasets yet"),
                            tr("Tell Signalbox where the ids in a training.yaml lie, and it brings them to each job."),
                            tr("Add a dataset…")});
    else
        empty_->setContent({QStringLiteral("warning"),
                            tr("The datasets cannot be read"),
                            printable(datasets_.all().error().message()),
                            {}});
}

void DatasetPanel::presentHost(const Dataset& dataset) {
    const auto advice = datasets_.advice(dataset.id, host_->host());
    if (advice && *advice)
        advice_->setFacts({{tr("Size"), (*advice)->facts},
                           {tr("Recommended"), Way::title((*advice)->recommended) + u'\n' + (*advice)->reason},
                           {tr("Next job"), (*advice)->outlook}});
    advice_->setVisible(advice && *advice);
    const Datasets::Task* task = datasets_.task(dataset.id);
    if (task)
        progress_->set(stepText(task->progress),
                       task->progress.total > 0 ? std::optional(task->progress.part()) : std::nullopt);
    else
        progress_->set(tr("Checking…"), std::nullopt);
    const QString obstacle = host_->obstacle();
    progress_->setVisible(task || (!advice && obstacle.isEmpty()));
    problem_->setText(!obstacle.isEmpty()  ? obstacle
                      : advice && !*advice ? printable(advice->error().message())
                                           : datasets_.problem(dataset.id));
    problem_->setVisible(!task && !problem_->text().isEmpty());
}

void DatasetPanel::refresh() {
    presentList();
    const Dataset dataset = chosen();
    const bool isShown = isVisible() && !dataset.id.isEmpty();
    const bool isBusy = datasets_.task(dataset.id) != nullptr;
    for (QAction* action : {edit_, remove_, copy_})
        action->setEnabled(isShown && !isBusy);
    move_->setEnabled(isShown && !isBusy && !dataset.isInBucket());
    stop_->setEnabled(isShown && isBusy);
    inStep_->setEnabled(isShown);
    if (!isShown)
        return;
    inStep_->setChecked(dataset.inStep.contains(host_->host()));
    QStringList followers;
    for (const QString& id : dataset.inStep)
        followers.append(printable(workspace_.hosts().profile(id).name));
    title_->set(dataset.id);
    facts_->setFacts({{tr("Location"), printable(dataset.location(workspace_.hosts().profiles()))},
                      {tr("Staging"), Way::title(dataset.way) + u'\n' + Way::help(dataset.way)},
                      {tr("In step on"), followers.join(u", ")}});
    presentHost(dataset);
}

} // namespace signalbox
