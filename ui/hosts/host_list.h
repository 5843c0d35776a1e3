#pragma once

#include "core/workspace/hosts.h"
#include "ui/widgets/status_cards.h"

namespace signalbox {

/// A card for each host, with its connection and its free GPUs.
class HostList : public StatusCards {
    Q_OBJECT

public:
    explicit HostList(Hosts& hosts, QWidget* parent = nullptr);

private:
    void refresh();

    Hosts& hosts_;
};

} // namespace signalbox
