#include "ui/attention/alerts_page.h"

#include "core/base/plain_text.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/attention.h"
#include "core/workspace/comparison.h"
#include "core/workspace/main_run.h"
#include "core/workspace/workspace.h"
#include "ui/attention/alert_cards.h"
#include "ui/attention/rules_dialog.h"
#include "ui/attention/run_status_view.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/page_header.h"
#include "ui/widgets/tabbed_section.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>

namespace signalbox {
namespace {

/// The folder of the run with that key, since names such as "version_0" repeat. Empty if its host has no profile.
QString placeOf(const QString& run, const Profiles& profiles) {
    const Profile* profile = profiles.withId(run.section(u':', 0, 0));
    return profile ? Location::on(*profile, run.section(u':', 1)).shortPath() : QString();
}

} // namespace

AlertsPage::AlertsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), log_(workspace.attention().log()), header_(new PageHeader(tr("Alerts"))),
      menu_(new QMenu(tr("&Alerts"), this)), stack_(new QStackedLayout(this)), tabs_(new TabbedSection),
      alerts_(new StatusCards), news_(new StatusCards), headline_(wrappedLabel({})),
      time_(plainLabel({}, TextSize::Small, true)), detail_(wrappedLabel({})), now_(new QWidget),
      status_(new RunStatusView(workspace)) {
    buildMenu();
    auto* empty = new EmptyState;
    empty->setContent({QStringLiteral("alerts"), tr("No alerts"),
                       tr("Signalbox tells you when a run diverges, stalls or fails, and when a rule of yours is met."),
                       tr("Add a rule…")});
    connect(empty, &EmptyState::actionTriggered, this,
            [this] { (new RulesDialog(workspace_, window()))->start(true); });
    alerts_->setObjectName("alertList");
    alerts_->setAccessibleName(tr("Alerts"));
    news_->setObjectName("newsList");
    news_->setAccessibleName(tr("Since you left"));
    tabs_->addTab("alertsTab", tr("Alerts"), alerts_);
    newsTab_ = tabs_->addTab("newsTab", tr("Since you left"), news_);
    for (StatusCards* cards : {alerts_, news_}) {
        cards->setTextElideMode(Qt::ElideRight);
        cards->setStyleSheet(QStringLiteral("QListWidget { margin: 11px 11px 0; }"));
        connect(cards, &StatusCards::chosenChanged, this, &AlertsPage::presentChoice);
        connect(cards, &QListWidget::itemActivated, follow_, &QAction::trigger);
    }
    auto* halves = new QSplitter;
    halves->addWidget(tabs_);
    halves->addWidget(buildDetails());
    setUpCardSplitter(*halves);
    halves->setContentsMargins(16, 12, 16, 16);
    halves->setSizes({4200, 5800});
    stack_->addWidget(empty);
    stack_->addWidget(halves);
    passFocusTo(*this, alerts_);
    connect(tabs_, &TabbedSection::partChanged, this, &AlertsPage::refresh);
    // Queued, because showing them marks them as seen, which is another change.
    connect(&log_, &AlertLog::changed, this, &AlertsPage::refresh, Qt::QueuedConnection);
    connect(&workspace.attention(), &Attention::changed, this, &AlertsPage::presentChoice);
    refresh();
}

void AlertsPage::buildMenu() {
    follow_ = makeAction(this, "followAlert", tr("Show the &chart"), {}, [this] {
        if (const std::optional<Alert> alert = chosen())
            follow(*alert);
    });
    showNews_ = makeAction(this, "showNews", tr("&Since you left"), {}, [this] { showNews(); });
    clear_ = makeAction(this, "clearAlerts", tr("C&lear the list"), {}, [this] { log_.clear(); });
    QAction* rules = makeAction(this, "alertRules", tr("&Rules…"), {},
                                [this] { (new RulesDialog(workspace_, window()))->start(false); });
    menu_->addActions({follow_, showNews_, clear_});
    menu_->addSeparator();
    menu_->addAction(rules);
    QPushButton* edit = primaryButton(tr("Rules…"));
    connect(edit, &QPushButton::clicked, rules, &QAction::trigger);
    header_->add(actionButton(clear_));
    header_->add(edit);
}

QWidget* AlertsPage::buildDetails() {
    auto* card = new Section({});
    headline_->setObjectName("alertHeadline");
    headline_->setFont(themeFont(TextSize::Heading, true));
    time_->setObjectName("alertTime");
    time_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    time_->setWordWrap(true);
    detail_->setObjectName("alertDetail");
    card->heading()->addWidget(headline_, 1);
    card->heading()->addWidget(actionButton(follow_), 0, Qt::AlignTop);
    card->body()->addWidget(time_);
    card->body()->addWidget(detail_);
    auto* caption = new QVBoxLayout(now_);
    caption->setContentsMargins(0, 4, 0, 0);
    caption->setSpacing(10);
    caption->addWidget(divider(Qt::Horizontal));
    caption->addWidget(plainLabel(tr("The run now"), TextSize::Small, true));
    card->body()->addWidget(now_);
    card->body()->addWidget(status_, 1);
    return card;
}

