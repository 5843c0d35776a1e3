#pragma once

#include <QPushButton>

namespace signalbox {

class Workspace;

/// A button with a menu of the saved hosts. It starts at the host of the last launch.
class HostChoice : public QPushButton {
    Q_OBJECT

public:
    explicit HostChoice(Workspace& workspace, QWidget* parent = nullptr);

    /// Its id.
    [[nodiscard]] const QString& host() const { return host_; }
    void choose(const QString& id);
    /// Why the host cannot be reached, which is known long before a request gives up. Empty if nothing is in the way.
    [[nodiscard]] QString obstacle() const;

signals:
    /// Also when the host has come back.
    void chosen();
    void obstacleChanged();

private:
    void fill();
    void followLink(const QString& id);

    Workspace& workspace_;
    QString host_;
    QString obstacle_; ///< As it was last signalled.
};

} // namespace signalbox
