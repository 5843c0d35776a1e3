#include "ui/hosts/folder_browser.h"

#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace signalbox {
namespace {

/// A folder's icon and name, and at the right the word for its logs.
class FolderDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {120, std::max(30, option.fontMetrics.height() + 10)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QString name = index.data().toString();
        const QString mark = index.data(Qt::AccessibleDescriptionRole).toString();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(theme.accent) : QPen(Qt::NoPen));
        painter->setBrush(option.state.testFlag(QStyle::State_Selected)    ? QBrush(theme.selection)
                          : option.state.testFlag(QStyle::State_MouseOver) ? QBrush(theme.window)
                                                                           : QBrush());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        themeIcon(QStringLiteral("folder"), mark.isEmpty() ? &Theme::edge : &Theme::accent)
            .paint(painter, option.rect.left() + 8, option.rect.center().y() - 8, 18, 18);
        QRect text = option.rect.adjusted(36, 0, -10, 0);
        painter->setFont(themeFont(TextSize::Small));
        painter->setPen(theme.accent);
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, mark);
        text.setRight(text.right() - painter->fontMetrics().horizontalAdvance(mark) - 8);
        painter->setFont(option.font);
        painter->setPen(name.startsWith(u'.') ? theme.muted : theme.text);
        painter->drawText(text, Qt::AlignVCenter, option.fontMetrics.elidedText(name, Qt::ElideMiddle, text.width()));
        painter->restore();
    }
};

QString within(const QString& folder, const QString& name) {
    return QString::fromStdString(joinPath(folder.toStdString(), name.toStdString()));
}

/// Empty on this computer, whose locations are always absolute.
QString remoteHome(Host& host, const CancelToken& cancel) {
    return host.id() == kLocalId ? QString()
                                 : QString::fromStdString(host.resolve("~", cancel).value_or(Place()).folder);
}

} // namespace

FolderBrowser::FolderBrowser(Hosts& hosts, const QString& id, const QString& path, QWidget* parent)
    : Section(tr("Folders"), parent), hosts_(hosts), monitor_(hosts.monitor(id)), field_(new QLineEdit),
      up_(iconButton(QStringLiteral("up"), tr("Parent folder"))), star_(iconButton({}, {})), list_(new QListWidget),
      note_(wrappedLabel({}, true)), problemNote_(wrappedLabel({})), open_(primaryButton({})),
      listing_(monitor_.pool(), [this](const Result<FolderView>& view) { receive(view); }),
      marking_(monitor_.pool(), [this](const Result<FolderView>& view) { present(view.value_or(view_)); }) {
    QToolButton* home = iconButton(QStringLiteral("home"), tr("Home folder"));
    field_->setObjectName("folderPath");
    field_->setAccessibleName(tr("Path"));
    field_->setAcceptDrops(false);
    star_->setObjectName("favourite");
    open_->setObjectName("openRemote");
    note_->setObjectName("folderNote");
    problemNote_->setObjectName("folderProblem");
    problemNote_->setProperty("error", true);
    list_->setObjectName("folders");
    list_->setAccessibleName(tr("Folders"));
    list_->setItemDelegate(new FolderDelegate(this));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->viewport()->setAttribute(Qt::WA_Hover);
    list_->setMinimumHeight(120);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    for (QWidget* control : std::initializer_list<QWidget*>{up_, home, field_, star_, open_})
        bar->addWidget(control);
    heading()->addLayout(bar, 1);
    body()->addWidget(problemNote_);
    body()->addWidget(list_, 1);
    body()->addWidget(note_);

    connect(up_, &QToolButton::clicked, this, &FolderBrowser::goUp);
    connect(home, &QToolButton::clicked, this, [this] { goTo(QStringLiteral("~")); });
    connect(field_, &QLineEdit::returnPressed, this, [this] { goTo(field_->text()); });
    connect(list_, &QListWidget::itemSelectionChanged, this, &FolderBrowser::refresh);
    connect(list_, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        goTo(within(view_.path, view_.subfolders[size_t(list_->row(item))].name));
    });
    connect(open_, &QPushButton::clicked, this,
            [this] { emit opened(Location::on(monitor_.profile(), fromHome(target()))); });
    connect(star_, &QToolButton::clicked, this, [this, id] {
        const QString saved = favourite();
        hosts_.setFavourite(id, saved.isEmpty() ? fromHome(target()) : saved, saved.isEmpty());
    });
    connect(&hosts, &Hosts::profilesChanged, this, &FolderBrowser::refresh);
    goTo(path);
}

