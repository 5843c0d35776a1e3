#include "ui/shell/output_link.h"

#include "core/base/plain_text.h"
#include "core/workspace/workspace.h"
#include "ui/config/host_file_dialog.h"
#include "ui/widgets/controls.h"

#include <QFileDialog>

namespace signalbox {
namespace {

class OutputLink {
    Q_DECLARE_TR_FUNCTIONS(OutputLink)
};

} // namespace

QAction* outputLinkAction(Workspace& workspace, QWidget* window, const std::function<void(const QString&)>& linked) {
    RunSelection& runs = workspace.runs();
    const auto ask = [=, &workspace, &runs] {
        const RunItem* item = runs.selectedOrOnly();
        if (!item)
            return;
        const auto link = [=, &workspace, key = item->run->key](const QString& path) {
            workspace.jobs().link(key, path);
            linked(key);
        };
        const Location& location = workspace.locations().location(item->location);
        const QString title = OutputLink::tr("Choose the run’s output file");
        const QString folder = QString::fromStdString(item->run->folder());
        if (location.isLocal()) {
            auto* dialog = new QFileDialog(window, title, folder);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            QObject::connect(dialog, &QFileDialog::fileSelected, window, link, Qt::QueuedConnection);
            dialog->open();
        } else {
            auto* dialog = new HostFileDialog(workspace.hosts(), location, {}, window);
            dialog->offerAnyFile(title, folder);
            QObject::connect(dialog, &HostFileDialog::chosen, window,
                             [link](const Location& file) { link(file.path); });
            dialog->show();
        }
    };
    QAction* action = makeAction(window, "linkOutput", OutputLink::tr("Lin&k to an output file…"), {}, ask);
    const auto refresh = [action, &workspace, &runs] {
        const RunItem* item = runs.selectedOrOnly();
        action->setEnabled(item != nullptr && !workspace.locations().location(item->location).isStorage());
    };
    QObject::connect(&runs, &RunSelection::changed, action, refresh);
    refresh();
    return action;
}

} // namespace signalbox
