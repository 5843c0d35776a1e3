#include "core/config/yaml_edits.h"

#include "core/config/keys.h"
#include "core/config/yaml_scalar.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

using Kind = YamlNode::Kind;
using Style = YamlNode::Style;

bool isQuoted(const YamlNode& node) {
    return node.style == Style::SingleQuoted || node.style == Style::DoubleQuoted;
}

QString written(const YamlValue& value, const QStringList& path, bool inFlow) {
    if (const auto* list = std::get_if<QStringList>(&value)) {
        QStringList items;
        for (const QString& item : *list)
            items.append(writtenScalar(item, true));
        return u'[' + items.join(u", ") + u']';
    }
    const auto& text = std::get<QString>(value);
    const Key* key = Key::at(path);
    return key && key->kind == Key::Kind::Name && looksLikeNoText(text) ? quotedScalar(text)
                                                                        : writtenScalar(text, inFlow);
}

struct PlacedText {
    const YamlNode* node = nullptr;
    int depth = 0;
};

/// By where they begin.
void collectScalars(const YamlNode& node, int depth, std::map<qsizetype, PlacedText>& found) {
    if (node.kind == Kind::Scalar && node.span.size() > 0)
        found[node.span.begin] = {&node, depth};
    for (const YamlEntry& entry : node.entries) {
        if (entry.key)
            collectScalars(*entry.key, depth + 1, found);
        collectScalars(*entry.value, depth + 1, found);
    }
}

/// Whether each key and value that the edits do not reach still reads as it did.
bool keepsTheRest(const YamlDocument& before, const TextEdits& edits, const YamlDocument& after) {
    std::map<qsizetype, PlacedText> were;
    std::map<qsizetype, PlacedText> are;
    collectScalars(*before.root, 0, were);
    collectScalars(*after.root, 0, are);
    auto edit = edits.begin();
    qsizetype growth = 0;
    for (const auto& [begin, was] : were) {
        for (; edit != edits.end() && edit->span.end <= begin; ++edit)
            growth += edit->text.size() - edit->span.size();
        if (edit != edits.end() && edit->span.begin < was.node->span.end)
            continue;
        const PlacedText is = are[begin + growth];
        // A block that ended the file gets the line end that its header asks for.
        const bool wasCut = was.node->style == Style::Block && was.node->span.end == before.text.size();
        if (!is.node || is.depth != was.depth ||
            (is.node->text != was.node->text && !(wasCut && is.node->text == was.node->text + u'\n')))
            return false;
    }
    return true;
}

} // namespace

bool YamlEdits::isOwn(const QStringList& path) const {
    const YamlNode* node = document_.root.get();
    for (const QString& name : path) {
        const YamlMember member = node ? node->member(name) : YamlMember();
        node = member && member.owner == node ? member.entry->value.get() : nullptr;
    }
    return node != nullptr;
}

YamlMember YamlEdits::ownMember(const QStringList& path, size_t index) const {
    const std::vector<YamlMember> members = document_.members(path);
    if (index >= members.size() || !isOwn(path))
        return {};
    const YamlNode* node = path.isEmpty() ? document_.root.get() : document_.find(path).entry->value.get();
    return members[index].owner == node ? members[index] : YamlMember();
}

TextEdits YamlEdits::set(const QStringList& path, const YamlValue& value) const {
    // A value that comes from an anchor is overridden, so that the anchor's other uses keep it.
    return isOwn(path) ? replace(document_.find(path), path, value)
                       : addEntry(path.first(path.size() - 1), path.back(), value);
}

TextEdits YamlEdits::setAt(const QStringList& path, size_t index, const YamlValue& value) const {
    if (const YamlMember member = ownMember(path, index))
        return replace(member, path + QStringList{member.name()}, value);
    const std::vector<YamlMember> members = document_.members(path);
    return index < members.size() && members[index].entry->key ? addEntry(path, members[index].name(), value)
                                                               : TextEdits();
}

TextEdits YamlEdits::renameAt(const QStringList& path, size_t index, const QString& name) const {
    const YamlMember member = ownMember(path, index);
    if (!member || !member.entry->key)
        return {};
    const YamlNode& key = *member.entry->key;
    return {{key.span,
             isQuoted(key) ? quotedScalar(name, key.style) : writtenScalar(name, member.owner->style == Style::Flow)}};
}

TextEdits YamlEdits::addEntry(const QStringList& path, const QString& name, const YamlValue& value) const {
    return add(path, {{name, [&](bool flow) { return written(value, path + QStringList{name}, flow); }}});
}

TextEdits YamlEdits::addItem(const QStringList& path, const QString& value) const {
    return add(path, {{std::nullopt, [&](bool flow) { return writtenScalar(value, flow); }}});
}

