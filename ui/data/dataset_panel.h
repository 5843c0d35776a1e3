#pragma once

#include "core/data/dataset.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QStackedLayout;

namespace signalbox {

class Datasets;
class EmptyState;
class FactList;
class HostChoice;
class ProgressStrip;
class StatusCards;
class TextLine;
class Workspace;

/// The registered datasets, and how the chosen one would reach the jobs of a host.
class DatasetPanel : public QWidget {
    Q_OBJECT

public:
    explicit DatasetPanel(Workspace& workspace, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu);
    void add() { edit({}); }

signals:
    /// One of its actions needs the panel in view.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeActions();
    [[nodiscard]] QWidget* buildDetails();
    /// Without an id if there is none.
    [[nodiscard]] Dataset chosen() const;
    void edit(const Dataset& dataset);
    void confirmRemoval();
    void ask();
    void refresh();
    void presentList();
    void presentHost(const Dataset& dataset);

    Workspace& workspace_;
    Datasets& datasets_;
    QAction* add_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* move_ = nullptr;
    QAction* remove_ = nullptr;
    QAction* copy_ = nullptr;
    QAction* inStep_ = nullptr;
    QAction* stop_ = nullptr;
    QStackedLayout* stack_;
    EmptyState* empty_;
    StatusCards* list_;
    TextLine* title_;
    FactList* facts_;
    HostChoice* host_;
    FactList* advice_;
    ProgressStrip* progress_;
    QLabel* problem_;
};

} // namespace signalbox
