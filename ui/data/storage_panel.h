#pragma once

#include <QWidget>

class QMenu;

namespace signalbox {

class Workspace;

/// The storage profiles, and the buckets of the chosen one.
class StoragePanel : public QWidget {
    Q_OBJECT

public:
    explicit StoragePanel(Workspace& /*workspace*/, QWidget* parent = nullptr) : QWidget(parent) {}

    void addActionsTo(QMenu& /*menu*/) {}
    [[nodiscard]] bool isUpToDate() const { return true; }

signals:
    /// One of its actions needs the panel in view.
    void wanted();
};

} // namespace signalbox
