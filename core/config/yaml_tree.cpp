#include "core/config/yaml_tree.h"

#include "core/config/limits.h"
#include "core/config/yaml_scan.h"

#include <QRegularExpression>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <bit>
#include <sstream>

namespace signalbox {
namespace {

using Cause = YamlTree::Stop::Cause;
using Kind = YamlNode::Kind;
using Style = YamlNode::Style;

/// How much a node stands for once its aliases are written out.
struct Bulk {
    int64_t nodes = 1;
    int64_t characters = 0;
    int depth = 0;
};

Cause causeOf(const std::string& words) {
    using namespace YAML::ErrorMsg;
    if (words == MAP_VALUE || words == END_OF_MAP || words == END_OF_SEQ || words == BLOCK_ENTRY)
        return Cause::Structure;
    if (words.starts_with(INVALID_ESCAPE) || words.starts_with(INVALID_UNICODE) || words == INVALID_HEX)
        return Cause::Escape;
    return words.starts_with(UNKNOWN_ANCHOR) ? Cause::UnknownAnchor : Cause::Other;
}

/// yaml-cpp gives the escapes \N and \_ as single bytes of Latin-1, in the midst of UTF-8.
QString textOf(const std::string& value) {
    std::string utf8;
    int awaited = 0;
    for (const char byte : value) {
        const int ones = std::countl_one(uchar(byte));
        if (ones == 1 && awaited == 0)
            utf8 += '\xC2';
        awaited = std::max(ones == 1 ? awaited - 1 : ones - 1, 0);
        utf8 += byte;
    }
    return QString::fromStdString(utf8);
}

/// Events say where a node starts, in bytes. The rest of its place is found by walking the text alongside them.
/// A limit ends the parsing by throwing a Stop.
class Builder final : public YAML::EventHandler {
public:
    Builder(const QString& text, const std::string& utf8, YamlTree& tree) : text_(text), scan_(text), tree_(tree) {
        int position = 0;
        for (const char byte : utf8) {
            positions_.push_back(position);
            position += (byte & 0xC0) == 0x80 ? 0 : uchar(byte) >= 0xF0 ? 2 : 1;
        }
    }

    [[nodiscard]] qsizetype positionOf(const YAML::Mark& mark) const {
        return mark.pos >= 0 && mark.pos < std::ssize(positions_) ? positions_[size_t(mark.pos)] : text_.size();
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (tree_.root)
            throw YamlTree::Stop{Cause::SecondDocument, positionOf(mark)};
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const qsizetype at = positionOf(mark);
        const YamlNodePtr node = start(Kind::Null, at, anchor);
        // Where nothing is written, the mark is that of whatever follows, which may be a key named null.
        const qsizetype word = anchor ? contentAfter(at) : at;
        const qsizetype end = word + (scan_.at(word) == u'~' ? 1 : 4);
        const QString text = text_.mid(word, end - word);
        const bool isKey = !open_.empty() && open_.back().node->kind == Kind::Map && !open_.back().entry.key;
        if ((text == u"~" || text.compare(u"null", Qt::CaseInsensitive) == 0) && word >= cursor_ &&
            (isKey || (scan_.endOfWord(word) == end && scan_.at(scan_.skip(end, u" ")) != u':' &&
                       (inFlow() || scan_.colonOfKey(word) < 0)))) {
            node->text = text;
            node->span = {word, end};
        } else {
            const qsizetype place = anchor ? scan_.endOfProperties(at) : cursor_;
            node->span = {place, place};
        }
        finish(node, {}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const qsizetype at = positionOf(mark);
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end())
            throw YamlTree::Stop{Cause::Cycle, at};
        const YamlNodePtr node = start(Kind::Alias, at, 0);
        const auto& [target, bulk] = anchored->second;
        node->target = target;
        node->span = {at, scan_.endOfWord(at)};
        count({bulk.nodes - 1, bulk.characters, bulk.depth}, at);
        finish(node, bulk, 0);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const qsizetype marked = positionOf(mark);
        const YamlNodePtr node = start(Kind::Scalar, marked, anchor);
        node->text = textOf(value);
        node->tag = textOf(tag);
        node->taggedAsText = tag == "tag:yaml.org,2002:str";
        const qsizetype at = contentAfter(marked);
        // After a tag with no value, the next key may follow.
        const bool isNextKey = value.empty() && !inFlow() && scan_.lineEnd(marked) < at && scan_.colonOfKey(at) >= 0;
        if (scan_.isOneOf(at, u"\"'") && !isNextKey) {
            node->style = scan_.at(at) == u'"' ? Style::DoubleQuoted : Style::SingleQuoted;
            node->span = {at, std::max(scan_.endOfQuoted(at), at)};
        } else if (scan_.isOneOf(at, u"|>")) {
            const qsizetype entry = open_.empty() ? 0 : open_.back().entry.begin;
            node->style = Style::Block;
            node->span = {at, scan_.endOfBlockScalar(at, open_.empty() ? -1 : entry - scan_.lineStart(entry))};
        } else {
            // An empty one has a tag, and its anchor may be on another line.
            const qsizetype last = anchor ? scan_.nextToken(scan_.endOfWord(marked)) : marked;
            const qsizetype begin = value.empty() ? scan_.endOfProperties(last) : at;
            node->span = {begin, scan_.endOfPlain(begin, node->text)};
        }
        count({0, node->text.size()}, at);
        finish(node, {1, node->text.size()}, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Kind::List, positionOf(mark), anchor, style);
        open_.back().node->tag = textOf(tag);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Kind::Map, positionOf(mark), anchor, style);
        open_.back().node->tag = textOf(tag);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNodePtr node;
        YAML::anchor_t anchor = 0;
        bool bracketed = false; ///< The map in [a: b] is not.
        Bulk bulk = {1, 0, 1};
        YamlEntry entry = {}; ///< The one being read.
    };

