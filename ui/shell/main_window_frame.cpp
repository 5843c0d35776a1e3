#include "ui/shell/main_window.h"

#include "core/workspace/attention.h"
#include "ui/attention/alerts_page.h"
#include "ui/attention/news_banner.h"
#include "ui/config/config_page.h"
#include "ui/data/data_page.h"
#include "ui/hosts/cluster_banner.h"
#include "ui/hosts/hosts_page.h"
#include "ui/jobs/jobs_page.h"
#include "ui/power/power_page.h"
#include "ui/runlist/run_panel.h"
#include "ui/runs/runs_page.h"
#include "ui/shell/appearance.h"
#include "ui/shell/drop_hint.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/header.h"
#include "ui/shell/help_menu.h"
#include "ui/shell/keyboard_frame.h"
#include "ui/shell/link_banner.h"
#include "ui/shell/output_link.h"
#include "ui/shell/problem_banner.h"
#include "ui/shell/rail.h"
#include "ui/shell/tray.h"
#include "ui/shell/welcome.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/toast.h"

#include <QGuiApplication>
#include <QMenuBar>
#include <QSplitter>
#include <QStackedWidget>

namespace signalbox {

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

    auto* header = new Header(workspace_, tr("Metrics"));
    connect(header, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    auto* powerHeader = new Header(workspace_, tr("Power"), actionButton(record_));
    connect(powerHeader, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    connect(power_, &PowerPage::subjectChanged, powerHeader, [powerHeader](const QString& label) {
        powerHeader->setTitle(label.isEmpty() ? tr("Power") : tr("Power") + " · " + label);
    });
    const auto add = [this](const char* name, const QString& title, auto* page, QWidget* bar, QWidget* body = nullptr) {
        const auto place = Page(parts_.size());
        QToolButton* button = rail_->addPage(QString::fromLatin1(name).toLower(), title, place == Page::Attention);
        parts_.push_back(
            {QByteArray("show") + name, body ? body : page, button, [page] { return page->isUpToDate(); }});
        headers_->addWidget(bar);
        if (pages_->indexOf(parts_.back().body) < 0)
            pages_->addWidget(parts_.back().body);
        connect(button, &QToolButton::clicked, this, [this, place] {
            if (place == Page::Metrics && page_ == place)
                metrics_->showAllCharts();
            showPage(place);
        });
    };
    add("Metrics", tr("Metrics"), metrics_, header, splitter_);
    auto* runsHeader = new Header(workspace_, tr("Runs"));
    connect(runsHeader, &Header::openRequested, fileMenu_, &FileMenu::askForFolder);
    add("Runs", tr("Runs"), table_, runsHeader);
    add("Power", tr("Power"), power_, powerHeader, splitter_);
    add("Config", tr("Config"), config_, config_->header());
    add("Jobs", tr("Jobs"), jobs_, jobs_->header());
    add("Data", tr("Data"), data_, data_->header());
    add("Hosts", tr("Hosts"), hosts_, hosts_->header());
    add("Alerts", tr("Alerts"), alerts_, alerts_->header());

    auto* news = new NewsBanner(workspace_.attention().log());
    connect(news, &Banner::actionTriggered, alerts_, &AlertsPage::showNews);
    auto* column = new QVBoxLayout;
    column->addWidget(headers_);
    column->addWidget(divider(Qt::Horizontal));
    column->addWidget(new LinkBanner(workspace_, this));
    column->addWidget(new ClusterBanner(workspace_, [this](const QString& host) {
        showPage(Page::Hosts);
        hosts_->choose(host);
    }));
    column->addWidget(banner_);
    column->addWidget(news);
    column->addLayout(pages_, 1);

    setCentralWidget(new KeyboardFrame);
    auto* row = new QHBoxLayout(centralWidget());
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail_);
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
    QMenu* pages = view->addMenu(tr("Go to &page"));
    for (size_t i = 0; i < parts_.size(); ++i) {
        const QKeySequence keys(Qt::ALT | Qt::Key(Qt::Key_1 + i));
        pages->addAction(makeAction(this, parts_[i].action.constData(), parts_[i].button->text(), keys, [this, i] {
            showPage(Page(i));
            QWidget* shown = pages_->currentWidget();
            if (QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier))
                KeyboardFrame::enter(*(shown == splitter_ ? besideRuns_->currentWidget() : shown));
        }));
        parts_[i].button->setToolTip(keys.toString(QKeySequence::NativeText));
    }
    view->addSeparator();
    const qsizetype others = view->actions().size();
    metrics_->addViewActions(*view);
    ofCharts_ = view->actions().mid(others)
                << metrics_->chartActions().exportAll() << metrics_->chartActions().chartMenu()->menuAction();
    view->addSeparator();
    Appearance::addMenus(*view, workspace_.settings());

    table_->addActions(*runs_->menu());
    runs_->menu()->addSeparator();
    runs_->menu()->addAction(record_);
    runs_->menu()->addAction(outputLinkAction(workspace_, this, [this](const QString& key) { showJob(key); }));
    menuBar()->addMenu(runs_->menu());
    menuBar()->addMenu(metrics_->chartActions().chartMenu());
    menuBar()->addMenu(config_->menu());
    menuBar()->addMenu(jobs_->menu());
    menuBar()->addMenu(data_->menu());
    menuBar()->addMenu(hosts_->menu());
    alerts_->menu()->addAction(tray_->action());
    menuBar()->addMenu(alerts_->menu());
    menuBar()->addMenu(new HelpMenu(workspace_, this));
}

} // namespace signalbox