void FolderBrowser::goTo(const QString& path) {
    marking_.abandon();
    listing_.abandon();
    listing_.request([host = monitor_.host(), path = Location::on(monitor_.profile(), path).path,
                      home = view_.home](const CancelToken& cancel) {
        Result<FolderView> view = FolderView::of(*host, path, cancel);
        if (view)
            view->home = home.isEmpty() ? remoteHome(*host, cancel) : home;
        return view;
    });
    refresh();
}

void FolderBrowser::goUp() {
    goTo(QString::fromStdString(parentOf(view_.path.toStdString())));
}

void FolderBrowser::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Backspace && up_->isEnabled())
        goUp();
    else if (event->key() == Qt::Key_Escape)
        list_->clearSelection();
    else
        Section::keyPressEvent(event);
}

void FolderBrowser::receive(const Result<FolderView>& view) {
    problem_ = view ? QString() : printable(view.error().message());
    if (view) {
        field_->setText(view->path);
        list_->clear();
        marking_.request([host = monitor_.host(), unmarked = *view](const CancelToken& cancel) {
            return unmarked.marked(*host, cancel);
        });
    }
    present(view.value_or(view_));
}

void FolderBrowser::present(const FolderView& view) {
    view_ = view;
    const std::array marks{QString(), tr("Logs below"), tr("Logs")};
    for (int row = 0; row < std::ssize(view_.subfolders); ++row) {
        const auto& [name, logs] = view_.subfolders[size_t(row)];
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(printable(name), list_);
        item->setData(Qt::AccessibleDescriptionRole, marks.at(size_t(logs)));
    }
    refresh();
}

QString FolderBrowser::target() const {
    const QList<QListWidgetItem*> selected = list_->selectedItems();
    return selected.isEmpty() ? view_.path : within(view_.path, view_.subfolders[size_t(list_->row(selected[0]))].name);
}

QString FolderBrowser::favourite() const {
    for (const QString& path : monitor_.profile().favourites) {
        if (fromHome(Location::on(monitor_.profile(), path).path) == fromHome(target()))
            return path;
    }
    return {};
}

void FolderBrowser::refresh() {
    const bool starred = !favourite().isEmpty();
    star_->setIcon(starred ? themeIcon(QStringLiteral("starred"), &Theme::accent) : themeIcon(QStringLiteral("star")));
    star_->setToolTip(starred ? tr("Remove from favourites") : tr("Add to favourites"));
    star_->setAccessibleName(star_->toolTip());
    for (QWidget* control : std::initializer_list<QWidget*>{star_, open_})
        control->setEnabled(!view_.path.isEmpty());
    up_->setEnabled(view_.path.size() > 1);
    const QString name = fontMetrics().elidedText(printable(target().section(u'/', -1)), Qt::ElideMiddle, 100);
    open_->setText(list_->selectedItems().isEmpty() ? tr("Open this folder")
                                                    : tr("Open “%1”").arg(withoutMnemonic(name)));

    const auto marked = [](const FolderView::Subfolder& folder) { return folder.logs != FolderView::Logs::NoneSeen; };
    const auto count = int(std::ranges::count_if(view_.subfolders, marked));
    problemNote_->setText(problem_);
    problemNote_->setVisible(!listing_.busy() && !problem_.isEmpty());
    if (listing_.busy())
        note_->setText(tr("Loading…"));
    else if (view_.path.isEmpty())
        note_->clear();
    else if (view_.holdsLogs)
        note_->setText(tr("This folder holds logs."));
    else if (marking_.busy())
        note_->setText(tr("Looking for logs…"));
    else
        note_->setText(count > 0 ? tr("%Ln folder(s) with logs.", nullptr, count)
                                 : tr("No logs were seen in the first levels."));
}

} // namespace signalbox
