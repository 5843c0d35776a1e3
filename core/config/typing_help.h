#pragma once

#include "core/config/keys.h"
#include "core/config/text_edit.h"

namespace signalbox {

/// What is being typed at a place. It goes by indentation alone, because a half-typed line is no YAML.
struct TypingPlace {
    TextSpan word;                ///< From where the key or value starts, up to the place.
    std::vector<const Key*> keys; ///< Those that could stand there and are not in the map yet.
    const Key* valueOf = nullptr; ///< Or the key whose value it is, or is among.

    [[nodiscard]] static TypingPlace at(const QString& text, qsizetype position);
};

struct YamlDocument;

/// The innermost key of the format whose name or one-line value is at a place, or null.
[[nodiscard]] const Key* keyAt(const YamlDocument& document, qsizetype position);

} // namespace signalbox
