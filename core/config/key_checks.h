#pragma once

#include "core/config/yaml_document.h"

namespace signalbox {

/// Holds each key that a document has, and its value, to the table of keys.
void checkKeys(const YamlDocument& document, Problems& problems);

/// Where to mark a problem with an entry's value: its first line, or the key if nothing follows that.
[[nodiscard]] TextSpan markOf(const YamlDocument& document, const YamlMember& member);
/// The fix that renames an unknown key of the map at `path` to `name`, if it is certainly a misspelling of that.
[[nodiscard]] std::optional<Fix> respelling(const YamlDocument& document, const QStringList& path, const QString& name);

} // namespace signalbox
