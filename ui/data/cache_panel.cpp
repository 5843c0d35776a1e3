#include "ui/data/cache_panel.h"

#include "core/base/plain_text.h"
#include "core/base/typed_numbers.h"
#include "core/workspace/datasets.h"
#include "core/workspace/workspace.h"
#include "ui/data/host_choice.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/progress_strip.h"
#include "ui/widgets/status_cards.h"

namespace signalbox {

CachePanel::CachePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), datasets_(workspace.datasets()), host_(new HostChoice(workspace)), cap_(new QLineEdit),
      use_(new ProgressStrip), problem_(wrappedLabel({})),
      note_(wrappedLabel(tr("When room is needed, the least recently used copy goes first."), true)),
      copies_(new StatusCards), empty_(new EmptyState),
      editCap_(makeAction(this, "capCache", tr("Set a cache’s ca&p…"), {},
                          [this] {
                              emit wanted();
                              cap_->setFocus();
                          })),
      evict_(makeAction(this, "evictCopy", tr("E&vict the copy"), {},
                        [this] { datasets_.evict(host_->host(), copies_->chosen().section(u'/', 0, 0)); })) {
    host_->setObjectName("cacheHost");
    cap_->setObjectName("cacheCap");
    cap_->setAccessibleName(tr("Cap"));
    cap_->setPlaceholderText(tr("e.g. 500G, or none"));
    cap_->setFixedWidth(170);
    problem_->setObjectName("cacheProblem");
    problem_->setProperty("error", true);
    copies_->setObjectName("cachedCopies");
    copies_->setAccessibleName(tr("Copies"));
    empty_->setObjectName("noCopies");
    auto* set = new QPushButton(tr("Set the cap"));
    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(host_);
    top->addStretch();
    top->addWidget(cap_);
    top->addWidget(set);
    auto* foot = new QHBoxLayout;
    foot->setSpacing(8);
    foot->addWidget(note_, 1);
    foot->addWidget(actionButton(evict_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(15, 12, 15, 8);
    column->setSpacing(12);
    column->addLayout(top);
    column->addWidget(use_);
    column->addWidget(problem_);
    column->addLayout(foot);
    column->addWidget(copies_, 1);
    column->addWidget(empty_, 1);
    setFocusProxy(host_);

    connect(set, &QPushButton::clicked, this, &CachePanel::setCap);
    connect(cap_, &QLineEdit::returnPressed, this, &CachePanel::setCap);
    connect(host_, &HostChoice::chosen, this, &CachePanel::ask);
    connect(host_, &HostChoice::obstacleChanged, this, &CachePanel::refresh);
    connect(empty_, &EmptyState::actionTriggered, this, &CachePanel::ask);
    connect(copies_, &StatusCards::chosenChanged, this, &CachePanel::refresh);
    connect(&datasets_, &Datasets::outdated, this, &CachePanel::ask);
    connect(&datasets_, &Datasets::changed, this, &CachePanel::refresh);
    refresh();
}

void CachePanel::addActionsTo(QMenu& menu) {
    menu.addActions({editCap_, evict_});
}

void CachePanel::showEvent(QShowEvent* /*event*/) {
    ask();
}

void CachePanel::hideEvent(QHideEvent* /*event*/) {
    refresh();
}

void CachePanel::ask() {
    capProblem_.clear();
    if (isVisible())
        datasets_.askCache(host_->host());
    refresh();
}

void CachePanel::setCap() {
    const QString typed = cap_->text().trimmed();
    const Result<int64_t> bytes =
        typed.compare(u"none", Qt::CaseInsensitive) == 0 ? 0 : bytesTyped(withDecimalPoint(typed));
    capProblem_ = bytes ? QString() : printable(bytes.error().message());
    refresh();
    if (!bytes)
        return;
    const auto apply = [this, host = host_->host(), cap = *bytes] {
        datasets_.setCap(host, cap);
        cap_->clear();
    };
    const std::optional<Result<CacheUse>> use = datasets_.cache(host_->host());
    if (*bytes == 0 || (use && use->has_value() && use->value().used <= *bytes)) {
        apply();
        return;
    }
    Confirmation{tr("Delete copies"),
                 tr("A cap of %1 deletes the copies that do not fit, at once.").arg(sizeText(*bytes)),
                 tr("Set the cap")}
        .ask(this, apply);
}

void CachePanel::refresh() {
    const std::optional<Result<CacheUse>> answer = datasets_.cache(host_->host());
    QString obstacle = host_->obstacle();
    if (obstacle.isEmpty() && answer && !*answer)
        obstacle = printable(answer->error().message());
    const bool isKnown = answer && *answer && obstacle.isEmpty();
    const CacheUse use = isKnown ? **answer : CacheUse();
    const int64_t room = use.cap > 0 ? use.cap : use.used + use.free;
    if (isKnown)
        use_->set(use.summary(), std::min(Progress{use.used, room}.part(), 1.0));
    else
        use_->set(tr("Checking…"), std::nullopt);
    use_->setVisible(obstacle.isEmpty());
    problem_->setText(capProblem_);
    problem_->setVisible(!problem_->text().isEmpty());
    note_->setVisible(!use.copies.empty());
    if (obstacle.isEmpty())
        empty_->setContent({QStringLiteral("data"),
                            tr("No copies on this host"),
                            tr("A dataset that is copied for a job stays here for the next one."),
                            {}});
    else
        empty_->setContent({QStringLiteral("warning"), tr("The cache cannot be read"), obstacle, tr("Try again")});
    empty_->setVisible(!obstacle.isEmpty() || (isKnown && use.copies.empty()));
    copies_->setVisible(empty_->isHidden());

    std::vector<StatusCards::Card> cards;
    cards.reserve(use.copies.size());
    for (const CacheUse::Copy& copy : use.copies) {
        const bool isUsed = !copy.jobs.isEmpty();
        cards.push_back({copy.id + u'/' + QString::number(cards.size()), printable(copy.id),
                         sizeText(copy.bytes) + " · " + tr("%Ln file(s)", nullptr, copy.files) + " · " + copy.state(),
                         !copy.isComplete ? tr("Incomplete")
                         : isUsed         ? tr("In use")
                                          : tr("Ready"),
                         !copy.isComplete ? &Theme::warning
                         : isUsed         ? &Theme::accent
                                          : &Theme::ok});
    }
    const QSignalBlocker quiet(copies_);
    copies_->setCards(cards);
    if (copies_->chosen().isEmpty() && !cards.empty())
        copies_->choose(cards.front().id);
    const auto row = size_t(copies_->currentRow());
    evict_->setEnabled(isVisible() && row < use.copies.size() && use.copies[row].jobs.isEmpty());
}

} // namespace signalbox
