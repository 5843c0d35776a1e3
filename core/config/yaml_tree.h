#pragma once

#include "core/config/yaml_node.h"

#include <optional>

namespace signalbox {

/// What yaml-cpp makes of a text. This is the only code that knows the library.
struct YamlTree {
    struct Stop {
        enum class Cause { Structure, UnknownAnchor, Escape, Other, TooDeep, TooMany, Cycle, SecondDocument };
        Cause cause = Cause::Other;
        qsizetype position = 0;
        QString words = {}; ///< The library's own, in English.
    };

    YamlNodePtr root;               ///< Null unless a whole first document was read.
    std::vector<YamlNodePtr> nodes; ///< Each of them once.
    std::optional<Stop> stop;

    /// `text` has no control characters but \n and tabs.
    [[nodiscard]] static YamlTree read(const QString& text);
};

} // namespace signalbox