TextEdit YamlEdits::fill(const YamlMember& member, const QString& text) const {
    const TextSpan span = member.entry->value->span;
    if (member.entry->key && member.entry->indicator < 0) {
        // After "? key", a colon on the same line would be part of the key.
        const bool ownLine = member.owner->style == Style::Block;
        return {span, (ownLine ? u'\n' + QString(columnOf(member.entry->begin), u' ') : QString()) + ": " + text};
    }
    if (const qsizetype next = span.end + 1;
        span.size() == 0 && scan_.at(span.end) == u' ' && (scan_.isOneOf(next, u"\n,]}") || scan_.at(next).isNull()))
        return {{next, next}, text};
    const bool needsSpace =
        !scan_.isGap(span.begin - 1) && (span.size() == 0 || span.begin == member.entry->indicator + 1);
    return {span, (needsSpace ? " " : "") + text};
}

TextEdits YamlEdits::replace(const YamlMember& member, const QStringList& path, const YamlValue& value) const {
    const YamlNode& node = *member.entry->value;
    const bool flow = member.owner->style == Style::Flow;
    if (const auto* text = std::get_if<QString>(&value); text && isQuoted(node))
        return {{node.span, quotedScalar(*text, node.style)}};
    if (node.style != Style::Block)
        return {fill(member, written(value, path, flow))};
    // What was on lines of its own now follows the colon, or the comment there.
    if (node.kind == Kind::Scalar) {
        const qsizetype header = scan_.endOfWord(node.span.begin);
        return {{{node.span.begin, header}, written(value, path, flow)},
                {{scan_.lineEnd(header), std::max(scan_.lineEnd(header), node.span.end)}, {}}};
    }
    const qsizetype after = scan_.endOfProperties(scan_.skip(member.entry->indicator + 1, u" \t"));
    const qsizetype place = scan_.skipBack(after, u" \t");
    TextEdits edits{{{place, place}, u' ' + written(value, path, flow)}};
    removeBody(node, after, {}, edits);
    return edits;
}

QString YamlEdits::inFlow(const QStringList& below, const Additions& additions) {
    QStringList parts;
    for (const Addition& addition : additions)
        parts.append((addition.name ? writtenScalar(*addition.name, true) + ": " : QString()) + addition.value(true));
    QString text = parts.join(u", ");
    for (qsizetype i = below.size(); i-- > 0;) {
        const bool isList = i == below.size() - 1 && !additions.front().name;
        text = writtenScalar(below[i], true) + (isList ? ": [" + text + u']' : ": {" + text + u'}');
    }
    return text;
}

QString YamlEdits::inBlock(qsizetype indent, const QStringList& below, const Additions& additions) const {
    QString text;
    for (const QString& name : below) {
        text += u'\n' + QString(indent, u' ') + writtenScalar(name, false) + u':';
        indent += indentStep();
    }
    for (const Addition& addition : additions) {
        const QString value = addition.value(false);
        text += u'\n' + QString(indent, u' ') + (addition.name ? writtenScalar(*addition.name, false) + u':' : "-") +
                (value.isEmpty() ? "" : " ") + value + addition.comment;
    }
    return text;
}

qsizetype YamlEdits::indentStep() const {
    for (const YamlEntry& entry : document_.root->entries) {
        if (entry.value->kind == Kind::Map && entry.value->style == Style::Block)
            return std::clamp<qsizetype>(columnOf(entry.value->entries.front().begin) - columnOf(entry.begin), 1, 8);
    }
    return 2;
}

TextEdits YamlEdits::add(const QStringList& path, const Additions& additions) const {
    const YamlNode* node = document_.root.get();
    if (!node)
        return {};
    if (node->kind == Kind::Null) {
        static const QRegularExpression endMarker(QStringLiteral(R"(^\.\.\.(\s|$))"),
                                                  QRegularExpression::MultilineOption);
        const qsizetype marker = document_.text.indexOf(endMarker);
        const qsizetype end = marker < 0 ? document_.text.size() : marker;
        const QString lines = inBlock(0, path, additions).mid(int(scan_.lineStart(end) == end)) + u'\n';
        return {{node->span, {}}, {{end, end}, lines}};
    }
    qsizetype depth = 0;
    for (; depth < path.size(); ++depth) {
        const YamlMember member = node->member(path[depth]);
        if (!member)
            break;
        if (member.owner != node)
            return {};
        const YamlNode& value = *member.entry->value;
        const QStringList below = path.mid(depth + 1);
        const bool isList = below.isEmpty() && !additions.front().name;
        const QString flow = inFlow(below, additions);
        if (value.kind == Kind::Alias && value.target->kind == Kind::Map && !isList &&
            (below.isEmpty() || !value.target->member(below.front())))
            return {{value.span, "{<<: " + value.span.of(document_.text) + ", " + flow + u'}'}};
        if (value.resolved().kind == Kind::Null &&
            (node->style == Style::Flow || value.span.size() > 0 || member.entry->indicator < 0))
            return {fill(member, isList ? u'[' + flow + u']' : u'{' + flow + u'}')};
        if (value.kind == Kind::Null) {
            const qsizetype end = scan_.lineEnd(value.span.end);
            return {{{end, end}, inBlock(columnOf(member.entry->begin) + indentStep(), below, additions)}};
        }
        node = &value;
    }
    return addToCollection(*node, path.first(depth), path.mid(depth), additions);
}

