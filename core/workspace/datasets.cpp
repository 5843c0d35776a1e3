#include "core/workspace/datasets.h"

namespace signalbox {

Datasets::Datasets(Settings&, Hosts&, Storages&) {}

} // namespace signalbox
