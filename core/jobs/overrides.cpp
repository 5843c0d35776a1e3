#include "core/jobs/overrides.h"

namespace signalbox {
namespace {

using Values = std::vector<std::pair<QStringList, YamlValue>>;

YamlValue valueOf(const YamlNode& node) {
    if (!node.isCollection())
        return node.text;
    QStringList items;
    for (const YamlMember& item : node.members())
        items.append(item.value().text);
    return items;
}

/// A map's entries, or the key's one value.
Values valuesOf(const YamlDocument& document, const Key& key) {
    Values values;
    const YamlMember member = document.find(key.path());
    if (member && member.value().kind == YamlNode::Kind::Map) {
        for (const YamlMember& entry : member.value().members())
            values.emplace_back(key.path() + QStringList{entry.name()}, valueOf(entry.value()));
    } else if (member && member.value().kind != YamlNode::Kind::Null) {
        values.emplace_back(key.path(), valueOf(member.value()));
    }
    return values;
}

} // namespace

Overrides Overrides::between(const QString& from, const QString& to, const std::vector<const Key*>& keys) {
    const YamlDocument before = YamlDocument::parse(from);
    const YamlDocument after = YamlDocument::parse(to);
    Overrides overrides;
    for (const Key* key : keys) {
        const Values old = valuesOf(before, *key);
        const Values wanted = valuesOf(after, *key);
        for (const auto& [path, value] : old) {
            if (std::ranges::count(wanted, path, &Values::value_type::first) == 0)
                overrides.remove(path);
        }
        for (const auto& entry : wanted) {
            if (std::ranges::count(old, entry) == 0)
                overrides.set(entry.first, entry.second);
        }
    }
    return overrides;
}

std::optional<QString> Overrides::appliedTo(QString text) const {
    for (const auto& [path, value] : steps_) {
        const YamlDocument document = YamlDocument::parse(text);
        if (!value && !document.find(path))
            continue;
        const YamlEdits editor(document);
        const std::optional<QString> edited = editor.result(value ? editor.set(path, *value) : editor.remove(path));
        if (!edited)
            return std::nullopt;
        text = *edited;
    }
    return text;
}

} // namespace signalbox
