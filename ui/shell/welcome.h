#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/empty_state.h"

namespace signalbox {

/// What the window shows while no location is open.
class Welcome : public EmptyState {
    Q_OBJECT

public:
    explicit Welcome(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void hostsRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Workspace& workspace_;
    QWidget* recent_ = nullptr;
};

} // namespace signalbox
