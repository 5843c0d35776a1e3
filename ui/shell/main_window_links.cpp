#include "ui/shell/main_window.h"

#include "core/base/plain_text.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "ui/attention/alerts_page.h"
#include "ui/attention/run_status_view.h"
#include "ui/config/config_page.h"
#include "ui/data/data_page.h"
#include "ui/hosts/hosts_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/power/power_page.h"
#include "ui/power/record_dialog.h"
#include "ui/runs/runs_page.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/notifier.h"
#include "ui/shell/question_dialog.h"
#include "ui/shell/rail.h"
#include "ui/shell/tray.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/toast.h"

namespace signalbox {

void MainWindow::connectPages() {
    connect(welcome_, &Welcome::actionTriggered, fileMenu_, &FileMenu::askForFolder);
    const auto showHosts = [this] { showPage(Page::Hosts); };
    connect(welcome_, &Welcome::hostsRequested, this, showHosts);
    connect(fileMenu_, &FileMenu::hostsRequested, this, showHosts);
    connect(hosts_, &HostsPage::wanted, this, showHosts);
    connect(hosts_, &HostsPage::recordRequested, this,
            [this](const QString& host) { (new RecordDialog(workspace_, host, {}, this))->show(); });
    connect(power_, &PowerPage::recordRequested, record_, &QAction::trigger);
    connect(&workspace_, &Workspace::recordingShown, this, [this] { showPage(Page::Power); });
    connect(data_, &DataPage::wanted, this, [this] { showPage(Page::Data); });
    connect(table_, &RunsPage::wanted, this, [this] { showPage(Page::Runs); });
    connect(table_, &RunsPage::openRequested, fileMenu_, &FileMenu::askForFolder);
    connect(table_, &RunsPage::chartsRequested, this, [this] { showPage(Page::Metrics); });
    connect(&workspace_, &Workspace::done, toast_, &Toast::say);
    connect(hosts_, &HostsPage::done, toast_, &Toast::say);
    connect(config_, &ConfigPage::done, toast_, &Toast::say);
    connect(config_->menu(), &ConfigMenu::wanted, this, [this] { showPage(Page::Config); });
    connect(&workspace_.locations(), &OpenLocations::opened, this,
            [this] { showPage(page_ <= Page::Power ? page_ : Page::Metrics); });
    QuestionDialog::attach(workspace_.hosts().questions(), this);
    connect(metrics_, &MetricsPage::openRequested, fileMenu_, &FileMenu::askForFolder);
    connect(&metrics_->chartActions(), &ChartActions::done, toast_, &Toast::say);
    connect(&workspace_, &Workspace::saved, this,
            [this](const QString& path) { toast_->say(tr("Saved %1").arg(printable(path))); });
    connect(&workspace_, &Workspace::failed, toast_, &QWidget::hide);
}

void MainWindow::connectJobs() {
    connect(&workspace_.jobs(), &Jobs::launched, this, &MainWindow::showJob);
    connect(&workspace_.jobs(), &Jobs::ended, this,
            [this](const JobList& jobs) { toast_->say(Notifier::headline(jobs)); });
    connect(&workspace_.transfers(), &Transfers::done, toast_, &Toast::say);
    connect(jobs_->menu(), &JobMenu::chartsRequested, this, [this] { showPage(Page::Metrics); });
    connect(config_, &ConfigPage::hostEditRequested, hosts_, &HostsPage::edit);
    connect(jobs_, &JobsPage::launchRequested, config_, &ConfigPage::showLaunch);
    connect(table_, &RunsPage::cloneRequested, this, [this](const QString& key) {
        if (const Job* job = workspace_.jobs().find(key))
            jobs_->menu()->clone(Job(*job)); // A copy, as connecting to its host renews the list.
    });
    connect(table_, &RunsPage::copyRequested, config_->menu(), &ConfigMenu::openCopy);
    connect(jobs_->menu(), &JobMenu::cloned, this,
            [this](const Location& file, const QString& text, const QString& host) {
                config_->menu()->whenTextIsSafe([=, this] {
                    workspace_.config().openNew(file, text);
                    workspace_.launcher().chooseHost(host);
                });
            });
}

void MainWindow::showJob(const QString& key) {
    showPage(Page::Jobs);
    jobs_->choose(key);
}

void MainWindow::connectAlerts() {
    AlertLog& log = workspace_.attention().log();
    const auto count = [this, &log] { Rail::setCount(parts_[size_t(Page::Attention)].button, log.unseen()); };
    connect(&log, &AlertLog::changed, this, count);
    count();
    connect(&log, &AlertLog::raised, this, [this](const Alerts& alerts) { toast_->say(Notifier::headline(alerts)); });
    connect(alerts_, &AlertsPage::wanted, this, [this] { showPage(Page::Attention); });
    connect(alerts_, &AlertsPage::done, toast_, &Toast::say);
    connect(alerts_, &AlertsPage::jobRequested, this, &MainWindow::showJob);
    connect(alerts_, &AlertsPage::chartRequested, this, [this](const QString& tag) {
        showPage(Page::Metrics);
        if (!tag.isEmpty())
            metrics_->showTag(tag);
    });
    connect(alerts_, &AlertsPage::hostRequested, this, [this](const QString& host) {
        showPage(Page::Hosts);
        hosts_->choose(host);
    });
    for (const RunStatusView* view : findChildren<RunStatusView*>())
        connect(view, &RunStatusView::jobRequested, this, &MainWindow::showJob);
    connect(tray_, &Tray::alertsRequested, this, [this] { showPage(Page::Attention); });
    connect(tray_, &Tray::done, toast_, &Toast::say);
}

void MainWindow::showAlerts(const std::vector<Alert>& alerts) {
    tray_->restore();
    if (alerts.size() == 1)
        alerts_->follow(alerts.front());
    else
        showPage(Page::Attention);
}

void MainWindow::recordSelectedRun() {
    const RunItem* item = workspace_.runs().selectedOrOnly();
    // Nothing records into a bucket.
    if (item && workspace_.locations().location(item->location).isStorage())
        item = nullptr;
    const QString host = item ? workspace_.locations().location(item->location).host : kLocalId;
    (new RecordDialog(workspace_, host, item ? QString::fromStdString(item->run->folder()) : QString(), this))->show();
}

} // namespace signalbox
