#include "ui/data/storage_buckets.h"

#include "core/base/plain_text.h"
#include "core/workspace/storages.h"
#include "core/workspace/workspace.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/leading_button.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace signalbox {
namespace {

/// BUCKET[/PREFIX].
constexpr int kPathRole = Qt::UserRole;

QTreeWidgetItem* rowFor(const QString& path) {
    auto* row = new QTreeWidgetItem({printable(path.section(u'/', -1))});
    row->setData(0, kPathRole, path);
    row->setIcon(0, themeIcon(path.contains(u'/') ? "folder" : "data"));
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return row;
}

QString pathOf(const QTreeWidgetItem* row) {
    return row ? row->data(0, kPathRole).toString() : QString();
}

} // namespace

StorageBuckets::StorageBuckets(Workspace& workspace, QWidget* parent)
    : Section(tr("Buckets"), parent), workspace_(workspace), storages_(workspace.storages()), tree_(new QTreeWidget),
      name_(new QLineEdit), takeName_(new QPushButton), problem_(wrappedLabel({})), note_(wrappedLabel({}, true)),
      isChosen_(new QCheckBox(tr("Chosen"))), isReadOnly_(new QCheckBox(tr("Read-only"))), address_(new QLineEdit),
      openButton_(leadingButton(tr("Open as charts"))) {
    buildActions();
    buildNamer();
    tree_->setObjectName("buckets");
    tree_->setAccessibleName(tr("Buckets"));
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree_->setUniformRowHeights(true);
    tree_->setAllColumnsShowFocus(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    problem_->setObjectName("bucketProblem");
    problem_->setProperty("error", true);
    isChosen_->setToolTip(tr("This profile serves the bucket’s s3:// addresses."));
    isReadOnly_->setToolTip(tr("Signalbox never writes to the bucket."));
    address_->setObjectName("bucketAddress");
    address_->setAccessibleName(tr("Address to open"));
    address_->setPlaceholderText("s3://bucket/prefix");
    auto* foot = new QHBoxLayout;
    foot->setSpacing(8);
    foot->addWidget(address_, 1);
    foot->addWidget(openButton_);
    auto* retry = new QHBoxLayout(problemRow_);
    retry->setContentsMargins({});
    retry->addWidget(problem_, 1);
    retry->addWidget(actionButton(list_), 0, Qt::AlignTop);
    for (QWidget* part : std::initializer_list<QWidget*>{namer_, problemRow_, note_})
        body()->addWidget(part);
    body()->addWidget(tree_, 1);
    body()->addLayout(foot);
    passFocusTo(*this, tree_);

    connect(&storages_, &Storages::changed, this, &StorageBuckets::refresh);
    connect(tree_, &QTreeWidget::itemExpanded, this, &StorageBuckets::listBelow);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QString path = pathOf(tree_->selectedItems().value(0));
        address_->setText(path.isEmpty() ? path : urlOf(path));
        refreshControls();
    });
    connect(isChosen_, &QCheckBox::clicked, choose_, &QAction::trigger);
    connect(isReadOnly_, &QCheckBox::clicked, markReadOnly_, &QAction::trigger);
    connect(address_, &QLineEdit::textChanged, this, &StorageBuckets::refreshControls);
    connect(address_, &QLineEdit::returnPressed, open_, &QAction::trigger);
    connect(openButton_, &QPushButton::clicked, open_, &QAction::trigger);
    refresh();
}

void StorageBuckets::buildActions() {
    list_ = makeAction(this, "listBuckets", tr("List buckets a&gain"), {}, [this] {
        emit wanted();
        tree_->collapseAll();
        storages_.list(profile_);
    });
    create_ = makeAction(this, "createBucket", tr("New &bucket…"), {}, [this] { askForName(true); });
    chooseByName_ =
        makeAction(this, "chooseByName", tr("Choose a bucket by its &name…"), {}, [this] { askForName(false); });
    choose_ = makeAction(this, "chooseBucket", tr("Bucket is c&hosen"), {}, [this] {
        emit wanted();
        if (const Bucket* bucket = selected(); bucket && bucket->chosen)
            storages_.forgetBucket(profile_, bucket->name);
        else if (bucket)
            storages_.chooseBucket(profile_, bucket->name, std::nullopt);
    });
    markReadOnly_ = makeAction(this, "markReadOnly", tr("Bucket is read-onl&y"), {}, [this] {
        emit wanted();
        if (const Bucket* bucket = selected())
            storages_.chooseBucket(profile_, bucket->name, !bucket->readOnly);
    });
    open_ = makeAction(this, "openBucket", tr("&Open bucket as charts"), {}, [this] { open(); });
    choose_->setCheckable(true);
    markReadOnly_->setCheckable(true);

    auto* create = new QPushButton(tr("New bucket…"));
    connect(create, &QPushButton::clicked, create_, &QAction::trigger);
    auto* more = new QMenu(this);
    more->addActions({list_, chooseByName_});
    heading()->addStretch();
    heading()->addWidget(isChosen_);
    heading()->addWidget(isReadOnly_);
    heading()->addWidget(create);
    heading()->addWidget(moreButton(more, tr("More about buckets")));
}

