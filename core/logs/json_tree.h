#pragma once

#include "core/config/yaml_tree.h"

namespace signalbox {

/// JSON as Python writes it, NaN included, in the nodes that the same YAML would give. They have no spans.
[[nodiscard]] YamlTree readJsonTree(const QString& text);

} // namespace signalbox
