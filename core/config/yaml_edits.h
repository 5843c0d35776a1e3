#pragma once

#include "core/config/yaml_document.h"
#include "core/config/yaml_scan.h"

#include <variant>

namespace signalbox {

/// One text, or a list of texts.
using YamlValue = std::variant<QString, QStringList>;

/// Works out the edits that change one value of a document and leave every other character alone. No edits mean that
/// the text has no place for the change. A path is a list of keys, and an index counts the members at a path.
class YamlEdits {
public:
    explicit YamlEdits(const YamlDocument& document) : document_(document), scan_(document.text) {}

    /// Adds the key, and the maps above it, where they are missing. Quotes that are there stay.
    [[nodiscard]] TextEdits set(const QStringList& path, const YamlValue& value) const;
    [[nodiscard]] TextEdits setAt(const QStringList& path, size_t index, const YamlValue& value) const;
    [[nodiscard]] TextEdits renameAt(const QStringList& path, size_t index, const QString& name) const;
    /// A last entry for the map at `path`, even if it has one with this name.
    [[nodiscard]] TextEdits addEntry(const QStringList& path, const QString& name, const YamlValue& value) const;
    [[nodiscard]] TextEdits addItem(const QStringList& path, const QString& value) const;
    [[nodiscard]] TextEdits remove(const QStringList& path) const;
    [[nodiscard]] TextEdits removeAt(const QStringList& path, size_t index) const;

    /// Takes an entry out of its owner's text. Comments on its lines stay.
    [[nodiscard]] TextEdits removal(const YamlMember& member) const;
    /// Removes `from`, and adds those of its entries that are `wanted` to the map at `path`, with their comments.
    [[nodiscard]] TextEdits move(const YamlMember& from, const std::vector<YamlMember>& wanted,
                                 const QStringList& path) const;

    /// The text after `edits`, unless they are none or would harm it, as by removing an anchor that is in use.
    [[nodiscard]] std::optional<QString> result(const TextEdits& edits) const;

private:
    /// An entry to be written, or without a name an item.
    struct Addition {
        std::optional<QString> name;
        std::function<QString(bool inFlow)> value;
        QString comment = {};
    };
    using Additions = std::vector<Addition>;

    [[nodiscard]] YamlMember ownMember(const QStringList& path, size_t index) const;
    [[nodiscard]] bool isOwn(const QStringList& path) const;
    [[nodiscard]] TextEdits replace(const YamlMember& member, const QStringList& path, const YamlValue& value) const;
    [[nodiscard]] TextEdits add(const QStringList& path, const Additions& additions) const;
    [[nodiscard]] TextEdits addToCollection(const YamlNode& node, const QStringList& path, const QStringList& below,
                                            const Additions& additions) const;
    [[nodiscard]] TextEdit fill(const YamlMember& member, const QString& text) const;
    [[nodiscard]] static QString inFlow(const QStringList& below, const Additions& additions);
    [[nodiscard]] QString inBlock(qsizetype indent, const QStringList& below, const Additions& additions) const;
    [[nodiscard]] qsizetype indentStep() const;
    [[nodiscard]] qsizetype columnOf(qsizetype position) const { return position - scan_.lineStart(position); }
    [[nodiscard]] TextSpan commentAfter(qsizetype position) const;
    [[nodiscard]] TextEdits flowRemoval(const YamlMember& member) const;
    void removeBlockEntry(const YamlMember& member, const std::vector<YamlMember>& withComments,
                          TextEdits& edits) const;
    void removeLines(const YamlEntry& entry, const std::vector<YamlMember>& withComments, TextEdits& edits) const;
    /// Removes what a block collection has after `from`, which is on the line of its key.
    void removeBody(const YamlNode& collection, qsizetype from, const std::vector<YamlMember>& withComments,
                    TextEdits& edits) const;
    /// Takes the whole lines of `span`, unless something else stays on them.
    [[nodiscard]] TextEdit lineRemoval(TextSpan span, bool withComment) const;

    const YamlDocument& document_;
    YamlScan scan_;
};

} // namespace signalbox
