#pragma once

#include "core/workspace/boards.h"

#include <QMenu>
#include <QStackedLayout>

namespace signalbox {

class Banner;
class BoardDetails;
class BoardForm;
class EmptyState;
class StatusCards;
class Workspace;

/// The chosen TensorBoard instance, or the form for one. The page places its list and its menu.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    /// `usualHost` tells which host a new instance starts out with, if that is connected.
    BoardPanel(Workspace& workspace, std::function<QString()> usualHost, QWidget* parent = nullptr);

    [[nodiscard]] StatusCards* list() const { return list_; }
    [[nodiscard]] QMenu* menu() const { return menu_; }
    /// It shows neither an instance nor the form.
    [[nodiscard]] bool isEmpty() const;
    void create();

signals:
    /// One of its actions needs it in view.
    void wanted();
    void emptinessChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void buildMenu();
    void refresh();
    void presentChosen();
    void edit(const QString& host, const BoardSpec& spec, bool replaces);
    void closeForm();
    void openInBrowser(const Board& board);
    void confirmRemoval(const Board& board);

    Workspace& workspace_;
    Hosts& hosts_;
    Boards& boards_;
    std::function<QString()> usualHost_;
    StatusCards* list_;
    QMenu* menu_;
    QMenu* more_;
    Banner* problems_;
    QStringList shownProblems_;
    EmptyState* empty_;
    BoardDetails* details_ = nullptr;
    BoardForm* form_ = nullptr;
    QStackedLayout* stack_ = new QStackedLayout;
    QAction* open_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* stop_ = nullptr;
    QAction* restart_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace signalbox
