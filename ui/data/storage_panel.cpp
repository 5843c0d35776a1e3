#include "ui/data/storage_panel.h"

#include "core/base/plain_text.h"
#include "core/workspace/storages.h"
#include "core/workspace/workspace.h"
#include "ui/data/storage_buckets.h"
#include "ui/data/storage_editor.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/fact_list.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/status_cards.h"

#include <QStackedLayout>

namespace signalbox {
namespace {

QString serviceOf(const StorageProfile& profile) {
    return profile.endpoint.isEmpty() ? QStringLiteral("Amazon S3") : printable(profile.endpoint);
}

StatusCards::Card cardOf(const StorageProfile& profile, const Storages::Listed& listed) {
    const auto card = [&](const QString& status, QColor Theme::*tone) {
        return StatusCards::Card{profile.name, profile.name, serviceOf(profile), status, tone};
    };
    if (listed.asked != 0)
        return card(StoragePanel::tr("Connecting…"), &Theme::accent);
    if (!listed.names)
        return card(StoragePanel::tr("Not tried yet"), &Theme::muted);
    if (const Result<QStringList>& names = *listed.names)
        return card(StoragePanel::tr("%Ln bucket(s)", nullptr, int(names->size())), &Theme::ok);
    switch (listed.names->error().kind) {
    case Error::Kind::Denied: return card(StoragePanel::tr("Limited access"), &Theme::muted);
    case Error::Kind::AuthFailed: return card(StoragePanel::tr("No access"), &Theme::error);
    case Error::Kind::Disconnected: return card(StoragePanel::tr("Unreachable"), &Theme::error);
    default: return card(StoragePanel::tr("Failed"), &Theme::error);
    }
}

} // namespace

StoragePanel::StoragePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), storages_(workspace.storages()), cards_(new StatusCards), stack_(new QStackedLayout),
      empty_(new EmptyState), facts_(new FactList), buckets_(new StorageBuckets(workspace)) {
    buildActions();
    buildDetails();
    cards_->setObjectName("storageProfiles");
    cards_->setAccessibleName(tr("Storage profiles"));
    cards_->setFixedWidth(272);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 16, 16, 16);
    row->setSpacing(16);
    row->addWidget(cards_);
    row->addLayout(stack_, 1);
    stack_->addWidget(empty_);
    stack_->addWidget(details_);
    setMinimumHeight(370); // Or the list of buckets would keep the whole window from being small.

    connect(empty_, &EmptyState::actionTriggered, this,
            [this] { storages_.loadProblem() ? storages_.reload() : add_->trigger(); });
    connect(&storages_, &Storages::changed, this, &StoragePanel::refresh);
    connect(cards_, &StatusCards::chosenChanged, this, &StoragePanel::showChosen);
    // A click beside the cards leaves none of them chosen.
    const auto keepOneChosen = [this] {
        if (cards_->chosen().isEmpty() && !cards_->cards().empty())
            cards_->choose(cards_->cards().front().id);
    };
    connect(cards_, &StatusCards::chosenChanged, this, keepOneChosen, Qt::QueuedConnection);
    connect(cards_, &StatusCards::picked, this, &StoragePanel::closeEditor);
    connect(buckets_, &StorageBuckets::wanted, this, [this] {
        closeEditor();
        emit wanted();
    });
    refresh();
}

void StoragePanel::buildActions() {
    add_ = makeAction(this, "addStorage", tr("A&dd storage…"), {}, [this] { edit({}); });
    edit_ = makeAction(this, "editStorage", tr("Ed&it storage profile…"), {}, [this] { edit(chosen()); });
    forgetSecret_ = makeAction(this, "forgetStorageSecret", tr("&Forget the profile’s secret"), {}, [this] {
        emit wanted();
        storages_.forgetSecret(chosen());
    });
    remove_ = makeAction(this, "removeStorage", tr("Remove storage profi&le…"), {}, [this] { confirmRemoval(); });
}

