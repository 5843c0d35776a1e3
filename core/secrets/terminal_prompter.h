#pragma once

#include "core/secrets/prompter.h"

#include <memory>

namespace signalbox {

/// Asks on the controlling terminal, as ssh does, so that it works while the standard streams are redirected.
/// Null if the process has none.
[[nodiscard]] std::shared_ptr<Prompter> terminalPrompter();

} // namespace signalbox
