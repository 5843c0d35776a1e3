#pragma once

#include "core/workspace/workspace.h"

#include <QScrollArea>

class QMenu;
class QVBoxLayout;

namespace signalbox {

class CheckPanel;
class ClusterPanel;
class EmptyState;
class FolderBrowser;
class GpuPanel;
class Section;
class Pill;
class TextLine;

/// One host: its connection, its nodes, its GPUs, its favourite folders and a browser for the others.
class HostDetails : public QScrollArea {
    Q_OBJECT

public:
    /// `buttons` each get a button, and `more` a menu beside them.
    HostDetails(Workspace& workspace, const QList<QAction*>& buttons, QMenu* more, QWidget* parent = nullptr);

    void setHost(const QString& id);
    [[nodiscard]] bool isUpToDate() const;
    /// For the page to place.
    [[nodiscard]] QMenu* scalingMenu() const;

signals:
    void opened(const signalbox::Location& location);
    void connectRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showFavourites(const Profile& profile);
    void showBrowser(bool shown);
    /// Last, unless the GPUs and the favourites would then push it out of view.
    void placeBrowser();
    void explainWait(const HostStatus& status);

    Hosts& hosts_;
    QString id_;
    QHash<QString, QString> lastFolders_; ///< By host.
    QVBoxLayout* column_;
    TextLine* name_;
    TextLine* address_;
    Pill* link_;
    QWidget* more_;
    CheckPanel* check_;
    ClusterPanel* nodes_;
    GpuPanel* gpus_;
    Section* favourites_;
    QWidget* favouriteRows_ = nullptr;
    std::pair<QString, QStringList> shownFavourites_; ///< With their host.
    FolderBrowser* browser_ = nullptr;
    EmptyState* waiting_;
};

} // namespace signalbox
