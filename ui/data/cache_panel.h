#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;

namespace signalbox {

class Datasets;
class EmptyState;
class HostChoice;
class ProgressStrip;
class StatusCards;
class Workspace;

/// One host's copies of datasets, their use of its disk, and the cap on that.
class CachePanel : public QWidget {
    Q_OBJECT

public:
    explicit CachePanel(Workspace& workspace, QWidget* parent = nullptr);

    void addActionsTo(QMenu& menu);

signals:
    /// One of its actions needs the panel in view.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void ask();
    void setCap();
    void refresh();

    Datasets& datasets_;
    HostChoice* host_;
    QLineEdit* cap_;
    ProgressStrip* use_;
    QLabel* problem_;
    QLabel* note_;
    StatusCards* copies_;
    EmptyState* empty_;
    QAction* editCap_;
    QAction* evict_;
    QString capProblem_;
};

} // namespace signalbox
