#include "core/config/yaml_node.h"

#include <QHash>

namespace signalbox {
namespace {

std::vector<YamlMember> mergedBy(const YamlEntry& entry) {
    const YamlNode& source = entry.value->resolved();
    if (source.kind != YamlNode::Kind::List)
        return source.members();
    std::vector<YamlMember> all;
    for (const YamlMember& item : source.members()) {
        if (item.value().kind == YamlNode::Kind::Map)
            std::ranges::copy(item.value().members(), std::back_inserter(all));
    }
    return all;
}

} // namespace

const QString& YamlEntry::name() const {
    static const QString none;
    return key ? key->resolved().text : none;
}

TextSpan YamlEntry::span() const {
    return {begin, std::max(begin, value->span.end)};
}

const YamlNode& YamlMember::value() const {
    return entry->value->resolved();
}

QString YamlNode::passedText() const {
    if (isBare() && (text == u"true" || text == u"TRUE" || text == u"false" || text == u"FALSE"))
        return text[0].toUpper() + text.mid(1).toLower();
    return kind == Kind::Scalar ? text : QString();
}

bool isMergeKey(const YamlEntry& entry) {
    return entry.key && entry.key->isBare() && entry.key->text == u"<<";
}

std::vector<YamlMember> YamlNode::members() const {
    std::vector<YamlMember> all;
    QHash<QString, size_t> places;
    const bool merges = std::ranges::any_of(entries, isMergeKey);
    for (const YamlEntry& entry : entries) {
        if (isMergeKey(entry)) {
            for (const YamlMember& merged : mergedBy(entry)) {
                if (!places.contains(merged.name())) {
                    places.insert(merged.name(), all.size());
                    all.push_back(merged);
                }
            }
        } else if (const auto place = places.constFind(entry.name());
                   place != places.cend() && all[*place].owner != this) {
            all[*place] = {&entry, this};
        } else {
            if (merges)
                places.insert(entry.name(), all.size());
            all.push_back({&entry, this});
        }
    }
    return all;
}

YamlMember YamlNode::member(QStringView name) const {
    if (kind != Kind::Map)
        return {};
    const std::vector<YamlMember> all = members();
    const auto found = std::ranges::find_if(all, [name](const YamlMember& one) { return one.name() == name; });
    return found == all.end() ? YamlMember() : *found;
}

} // namespace signalbox