void StoragePanel::buildDetails() {
    auto* about = new Section(tr("Profile"));
    auto* edit = new QPushButton(tr("Edit…"));
    connect(edit, &QPushButton::clicked, edit_, &QAction::trigger);
    auto* more = new QMenu(this);
    more->addActions({forgetSecret_, remove_});
    about->heading()->addStretch();
    about->heading()->addWidget(edit);
    about->heading()->addWidget(moreButton(more, tr("More about this profile")));
    about->body()->addWidget(facts_);
    auto* column = new QVBoxLayout(details_);
    column->setContentsMargins({});
    column->setSpacing(12);
    column->addWidget(about);
    column->addWidget(buckets_, 1);
}

void StoragePanel::add() {
    edit({});
}

void StoragePanel::addActionsTo(QMenu& menu) {
    menu.addActions({add_, edit_, forgetSecret_, remove_});
    menu.addSeparator();
    buckets_->addActionsTo(menu);
}

bool StoragePanel::isUpToDate() const {
    return !storages_.isBusy();
}

void StoragePanel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    storages_.reload();
}

StorageProfile StoragePanel::chosen() const {
    return storages_.profiles().named(cards_->chosen()).value_or(StorageProfile());
}

void StoragePanel::refresh() {
    const std::vector<StorageProfile>& profiles = storages_.profiles().all;
    std::vector<StatusCards::Card> cards;
    cards.reserve(profiles.size());
    for (const StorageProfile& profile : profiles)
        cards.push_back(cardOf(profile, storages_.listed(profile.name)));
    cards_->setCards(std::move(cards));
    if (chosen().name.isEmpty() && !profiles.empty())
        cards_->choose(profiles.front().name);
    cards_->setHidden(profiles.empty());
    passFocusTo(*this, profiles.empty() ? static_cast<QWidget*>(empty_) : cards_);
    if (const std::optional<Error>& problem = storages_.loadProblem())
        empty_->setContent(
            {"warning", tr("The storage profiles cannot be loaded"), printable(problem->message()), tr("Try again")});
    else
        empty_->setContent({"data", tr("No storage yet"),
                            tr("Add an S3 service to chart the logs in its buckets, and to keep datasets there."),
                            tr("Add storage…")});
    showChosen();
}

void StoragePanel::showChosen() {
    const StorageProfile profile = chosen();
    const bool any = !profile.name.isEmpty();
    edit_->setEnabled(any);
    remove_->setEnabled(any);
    forgetSecret_->setEnabled(!profile.keyId.isEmpty());
    facts_->setFacts({{tr("Endpoint"), serviceOf(profile)},
                      {tr("Region"), profile.region},
                      {tr("Key id"), profile.keyId},
                      {tr("Credentials"), profile.serviceCredentials ? tr("Those that each machine has") : QString()}});
    buckets_->setProfile(profile.name);
    stack_->setCurrentWidget(editor_ ? editor_.data() : any ? details_ : empty_);
    // Queued, since it changes the cards.
    const auto listOnce = [this] {
        if (const QString name = chosen().name;
            isVisible() && !editor_ && !name.isEmpty() && !storages_.listed(name).names)
            storages_.list(name);
    };
    QMetaObject::invokeMethod(this, listOnce, Qt::QueuedConnection);
}

void StoragePanel::edit(const StorageProfile& profile) {
    closeEditor();
    emit wanted();
    auto* editor = new StorageEditor(storages_, profile);
    editor_ = editor;
    stack_->addWidget(editor);
    showChosen();
    editor->setFocus();
    connect(editor, &StorageEditor::cancelled, this, &StoragePanel::closeEditor);
    connect(editor, &StorageEditor::saved, this, [this](const QString& name) {
        refresh();
        cards_->choose(name);
        closeEditor();
    });
}

void StoragePanel::closeEditor() {
    if (!editor_)
        return;
    std::exchange(editor_, nullptr)->deleteLater();
    showChosen();
    setFocus();
}

void StoragePanel::confirmRemoval() {
    emit wanted();
    const QString name = chosen().name;
    const QString question = tr("Remove the storage profile %1?").arg(name) + u' ' +
                             tr("Its secret and its read-only marks are forgotten. Nothing in its buckets changes.");
    Confirmation{tr("Remove storage profile"), question, tr("Remove")}.ask(this, [this, name] {
        closeEditor();
        storages_.remove(name);
    });
}

} // namespace signalbox
