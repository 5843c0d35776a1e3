#pragma once

#include "core/config/yaml_edits.h"

// What an edit must do to a document's meaning, worked out without its text. Tests and the fuzzer share it.
namespace signalbox::testing {

/// One change to the collection at `path`.
struct Edit {
    enum class Kind { Set, Rename, Remove, Add };
    Kind kind = Kind::Set;
    QStringList path;
    size_t index = 0;
    std::optional<QString> name; ///< Without one, Add makes an item.
    YamlValue value;

    [[nodiscard]] TextEdits in(const YamlDocument& document) const {
        const YamlEdits editor(document);
        switch (kind) {
        case Kind::Set: return editor.setAt(path, index, value);
        case Kind::Rename: return editor.renameAt(path, index, *name);
        case Kind::Remove: return editor.removeAt(path, index);
        case Kind::Add: break;
        }
        return name ? editor.addEntry(path, *name, value) : editor.addItem(path, std::get<QString>(value));
    }
};

/// A value as a job would see it. Null, empty text and an empty collection are alike, and a map has no order.
struct Meaning {
    std::optional<QString> name;
    QString text;
    std::vector<Meaning> members;

    [[nodiscard]] static Meaning of(const YamlNode& node, std::optional<QString> name = {}) {
        Meaning meaning{std::move(name), node.passedText(), {}};
        for (const YamlMember& member : node.members())
            meaning.members.push_back(
                of(member.value(), member.entry->key ? std::optional(member.name()) : std::nullopt));
        return meaning;
    }

    [[nodiscard]] static Meaning of(const YamlValue& value, std::optional<QString> name) {
        if (const auto* text = std::get_if<QString>(&value))
            return {std::move(name), *text, {}};
        Meaning list{std::move(name), {}, {}};
        for (const QString& item : std::get<QStringList>(value))
            list.members.push_back({{}, item, {}});
        return list;
    }

    void apply(const Edit& edit, qsizetype depth = 0) {
        if (depth < edit.path.size()) {
            auto next = std::ranges::find(members, std::optional(edit.path[depth]), &Meaning::name);
            if (next == members.end())
                next = members.insert(next, {edit.path[depth], {}, {}});
            next->apply(edit, depth + 1);
        } else if (edit.kind == Edit::Kind::Add) {
            members.push_back(of(edit.value, edit.name));
        } else if (edit.kind == Edit::Kind::Set) {
            members[edit.index] = of(edit.value, members[edit.index].name);
        } else if (edit.kind == Edit::Kind::Rename) {
            members[edit.index].name = edit.name;
        } else {
            members.erase(members.begin() + qsizetype(edit.index));
        }
    }

    [[nodiscard]] QString spelled() const {
        QStringList parts;
        for (const Meaning& member : members)
            parts.append((member.name ? *member.name + u'=' : QString()) + member.spelled());
        if (!members.empty() && members.front().name)
            parts.sort();
        return u'<' + text + parts.join(u' ') + u'>';
    }
};

} // namespace signalbox::testing
