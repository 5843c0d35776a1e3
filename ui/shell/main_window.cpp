#include "ui/shell/main_window.h"

#include "core/base/plain_text.h"
#include "ui/hosts/hosts_page.h"
#include "ui/runlist/run_panel.h"
#include "ui/shell/appearance.h"
#include "ui/shell/drop_hint.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/header.h"
#include "ui/shell/help_menu.h"
#include "ui/shell/link_banner.h"
#include "ui/shell/problem_banner.h"
#include "ui/shell/question_dialog.h"
#include "ui/shell/rail.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toast.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace signalbox {
namespace {

/// If a drop ended as a move, the file manager would delete the folder.
void acceptWithoutMoving(QDropEvent& event) {
    event.setDropAction(event.possibleActions().testFlag(Qt::CopyAction) ? Qt::CopyAction : Qt::LinkAction);
    event.setAccepted(event.dropAction() != Qt::MoveAction);
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), fileMenu_(new FileMenu(workspace, this)), runs_(new RunPanel(workspace)),
      metrics_(new MetricsPage(workspace)), hosts_(new HostsPage(workspace)), welcome_(new Welcome(workspace)),
      banner_(new ProblemBanner(workspace)), splitter_(new QSplitter), headers_(new QStackedWidget),
      pages_(new QStackedLayout) {
    buildFrame();
    buildMenus();
    setAcceptDrops(true);
    // Text fields would take a dropped folder for text.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->setAcceptDrops(false);
    if (!restoreGeometry(workspace.settings().state().geometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.

    connect(welcome_, &Welcome::actionTriggered, fileMenu_, &FileMenu::askForFolder);
    connect(welcome_, &Welcome::hostsRequested, this, &MainWindow::showHosts);
    connect(fileMenu_, &FileMenu::hostsRequested, this, &MainWindow::showHosts);
    connect(hosts_, &HostsPage::wanted, this, &MainWindow::showHosts);
    connect(hosts_, &HostsPage::done, toast_, &Toast::say);
    connect(&workspace.locations(), &OpenLocations::opened, this, &MainWindow::showMetrics);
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
    splitter_->addWidget(metrics_);
    splitter_->setChildrenCollapsible(false);
    splitter_->setHandleWidth(1);
    splitter_->setStretchFactor(1, 1);
    splitter_->setSizes({std::clamp(workspace_.settings().state().runListWidth, 0, 2000), 1});
    pages_->addWidget(welcome_);
    pages_->addWidget(splitter_);
    pages_->addWidget(hosts_);

    auto* header = new Header(workspace_, tr("Metrics"));
    connect(header, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    headers_->addWidget(header);
    headers_->addWidget(hosts_->header());
    auto* column = new QVBoxLayout;
    column->addWidget(headers_);
    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new LinkBanner(workspace_, this));
    column->addWidget(banner_);
    column->addLayout(pages_, 1);

    auto* rail = new Rail;
    metricsButton_ = rail->addPage(QStringLiteral("metrics"), tr("Metrics"));
    hostsButton_ = rail->addPage(QStringLiteral("hosts"), tr("Hosts"));
    connect(metricsButton_, &QToolButton::clicked, this, [this] {
        if (showsHosts_)
            showMetrics();
        else
            metrics_->showAllCharts();
    });
    connect(hostsButton_, &QToolButton::clicked, this, &MainWindow::showHosts);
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
    view->addAction(makeAction(this, "showMetrics", tr("Metrics"), Qt::ALT | Qt::Key_1, [this] { showMetrics(); }));
    view->addAction(makeAction(this, "showHosts", tr("Hosts"), Qt::ALT | Qt::Key_2, [this] { showHosts(); }));
    view->addSeparator();
    metrics_->addViewActions(*view);
    view->addSeparator();
    Appearance::addMenus(*view, workspace_.settings());

    menuBar()->addMenu(runs_->menu());
    menuBar()->addMenu(metrics_->chartActions().chartMenu());
    menuBar()->addMenu(hosts_->menu());
    menuBar()->addMenu(new HelpMenu(this));
}

void MainWindow::showHosts() {
    showsHosts_ = true;
    refresh();
}

void MainWindow::showMetrics() {
    showsHosts_ = false;
    refresh();
}

void MainWindow::refresh() {
    const std::vector<Location> locations = workspace_.locations().all();
    QWidget* page = showsHosts_ ? hosts_ : locations.empty() ? static_cast<QWidget*>(welcome_) : splitter_;
    headers_->setCurrentIndex(int(showsHosts_));
    (showsHosts_ ? hostsButton_ : metricsButton_)->setChecked(true);
    for (QMenu* menu : {runs_->menu(), metrics_->chartActions().chartMenu()})
        menu->menuAction()->setEnabled(!showsHosts_);
    if (pages_->currentWidget() != page || !isVisible()) {
        pages_->setCurrentWidget(page);
        (page == splitter_ ? metrics_ : page)->setFocus();
    }
    // Qt reads [*] in a title as the place of the mark for unsaved changes, and a doubled one as itself.
    const QString title = printable(distinctLabels(locations).join(u", ")).replace("[*]", "[*][*]");
    setWindowTitle(title.isEmpty() ? QGuiApplication::applicationDisplayName() : title);
}

bool MainWindow::isUpToDate() const {
    return !workspace_.demoIsStarting() && !workspace_.locations().isLoading() &&
           (showsHosts_ ? hosts_->isUpToDate() : metrics_->isUpToDate());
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
        const QString text = url.toString(QUrl::FullyEncoded | QUrl::RemovePassword);
        const Result<Location> location = url.isLocalFile() ? Location::local(url.toLocalFile())
                                                            : Location::parse(text, workspace_.hosts().profiles());
        if (location)
            workspace_.locations().open(*location);
        else
            banner_->report(location.error());
    }
}

} // namespace signalbox
