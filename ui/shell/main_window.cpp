#include "ui/shell/main_window.h"

#include "core/base/plain_text.h"
#include "core/workspace/attention.h"
#include "core/workspace/views.h"
#include "ui/attention/alerts_page.h"
#include "ui/config/config_page.h"
#include "ui/data/data_page.h"
#include "ui/hosts/hosts_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/power/power_page.h"
#include "ui/runlist/run_panel.h"
#include "ui/runs/runs_page.h"
#include "ui/shell/drop_hint.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/page_actions.h"
#include "ui/shell/problem_banner.h"
#include "ui/shell/quit_question.h"
#include "ui/shell/rail.h"
#include "ui/shell/tray.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/toast.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace signalbox {

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), fileMenu_(new FileMenu(workspace, this)), runs_(new RunPanel(workspace)),
      metrics_(new MetricsPage(workspace)), table_(new RunsPage(workspace)), power_(new PowerPage(workspace)),
      config_(new ConfigPage(workspace)), jobs_(new JobsPage(workspace)), data_(new DataPage(workspace)),
      hosts_(new HostsPage(workspace)), alerts_(new AlertsPage(workspace)),
      tray_(new Tray(workspace.attention().log(), *this)), welcome_(new Welcome(workspace)),
      banner_(new ProblemBanner(workspace)), rail_(new Rail), splitter_(new QSplitter), headers_(new QStackedWidget),
      pages_(new QStackedLayout), besideRuns_(new QStackedWidget),
      record_(makeAction(this, "recordPower", tr("Record &power…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                         [this] { recordSelectedRun(); })) {
    buildFrame();
    buildMenus();
    connectPages();
    connectJobs();
    connectAlerts();
    setAcceptDrops(true);
    // Text fields would take a dropped folder for text.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->setAcceptDrops(false);
    if (!restoreGeometry(workspace.settings().state().geometry))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(16, 48))); // Room for the frame.

    connect(&workspace.locations(), &OpenLocations::changed, this, &MainWindow::refresh);
    connect(splitter_, &QSplitter::splitterMoved, this,
            [this](int width) { workspace_.settings().set(&WorkspaceState::runListWidth, width); });
    settled_.setSingleShot(true);
    connect(&settled_, &QTimer::timeout, this, &MainWindow::rememberGeometry);
    refresh();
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
    else if (View::isFileName(location.path))
        workspace_.views().openFile(location);
    else
        workspace_.locations().open(location);
}

void MainWindow::refresh() {
    const std::vector<Location> locations = workspace_.locations().all();
    QWidget* page = locations.empty() && page_ == Page::Metrics ? welcome_ : parts_[size_t(page_)].body;
    headers_->setCurrentIndex(int(page_));
    besideRuns_->setCurrentIndex(int(page_ == Page::Power));
    runs_->setHidden(locations.empty());
    parts_[size_t(page_)].button->setChecked(true);
    runs_->menu()->menuAction()->setEnabled(page_ <= Page::Power);
    setPageInView(ofCharts_, page_ == Page::Metrics);
    if (pages_->currentWidget() != page || !isVisible()) {
        pages_->setCurrentWidget(page);
        (page == splitter_ ? besideRuns_->currentWidget() : page)->setFocus();
        toast_->raise();
    }
    QStringList labels = distinctLabels(locations);
    if (constexpr int kMostNamed = 3; labels.size() > kMostNamed)
        labels = labels.first(kMostNamed) << QStringLiteral("…");
    // Qt reads [*] in a title as the place of the mark for unsaved changes, and a doubled one as itself.
    const QString title = printable(labels.join(u", ")).replace("[*]", "[*][*]");
    setWindowTitle(title.isEmpty() ? QGuiApplication::applicationDisplayName() : title);
}

bool MainWindow::isUpToDate() const {
    return !workspace_.demoIsStarting() && !workspace_.locations().isLoading() && parts_[size_t(page_)].isUpToDate();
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

void MainWindow::closeEvent(QCloseEvent* event) {
    if (workspace_.config().isModified()) {
        event->ignore();
        config_->menu()->whenTextIsSafe([this] { close(); });
        return;
    }
    const QStringList losses = whatQuittingEnds(workspace_);
    event->setAccepted(mayEndWork_ || losses.isEmpty());
    if (event->isAccepted())
        return;
    askToQuit(losses, this, [this] {
        mayEndWork_ = true;
        close();
    });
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
