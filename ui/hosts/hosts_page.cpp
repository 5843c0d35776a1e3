#include "ui/hosts/hosts_page.h"

#include "core/base/plain_text.h"
#include "ui/hosts/board_panel.h"
#include "ui/hosts/cache_menu.h"
#include "ui/hosts/host_details.h"
#include "ui/hosts/host_editor.h"
#include "ui/hosts/host_list.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/text_line.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QRegularExpression>

namespace signalbox {
namespace {

constexpr int kListWidth = 272;

bool isAtRest(const LinkState& link) {
    return link.phase == LinkState::Phase::Idle || link.phase == LinkState::Phase::Failed;
}

} // namespace

HostsPage::HostsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), hosts_(workspace.hosts()), header_(new PageHeader(tr("Hosts"))),
      menu_(new QMenu(tr("H&osts"), this)), more_(new QMenu(this)), address_(new QLineEdit),
      list_(new HostList(hosts_)), empty_(new EmptyState),
      boards_(new BoardPanel(workspace, [this] { return list_->chosen(); })), tabs_(new QButtonGroup(this)),
      grid_(new QGridLayout(this)) {
    buildMenu();
    buildHeader();
    details_ = new HostDetails(workspace, {record_, connect_, test_}, more_);
    menu_->addMenu(details_->scalingMenu());
    empty_->setContent({QStringLiteral("hosts"), tr("Add your GPU boxes and clusters"),
                        tr("If ssh reaches a host, Signalbox can follow its logs. Nothing is installed there."),
                        tr("Add host…")});
    empty_->buttons()->addWidget(actionButton(import_));
    stack_->addWidget(empty_);
    stack_->addWidget(details_);
    stack_->addWidget(boards_);
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addLayout(buildTabs(), 0, 0);
    grid_->addWidget(side_ = buildSide(), 1, 0);
    grid_->addWidget(stack_, 0, 1, 2, 1);
    grid_->setRowStretch(1, 1);
    grid_->setColumnStretch(1, 1);
    passFocusTo(*this, list_);

    connect(empty_, &EmptyState::actionTriggered, add_, &QAction::trigger);
    connect(boards_, &BoardPanel::wanted, this, [this] {
        emit wanted();
        showBoards(true);
        setFocus();
    });
    connect(boards_, &BoardPanel::emptinessChanged, this, &HostsPage::arrange);
    connect(list_, &HostList::chosenChanged, this, &HostsPage::refresh);
    connect(list_, &HostList::picked, this, [this] {
        if (!editor_ && !list_->chosen().isEmpty() &&
            hosts_.status(list_->chosen()).link.phase == LinkState::Phase::Idle)
            toggleConnection();
    });
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions({connect_, test_, edit_, duplicate_, remove_});
    connect(details_, &HostDetails::connectRequested, connect_, &QAction::trigger);
    connect(details_, &HostDetails::opened, this,
            [this](const Location& location) { workspace_.locations().open(location); });
    connect(&hosts_, &Hosts::profilesChanged, this, &HostsPage::refresh);
    connect(&hosts_, &Hosts::statusChanged, this, &HostsPage::refresh);
    connect(&hosts_, &Hosts::statusChanged, this, &HostsPage::rememberHabit);
    connect(&looking_, &QTimer::timeout, &hosts_, &Hosts::reload);
    connect(&looking_, &QTimer::timeout, &hosts_, &Hosts::measureCache);
    refresh();
}