TextEdits YamlEdits::addToCollection(const YamlNode& node, const QStringList& path, const QStringList& below,
                                     const Additions& additions) const {
    const std::optional<QString> name = below.isEmpty() ? additions.front().name : below.front();
    if (node.kind != (name ? Kind::Map : Kind::List))
        return {};
    if (node.style == Style::Flow) {
        const qsizetype end = node.entries.empty() ? node.span.begin + 1 : node.entries.back().span().end;
        const QString comma = node.entries.empty() ? "" : scan_.at(end - 1) == u':' ? " , " : ", ";
        return {{{end, end}, comma + inFlow(below, additions)}};
    }
    const QString lines = inBlock(columnOf(node.entries.front().begin), below, additions);
    const YamlEntry* after = &node.entries.back();
    // A key of the format goes where the manual has it.
    if (const Key* key = name ? Key::at(path + QStringList{*name}) : nullptr) {
        const auto precedes = [&](const YamlEntry& entry) {
            const Key* other = Key::at(path + QStringList{entry.name()});
            return other && other < key;
        };
        const auto found = std::find_if(node.entries.rbegin(), node.entries.rend(), precedes);
        const qsizetype first = node.entries.front().begin;
        if (found == node.entries.rend())
            return {{{first, first}, lines.mid(1 + columnOf(first)) + u'\n' + QString(columnOf(first), u' ')}};
        after = &*found;
    }
    const qsizetype end = scan_.lineEnd(after->span().end);
    return {{{end, end}, lines}};
}

TextEdits YamlEdits::remove(const QStringList& path) const {
    return isOwn(path) ? removal(document_.find(path)) : TextEdits();
}

TextEdits YamlEdits::removeAt(const QStringList& path, size_t index) const {
    const YamlMember member = ownMember(path, index);
    return member ? removal(member) : TextEdits();
}

TextSpan YamlEdits::commentAfter(qsizetype position) const {
    return {position, scan_.at(scan_.skip(position, u" \t")) == u'#' ? scan_.lineEnd(position) : position};
}

void YamlEdits::removeLines(const YamlEntry& entry, const std::vector<YamlMember>& withComments,
                            TextEdits& edits) const {
    const YamlNode& value = *entry.value;
    qsizetype end = entry.span().end;
    if (value.isCollection() && value.style == Style::Block && scan_.lineEnd(entry.begin) < value.span.begin) {
        end = scan_.endOfProperties(scan_.skip(std::max(entry.indicator + 1, entry.begin), u" \t"));
        removeBody(value, end, withComments, edits);
    }
    if (const qsizetype header = scan_.endOfWord(value.span.begin);
        value.kind == Kind::Scalar && value.style == Style::Block && commentAfter(header).size() > 0) {
        edits.push_back({{entry.begin, scan_.skip(header, u" \t")}, {}});
        edits.push_back({{scan_.lineEnd(header), std::max(scan_.lineEnd(header), end)}, {}});
        return;
    }
    edits.push_back(lineRemoval({entry.begin, end}, std::ranges::count(withComments, &entry, &YamlMember::entry) > 0));
}

void YamlEdits::removeBody(const YamlNode& collection, qsizetype from, const std::vector<YamlMember>& withComments,
                           TextEdits& edits) const {
    const qsizetype first = collection.entries.empty() ? from : collection.entries.front().begin;
    // Its anchor and tag may have lines of their own.
    for (qsizetype at = scan_.nextToken(from); at < first && scan_.isOneOf(at, u"&!");) {
        const qsizetype end = scan_.endOfProperties(at);
        edits.push_back(lineRemoval({at, end}, false));
        at = scan_.nextToken(end);
    }
    for (const YamlEntry& entry : collection.entries)
        removeLines(entry, withComments, edits);
}