    [[nodiscard]] bool inFlow() const { return !open_.empty() && open_.back().node->style == Style::Flow; }

    [[nodiscard]] qsizetype contentAfter(qsizetype at) const {
        static const QRegularExpression tag(
            QStringLiteral(R"(\A(![\w-]*!|!)([\w#;/?:@&=+$.~*'-]|%[\da-fA-F]{2})*+\z|\A!<[^>]*>\z)"));
        for (; scan_.isOneOf(at, u"&!"); at = scan_.nextToken(scan_.endOfWord(at))) {
            // yaml-cpp would start the value in the middle of the word.
            if (scan_.at(at) == u'!' && !TextSpan{at, scan_.endOfWord(at)}.of(text_).contains(tag))
                throw YamlTree::Stop{Cause::Other, at, YAML::ErrorMsg::CHAR_IN_TAG_HANDLE};
        }
        return at;
    }

    void count(const Bulk& more, qsizetype at) {
        total_.nodes += more.nodes;
        total_.characters += more.characters;
        if (std::ssize(open_) + more.depth > config_limits::kDepth)
            throw YamlTree::Stop{Cause::TooDeep, at};
        if (total_.nodes > config_limits::kNodes || total_.characters > config_limits::kCharacters)
            throw YamlTree::Stop{Cause::TooMany, at};
    }

    /// Makes a node, and steps over the colon, dash or question mark before it.
    YamlNodePtr start(Kind kind, qsizetype at, YAML::anchor_t anchor) {
        count({}, at);
        anchors_.erase(anchor);
        tree_.nodes.push_back(
            std::make_shared<YamlNode>(YamlNode{.kind = kind, .text = {}, .span = {}, .entries = {}, .target = {}}));
        if (!open_.empty()) {
            YamlEntry& entry = open_.back().entry;
            const bool dashed = open_.back().node->kind == Kind::List && !inFlow();
            const qsizetype next = scan_.nextToken(cursor_);
            if ((entry.key && scan_.at(next) == u':') || (dashed && scan_.at(next) == u'-')) {
                entry.indicator = next;
                cursor_ = next + 1;
            }
            const bool asked =
                open_.back().node->kind == Kind::Map && !entry.key && scan_.at(next) == u'?' && scan_.isGap(next + 1);
            if (asked)
                cursor_ = next + 1;
            if (!entry.key)
                entry.begin = dashed || asked ? next : at;
        }
        return tree_.nodes.back();
    }

    void finish(const YamlNodePtr& node, const Bulk& bulk, YAML::anchor_t anchor) {
        cursor_ = std::max(cursor_, node->span.end);
        if (anchor)
            anchors_[anchor] = {node, bulk};
        if (open_.empty()) {
            tree_.root = node;
            return;
        }
        Open& parent = open_.back();
        parent.bulk = {parent.bulk.nodes + bulk.nodes, parent.bulk.characters + bulk.characters,
                       std::max(parent.bulk.depth, bulk.depth + 1)};
        if (parent.node->kind == Kind::Map && !parent.entry.key) {
            parent.entry.key = node;
            return;
        }
        parent.entry.value = node;
        parent.node->entries.push_back(std::exchange(parent.entry, {}));
    }

    void open(Kind kind, qsizetype marked, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        const YamlNodePtr node = start(kind, marked, anchor);
        count({0, 0, 1}, marked);
        node->style = style == YAML::EmitterStyle::Flow ? Style::Flow : Style::Block;
        const qsizetype at = contentAfter(marked);
        const bool bracketed = node->style == Style::Flow && scan_.at(at) == (kind == Kind::Map ? u'{' : u'[');
        node->span.begin = at;
        cursor_ = at + int(bracketed);
        open_.push_back({node, anchor, bracketed});
    }

    void close() {
        const Open closed = std::move(open_.back());
        open_.pop_back();
        qsizetype next = scan_.nextToken(cursor_);
        while (closed.bracketed && scan_.at(next) == u',')
            next = scan_.nextToken(next + 1);
        closed.node->span.end = closed.bracketed && scan_.isOneOf(next, u"]}") ? next + 1 : cursor_;
        finish(closed.node, closed.bulk, closed.anchor);
    }

    const QString& text_;
    YamlScan scan_;
    YamlTree& tree_;
    std::vector<int> positions_; ///< For each byte that starts a character.
    std::vector<Open> open_;
    std::map<YAML::anchor_t, std::pair<YamlNodePtr, Bulk>> anchors_; ///< Of finished nodes.
    Bulk total_{0};
    qsizetype cursor_ = 0; ///< Past the last token.
};

} // namespace

YamlTree YamlTree::read(const QString& text) {
    YamlTree tree;
    std::istringstream stream(text.toStdString());
    Builder builder(text, stream.str(), tree);
    try {
        YAML::Parser parser(stream);
        if (parser.HandleNextDocument(builder))
            parser.HandleNextDocument(builder);
    } catch (const Stop& stop) {
        tree.stop = stop;
    } catch (const YAML::Exception& error) {
        tree.stop = {causeOf(error.msg), builder.positionOf(error.mark), QString::fromStdString(error.msg)};
    }
    return tree;
}

} // namespace signalbox
