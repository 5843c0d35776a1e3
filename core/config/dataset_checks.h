#pragma once

#include "core/config/yaml_document.h"

namespace signalbox {

/// Finds aliases that would share a variable, and what is wrong in `launch.staging`.
void checkDatasets(const YamlDocument& document, Problems& problems);

} // namespace signalbox
