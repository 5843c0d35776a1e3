#include "ui/hosts/host_details.h"

#include "core/base/plain_text.h"
#include "ui/hosts/check_panel.h"
#include "ui/hosts/cluster_panel.h"
#include "ui/hosts/folder_browser.h"
#include "ui/hosts/gpu_panel.h"
#include "ui/hosts/host_words.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

namespace signalbox {

HostDetails::HostDetails(Workspace& workspace, const QList<QAction*>& buttons, QMenu* more, QWidget* parent)
    : QScrollArea(parent), hosts_(workspace.hosts()), column_(scrolledColumn(*this)),
      name_(new TextLine(TextSize::Display)), address_(new TextLine), link_(new Pill),
      more_(moreButton(more, tr("More for this host"))), check_(new CheckPanel), nodes_(new ClusterPanel(workspace)),
      gpus_(new GpuPanel), favourites_(new Section(tr("Favourites"))), waiting_(new EmptyState) {
    link_->setObjectName("linkState");
    auto* second = new QHBoxLayout;
    second->setSpacing(8);
    second->addWidget(link_);
    second->addWidget(address_, 1);
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(name_, 1);
    for (QAction* action : buttons)
        top->addWidget(actionButton(action));
    top->addWidget(more_);
    column_->addLayout(top);
    column_->addLayout(second);
    favourites_->heading()->addStretch();
    for (QWidget* part : std::initializer_list<QWidget*>{check_, nodes_, gpus_, favourites_})
        column_->addWidget(part);
    column_->addWidget(waiting_, 1);

    connect(waiting_, &EmptyState::actionTriggered, this, &HostDetails::connectRequested);
    connect(&hosts_, &Hosts::profilesChanged, this, &HostDetails::refresh);
    connect(&hosts_, &Hosts::statusChanged, this, &HostDetails::refresh);
}

void HostDetails::setHost(const QString& id) {
    if (id != id_)
        showBrowser(false);
    id_ = id;
    refresh();
}

bool HostDetails::isUpToDate() const {
    return nodes_->isUpToDate() && (!browser_ || browser_->isUpToDate());
}

QMenu* HostDetails::scalingMenu() const {
    return nodes_->menu();
}

void HostDetails::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void HostDetails::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    placeBrowser();
}

void HostDetails::placeBrowser() {
    if (!browser_)
        return;
    constexpr int kTitleAndSomeFolders = 260;
    int needed = kTitleAndSomeFolders;
    for (const QWidget* part : std::initializer_list<QWidget*>{check_, nodes_, gpus_, favourites_})
        needed += part->isHidden() ? 0 : part->sizeHint().height() + column_->spacing();
    const int place = needed > height() ? column_->indexOf(nodes_) + 1 : column_->count() - 1;
    if (column_->indexOf(browser_) == place)
        return;
    column_->removeWidget(browser_);
    column_->insertWidget(place, browser_, 1);
}

void HostDetails::refresh() {
    if (id_.isEmpty() || !isVisible())
        return;
    const Profile profile = hosts_.profile(id_);
    const HostStatus status = hosts_.status(id_);
    const HostWords::Status link = HostWords::link(status.link);
    name_->set(HostWords::title(profile));
    link_->setStatus(link.word, link.colour);
    QStringList way{!profile.jumpHost.isEmpty()       ? tr("%1 through %2").arg(profile.address, profile.jumpHost)
                    : profile.address == profile.name ? QString()
                                                      : profile.address,
                    status.link.transport};
    way.removeAll(QString());
    address_->set(printable(way.join(u" · ")), &Theme::muted);
    for (QWidget* remoteOnly : std::initializer_list<QWidget*>{link_, address_})
        remoteOnly->setVisible(!profile.isLocal());
    check_->present(profile, status);
    nodes_->setHost(id_);
    gpus_->setVisible(status.gpus.has_value());
    if (status.gpus)
        gpus_->present(*status.gpus);
    showFavourites(profile);
    showBrowser(status.link.isUp());
    placeBrowser();
    explainWait(status);
}

void HostDetails::explainWait(const HostStatus& status) {
    waiting_->setVisible(!status.link.isUp());
    if (status.isTesting)
        waiting_->setContent({});
    else if (status.link.phase == LinkState::Phase::Failed)
        waiting_->setContent({QStringLiteral("warning"), tr("Not connected"),
                              tr("Signalbox does not try again by itself."), tr("Try again")});
    else if (status.link.failure)
        waiting_->setContent({QStringLiteral("hosts"),
                              tr("Waiting for the host"),
                              tr("Signalbox keeps trying, and connects as soon as it answers."),
                              {}});
    else if (status.link.phase == LinkState::Phase::Connecting)
        waiting_->setContent({QStringLiteral("hosts"), tr("Connecting…"), {}, {}});
    else
        waiting_->setContent({QStringLiteral("hosts"), tr("Not connected"),
                              tr("Connect to see its GPUs and its folders."), tr("Connect")});
}

void HostDetails::showBrowser(bool shown) {
    if (browser_ && !shown) {
        if (!browser_->path().isEmpty())
            lastFolders_[id_] = browser_->path();
        delete std::exchange(browser_, nullptr);
    } else if (shown && !browser_) {
        browser_ = new FolderBrowser(hosts_, id_, lastFolders_.value(id_, QStringLiteral("~")));
        column_->addWidget(browser_, 1);
        connect(browser_, &FolderBrowser::opened, this, &HostDetails::opened);
    }
}

void HostDetails::showFavourites(const Profile& profile) {
    favourites_->setVisible(!profile.favourites.isEmpty());
    if (std::exchange(shownFavourites_, {id_, profile.favourites}) == std::pair(id_, profile.favourites))
        return;
    if (favouriteRows_) { // One of its buttons may be the cause.
        favouriteRows_->hide();
        favouriteRows_->deleteLater();
    }
    favouriteRows_ = new QWidget;
    auto* rows = new QGridLayout(favouriteRows_);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->setColumnStretch(0, 1);
    for (const QString& path : profile.favourites) {
        QPushButton* link = linkButton(withoutMnemonic(fontMetrics().elidedText(printable(path), Qt::ElideLeft, 360)));
        link->setIcon(themeIcon(QStringLiteral("starred"), &Theme::accent));
        link->setToolTip(plainToolTip(printable(path)));
        QToolButton* drop = iconButton(QStringLiteral("close"), tr("Remove from favourites"));
        connect(link, &QPushButton::clicked, this, [this, path] {
            emit opened(Location::on(hosts_.profile(id_), browser_ ? browser_->fromHome(path) : path));
        });
        connect(drop, &QToolButton::clicked, this, [this, path] { hosts_.setFavourite(id_, path, false); });
        const int row = rows->rowCount();
        rows->addWidget(link, row, 0, Qt::AlignLeft);
        rows->addWidget(drop, row, 1);
    }
    favourites_->body()->addWidget(favouriteRows_);
}

} // namespace signalbox
