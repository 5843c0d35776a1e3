#include "core/workspace/storages.h"

namespace signalbox {

Storages::Storages(Settings&, Hosts&) {}

} // namespace signalbox
