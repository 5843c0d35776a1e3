#pragma once

#include <QMenu>
#include <QPointer>

class QDialog;

namespace signalbox {

class Views;
class Workspace;

/// Switching between named views, keeping them, and passing them on as files.
class ViewsMenu : public QMenu {
    Q_OBJECT

public:
    ViewsMenu(Workspace& workspace, QWidget* window);

private:
    void refresh();
    /// `except` may be taken without replacing a view.
    void askForName(const QString& title, const QString& except, const std::function<void(const QString&)>& take);
    void askToRemove(const QString& name);
    void askForFile(bool saving);
    void askForConsent();

    Views& views_;
    QMenu* rename_;
    QMenu* remove_;
    QAction* back_;
    QAction* afterList_;
    QList<QAction*> list_;
    QPointer<QDialog> consent_;
};

} // namespace signalbox
