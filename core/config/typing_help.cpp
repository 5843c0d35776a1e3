#include "core/config/typing_help.h"

#include "core/config/yaml_document.h"

#include <QRegularExpression>

namespace signalbox {

TypingPlace TypingPlace::at(const QString& text, qsizetype position) {
    static const QRegularExpression typed(QStringLiteral(R"(\A( *)(?:(\w*)|([\w-]+): +([^\s#]*))\z)"));
    static const QRegularExpression entry(QStringLiteral(R"(\A( *)["']?([^\s#:"']+)["']? *(:|\z| ))"));
    const QStringList above = text.left(position).split(u'\n');
    const QRegularExpressionMatch line = typed.match(above.back());
    const QStringList below = text.mid(position).split(u'\n');
    const bool isValue = line.capturedLength(3) > 0;
    if (!line.hasMatch() || (!below.front().trimmed().isEmpty() && !below.front().startsWith(u" #")))
        return {};
    const qsizetype indent = line.capturedLength(1);
    QStringList path;
    QStringList present;
    qsizetype depth = indent;
    for (qsizetype i = above.size() - 1; i-- > 0;) {
        const QRegularExpressionMatch other = entry.match(above[i]);
        if (other.hasMatch() && other.capturedLength(1) < depth) {
            path.prepend(other.captured(2));
            depth = other.capturedLength(1);
        } else if (other.hasMatch() && other.capturedLength(1) == indent && depth == indent) {
            present.append(other.captured(2));
        }
    }
    for (const QString& later : below.mid(1)) {
        const QRegularExpressionMatch other = entry.match(later);
        if (other.hasMatch() && other.capturedLength(1) < indent)
            break;
        if (other.hasMatch() && other.capturedLength(1) == indent)
            present.append(other.captured(2));
    }
    TypingPlace place{{position - line.capturedLength(isValue ? 4 : 2), position}, {}};
    if (isValue) {
        place.valueOf = Key::at(path + QStringList{line.captured(3)});
        if (const Key* map = Key::at(path);
            map && (map->kind == Key::Kind::Datasets || map->kind == Key::Kind::Stagings))
            place.valueOf = map;
        else if (place.valueOf && place.valueOf->holdsMap())
            place.valueOf = nullptr;
        return place;
    }
    std::ranges::copy_if(Key::below(path), std::back_inserter(place.keys),
                         [&](const Key* key) { return !key->isDeprecated() && !present.contains(key->name()); });
    return place;
}

const Key* keyAt(const YamlDocument& document, qsizetype position) {
    const Key* found = nullptr;
    for (const Key& key : Key::all()) {
        const YamlMember member = document.find(key.path());
        if (member && (member.entry->key->span.touches(position) ||
                       (!member.entry->value->isCollection() && member.entry->span().touches(position))))
            found = &key;
    }
    return found;
}

} // namespace signalbox
