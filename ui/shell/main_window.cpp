#include "ui/shell/main_window.h"

#include "core/base/plain_text.h"
#include "ui/config/config_page.h"
#include "ui/data/data_page.h"
#include "ui/hosts/cluster_banner.h"
#include "ui/hosts/hosts_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/power/power_page.h"
#include "ui/power/record_dialog.h"
#include "ui/runlist/run_panel.h"
#include "ui/shell/appearance.h"
#include "ui/shell/drop_hint.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/header.h"
#include "ui/shell/help_menu.h"
#include "ui/shell/job_notifier.h"
#include "ui/shell/link_banner.h"
#include "ui/shell/output_link.h"
#include "ui/shell/problem_banner.h"
#include "ui/shell/question_dialog.h"
#include "ui/shell/rail.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/toast.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace signalbox {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), fileMenu_(new FileMenu(workspace, this)), runs_(new RunPanel(workspace)),
      metrics_(new MetricsPage(workspace)), power_(new PowerPage(workspace)), config_(new ConfigPage(workspace)),
      jobs_(new JobsPage(workspace)), data_(new DataPage(workspace)), hosts_(new HostsPage(workspace)),
      welcome_(new Welcome(workspace)), banner_(new ProblemBanner(workspace)), splitter_(new QSplitter),
      headers_(new QStackedWidget), pages_(new QStackedLayout), besideRuns_(new QStackedWidget),
      record_(makeAction(this, "recordPower", tr("Record &power…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                         [this] { recordSelectedRun(); })) {
    buildFrame();
    buildMenus();
    connectJobs();
    setAcceptDrops(true);
    // Text fields would take a dropped folder for text.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->setAcceptDrops(false);
    if (!restoreGeometry(workspace.settings().state().geometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.

    connect(welcome_, &Welcome::actionTriggered, fileMenu_, &FileMenu::askForFolder);
    const auto showHosts = [this] { showPage(Page::Hosts); };
    connect(welcome_, &Welcome::hostsRequested, this, showHosts);
    connect(fileMenu_, &FileMenu::hostsRequested, this, showHosts);
    connect(hosts_, &HostsPage::wanted, this, showHosts);
    connect(hosts_, &HostsPage::recordRequested, this,
            [this](const QString& host) { (new RecordDialog(workspace_, host, {}, this))->show(); });
    connect(power_, &PowerPage::recordRequested, record_, &QAction::trigger);
    connect(&workspace, &Workspace::recordingShown, this, [this] { showPage(Page::Power); });
    connect(data_, &DataPage::wanted, this, [this] { showPage(Page::Data); });
    connect(&workspace, &Workspace::done, toast_, &Toast::say);
    connect(hosts_, &HostsPage::done, toast_, &Toast::say);
    connect(config_, &ConfigPage::done, toast_, &Toast::say);
    connect(config_->menu(), &ConfigMenu::wanted, this, [this] { showPage(Page::Config); });
    connect(&workspace.locations(), &OpenLocations::opened, this,
            [this] { showPage(page_ == Page::Power ? page_ : Page::Metrics); });
    QuestionDialog::attach(workspace.hosts().questions(), this);
    connect(metrics_, &MetricsPage::openRequested, fileMenu_, &FileMenu::askForFolder);
    connect(&metrics_->chartActions(), &ChartActions::done, toast_, &Toast::say);
    connect(&workspace, &Workspace::saved, this,
            [this](const QString& path) { toast_->say(tr("Saved %1").arg(printable(path))); });
    connect(&workspace, &Workspace::failed, toast_, &QWidget::hide);
    connect(&workspace.locations(), &OpenLocations::changed, this, &MainWindow::refresh);
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this](int width) { workspace_.settings().set(&WorkspaceState::runListWidth, width); });
    settled_.setSingleShot(true);
    connect(&settled_, &QTimer::timeout, this, &MainWindow::rememberGeometry);
    refresh();
}

void MainWindow::buildFrame() {
    splitter_->addWidget(runs_);
    besideRuns_->addWidget(metrics_);
    besideRuns_->addWidget(power_);
    splitter_->addWidget(besideRuns_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({std::clamp(workspace_.settings().state().runListWidth, 0, 2000), 1});
    pages_->addWidget(welcome_);
    pages_->addWidget(splitter_);
    pages_->addWidget(config_);
    pages_->addWidget(jobs_);
    pages_->addWidget(data_);
    pages_->addWidget(hosts_);

    auto* header = new Header(workspace_, tr("Metrics"));
    connect(header, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    auto* powerHeader = new Header(workspace_, tr("Power"), actionButton(record_));
    connect(powerHeader, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    connect(power_, &PowerPage::subjectChanged, powerHeader, [powerHeader](const QString& label) {
        powerHeader->setTitle(label.isEmpty() ? tr("Power") : tr("Power") + " · " + label);
    });
    headers_->addWidget(header);
    headers_->addWidget(powerHeader);
    headers_->addWidget(config_->header());
    headers_->addWidget(jobs_->header());
    headers_->addWidget(data_->header());
    headers_->addWidget(hosts_->header());
    auto* column = new QVBoxLayout;
    column->addWidget(headers_);
    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new LinkBanner(workspace_, this));
    column->addWidget(new ClusterBanner(workspace_, [this](const QString& host) {
        showPage(Page::Hosts);
        hosts_->choose(host);
    }));
    column->addWidget(banner_);
    column->addLayout(pages_, 1);

    auto* rail = new Rail;
    railButtons_ = {
        rail->addPage(QStringLiteral("metrics"), tr("Metrics")), rail->addPage(QStringLiteral("power"), tr("Power")),
        rail->addPage(QStringLiteral("config"), tr("Config")),   rail->addPage(QStringLiteral("jobs"), tr("Jobs")),
        rail->addPage(QStringLiteral("data"), tr("Data")),       rail->addPage(QStringLiteral("hosts"), tr("Hosts"))};
    for (size_t i = 0; i < railButtons_.size(); ++i) {
        connect(railButtons_[i], &QToolButton::clicked, this, [this, page = Page(i)] {
            if (page == Page::Metrics && page_ == page)
                metrics_->showAllCharts();
            showPage(page);
        });
    }
    setCentralWidget(new QWidget);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail);
    row->addWidget(divider(Qt::Vertical));
    row->addLayout(column, 1);
    toast_ = new Toast(centralWidget());
    dropHint_ = new DropHint(centralWidget());
}

void MainWindow::buildMenus() {
    fileMenu_->addSeparator();
    fileMenu_->addAction(metrics_->chartActions().exportAll());
    fileMenu_->addAction(makeAction(this, "showWarnings", tr("Show &warnings"), {}, [this] {
        if (!banner_->showAgain())
            toast_->say(tr("There are no warnings."));
    }));
    fileMenu_->addSeparator();
    fileMenu_->addAction(makeAction(this, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));
    menuBar()->addMenu(fileMenu_);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (size_t i = 0;
         const char* name : {"showMetrics", "showPower", "showConfig", "showJobs", "showData", "showHosts"}) {
        view->addAction(makeAction(this, name, railButtons_[i]->text(), Qt::ALT | Qt::Key(Qt::Key_1 + i),
                                   [this, i] { showPage(Page(i)); }));
        ++i;
    }
    view->addSeparator();
    metrics_->addViewActions(*view);
    view->addSeparator();
    Appearance::addMenus(*view, workspace_.settings());

    runs_->menu()->addSeparator();
    runs_->menu()->addAction(record_);
    runs_->menu()->addAction(outputLinkAction(workspace_, this, [this](const QString& key) { showJob(key); }));
    menuBar()->addMenu(runs_->menu());
    menuBar()->addMenu(metrics_->chartActions().chartMenu());
    menuBar()->addMenu(config_->menu());
    menuBar()->addMenu(jobs_->menu());
    menuBar()->addMenu(data_->menu());
    menuBar()->addMenu(hosts_->menu());
    menuBar()->addMenu(new HelpMenu(this));
}

void MainWindow::connectJobs() {
    connect(&workspace_.jobs(), &Jobs::launched, this, &MainWindow::showJob);
    connect(&workspace_.jobs(), &Jobs::ended, this,
            [this](const JobList& jobs) { toast_->say(JobNotifier::headline(jobs)); });
    connect(&workspace_.transfers(), &Transfers::done, toast_, &Toast::say);
    connect(jobs_->menu(), &JobMenu::chartsRequested, this, [this] { showPage(Page::Metrics); });
    connect(config_, &ConfigPage::hostEditRequested, hosts_, &HostsPage::edit);
    connect(jobs_, &JobsPage::launchRequested, config_, &ConfigPage::showLaunch);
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

void MainWindow::showPage(Page page) {
    page_ = page;
    refresh();
}

void MainWindow::open(const Location& location) {
    if (ConfigSource::isConfigName(location.path) && location.isStorage())
        banner_->report({Error::Kind::Unsupported, location.fullPath(), tr("A file in a bucket cannot be edited.")});
    else if (ConfigSource::isConfigName(location.path))
        config_->menu()->open(location);
    else
        workspace_.locations().open(location);
}

void MainWindow::recordSelectedRun() {
    const RunItem* item = workspace_.runs().selectedOrOnly();
    // Nothing records into a bucket.
    if (item && workspace_.locations().location(item->location).isStorage())
        item = nullptr;
    const QString host = item ? workspace_.locations().location(item->location).host : kLocalId;
    (new RecordDialog(workspace_, host, item ? QString::fromStdString(item->run->folder()) : QString(), this))->show();
}

void MainWindow::refresh() {
    const std::vector<Location> locations = workspace_.locations().all();
    QWidget* page = page_ == Page::Hosts                          ? hosts_
                    : page_ == Page::Data                         ? data_
                    : page_ == Page::Jobs                         ? jobs_
                    : page_ == Page::Config                       ? config_
                    : locations.empty() && page_ == Page::Metrics ? static_cast<QWidget*>(welcome_)
                                                                  : splitter_;
    headers_->setCurrentIndex(int(page_));
    besideRuns_->setCurrentIndex(int(page_ == Page::Power));
    runs_->setHidden(locations.empty());
    railButtons_[size_t(page_)]->setChecked(true);
    runs_->menu()->menuAction()->setEnabled(page_ <= Page::Power);
    metrics_->chartActions().chartMenu()->menuAction()->setEnabled(page_ == Page::Metrics);
    metrics_->findChild<QAction*>("findTags")->setEnabled(page_ == Page::Metrics);
    if (pages_->currentWidget() != page || !isVisible()) {
        pages_->setCurrentWidget(page);
        (page == splitter_ ? besideRuns_->currentWidget() : page)->setFocus();
    }
    QStringList labels = distinctLabels(locations);
    if (constexpr int kMostNamed = 3; labels.size() > kMostNamed)
        labels = labels.first(kMostNamed) << QStringLiteral("…");
    // Qt reads [*] in a title as the place of the mark for unsaved changes, and a doubled one as itself.
    const QString title = printable(labels.join(u", ")).replace("[*]", "[*][*]");
    setWindowTitle(title.isEmpty() ? QGuiApplication::applicationDisplayName() : title);
}

bool MainWindow::isUpToDate() const {
    return !workspace_.demoIsStarting() && !workspace_.locations().isLoading() &&
           (page_ == Page::Hosts    ? hosts_->isUpToDate()
            : page_ == Page::Data   ? data_->isUpToDate()
            : page_ == Page::Jobs   ? jobs_->isUpToDate()
            : page_ == Page::Config ? config_->isUpToDate()
            : page_ == Page::Power  ? power_->isUpToDate()
                                    : metrics_->isUpToDate());
}

void MainWindow::rememberGeometry() {
    workspace_.settings().set(&WorkspaceState::geometry, saveGeometry());
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
        settled_.start(1000);
    else if (event->type() == QEvent::Close)
        rememberGeometry();
    return QMainWindow::event(event);
}

QStringList MainWindow::whatQuittingEnds() const {
    QStringList sentences;
    const auto readsBmc = [](const Recordings::Running& one) { return one.own && one.info.withBmc; };
    if (std::ranges::any_of(workspace_.recordings().running(), readsBmc))
        sentences.append(
            tr("A BMC is being recorded, and that ends if Signalbox quits. The other sensors go on being recorded."));
    if (workspace_.launcher().progress())
        sentences.append(tr("A job is being launched, and may not start if Signalbox quits now."));
    if (!workspace_.transfers().isIdle() && !workspace_.transfers().problem())
        sentences.append(tr("Files are being copied, and that stops if Signalbox quits."));
    return sentences;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (workspace_.config().isModified()) {
        event->ignore();
        config_->menu()->whenTextIsSafe([this] { close(); });
        return;
    }
    const QStringList losses = whatQuittingEnds();
    event->setAccepted(mayEndWork_ || losses.isEmpty());
    if (event->isAccepted())
        return;
    auto* box = new QMessageBox(this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setText(losses.join(u"\n\n"));
    connect(
        box->addButton(tr("Quit"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            mayEndWork_ = true;
            close();
        },
        Qt::QueuedConnection);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    box->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!event->mimeData()->hasUrls())
        return;
    acceptWithoutMoving(*event);
    dropHint_->cover();
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    dropHint_->hide();
}

void MainWindow::dropEvent(QDropEvent* event) {
    dropHint_->hide();
    acceptWithoutMoving(*event);
    for (const QUrl& url : event->mimeData()->urls()) {
        // A file manager may put a password into the URL, which must be neither shown nor stored.
        const QString text =
            url.toString((url.scheme() == u"s3" ? QUrl::PrettyDecoded : QUrl::FullyEncoded) | QUrl::RemovePassword);
        const Result<Location> location = url.isLocalFile() ? Location::local(url.toLocalFile())
                                                            : Location::parse(text, workspace_.hosts().profiles());
        if (location)
            open(*location);
        else
            banner_->report(location.error());
    }
}

} // namespace signalbox
