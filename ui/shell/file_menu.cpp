#include "ui/shell/file_menu.h"

#include "core/base/plain_text.h"
#include "ui/shell/views_menu.h"
#include "ui/widgets/controls.h"

namespace signalbox {
namespace {

QString entryFor(const Location& location, const QMenu& menu) {
    return withoutMnemonic(menu.fontMetrics().elidedText(printable(location.shortPath()), Qt::ElideLeft, 480));
}

} // namespace

FileMenu::FileMenu(Workspace& workspace, QWidget* window) : QMenu(tr("&File"), window), workspace_(workspace) {
    OpenLocations& locations = workspace.locations();
    addAction(makeAction(this, "openFolder", tr("&Open folder…"), QKeySequence::Open, [this] { askForFolder(); }));
    addAction(makeAction(this, "openFile", tr("Open log &file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        ask(QFileDialog::ExistingFiles, tr("Open log file"),
            tr("Logs (%1)").arg(u"*tfevents* *.csv *.tsv *.jsonl *.ndjson *.json") + ";;" +
                tr("All files (%1)").arg(u'*'));
    }));
    addAction(makeAction(this, "openOnHost", tr("Open on a &host…"), {}, [this] { emit hostsRequested(); }));
    QMenu* recent = addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    addMenu(new ViewsMenu(workspace, window));
    addAction(makeAction(this, "demo", tr("Try the &demo"), {}, [this] { workspace_.startDemo(); }));
    addSeparator();
    QAction* reload = makeAction(this, "reload", tr("Re&load now"), Qt::Key_F5, [&locations] { locations.reload(); });
    QAction* cancel = makeAction(this, "cancelLoading", tr("Ca&ncel loading"), Qt::CTRL | Qt::Key_Period,
                                 [&locations] { locations.cancelLoading(); });
    addActions({reload, cancel});
    QMenu* close = addMenu(tr("&Close location"));
    close->setObjectName("close");

    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    connect(close, &QMenu::aboutToShow, this, [this, close] { listOpen(*close); });
    const auto refresh = [=, this] {
        recent->menuAction()->setEnabled(!workspace_.settings().state().recent.empty());
        close->menuAction()->setEnabled(workspace_.locations().size() > 0);
        reload->setEnabled(workspace_.locations().size() > 0);
        cancel->setEnabled(workspace_.locations().isLoading());
    };
    connect(&locations, &OpenLocations::changed, this, refresh);
    connect(this, &QMenu::aboutToShow, this, refresh);
    refresh();
}

void FileMenu::askForFolder() {
    ask(QFileDialog::Directory, tr("Open log folder"), {});
}

void FileMenu::ask(QFileDialog::FileMode mode, const QString& title, const QString& filter) {
    const std::vector<Location>& recent = workspace_.settings().state().recent;
    const auto last = std::ranges::find_if(recent, &Location::isLocal);
    auto* dialog = new QFileDialog(parentWidget(), title,
                                   last == recent.end() ? QString() : last->path.section(u'/', 0, -2), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->setOption(QFileDialog::ReadOnly);
    connect(dialog, &QFileDialog::filesSelected, this, [this](const QStringList& paths) {
        for (const QString& path : paths)
            workspace_.locations().open(Location::local(path));
    });
    dialog->open();
}

void FileMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const Location& location : workspace_.settings().state().recent)
        menu.addAction(entryFor(location, menu), this, [this, location] { workspace_.locations().open(location); });
    menu.addSeparator();
    menu.addAction(tr("&Clear this list"), this, [this] { workspace_.settings().set(&WorkspaceState::recent, {}); });
}

void FileMenu::listOpen(QMenu& menu) {
    menu.clear();
    for (const Location& location : workspace_.locations().all())
        menu.addAction(entryFor(location, menu), this, [this, location] { workspace_.locations().close(location); });
    menu.addSeparator();
    menu.addAction(tr("Close &all"), this, [this] {
        for (const Location& location : workspace_.locations().all())
            workspace_.locations().close(location);
    });
}

} // namespace signalbox
