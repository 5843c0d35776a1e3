#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/banner.h"

namespace signalbox {

/// Tells which hosts of the open locations are out of reach, and how old their charts are.
class LinkBanner : public Banner {
    Q_OBJECT

public:
    explicit LinkBanner(Workspace& workspace, QWidget* parent = nullptr);

private:
    void refresh();

    Workspace& workspace_;
    QStringList cutOff_;    ///< The ids of the hosts.
    QStringList dismissed_; ///< Each until it has been back.
    QTimer ageing_;
};

} // namespace signalbox
