#include "core/workspace/boards.h"

namespace signalbox {

Boards::Boards(Settings&, Hosts&, Storages&) {}

} // namespace signalbox
