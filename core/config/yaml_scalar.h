#pragma once

#include "core/config/yaml_node.h"

// Writing one value so that it reads back as it was given.
namespace signalbox {

/// A character that may not stand in YAML text as it is. That includes each half of a surrogate pair.
[[nodiscard]] bool isUnprintableInYaml(QChar c);
/// Without quotes, YAML would take it for a number or a truth value.
[[nodiscard]] bool looksLikeNoText(const QString& text);

/// In quotes, on one line: those of `style` if they can hold it.
[[nodiscard]] QString quotedScalar(const QString& value, YamlNode::Style style = YamlNode::Style::DoubleQuoted);
/// Without quotes where that is safe. `inFlow` is for a place between brackets.
[[nodiscard]] QString writtenScalar(const QString& value, bool inFlow);

} // namespace signalbox
