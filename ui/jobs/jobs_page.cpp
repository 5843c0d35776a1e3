#include "ui/jobs/jobs_page.h"

#include "core/base/plain_text.h"
#include "core/workspace/datasets.h"
#include "ui/jobs/job_details.h"
#include "ui/jobs/job_table.h"
#include "ui/jobs/transfer_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/progress_strip.h"

#include <QLineEdit>
#include <QSplitter>
#include <QStackedLayout>

namespace signalbox {

JobsPage::JobsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), menu_(new JobMenu(workspace, this)), header_(new PageHeader(tr("Jobs"))),
      search_(searchField(tr("Search jobs"))), notices_(new Banner), stack_(new QStackedLayout),
      table_(new JobTable(workspace)), details_(new JobDetails(workspace, *menu_)) {
    buildHeader();
    auto* empty = new EmptyState;
    empty->setContent({QStringLiteral("jobs"), tr("No jobs yet"),
                       tr("Launch a training.yaml on this computer, a GPU box or a Slurm cluster, and watch it here."),
                       tr("New job…")});
    auto* card = new Section({});
    card->body()->setContentsMargins(7, 5, 7, 5);
    card->body()->addWidget(table_);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(card);
    halves->addWidget(details_);
    setUpCardSplitter(*halves);
    halves->setContentsMargins(16, 12, 16, 16);
    halves->setSizes({4800, 5200});
    stack_->addWidget(empty);
    stack_->addWidget(halves);
    auto* transfers = new TransferBar(workspace.transfers(), this);
    transfers->layout()->setContentsMargins(16, 0, 16, 12);
    auto* restaging = new ProgressStrip;
    restaging->setObjectName("restaging");
    restaging->setContentsMargins(16, 0, 16, 12);
    restaging->hide();
    connect(&workspace.datasets(), &Datasets::changed, restaging, [restaging, &workspace] {
        const Progress& now = workspace.datasets().restaging();
        restaging->set(stepText(now), now.total > 0 ? std::optional(now.part()) : std::nullopt);
        restaging->setHidden(now.step.isEmpty());
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices_);
    column->addLayout(stack_, 1);
    column->addWidget(restaging);
    column->addWidget(transfers);
    halves->setFocusProxy(table_);
    passFocusTo(*this, empty);

    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(table_, &QWidget::customContextMenuRequested, this,
            [this](QPoint at) { menu_->popup(table_->viewport()->mapToGlobal(at)); });
    connect(table_, &JobTable::chosenChanged, this, &JobsPage::presentChoice);
    connect(table_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* row) {
        if (row->parent())
            menu_->action("showJobCharts")->trigger();
    });
    connect(empty, &EmptyState::actionTriggered, this, &JobsPage::launchRequested);
    connect(notices_, &Banner::dismissed, this, [this] {
        dismissed_ += notices_->messages();
        presentNotices();
    });
    connect(notices_, &Banner::actionTriggered, this, [this] {
        for (const QString& id : workspace_.jobs().unaskedHosts())
            workspace_.hosts().monitor(id).connectHost();
    });
    connect(&workspace.jobs(), &Jobs::changed, this, &JobsPage::refresh);
    connect(&workspace.jobRuns(), &JobRuns::changed, this, &JobsPage::refresh);
}

void JobsPage::buildHeader() {
    search_->setObjectName("jobSearch");
    search_->setMaximumWidth(280);
    QPushButton* launch = primaryButton(tr("New job…"));
    header_->add(search_, 1);
    header_->add(launch);
    connect(search_, &QLineEdit::textChanged, table_, &JobTable::search);
    connect(launch, &QPushButton::clicked, this, &JobsPage::launchRequested);
}

bool JobsPage::isUpToDate() const {
    return workspace_.jobs().isSettled() && workspace_.jobRuns().isSettled() && details_->isUpToDate();
}

void JobsPage::choose(const QString& key) {
    search_->clear();
    table_->choose(key);
}

void JobsPage::showEvent(QShowEvent* /*event*/) {
    workspace_.connectUsualHosts();
    workspace_.jobs().watch(true);
    workspace_.jobRuns().watch(true);
    refresh();
}

void JobsPage::hideEvent(QHideEvent* /*event*/) {
    workspace_.jobs().watch(false);
    workspace_.jobRuns().watch(false);
    menu_->setJobs({});
}

void JobsPage::refresh() {
    if (!isVisible())
        return;
    const bool hasJobs = !workspace_.jobs().all().empty();
    if (stack_->currentIndex() != int(hasJobs)) {
        stack_->setCurrentIndex(int(hasJobs));
        passFocusTo(*this, stack_->currentWidget());
    }
    search_->setVisible(hasJobs);
    table_->refresh();
    presentChoice();
    presentNotices();
}

void JobsPage::presentChoice() {
    const JobList chosen = table_->chosen();
    menu_->setJobs(isVisible() ? chosen : JobList());
    details_->setVisible(!chosen.empty());
    if (!chosen.empty())
        details_->setJobs(chosen);
}

void JobsPage::presentNotices() {
    QStringList names;
    const std::vector<Location> open = workspace_.locations().all();
    for (const QString& id : workspace_.jobs().unaskedHosts()) {
        // The window's own banner tells of those with open logs.
        if (std::ranges::count(open, id, &Location::host) == 0)
            names.append(printable(workspace_.hosts().profile(id).name));
    }
    QStringList messages;
    for (const Error& error : workspace_.jobs().problems())
        messages.append(printable(error.message()));
    if (!names.isEmpty())
        messages.append(tr("Jobs on hosts that are not connected may be missing: %1").arg(names.join(u", ")));
    // What has ended and comes back is news again.
    dismissed_.removeIf([&messages](const QString& message) { return !messages.contains(message); });
    messages.removeIf([this](const QString& message) { return dismissed_.contains(message); });
    if (messages != notices_->messages() || messages.isEmpty())
        notices_->setMessages(messages, workspace_.jobs().problems().empty() ? &Theme::accent : &Theme::warning);
    notices_->setAction(names.isEmpty() ? QString() : tr("Connect"));
}

} // namespace signalbox
