#pragma once

#include "core/workspace/workspace.h"

#include <QMenu>
#include <QStackedLayout>
#include <QStackedWidget>

class QButtonGroup;
class QGridLayout;
class QLineEdit;
class QPushButton;

namespace signalbox {

class BoardPanel;
class EmptyState;
class HostDetails;
class HostEditor;
class HostList;
class PageHeader;

/// The hosts at the left, and the chosen one or its form at the right. A tab swaps them for TensorBoard
/// instances.
class HostsPage : public QWidget {
    Q_OBJECT

public:
    explicit HostsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// For the window to place.
    [[nodiscard]] PageHeader* header() const { return header_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }
    [[nodiscard]] bool isUpToDate() const;
    void choose(const QString& id);
    /// Opens the form. A profile without an id is a new one.
    void edit(const Profile& profile);

signals:
    /// One of its actions needs the page in view.
    void wanted();
    void recordRequested(const QString& host);
    void done(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildMenu();
    void buildHeader();
    [[nodiscard]] QWidget* buildSide();
    [[nodiscard]] QLayout* buildTabs();
    void showBoards(bool shown);
    [[nodiscard]] bool showsBoards() const;
    /// While there is no instance to list, their empty state has the whole width.
    void arrange();
    void refresh();
    void closeEditor();
    void importAliases();
    void toggleConnection();
    void confirmRemoval();
    /// A host that lets the user in without a question is connected whenever the page is shown, until it is
    /// disconnected or refuses.
    void rememberHabit(const QString& id);

    Workspace& workspace_;
    Hosts& hosts_;
    PageHeader* header_;
    QMenu* menu_;
    QMenu* more_;
    QLineEdit* address_;
    HostList* list_;
    HostDetails* details_ = nullptr;
    EmptyState* empty_;
    HostEditor* editor_ = nullptr;
    BoardPanel* boards_;
    QButtonGroup* tabs_;
    QGridLayout* grid_;
    QWidget* side_ = nullptr;
    QStackedLayout* lists_ = new QStackedLayout;
    QPushButton* primary_ = nullptr;
    QStackedWidget* stack_ = new QStackedWidget;
    QAction* add_ = nullptr;
    QAction* import_ = nullptr;
    QAction* connect_ = nullptr;
    QAction* test_ = nullptr;
    QAction* record_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* duplicate_ = nullptr;
    QAction* remove_ = nullptr;
    QTimer looking_; ///< For what other processes have saved or cached.
};

} // namespace signalbox