void StorageBuckets::buildNamer() {
    name_->setObjectName("bucketName");
    name_->setAccessibleName(tr("The bucket’s name"));
    name_->setPlaceholderText(name_->accessibleName());
    auto* cancel = new QPushButton(tr("Cancel"));
    nameProblem_ = wrappedLabel({});
    nameProblem_->setProperty("error", true);
    auto* row = new QHBoxLayout;
    auto* column = new QVBoxLayout(namer_);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(nameProblem_);
    connect(name_, &QLineEdit::textChanged, nameProblem_, &QWidget::hide);
    row->addWidget(name_, 1);
    row->addWidget(takeName_);
    row->addWidget(cancel);
    namer_->hide();
    QAction* close = makeAction(namer_, "cancelBucketName", tr("Cancel"), Qt::Key_Escape, [this] {
        tree_->setFocus();
        namer_->hide();
        refresh();
    });
    close->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    namer_->addAction(close);
    connect(cancel, &QPushButton::clicked, close, &QAction::trigger);
    connect(name_, &QLineEdit::returnPressed, takeName_, &QPushButton::click);
    connect(takeName_, &QPushButton::clicked, this, &StorageBuckets::takeName);
}

void StorageBuckets::addActionsTo(QMenu& menu) {
    menu.addActions({list_, create_, chooseByName_, choose_, markReadOnly_, open_});
}

void StorageBuckets::setProfile(const QString& name) {
    if (std::exchange(profile_, name) == name)
        return;
    tree_->clear();
    buckets_.clear();
    address_->clear();
    namer_->hide();
    refresh();
}

void StorageBuckets::refresh() {
    const auto [names, asked] = storages_.listed(profile_);
    const bool isKnown = names && names->has_value();
    const StorageProfiles& profiles = storages_.profiles();
    buckets_ = Buckets::merged(isKnown ? **names : QStringList(), profiles.named(profile_).value_or(StorageProfile()),
                               profiles);
    // Rows that stay keep their selection, and what is open below them.
    for (int i = tree_->topLevelItemCount() - 1; i >= 0; --i) {
        if (std::ranges::count(buckets_, pathOf(tree_->topLevelItem(i)), &Bucket::name) == 0)
            delete tree_->topLevelItem(i);
    }
    for (int i = 0; const Bucket& bucket : buckets_) {
        if (pathOf(tree_->topLevelItem(i)) != bucket.name)
            tree_->insertTopLevelItem(i, rowFor(bucket.name));
        QTreeWidgetItem* row = tree_->topLevelItem(i++);
        row->setText(1, bucket.marks(isKnown && asked == 0));
        if (bucket.name == toSelect_) {
            toSelect_.clear();
            tree_->setCurrentItem(row);
        }
    }
    if (const QString path = pathOf(tree_->selectedItems().value(0)); !path.isEmpty() && !address_->isModified())
        address_->setText(urlOf(path));
    problem_->setText(names && !isKnown && asked == 0 ? printable(names->error().detail) : QString());
    problemRow_->setHidden(problem_->text().isEmpty());
    note_->setText(asked != 0 ? tr("Listing buckets…") : tr("This account has no buckets yet."));
    note_->setVisible(buckets_.empty() && (asked != 0 || isKnown));
    refreshControls();
}

const Bucket* StorageBuckets::selected() const {
    const auto found =
        std::ranges::find(buckets_, pathOf(tree_->selectedItems().value(0)).section(u'/', 0, 0), &Bucket::name);
    return found == buckets_.end() ? nullptr : &*found;
}

