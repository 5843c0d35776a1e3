#include "ui/config/config_menu.h"

#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "ui/config/host_file_dialog.h"
#include "ui/widgets/controls.h"

#include <QMessageBox>

namespace signalbox {

ConfigMenu::ConfigMenu(Workspace& workspace, QWidget* page)
    : QMenu(tr("Confi&g"), page), workspace_(workspace), file_(workspace.config()) {
    const QString yaml = "YAML (*.yaml *.yml);;" + tr("All files (%1)").arg(u'*');
    const auto opening = [this](const Location& location) { open(location); };
    addAction(makeAction(this, "newConfig", tr("&New from template…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] {
        QFileDialog* dialog = ask(tr("Choose the project’s folder"), {}, [this](const Location& folder) {
            whenTextIsSafe([this, folder] { file_.create(folder); });
        });
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    }));
    addAction(makeAction(this, "openConfig", tr("&Open training.yaml…"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y,
                         [=, this] { ask(tr("Open training.yaml"), yaml, opening); }));
    addAction(makeAction(this, "openConfigOnHost", tr("Open on a &host…"), {}, [this] { askOnHost(false); }));
    QMenu* recent = addMenu(tr("Open &recent"));
    addAction(makeAction(this, "importJob", tr("&Import a Batch AI job.json…"), {},
                         [=, this] { ask(tr("Import a Batch AI job"), "JSON (*.json)", opening); }));
    addSeparator();
    addAction(makeAction(this, "saveConfig", tr("&Save"), {}, [this] {
        emit wanted();
        file_.save();
    }));
    addAction(makeAction(this, "saveConfigAs", tr("Save &as…"), {}, [=, this] {
        // The dialog has asked before it gives the name of a file that exists.
        QFileDialog* dialog = ask(tr("Save as"), yaml, [this](const Location& location) {
            file_.saveAs(location, ConfigFile::Overwrite::Always);
        });
        dialog->setFileMode(QFileDialog::AnyFile);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->selectFile(file_.location().path.section(u'/', -1));
    }));
    addAction(makeAction(this, "saveConfigOnHost", tr("Sa&ve on a host…"), {}, [this] { askOnHost(true); }));
    addAction(makeAction(this, "revertConfig", tr("Reloa&d from disk"), {}, [this] {
        emit wanted();
        file_.revert();
    }));
    addAction(
        makeAction(this, "closeConfig", tr("&Close file"), {}, [this] { whenTextIsSafe([this] { file_.close(); }); }));

    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    connect(this, &QMenu::aboutToShow, this,
            [this, recent] { recent->menuAction()->setEnabled(!workspace_.settings().state().recentConfigs.empty()); });
    connect(&file_, &ConfigFile::changed, this, &ConfigMenu::refresh);
    refresh();
}

void ConfigMenu::setPageInView(bool inView) {
    action("saveConfig")->setShortcut(inView ? QKeySequence::Save : QKeySequence());
    action("saveConfigAs")->setShortcut(inView ? Qt::CTRL | Qt::SHIFT | Qt::Key_S : QKeySequence());
    action("closeConfig")->setShortcut(inView ? Qt::CTRL | Qt::Key_W : QKeySequence());
    action("launchConfig")->setShortcut(inView ? Qt::CTRL | Qt::Key_Return : QKeySequence());
}

void ConfigMenu::refresh() {
    for (const char* name : {"saveConfig", "saveConfigAs", "saveConfigOnHost", "closeConfig"})
        action(name)->setEnabled(file_.isOpen());
    action("revertConfig")->setEnabled(!file_.isNew());
    // A save that has failed, or met a changed file, ends what was waiting for it.
    if (!file_.isBusy()) {
        if (const std::function<void()> then = std::exchange(afterSaving_, nullptr); then && !file_.isModified())
            QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
    }
}

void ConfigMenu::open(const Location& location) {
    if (file_.isModified() && location.samePlace(file_.location()))
        emit wanted();
    else
        whenTextIsSafe([this, location] { file_.open(location); });
}

void ConfigMenu::openCopy(const Location& original) {
    HostMonitor& monitor = workspace_.hosts().monitor(original.host);
    const auto read = [host = monitor.host(), path = original.path.toStdString()] {
        return ConfigSource::read(*host, path, {});
    };
    inBackground(monitor.pool(), this, read, [this, original](const Result<ConfigSource>& source) {
        if (!source || !source->isReadable()) {
            open(original); // Which says what is wrong with it.
            return;
        }
        Location copy = original;
        copy.path = original.path.section(u'.', 0, -2) + "-copy.yaml";
        whenTextIsSafe([this, copy, text = source->yaml] { file_.openNew(copy, text); });
    });
}

void ConfigMenu::whenTextIsSafe(std::function<void()> then) {
    if (!file_.isModified()) {
        then(); // First, or the page would open the file of last time as it comes into view.
        emit wanted();
        return;
    }
    emit wanted();
    if (const auto* asking = parentWidget()->window()->findChild<QMessageBox*>("unsavedText");
        asking && asking->isVisible())
        return;
    auto* box = new QMessageBox(parentWidget()->window());
    box->setObjectName("unsavedText");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("%1 has unsaved changes.").arg(printable(file_.location().shortPath())));
    box->setInformativeText(tr("They are lost unless you save them."));
    box->setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    connect(
        box, &QMessageBox::finished, this,
        [this, then = std::move(then)](int answer) {
            if (answer == QMessageBox::Save) {
                afterSaving_ = then;
                file_.save();
            } else if (answer == QMessageBox::Discard) {
                file_.discard();
                then();
            }
        },
        Qt::QueuedConnection);
    box->open();
}

QFileDialog* ConfigMenu::ask(const QString& title, const QString& filter, std::function<void(const Location&)> then) {
    const std::vector<Location>& recent = workspace_.settings().state().recentConfigs;
    const auto last = std::ranges::find_if(recent, &Location::isLocal);
    const QString near = file_.isOpen() && file_.location().isLocal() ? file_.location().path
                         : last == recent.end()                       ? QString()
                                                                      : last->path;
    auto* dialog = new QFileDialog(parentWidget()->window(), title, near.section(u'/', 0, -2), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(
        dialog, &QFileDialog::fileSelected, this,
        [then = std::move(then)](const QString& path) { then(Location::local(path)); }, Qt::QueuedConnection);
    // Later, because the caller has yet to set it up.
    QMetaObject::invokeMethod(dialog, qOverload<>(&QDialog::open), Qt::QueuedConnection);
    return dialog;
}

void ConfigMenu::askOnHost(bool saving) {
    auto* dialog =
        new HostFileDialog(workspace_.hosts(), file_.location(),
                           saving ? file_.location().path.section(u'/', -1) : QString(), parentWidget()->window());
    connect(dialog, &HostFileDialog::chosen, this, [this, saving](const Location& location, bool replaces) {
        using enum ConfigFile::Overwrite;
        saving ? file_.saveAs(location, replaces ? Always : IfUnchanged) : open(location);
    });
    if (saving)
        connect(&file_, &ConfigFile::opened, dialog, &QDialog::reject); // It was about another text.
    dialog->show();
}

void ConfigMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const Location& stored : workspace_.settings().state().recentConfigs) {
        const Location location = Location::on(workspace_.hosts().profile(stored.host), stored.path);
        menu.addAction(withoutMnemonic(fontMetrics().elidedText(printable(location.shortPath()), Qt::ElideLeft, 480)),
                       this, [this, location] { open(location); });
    }
}

} // namespace signalbox