TextEdit YamlEdits::lineRemoval(TextSpan span, bool withComment) const {
    const qsizetype start = scan_.lineStart(span.begin);
    if ((!withComment && commentAfter(span.end).size() > 0) || scan_.skip(start, u" \t") < span.begin)
        return {{span.begin, scan_.skip(span.end, u" \t")}, {}};
    return {{start, std::min(scan_.lineEnd(span.end) + 1, document_.text.size())}, {}};
}

void YamlEdits::removeBlockEntry(const YamlMember& member, const std::vector<YamlMember>& withComments,
                                 TextEdits& edits) const {
    removeLines(*member.entry, withComments, edits);
    if (member.entry == member.owner->entries.data())
        return;
    const YamlNode* above = std::prev(member.entry)->value.get();
    while (!above->entries.empty())
        above = above->entries.back().value.get();
    if (above->kind != Kind::Scalar || above->style != Style::Block)
        return;
    // An indented comment that now follows a block of text would become a line of it.
    qsizetype next = scan_.skip(above->span.end, u" \n");
    for (const TextEdit& edit : inOrder(edits))
        next = edit.span.touches(next) ? scan_.skip(edit.span.end, u" \n") : next;
    const qsizetype start = scan_.lineStart(next);
    const TextSpan excess{start + columnOf(member.entry->begin), scan_.skip(start, u" ")};
    if (scan_.at(next) == u'#' && excess.size() > 0)
        edits.push_back({excess, {}});
}

TextEdits YamlEdits::flowRemoval(const YamlMember& member) const {
    const TextSpan span = member.entry->span();
    if (const qsizetype comma = scan_.nextToken(span.end); scan_.at(comma) == u',') {
        const qsizetype next = scan_.skip(comma + 1, u" \t");
        return {{span, {}}, {{comma, scan_.at(next) == u'#' ? comma + 1 : next}, {}}};
    }
    if (member.entry == member.owner->entries.data())
        return {{span, {}}};
    const qsizetype comma = scan_.nextToken(std::prev(member.entry)->span().end);
    if (scan_.skip(comma + 1, u" \t\n") == span.begin)
        return {{{comma, span.end}, {}}};
    return {{span, {}}};
}

TextEdits YamlEdits::removal(const YamlMember& member) const {
    if (member.owner->style == Style::Flow)
        return flowRemoval(member);
    TextEdits edits;
    removeBlockEntry(member, {}, edits);
    return edits;
}

TextEdits YamlEdits::move(const YamlMember& from, const std::vector<YamlMember>& wanted,
                          const QStringList& path) const {
    const YamlNode& target = *document_.find(path).entry->value;
    const bool betweenBlocks = from.owner->style == Style::Block && from.entry->value->style == Style::Block &&
                               (target.style == Style::Block || target.span.size() == 0);
    Additions additions;
    for (const YamlMember& member : wanted) {
        const YamlNode& value = member.value();
        const QString source = value.span.of(document_.text);
        const auto write = [&value, source](bool flow) {
            const bool asItIs =
                !source.contains(u'\n') && value.style != Style::Block && !value.taggedAsText &&
                !(flow && source.isEmpty()) &&
                (!flow || !value.isBare() || looksLikeNoText(source) || writtenScalar(source, true) == source);
            return asItIs ? source : writtenScalar(value.passedText(), flow);
        };
        const bool ownLine = betweenBlocks && member.owner == from.entry->value.get();
        additions.push_back(
            {member.name(), write, ownLine ? commentAfter(member.entry->span().end).of(document_.text) : QString()});
    }
    TextEdits edits = additions.empty() ? TextEdits() : add(path, additions);
    if (edits.empty() && !additions.empty())
        return {};
    if (from.owner->style == Style::Flow)
        std::ranges::copy(flowRemoval(from), std::back_inserter(edits));
    else
        removeBlockEntry(from, betweenBlocks ? wanted : std::vector<YamlMember>(), edits);
    return edits;
}

std::optional<QString> YamlEdits::result(const TextEdits& edits) const {
    if (edits.empty())
        return std::nullopt;
    // A repeated name is no harm: one is typed on the way to a longer one.
    const auto faults = [](const YamlDocument& document) {
        return std::ranges::count_if(document.problems.all(),
                                     [](const Problem& problem) { return problem.code != u"duplicate-key"; });
    };
    const YamlDocument after = YamlDocument::parse(applied(document_.text, edits));
    if (!after.root || faults(after) > faults(document_))
        return std::nullopt;
    // Mending a mistake may rightly change how the rest reads.
    const bool harmless = !document_.root || faults(document_) > 0 || keepsTheRest(document_, inOrder(edits), after);
    return harmless ? std::optional(after.text) : std::nullopt;
}

} // namespace signalbox
