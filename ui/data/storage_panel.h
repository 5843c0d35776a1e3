#pragma once

#include <QPointer>
#include <QWidget>

class QMenu;
class QStackedLayout;

namespace signalbox {

class EmptyState;
class FactList;
class StatusCards;
class StorageBuckets;
class Storages;
class Workspace;
struct StorageProfile;

/// The storage profiles, and the buckets of the chosen one.
class StoragePanel : public QWidget {
    Q_OBJECT

public:
    explicit StoragePanel(Workspace& workspace, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu);
    void add();
    [[nodiscard]] bool isUpToDate() const;

signals:
    /// One of its actions needs the panel in view.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void buildActions();
    void buildDetails();
    void refresh();
    void showChosen();
    void edit(const StorageProfile& profile);
    void closeEditor();
    void confirmRemoval();
    [[nodiscard]] StorageProfile chosen() const;

    Storages& storages_;
    StatusCards* cards_;
    QStackedLayout* stack_;
    EmptyState* empty_;
    QWidget* details_ = new QWidget;
    FactList* facts_;
    StorageBuckets* buckets_;
    QPointer<QWidget> editor_;
    QAction* add_ = nullptr;
    QAction* edit_ = nullptr;
    QAction* forgetSecret_ = nullptr;
    QAction* remove_ = nullptr;
};

} // namespace signalbox
