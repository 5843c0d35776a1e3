#pragma once

#include "core/workspace/hosts.h"

#include <QMenu>

namespace signalbox {

/// Limits and clears the cache of remote logs.
class CacheMenu : public QMenu {
    Q_OBJECT

public:
    CacheMenu(Hosts& hosts, QWidget* parent);
};

} // namespace signalbox