void StorageBuckets::refreshControls() {
    const Bucket* bucket = selected();
    const bool isReadOnly = bucket != nullptr && bucket->readOnly;
    const StorageProfile profile = storages_.profiles().named(profile_).value_or(StorageProfile());
    // Another profile's mark is changed there. Leaving the profile must not drop its own unseen.
    const bool hasOwnMark = isReadOnly && std::ranges::count(profile.buckets, ChosenBucket{bucket->name, true}) > 0;
    const auto set = [this](QAction* action, QCheckBox* box, bool enabled, bool checked) {
        action->setEnabled(enabled);
        action->setChecked(checked);
        box->setVisible(!buckets_.empty());
        box->setEnabled(enabled);
        box->setChecked(checked);
    };
    set(choose_, isChosen_, bucket != nullptr && !hasOwnMark, bucket != nullptr && bucket->chosen);
    set(markReadOnly_, isReadOnly_, bucket != nullptr && isReadOnly == hasOwnMark, isReadOnly);
    for (QAction* action : {list_, create_, chooseByName_})
        action->setEnabled(!profile_.isEmpty());
    open_->setEnabled(!address_->text().trimmed().isEmpty());
    openButton_->setEnabled(open_->isEnabled());
}

void StorageBuckets::askForName(bool creates) {
    emit wanted();
    creates_ = creates;
    takeName_->setText(creates ? tr("Create") : tr("Choose"));
    name_->clear();
    nameProblem_->hide();
    namer_->show();
    name_->setFocus();
}

void StorageBuckets::takeName() {
    const auto conclude = [this](const Result<void>& result) {
        takeName_->setEnabled(true);
        if (result) {
            tree_->setFocus();
            namer_->hide();
        } else {
            toSelect_.clear();
        }
        nameProblem_->setText(result ? QString() : printable(result.error().message()));
        nameProblem_->setVisible(!result);
    };
    toSelect_ = name_->text().trimmed();
    if (creates_) {
        takeName_->setEnabled(false);
        storages_.createBucket(profile_, toSelect_, this, conclude);
    } else {
        storages_.chooseBucket(profile_, toSelect_, std::nullopt);
        conclude({});
    }
}

QString StorageBuckets::urlOf(const QString& path) const {
    const bool isOnlyOne = std::ranges::all_of(storages_.profiles().all, [&](const StorageProfile& profile) {
        return (profile.chosen(path.section(u'/', 0, 0)) != nullptr) == (profile.name == profile_);
    });
    return Location::inStorage(path, isOnlyOne ? QString() : profile_).fullPath();
}

void StorageBuckets::listBelow(QTreeWidgetItem* row) {
    const auto explain = [](QTreeWidgetItem* parent, const QString& text) {
        auto* line = new QTreeWidgetItem(parent, {text});
        line->setToolTip(0, "<p>" + text.toHtmlEscaped());
        line->setFlags(Qt::NoItemFlags);
    };
    qDeleteAll(row->takeChildren());
    explain(row, tr("Loading…"));
    const QPersistentModelIndex place = tree_->indexFromItem(row);
    storages_.listPrefixes(urlOf(pathOf(row)), this, [this, place, explain](const Result<QStringList>& names) {
        constexpr qsizetype kMostRows = 5000;
        QTreeWidgetItem* parent = tree_->itemFromIndex(place);
        if (!parent)
            return;
        qDeleteAll(parent->takeChildren());
        QList<QTreeWidgetItem*> rows;
        for (const QString& name : names.value_or(QStringList()).mid(0, kMostRows))
            rows.append(rowFor(pathOf(parent) + u'/' + name));
        parent->addChildren(rows);
        if (!names)
            explain(parent, printable(names.error().detail));
        else if (names->isEmpty())
            explain(parent, tr("There are no folders below it."));
        else if (names->size() > kMostRows)
            explain(parent, tr("%Ln more can be opened by address.", nullptr, int(names->size() - kMostRows)));
    });
}

void StorageBuckets::open() {
    const QString typed = address_->text().trimmed();
    const Result<StorageUrl> url = StorageUrl::parse(StorageUrl::isOne(typed) ? typed : "s3://" + typed);
    const Result<Location> location = url.and_then([this](const StorageUrl& place) {
        return Location::parse(place.profile.isEmpty() ? urlOf(place.path()) : place.text(), {});
    });
    if (location)
        workspace_.locations().open(*location);
    else
        emit workspace_.failed(location.error());
}

} // namespace signalbox