bool AlertsPage::isUpToDate() const {
    return workspace_.attention().isSettled();
}

void AlertsPage::showNews() {
    tabs_->showPart(news_);
    emit wanted();
}

void AlertsPage::showEvent(QShowEvent* /*event*/) {
    if (log_.unseen() > 0 && std::ranges::all_of(log_.news(), &Alert::isSeen)) {
        tabs_->showPart(alerts_);
        alerts_->choose({});
    }
    refresh();
}

void AlertsPage::hideEvent(QHideEvent* /*event*/) {
    follow_->setEnabled(false);
}

bool AlertsPage::event(QEvent* event) {
    if (event->type() == QEvent::WindowActivate)
        refresh();
    return QWidget::event(event);
}

StatusCards* AlertsPage::list() const {
    return tabs_->part() == news_ ? news_ : alerts_;
}

std::optional<Alert> AlertsPage::chosen() const {
    const Alerts& all = list() == news_ ? log_.news() : log_.alerts();
    const auto found = std::ranges::find(all, list()->chosen(), cardIdOf);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

void AlertsPage::refresh() {
    const bool hasAny = !log_.alerts().empty() || !log_.news().empty();
    showNews_->setEnabled(!log_.news().empty());
    clear_->setEnabled(hasAny);
    if (!isVisible()) {
        follow_->setEnabled(false);
        return;
    }
    stack_->setCurrentIndex(int(hasAny));
    newsTab_->setVisible(!log_.news().empty());
    if (StatusCards* only = log_.news().empty() ? alerts_ : log_.alerts().empty() ? news_ : list(); only != list())
        tabs_->showPart(only);
    tabs_->findChild<QPushButton*>("alertsTab")->setVisible(!log_.alerts().empty());
    alerts_->setCards(cardsOf(log_.alerts()));
    news_->setCards(cardsOf(log_.news()));
    if (list()->chosen().isEmpty() && !list()->cards().empty())
        list()->choose(list()->cards().front().id);
    passFocusTo(*this, list());
    presentChoice();
    if (isActiveWindow() && list() == news_)
        log_.markNewsSeen();
    else if (isActiveWindow())
        log_.markSeen();
}

QString AlertsPage::runOf(const Alert& alert) const {
    if (!alert.run.isEmpty() || alert.job.isEmpty())
        return alert.run;
    const Job* job = workspace_.jobs().find(alert.job);
    const RunItem* item = job ? mainRunOf(*job, workspace_.runs()) : nullptr;
    return item ? item->run->key : QString();
}

void AlertsPage::presentChoice() {
    const std::optional<Alert> alert = isVisible() ? chosen() : std::nullopt;
    follow_->setEnabled(alert.has_value());
    if (!alert)
        return;
    const QString run = runOf(*alert);
    status_->setRun(run, alert->job);
    headline_->setText(alert->headline());
    const QString place = placeOf(run, workspace_.hosts().profiles());
    time_->setText(timeOf(*alert) + (place.isEmpty() ? QString() : " · " + printable(place)));
    detail_->setText(printable(alert->detail.text()));
    detail_->setVisible(alert->detail.text() != status_->status().cause.text());
    now_->setVisible(!detail_->isHidden() && workspace_.attention().statuses().contains(run));
    follow_->setText(!run.isEmpty()          ? tr("Show the &chart")
                     : !alert->job.isEmpty() ? tr("Show the &job")
                                             : tr("Show the &host"));
}

void AlertsPage::follow(const Alert& alert) {
    log_.markSeen(alert.id);
    RunSelection& runs = workspace_.runs();
    const QString key = runOf(alert);
    const RunItem* item = runs.find(key);
    if (key.isEmpty() || (!item && workspace_.jobs().find(alert.job))) {
        alert.job.isEmpty() ? emit hostRequested(alert.host) : emit jobRequested(alert.job);
        return;
    }
    const QString host = key.section(u':', 0, 0);
    if (!item && (Location::isStorageId(key) || !workspace_.hosts().profiles().withId(host))) {
        emit done(tr("That run is no longer open."));
        return;
    }
    // A stall or a failure names no tag, and the first chart may not have the run.
    const std::vector<RunField> usual =
        item ? RunVocabulary::of({workspace_.comparison().rowOf(*item)}).usualMetrics() : std::vector<RunField>();
    if (!item)
        workspace_.locations().open(Location::on(workspace_.hosts().profile(host), key.section(u':', 1)));
    workspace_.comparison().reveal(key);
    emit chartRequested(alert.tag.isEmpty() && !usual.empty() ? usual.front().name : alert.tag);
}

} // namespace signalbox
