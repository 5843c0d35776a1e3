#pragma once

#include "core/host/host.h"

namespace signalbox {

/// Writes a training.yaml into `folder`, which is made if it is missing. Its handler is one that the folder has, or
/// else that of a small train.py, which is written too. No file is ever replaced. Returns the paths written.
[[nodiscard]] Result<std::vector<std::string>> writeTemplate(Host& host, const std::string& folder,
                                                             const CancelToken& cancel);

} // namespace signalbox
