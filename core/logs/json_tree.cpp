#include "core/logs/json_tree.h"

#include "core/config/limits.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

namespace signalbox {
namespace {

/// Receives RapidJSON's events, whose names the methods must have.
class NodeCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NodeCollector> {
public:
    using NodeKind = YamlNode::Kind;
    using Cause = YamlTree::Stop::Cause;

    YamlNodePtr root;
    Cause refusal = Cause::Other;

    bool Null() { return add(NodeKind::Null); }
    bool Bool(bool value) { return add(NodeKind::Scalar, value ? QStringLiteral("true") : QStringLiteral("false")); }
    bool RawNumber(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return add(NodeKind::Scalar,
                   QString::fromUtf8(text, length).replace("Infinity", ".inf").replace("NaN", ".nan"));
    }
    bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        return add(NodeKind::Scalar, QString::fromUtf8(text, length), YamlNode::Style::DoubleQuoted);
    }
    bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
        key_ = made(NodeKind::Scalar, QString::fromUtf8(text, length), YamlNode::Style::DoubleQuoted);
        return true;
    }
    bool StartObject() { return add(NodeKind::Map); }
    bool StartArray() { return add(NodeKind::List); }
    bool EndObject(rapidjson::SizeType members) { return EndArray(members); }
    bool EndArray(rapidjson::SizeType /*elements*/) {
        open_.pop_back();
        return true;
    }

private:
    static YamlNodePtr made(NodeKind kind, const QString& text, YamlNode::Style style) {
        auto node = std::make_shared<YamlNode>();
        node->kind = kind;
        node->text = text;
        node->style = style;
        return node;
    }

    bool add(NodeKind kind, const QString& text = {}, YamlNode::Style style = YamlNode::Style::Plain) {
        const YamlNodePtr node = made(kind, text, style);
        if (open_.empty())
            root = node;
        else
            open_.back()->entries.push_back({std::exchange(key_, nullptr), node});
        if (node->isCollection())
            open_.push_back(node);
        if (std::ssize(open_) > config_limits::kDepth)
            refusal = Cause::TooDeep;
        if (++nodes_ > config_limits::kNodes)
            refusal = Cause::TooMany;
        return refusal == Cause::Other;
    }

    std::vector<YamlNodePtr> open_;
    YamlNodePtr key_;
    int64_t nodes_ = 0;
};

} // namespace

YamlTree readJsonTree(const QString& text) {
    constexpr unsigned kLenient = rapidjson::kParseNanAndInfFlag | rapidjson::kParseNumbersAsStringsFlag |
                                  rapidjson::kParseTrailingCommasFlag | rapidjson::kParseCommentsFlag;
    const QByteArray utf8 = text.toUtf8();
    rapidjson::MemoryStream stream(utf8.constData(), size_t(utf8.size()));
    NodeCollector collector;
    const rapidjson::ParseResult parsed = rapidjson::Reader().Parse<kLenient>(stream, collector);
    if (parsed || parsed.Code() == rapidjson::kParseErrorDocumentEmpty)
        return {collector.root, {}, {}};
    const qsizetype place = QString::fromUtf8(utf8.left(qsizetype(parsed.Offset()))).size();
    return {{}, {}, YamlTree::Stop{collector.refusal, place, rapidjson::GetParseError_En(parsed.Code())}};
}

} // namespace signalbox