void HostsPage::buildMenu() {
    const auto chosen = [this] { return hosts_.profile(list_->chosen()); };
    add_ = makeAction(this, "addHost", tr("&Add host…"), QKeySequence::New, [this] { edit({}); });
    import_ = makeAction(this, "importHosts", tr("&Import from ssh_config"), {}, [this] { importAliases(); });
    QAction* open = makeAction(this, "openAddress", tr("&Open an address"), Qt::CTRL | Qt::Key_K, [this] {
        emit wanted();
        address_->setFocus(Qt::ShortcutFocusReason);
    });
    connect_ = makeAction(this, "connectHost", {}, {}, [this] { toggleConnection(); });
    test_ = makeAction(this, "testHost", tr("&Test"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                       [this] { hosts_.monitor(list_->chosen()).test(); });
    edit_ = makeAction(this, "editHost", {}, {}, [this, chosen] {
        Profile profile = chosen();
        if (!hosts_.profiles().withId(profile.id))
            profile.name = hosts_.profiles().nameFor(profile.address);
        edit(profile);
    });
    duplicate_ = makeAction(this, "duplicateHost", tr("D&uplicate…"), {}, [this, chosen] {
        Profile copy = chosen();
        copy.id.clear();
        copy.name = hosts_.profiles().unusedName(copy.name);
        edit(copy);
    });
    remove_ = makeAction(this, "removeHost", tr("&Remove…"), {}, [this] { confirmRemoval(); });
    record_ =
        makeAction(this, "recordOnHost", tr("Record &power…"), {}, [this] { emit recordRequested(list_->chosen()); });
    more_->addActions({edit_, duplicate_, remove_});
    menu_->addActions({open, add_, import_});
    menu_->addSeparator();
    menu_->addActions({connect_, test_, record_, edit_, duplicate_, remove_});
    menu_->addSeparator();
    menu_->addMenu(boards_->menu());
}

void HostsPage::buildHeader() {
    address_->setObjectName("remoteAddress");
    address_->setPlaceholderText(tr("Open host:path or ssh://…"));
    address_->setAccessibleName(address_->placeholderText());
    address_->setMaximumWidth(280);
    primary_ = primaryButton(tr("Add host…"));
    header_->add(address_, 1);
    header_->add(actionButton(import_));
    header_->add(primary_);
    connect(primary_, &QPushButton::clicked, this, [this] { showsBoards() ? boards_->create() : add_->trigger(); });
    connect(address_, &QLineEdit::returnPressed, this, [this] {
        const QString text = address_->text().trimmed();
        // host, host: and host:2222 are hosts to browse. A home folder would be far too much to search.
        static const QRegularExpression hostAlone(
            QStringLiteral(R"(\A(?!~)((?:(?:[^/:]*@)?\[[^/\]]+\]|[^/:]+)(?::\d+)?):?\z)"));
        const QRegularExpressionMatch host = hostAlone.match(text);
        const bool bare = host.hasMatch();
        const auto home = [](const Profile& profile) { return Location::on(profile, {}); };
        const Result<Location> location =
            bare ? hosts_.profiles().lookUp(host.captured(1)).map(home) : Location::parse(text, hosts_.profiles());
        if (text.isEmpty())
            return;
        if (!location) {
            emit workspace_.failed(location.error());
            return;
        }
        address_->clear();
        if (bare) {
            hosts_.monitor(location->host).connectHost();
            choose(location->host);
        } else {
            workspace_.locations().open(*location);
        }
    });
}

QWidget* HostsPage::buildSide() {
    for (QWidget* list : std::initializer_list<QWidget*>{list_, boards_->list()}) {
        list->setFixedWidth(kListWidth);
        lists_->addWidget(list);
    }
    auto* cacheMenu = new CacheMenu(hosts_, this);
    menu_->addMenu(cacheMenu);
    auto* use = new TextLine(TextSize::Small);
    use->setObjectName("cacheUse");
    use->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&hosts_, &Hosts::cacheMeasured, use, [this, use](qint64 bytes) {
        use->set(tr("Cache: %1").arg(LogCache::describeUse(bytes, hosts_.cacheLimit())), &Theme::muted);
    });
    auto* foot = new QHBoxLayout;
    foot->addWidget(use, 1);
    foot->addWidget(moreButton(cacheMenu, tr("Limit or clear the cache")));
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 0, 0, 8);
    column->addLayout(lists_, 1);
    column->addLayout(foot);
    return side;
}

QLayout* HostsPage::buildTabs() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(16, 12, 0, 8);
    row->setSpacing(4);
    for (const bool boards : {false, true}) {
        auto* tab = new QPushButton(boards ? QStringLiteral("TensorBoard") : tr("Hosts"));
        tab->setObjectName(boards ? "boardsTab" : "hostsTab");
        tab->setFocusPolicy(Qt::TabFocus);
        tab->setFixedWidth((kListWidth - row->spacing()) / 2);
        tab->setCheckable(true);
        tab->setChecked(!boards);
        tabs_->addButton(tab, int(boards));
        row->addWidget(tab);
    }
    connect(tabs_, &QButtonGroup::idClicked, this, [this](int boards) { showBoards(boards != 0); });
    return row;
}

bool HostsPage::showsBoards() const {
    return tabs_->checkedId() == 1;
}

void HostsPage::showBoards(bool shown) {
    tabs_->button(int(shown))->setChecked(true);
    lists_->setCurrentIndex(int(shown));
    primary_->setText(shown ? tr("New instance…") : tr("Add host…"));
    refresh();
    arrange();
}

void HostsPage::arrange() {
    const bool isBare = showsBoards() && boards_->isEmpty();
    passFocusTo(*this, isBare ? boards_->findChild<EmptyState*>() : lists_->currentWidget());
    if (side_->isHidden() == isBare)
        return;
    side_->setHidden(isBare);
    grid_->removeWidget(stack_);
    if (isBare)
        grid_->addWidget(stack_, 1, 0, 1, 2);
    else
        grid_->addWidget(stack_, 0, 1, 2, 1);
}

