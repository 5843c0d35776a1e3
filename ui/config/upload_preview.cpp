#include "ui/config/upload_preview.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTreeWidget>

namespace signalbox {
namespace {

const UploadSummary::Item* itemOf(const QTreeWidgetItem* row) {
    return row ? static_cast<const UploadSummary::Item*>(row->data(0, Qt::UserRole).value<void*>()) : nullptr;
}

} // namespace

UploadPreview::UploadPreview(const ConfigChecker& checker, QWidget* parent)
    : QWidget(parent), checker_(checker), total_(wrappedLabel({})), note_(wrappedLabel({}, true)),
      flags_(new QVBoxLayout), tree_(new QTreeWidget), ignore_(new QPushButton(tr("Add to ignores"))) {
    total_->setObjectName("uploadTotal");
    total_->setFont(themeFont(TextSize::Body, true));
    tree_->setObjectName("uploadFiles");
    tree_->setAccessibleName(tr("Files to upload"));
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree_->header()->resizeSection(1, 96);
    ignore_->setObjectName("ignoreSelected");
    auto* top = new QHBoxLayout;
    top->addWidget(total_, 1);
    top->addWidget(ignore_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(15, 12, 15, 8);
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(note_);
    column->addLayout(flags_);
    column->addWidget(tree_, 1);
    flags_->setSpacing(2);

    connect(tree_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) {
        expanded_.insert(itemOf(row)->path);
        if (row->childCount() == 0)
            fill(*row, *itemOf(row));
    });
    connect(tree_, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* row) { expanded_.remove(itemOf(row)->path); });
    connect(tree_, &QTreeWidget::itemSelectionChanged, this,
            [this] { ignore_->setEnabled(itemOf(tree_->selectedItems().value(0))); });
    connect(ignore_, &QPushButton::clicked, this, [this] {
        if (const UploadSummary::Item* item = itemOf(tree_->selectedItems().value(0)))
            emit ignoreRequested(item->path);
    });
    connect(&checker, &ConfigChecker::scannedChanged, this, &UploadPreview::present);
    present();
}

void UploadPreview::present() {
    const int scrolled = tree_->verticalScrollBar()->value();
    const UploadSummary::Item* selected = itemOf(tree_->selectedItems().value(0));
    selected_ = selected ? selected->path : QString();
    tree_->clear();
    ignore_->setEnabled(false);
    while (const QLayoutItem* item = flags_->takeAt(0)) {
        delete item->widget();
        delete item;
    }
    shown_ = checker_.scanned();
    QStringList notes;
    if (!shown_) {
        total_->setText(checker_.scanProblem() ? tr("The folder cannot be read.") : tr("Reading the folder…"));
        notes.append(checker_.scanProblem().value_or(Error()).message());
    } else {
        const Project& project = shown_->project;
        total_->setText(tr("%Ln file(s)", nullptr, shown_->upload.root.files) + " · " +
                        sizeText(shown_->upload.root.bytes));
        if (project.ignored > 0)
            notes.append(tr("%Ln path(s) left out by “ignores”.", nullptr, project.ignored));
        if (!project.isComplete)
            notes.append(Project::tooManyEntries());
        if (!project.problems.empty())
            notes.append(project.problems.front().message());
        constexpr size_t kMostFlags = 5;
        const std::vector<UploadSummary::Flag>& flags = shown_->upload.flags;
        for (const UploadSummary::Flag& flag : std::span(flags).first(std::min(flags.size(), kMostFlags)))
            addFlag(flag);
        if (flags.size() > kMostFlags)
            flags_->addWidget(
                plainLabel(tr("and %Ln more", nullptr, int(flags.size() - kMostFlags)), TextSize::Small, true));
        if (!flags.empty())
            flags_->addWidget(divider(Qt::Horizontal));
        fill(*tree_->invisibleRootItem(), shown_->upload.root);
    }
    note_->setText(printable(paragraphOf(notes)));
    note_->setVisible(!note_->text().isEmpty());
    tree_->doItemsLayout();
    tree_->verticalScrollBar()->setValue(scrolled);
}

void UploadPreview::addFlag(const UploadSummary::Flag& flag) {
    const bool secret = flag.kind == UploadSummary::Flag::Kind::Secret;
    auto* kind = new Pill;
    kind->setStatus(secret ? tr("Likely a secret") : tr("Large"), secret ? &Theme::error : &Theme::warning);
    auto* path = new TextLine;
    path->set(printable(flag.path) +
              (secret ? QString() : " · " + sizeText(flag.bytes) + " · " + tr("%Ln file(s)", nullptr, flag.files)));
    QPushButton* ignore = linkButton(tr("Ignore"));
    ignore->setObjectName("ignore:" + flag.path);
    ignore->setAccessibleDescription(path->text());
    connect(ignore, &QPushButton::clicked, this, [this, flag] { emit ignoreRequested(flag.path); });
    auto* row = new QWidget;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(0, 0, 0, 2);
    line->setSpacing(8);
    line->addWidget(kind);
    line->addWidget(path, 1);
    line->addWidget(ignore);
    flags_->addWidget(row);
}

void UploadPreview::fill(QTreeWidgetItem& parent, const UploadSummary::Item& folder) {
    constexpr size_t kMostRows = 1000;
    const QIcon folderIcon = themeIcon(QStringLiteral("folder"));
    const QIcon fileIcon = themeIcon(QStringLiteral("config"));
    for (const UploadSummary::Item& item :
         std::span(folder.children).first(std::min(folder.children.size(), kMostRows))) {
        auto* row = new QTreeWidgetItem(&parent, {printable(item.path.section(u'/', -1)), sizeText(item.bytes)});
        row->setData(0, Qt::UserRole, QVariant::fromValue(const_cast<void*>(static_cast<const void*>(&item))));
        row->setIcon(0, item.isFolder ? folderIcon : fileIcon);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        row->setChildIndicatorPolicy(item.isFolder ? QTreeWidgetItem::ShowIndicator
                                                   : QTreeWidgetItem::DontShowIndicator);
        if (item.path == selected_) {
            selected_.clear();
            tree_->setCurrentItem(row);
        }
        if (expanded_.contains(item.path) && item.isFolder) {
            fill(*row, item);
            row->setExpanded(true);
        }
    }
    if (folder.children.size() > kMostRows)
        (new QTreeWidgetItem(&parent, {tr("and %Ln more", nullptr, int(folder.children.size() - kMostRows))}))
            ->setDisabled(true);
}

} // namespace signalbox
