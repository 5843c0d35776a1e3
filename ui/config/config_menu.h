#pragma once

#include "core/workspace/workspace.h"

#include <QFileDialog>
#include <QMenu>

namespace signalbox {

/// Creating, opening, saving and closing a training.yaml. None of it loses unsaved text without asking.
class ConfigMenu : public QMenu {
    Q_OBJECT

public:
    ConfigMenu(Workspace& workspace, QWidget* page);

    void open(const Location& location);
    /// Its text, as an unsaved file beside it.
    void openCopy(const Location& original);
    /// Elsewhere the keys for saving belong to the charts.
    void setPageInView(bool inView);
    /// Calls `then` once the text is saved or the user has given it up.
    void whenTextIsSafe(std::function<void()> then);
    [[nodiscard]] QAction* action(const char* name) const { return findChild<QAction*>(QLatin1String(name)); }

signals:
    /// The page should be in view.
    void wanted();

private:
    QFileDialog* ask(const QString& title, const QString& filter, std::function<void(const Location&)> then);
    void askOnHost(bool saving);
    void listRecent(QMenu& menu);
    void refresh();

    Workspace& workspace_;
    ConfigFile& file_;
    std::function<void()> afterSaving_;
};

} // namespace signalbox
