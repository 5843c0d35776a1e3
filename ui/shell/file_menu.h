#pragma once

#include "core/workspace/workspace.h"

#include <QFileDialog>
#include <QMenu>

namespace signalbox {

/// Opening, reloading and closing locations.
class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(Workspace& workspace, QWidget* window);

    void askForFolder();

signals:
    void hostsRequested();

private:
    void ask(QFileDialog::FileMode mode, const QString& title, const QString& filter);
    void listRecent(QMenu& menu);
    void listOpen(QMenu& menu);

    Workspace& workspace_;
};

} // namespace signalbox