void HostsPage::choose(const QString& id) {
    showBoards(false);
    closeEditor();
    list_->choose(id);
}

bool HostsPage::isUpToDate() const {
    return hosts_.isSettled() && details_->isUpToDate() && workspace_.boards().isSettled();
}

void HostsPage::showEvent(QShowEvent* /*event*/) {
    workspace_.connectUsualHosts();
    hosts_.measureCache();
    hosts_.watchGpus(true);
    looking_.start(5000);
    refresh();
}

void HostsPage::hideEvent(QHideEvent* /*event*/) {
    hosts_.watchGpus(false);
    looking_.stop();
    refresh();
}

void HostsPage::refresh() {
    const QString id = list_->chosen();
    const bool inView = isVisible() && !editor_ && !showsBoards();
    const bool remote = inView && !id.isEmpty() && id != kLocalId;
    const bool saved = hosts_.profiles().withId(id) != nullptr;
    const LinkState link = hosts_.status(id).link;
    connect_->setText(isAtRest(link) ? tr("&Connect") : link.isUp() ? tr("Dis&connect") : tr("Stop &connecting"));
    edit_->setText(saved || id.isEmpty() ? tr("&Edit…") : tr("Sav&e as a profile…"));
    for (QAction* action : {connect_, test_, remove_})
        action->setEnabled(remote);
    edit_->setEnabled(inView && !id.isEmpty());
    duplicate_->setEnabled(remote && saved);
    record_->setEnabled(inView && link.isUp());
    details_->setHost(id);
    if (id.isEmpty() && hosts_.listed().size() > 1 && isVisible())
        list_->choose(hosts_.listed().at(1).id);
    else if (showsBoards())
        stack_->setCurrentWidget(boards_);
    else
        stack_->setCurrentWidget(editor_ ? editor_ : id.isEmpty() ? static_cast<QWidget*>(empty_) : details_);
}

void HostsPage::edit(const Profile& profile) {
    emit wanted();
    showBoards(false);
    closeEditor();
    if (hosts_.profiles().withId(profile.id))
        list_->choose(profile.id);
    editor_ = new HostEditor(workspace_, profile);
    stack_->addWidget(editor_);
    connect(editor_, &HostEditor::cancelled, this, &HostsPage::closeEditor);
    connect(editor_, &HostEditor::saved, this, [this](const QString& id) {
        choose(id);
        if (id != kLocalId)
            hosts_.monitor(id).test();
    });
    refresh();
    editor_->setFocus();
}

void HostsPage::closeEditor() {
    if (!editor_)
        return;
    list_->setFocus();
    std::exchange(editor_, nullptr)->deleteLater();
    refresh();
}

void HostsPage::importAliases() {
    emit wanted();
    showBoards(false);
    hosts_.importAliases(this, [this](int count) {
        emit done(count > 0 ? tr("Imported %Ln host(s).", nullptr, count) : tr("ssh_config names no further hosts."));
    });
}

void HostsPage::toggleConnection() {
    HostMonitor& monitor = hosts_.monitor(list_->chosen());
    if (isAtRest(monitor.status().link))
        monitor.connectHost();
    else
        monitor.host()->disconnect();
}

void HostsPage::rememberHabit(const QString& id) {
    const LinkState link = hosts_.status(id).link;
    QStringList watched = workspace_.settings().state().watchedHosts;
    if (isAtRest(link) || (link.isUp() && link.neededUser))
        watched.removeAll(id);
    else if (link.isUp() && id != kLocalId && !watched.contains(id) && hosts_.profiles().withId(id))
        watched.append(id);
    workspace_.settings().set(&WorkspaceState::watchedHosts, watched);
}

void HostsPage::confirmRemoval() {
    const Profile profile = hosts_.profile(list_->chosen());
    if (!hosts_.profiles().withId(profile.id) &&
        std::ranges::count(workspace_.locations().all(), profile.id, &Location::host) == 0) {
        hosts_.remove(profile.id);
        return;
    }
    const QString question =
        tr("Remove %1 with its favourites? Its open locations are closed. Nothing on the host changes.");
    Confirmation{tr("Remove host"), question.arg(printable(profile.name)), tr("Remove")}.ask(this, [this, profile] {
        workspace_.locations().forgetHost(profile.id);
        workspace_.jobs().forgetSecrets(profile, profile.secretNames);
        hosts_.remove(profile.id);
    });
}

} // namespace signalbox
