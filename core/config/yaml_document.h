#pragma once

#include "core/config/problem.h"
#include "core/config/yaml_node.h"

namespace signalbox {

/// A text, and as much of its meaning as can be read. Spans are places in the text as it was given.
struct YamlDocument {
    QString text;
    YamlNodePtr root;  ///< Null if the text was refused or nothing could be made of it.
    Problems problems; ///< Those of YAML itself, whatever the keys mean.
    std::vector<TextSpan> unreadable;

    /// `text` has \n for its line ends.
    [[nodiscard]] static YamlDocument parse(const QString& text);

    /// The entry at a path of keys, through aliases and merges.
    [[nodiscard]] YamlMember find(const QStringList& path) const;
    /// Those of the collection at a path. The empty path is the root.
    [[nodiscard]] std::vector<YamlMember> members(const QStringList& path) const;
};

} // namespace signalbox
