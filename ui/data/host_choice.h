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

signals:
    void chosen();

private:
    void fill();

    Workspace& workspace_;
    QString host_;
};

} // namespace signalbox
