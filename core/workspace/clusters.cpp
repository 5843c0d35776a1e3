#include "core/workspace/clusters.h"

namespace signalbox {

Clusters::Clusters(Settings&, Hosts&, Jobs&) {}

} // namespace signalbox
