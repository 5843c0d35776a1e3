#include "ui/config/host_file_dialog.h"

#include "core/base/names.h"
#include "core/base/plain_text.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"

#include <QListWidget>

namespace signalbox {

HostFileDialog::HostFileDialog(Hosts& hosts, const Location& near, const QString& saveName, QWidget* window)
    : QDialog(window), hosts_(hosts), saves_(!saveName.isEmpty()), title_(plainLabel({}, TextSize::Heading)),
      host_(menuButton({}, new QMenu(this))), path_(new QLineEdit), name_(new QLineEdit(saveName)),
      list_(new QListWidget), note_(wrappedLabel({}, true)), accept_(primaryButton(saves_ ? tr("Save") : tr("Open"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(saves_ ? tr("Save on a host") : tr("Open on a host"));
    const std::vector<Profile> listed = hosts.listed();
    for (const Profile& profile : listed)
        host_->menu()->addAction(withoutMnemonic(printable(profile.name)), this,
                                 [this, profile] { useHost(profile, "~"); });
    QToolButton* up = iconButton(QStringLiteral("up"), tr("Parent folder"));
    auto* cancel = new QPushButton(tr("Cancel"));
    path_->setObjectName("hostPath");
    path_->setAccessibleName(tr("Path"));
    path_->setEnabled(false);
    name_->setObjectName("hostFileName");
    list_->setObjectName("hostFiles");
    list_->setAccessibleName(tr("Files"));
    accept_->setObjectName("chooseHostFile");
    for (QPushButton* button : {host_, cancel, accept_})
        button->setAutoDefault(false);
    auto* top = new QHBoxLayout;
    top->addWidget(host_);
    top->addWidget(up);
    top->addWidget(path_, 1);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(note_, 1);
    buttons->addWidget(cancel, 0, Qt::AlignBottom);
    buttons->addWidget(accept_, 0, Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(24, 20, 24, 16);
    column->setSpacing(8);
    title_->setText(windowTitle());
    column->addWidget(title_);
    column->addLayout(top);
    column->addWidget(list_, 1);
    column->addLayout(labelled(tr("File name"), name_));
    column->addLayout(buttons);
    resize(QSize(600, 500).boundedTo(window->size()));

    const auto isFolder = [](const QListWidgetItem* item) { return item->type() == QListWidgetItem::UserType; };
    connect(up, &QToolButton::clicked, this, [this] { goTo(QString::fromStdString(parentOf(folder_.toStdString()))); });
    connect(path_, &QLineEdit::returnPressed, this, [this] { goTo(path_->text()); });
    connect(list_, &QListWidget::currentItemChanged, this, [this, isFolder](const QListWidgetItem* item) {
        if (item && !isFolder(item))
            name_->setText(item->data(Qt::UserRole).toString());
    });
    connect(list_, &QListWidget::itemActivated, this, [this, isFolder](const QListWidgetItem* item) {
        const QString name = item->data(Qt::UserRole).toString();
        isFolder(item) ? goTo(folder_ + u'/' + name) : pick(name);
    });
    connect(name_, &QLineEdit::textChanged, this, &HostFileDialog::presentChoice);
    connect(name_, &QLineEdit::returnPressed, accept_, &QPushButton::click);
    connect(accept_, &QPushButton::clicked, this, &HostFileDialog::choose);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    // Connecting may ask for a password, so it waits until the user has picked a host, unless there is only one.
    if (!near.isLocal() || listed.size() == 2)
        useHost(near.isLocal() ? listed.back() : hosts.profile(near.host),
                near.isLocal() ? "~" : near.path.section(u'/', 0, -2));
    else
        present(failure(Error::Kind::NotFound, {},
                        listed.size() == 1 ? tr("Add a host on the Hosts page first.") : QString()));
    host_->setText(profile_.name.isEmpty() ? tr("Choose a host") : host_->text());
}

void HostFileDialog::offerAnyFile(const QString& title, const QString& folder) {
    setWindowTitle(title);
    title_->setText(title);
    host_->setEnabled(false);
    patterns_ = {"*"};
    goTo(folder);
}

Result<HostFileDialog::View> HostFileDialog::viewOf(Host& host, const QString& path,
                                                    const std::vector<std::string>& patterns,
                                                    const CancelToken& cancel) {
    const Result<Place> place = host.resolve(path.toStdString(), cancel);
    auto folders = place.and_then([&](const Place& found) { return host.scan({{found.folder}, patterns}, cancel); });
    if (const auto problem = folders ? (*folders)[place->folder].failure : folders.error())
        return failure(host.located(*problem));
    const FolderContents& contents = (*folders)[place->folder];
    View view{QString::fromStdString(place->folder),
              place->file ? QString::fromStdString(place->file->name) : QString(),
              {},
              {}};
    for (const std::string& name : contents.folders)
        view.folders.append(QString::fromStdString(name));
    for (const FolderContents::Link& link : contents.links)
        view.folders.append(QString::fromStdString(link.name));
    for (const Listing::File& file : contents.files)
        view.files.append(QString::fromStdString(file.name));
    for (QStringList* names : {&view.folders, &view.files})
        std::ranges::sort(*names, {},
                          [](const QString& name) { return std::pair(name.startsWith(u'.'), naturalKey(name)); });
    return view;
}

void HostFileDialog::useHost(const Profile& profile, const QString& path) {
    profile_ = profile;
    folder_.clear();
    files_.clear();
    path_->setEnabled(true);
    list_->clear();
    host_->setText(withoutMnemonic(printable(profile.name)));
    hosts_.monitor(profile.id).connectHost();
    listing_.emplace(hosts_.monitor(profile.id).pool(), [this](const Result<View>& view) { present(view); });
    goTo(path);
    path_->setFocus();
}

void HostFileDialog::goTo(const QString& path) {
    if (!listing_)
        return;
    note_->setText(tr("Loading…"));
    accept_->setEnabled(false);
    listing_->abandon();
    listing_->request([host = hosts_.monitor(profile_.id).host(), patterns = patterns_,
                       path = Location::on(profile_, path).path](const CancelToken& cancel) {
        return viewOf(*host, path, patterns, cancel);
    });
}

void HostFileDialog::present(const Result<View>& view) {
    if (view) {
        folder_ = view->folder;
        files_ = view->files;
        path_->setText(folder_);
        list_->clear();
        for (const QStringList* names : {&view->files, &view->folders}) {
            const bool areFolders = names == &view->folders;
            const QIcon icon =
                areFolders ? themeIcon(QStringLiteral("folder")) : themeIcon(QStringLiteral("file"), &Theme::accent);
            for (const QString& name : *names)
                (new QListWidgetItem(icon, printable(name), list_,
                                     areFolders ? QListWidgetItem::UserType : QListWidgetItem::Type))
                    ->setData(Qt::UserRole, name);
        }
        if (!saves_)
            name_->setText(view->files.contains(u"training.yaml") ? "training.yaml" : QString());
    }
    presentChoice();
    if (!view)
        note_->setText(printable(view.error().message()));
    else if (!view->file.isEmpty())
        pick(view->file);
}

bool HostFileDialog::replaces() const {
    return saves_ && files_.contains(name_->text());
}

void HostFileDialog::presentChoice() {
    accept_->setEnabled(!name_->text().isEmpty() && !folder_.isEmpty());
    if (folder_.isEmpty())
        return;
    accept_->setText(replaces() ? tr("Replace") : saves_ ? tr("Save") : tr("Open"));
    note_->setText(replaces() ? tr("A file with this name exists already.") : QString());
}

void HostFileDialog::pick(const QString& name) {
    name_->setText(name);
    if (!saves_) // Only the button replaces a file.
        choose();
}

void HostFileDialog::choose() {
    const std::string path = joinPath(folder_.toStdString(), name_->text().toStdString());
    emit chosen(Location::on(profile_, QString::fromStdString(path)), replaces());
    accept();
}

} // namespace signalbox
