#include "ui/jobs/file_browser.h"

#include "core/base/in_background.h"
#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/focus_proxy.h"
#include "ui/widgets/text_line.h"

#include <QDateTime>
#include <QFileDialog>
#include <QHeaderView>
#include <QInputDialog>
#include <QMimeData>
#include <QScrollBar>
#include <QToolButton>
#include <QTreeWidget>

namespace signalbox {

void askWhereToDownload(QWidget* parent, std::function<void(const QString&)> then) {
    auto* dialog = new QFileDialog(parent->window(), FileBrowser::tr("Download into a folder"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(then));
    dialog->open();
}

FileBrowser::FileBrowser(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), root_(menuButton({}, new QMenu(this))),
      up_(iconButton(QStringLiteral("up"), tr("Parent folder"))), path_(new TextLine), list_(new QTreeWidget),
      note_(new TextLine(TextSize::Small)) {
    list_->setObjectName("jobFiles");
    list_->setAccessibleName(tr("Files"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(2, 180);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(15, 8, 15, 8);
    column->setSpacing(4);
    column->addLayout(buildBar());
    column->addWidget(list_, 1);
    column->addWidget(note_);
    up_->setShortcut(Qt::ALT | Qt::Key_Up);
    setAcceptDrops(true);
    passFocusTo(*this, list_);

    connect(up_, &QToolButton::clicked, this, [this] { goTo({trail_.begin(), trail_.end() - 1}); });
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
        const Entry& entry = view_.entries.at(size_t(list_->indexOfTopLevelItem(row)));
        std::vector<std::string> deeper = trail_;
        deeper.push_back(joinPath(view_.folder, entry.name));
        entry.stamp ? download() : goTo(deeper);
    });
    connect(&nextLook_, &QTimer::timeout, this, &FileBrowser::load);
    connect(&workspace.transfers(), &Transfers::done, this, &FileBrowser::load);
}

QLayout* FileBrowser::buildBar() {
    root_->setObjectName("fileRoots");
    auto* bar = new QHBoxLayout;
    bar->setSpacing(8);
    bar->addWidget(root_);
    bar->addWidget(up_);
    bar->addWidget(path_, 1);
    for (const auto& [name, text, slot] : {std::tuple("newFolder", tr("New folder…"), &FileBrowser::askForNewFolder),
                                           std::tuple("uploadFiles", tr("Upload…"), &FileBrowser::askToUpload),
                                           std::tuple("downloadFiles", tr("Download…"), &FileBrowser::download)}) {
        QPushButton* button = buttons_.emplace_back(new QPushButton(text));
        button->setObjectName(name);
        button->setAutoDefault(false);
        bar->addWidget(button);
        connect(button, &QPushButton::clicked, this, slot);
    }
    return bar;
}

void FileBrowser::setRoots(const QString& host, const std::vector<Root>& roots) {
    if (host == host_ && roots == roots_)
        return;
    host_ = host;
    roots_ = roots;
    listing_.emplace(workspace_.hosts().monitor(host).pool(), [this](const Result<View>& view) { present(view); });
    root_->menu()->clear();
    for (const Root& root : roots) {
        const QString title = withoutMnemonic(printable(root.title));
        root_->menu()->addAction(title, this, [this, title, path = root.path.toStdString()] {
            root_->setText(title);
            goTo({path});
        });
    }
    root_->setVisible(roots.size() > 1);
    roots.empty() ? goTo({}) : root_->menu()->actions().front()->trigger();
}

void FileBrowser::goTo(std::vector<std::string> trail) {
    trail_ = std::move(trail);
    up_->setEnabled(trail_.size() > 1);
    path_->set(trail_.empty() ? QString() : printable(QString::fromStdString(trail_.back())), &Theme::muted);
    present(View());
    note_->set(trail_.empty() ? tr("It has no folder to show.") : tr("Loading…"), &Theme::muted);
    listing_->abandon();
    load();
}

void FileBrowser::load() {
    if (isVisible() && listing_ && !trail_.empty())
        listing_->request(
            [host = workspace_.hosts().monitor(host_).host(), path = trail_.back()](const CancelToken& cancel) {
                return viewOf(*host, path, cancel).map_error([&](const Error& error) { return host->located(error); });
            });
}

Result<FileBrowser::View> FileBrowser::viewOf(Host& host, const std::string& path, const CancelToken& cancel) {
    const Result<Place> place = host.resolve(path, cancel);
    auto folders = place.and_then([&](const Place& found) { return host.scan({{found.folder}, {"*"}}, cancel); });
    if (const auto problem = folders ? (*folders)[place->folder].failure : folders.error())
        return failure(*problem);
    const FolderContents& contents = (*folders)[place->folder];
    std::multimap<std::pair<bool, QString>, Entry> sorted;
    const auto add = [&](const std::string& name, std::optional<FileStamp> stamp) {
        if (!name.starts_with(".signalbox-"))
            sorted.emplace(std::pair(stamp.has_value(), naturalKey(QString::fromStdString(name))), Entry{name, stamp});
    };
    for (const std::string& name : contents.folders)
        add(name, std::nullopt);
    for (const FolderContents::Link& link : contents.links)
        add(link.name, std::nullopt);
    for (const Listing::File& file : contents.files)
        add(file.name, file.stamp);
    View view{place->folder, {}};
    for (const auto& [order, entry] : sorted)
        view.entries.push_back(entry);
    return view;
}

void FileBrowser::present(const Result<View>& view) {
    constexpr int kMostShown = 5000;
    const View before = std::exchange(view_, view.value_or(View()));
    const int count = int(view_.entries.size());
    if (!view)
        note_->set(printable(view.error().message()), &Theme::error);
    else
        note_->set(count > kMostShown ? tr("The first %L1 of %L2 are shown.").arg(kMostShown).arg(count)
                   : count == 0       ? tr("This folder is empty. Drop files here to upload them.")
                                      : tr("Drop files here to upload them."),
                   &Theme::muted);
    for (QPushButton* button : buttons_)
        button->setEnabled(!view_.folder.empty());
    if (view_ == before)
        return;

    QSet<QString> selected;
    for (const QTreeWidgetItem* row : list_->selectedItems())
        selected.insert(row->text(0));
    const QString current = list_->currentItem() ? list_->currentItem()->text(0) : QString();
    const int scrolled = list_->verticalScrollBar()->value();
    const std::array icons{themeIcon(QStringLiteral("folder"), &Theme::accent), themeIcon(QStringLiteral("file"))};
    list_->clear();
    for (const auto& [name, stamp] : std::span(view_.entries).first(size_t(std::min(count, kMostShown)))) {
        auto* row = new QTreeWidgetItem(list_, {printable(QString::fromStdString(name))});
        row->setIcon(0, icons.at(size_t(stamp.has_value())));
        row->setSelected(selected.contains(row->text(0)));
        // The list is made anew whenever a log grows, which must not cost the keyboard its place.
        if (row->text(0) == current || list_->topLevelItemCount() == 1)
            list_->setCurrentItem(row, 0, QItemSelectionModel::NoUpdate);
        if (!stamp)
            continue;
        row->setText(1, sizeText(stamp->size));
        row->setText(
            2, QLocale().toString(QDateTime::fromMSecsSinceEpoch(stamp->modifiedNs / 1'000'000), QLocale::ShortFormat));
        for (const int column : {1, 2})
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
}

void FileBrowser::download() {
    std::vector<std::string> paths;
    for (QTreeWidgetItem* row : list_->selectedItems())
        paths.push_back(joinPath(view_.folder, view_.entries.at(size_t(list_->indexOfTopLevelItem(row))).name));
    if (paths.empty())
        paths.push_back(view_.folder);
    askWhereToDownload(this, [this, host = host_, paths](const QString& folder) {
        workspace_.transfers().download(host, paths, folder);
    });
}

void FileBrowser::askToUpload() {
    auto* dialog = new QFileDialog(window(), tr("Upload files"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this,
            [this, host = host_, folder = view_.folder](const QStringList& paths) {
                workspace_.transfers().upload(paths, host, folder);
            });
    dialog->open();
}

void FileBrowser::askForNewFolder() {
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("New folder"));
    dialog->setLabelText(tr("Name"));
    connect(
        dialog, &QInputDialog::textValueSelected, this, [this, id = host_, folder = view_.folder](const QString& name) {
            HostMonitor& monitor = workspace_.hosts().monitor(id);
            const auto make = [host = monitor.host(), folder, name]() -> Result<void> {
                if (name.trimmed().isEmpty() || name.contains(u'/') || name == u"." || name == u"..")
                    return failure(Error::Kind::Unsupported, name,
                                   tr("A folder’s name cannot be empty or hold a slash."));
                return host->makeFolder(joinPath(folder, name.toStdString()), {}).map_error([&](const Error& error) {
                    return host->located(error);
                });
            };
            inBackground(monitor.pool(), this, make, [this](const Result<void>& made) {
                if (!made)
                    emit workspace_.failed(made.error());
                load();
            });
        });
    dialog->open();
}

void FileBrowser::showEvent(QShowEvent* /*event*/) {
    nextLook_.start(5000);
    load();
}

void FileBrowser::hideEvent(QHideEvent* /*event*/) {
    nextLook_.stop();
}

void FileBrowser::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!view_.folder.empty() && !urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        acceptWithoutMoving(*event);
}

void FileBrowser::dropEvent(QDropEvent* event) {
    acceptWithoutMoving(*event);
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths.append(url.toLocalFile());
    if (!view_.folder.empty() && !paths.isEmpty())
        workspace_.transfers().upload(paths, host_, view_.folder);
}

} // namespace signalbox
