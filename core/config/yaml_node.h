#pragma once

#include "core/config/text_edit.h"

#include <memory>

namespace signalbox {

struct YamlNode;
using YamlNodePtr = std::shared_ptr<YamlNode>;

/// One entry of a map, or one item of a list.
struct YamlEntry {
    YamlNodePtr key; ///< Null in a list.
    YamlNodePtr value;
    qsizetype begin = 0;      ///< Of its key, or the dash or question mark before it.
    qsizetype indicator = -1; ///< Of its colon or its dash, where it has one.

    [[nodiscard]] const QString& name() const;
    [[nodiscard]] TextSpan span() const;
};

/// An entry as it takes effect, and the collection in whose text it stands.
struct YamlMember {
    const YamlEntry* entry = nullptr;
    const YamlNode* owner = nullptr;

    explicit operator bool() const { return entry != nullptr; }
    [[nodiscard]] const QString& name() const { return entry->name(); }
    /// Behind any alias.
    [[nodiscard]] const YamlNode& value() const;
};

/// A value, and where it stands in the text.
struct YamlNode {
    enum class Kind { Null, Scalar, Map, List, Alias, Unreadable };
    /// A collection that is not Flow is Block.
    enum class Style { Plain, SingleQuoted, DoubleQuoted, Block, Flow };

    Kind kind = Kind::Null;
    Style style = Style::Plain;
    QString text;  ///< A scalar's value, or the word for null.
    TextSpan span; ///< Without its anchor and tag. It is empty where nothing is written.
    bool taggedAsText = false;
    std::vector<YamlEntry> entries;
    YamlNodePtr target; ///< Of an alias.
    QString tag = {};   ///< In full. It is only ever text.

    [[nodiscard]] const YamlNode& resolved() const { return target ? *target : *this; }
    [[nodiscard]] bool isCollection() const { return kind == Kind::Map || kind == Kind::List; }
    /// YAML may take it for a number or a truth value.
    [[nodiscard]] bool isBare() const { return kind == Kind::Scalar && style == Style::Plain && !taggedAsText; }
    /// As a job gets it: as typed, but for True, False, and nothing for null.
    [[nodiscard]] QString passedText() const;

    /// A list's items, or a map's entries with those that `<<` brings. An entry of its own takes the place of the
    /// merged one with its name, and repeats among its own are all there.
    [[nodiscard]] std::vector<YamlMember> members() const;
    /// The first with this name.
    [[nodiscard]] YamlMember member(QStringView name) const;
};

[[nodiscard]] bool isMergeKey(const YamlEntry& entry);

} // namespace signalbox
