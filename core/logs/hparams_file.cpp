#include "core/logs/hparams_file.h"

#include "core/config/limits.h"
#include "core/config/text_file.h"
#include "core/config/yaml_scalar.h"
#include "core/logs/json_tree.h"
#include "core/logs/limits.h"
#include "core/logs/masked_value.h"

namespace signalbox {
namespace {

/// Turns a tree into names and values.
class Flattening {
public:
    /// With `quotedNumbers`, "0.1" is a number too, as in a job's variables, which are all text.
    explicit Flattening(bool quotedNumbers) : quotedNumbers_(quotedNumbers) {}

    QVariantMap values;
    bool isCut = false;

    void add(const QString& name, const YamlNode& node) {
        // The items of a subclass of dict, as PyYAML writes it. The rest is that object's inner state.
        if (const YamlMember items = node.tag.contains(u"python/") ? node.member(u"dictitems") : YamlMember())
            return add(name, items.value());
        if (name.size() > limits::kHparamCharacters || values.size() >= limits::kHparams) {
            isCut = true;
            return;
        }
        const std::vector<YamlMember> members = node.members();
        const bool holdsNames = node.kind == YamlNode::Kind::Map ? !members.empty() : holdsMap(node);
        for (size_t i = 0; holdsNames && i < members.size(); ++i) {
            const QString part = members[i].entry->key ? members[i].name() : QString::number(i);
            add(name.isEmpty() ? part : name + u'.' + part, members[i].value());
        }
        if (!holdsNames && !name.isEmpty())
            values[name] = valueOf(node);
    }

private:
    static bool holdsMap(const YamlNode& list) {
        return std::ranges::any_of(list.entries, [](const YamlEntry& item) {
            const YamlNode& value = item.value->resolved();
            return value.kind == YamlNode::Kind::Map || holdsMap(value);
        });
    }

    static QString textOf(const YamlNode& node) {
        // PyYAML writes a class or function as !!python/name:torch.optim.Adam ''.
        if (!node.isCollection())
            return node.text.isEmpty() && node.tag.contains(u"python/") ? node.tag.section(u':', -1) : node.text;
        QStringList items;
        for (size_t i = 0; i < node.entries.size() && items.size() < limits::kHparamCharacters; ++i) {
            const YamlNode& item = node.entries[i].value->resolved();
            items.append(item.kind == YamlNode::Kind::Null ? QStringLiteral("null") : textOf(item));
        }
        if (node.tag.contains(u"pathlib."))
            return items.join(u'/').replace("//", "/");
        return node.kind == YamlNode::Kind::Map ? QStringLiteral("{}") : u'[' + items.join(u", ") + u']';
    }

    static QVariant numberIn(QString text) {
        text = text.toLower().remove(u'_');
        if (text == u"true" || text == u"false")
            return text == u"true";
        bool isNumber = false;
        const double number = QString(text).replace(".inf", "inf").replace(".nan", "nan").toDouble(&isNumber);
        // A long seed would lose its last digits.
        constexpr qsizetype kExactDigits = 15;
        const bool isLong = text.size() > kExactDigits &&
                            std::all_of(text.cbegin() + 1, text.cend(), [](QChar digit) { return digit.isDigit(); });
        return isNumber && !isLong ? QVariant(number) : QVariant();
    }

    [[nodiscard]] QVariant valueOf(const YamlNode& node) const {
        if (node.kind == YamlNode::Kind::Null)
            return {};
        const bool mayBeNumber = (node.isBare() || quotedNumbers_) && looksLikeNoText(node.text);
        if (QVariant number = mayBeNumber ? numberIn(node.text) : QVariant(); number.isValid())
            return number;
        const QString text = textOf(node);
        return text.size() > limits::kHparamCharacters ? text.left(limits::kHparamCharacters) + u'…' : text;
    }

    bool quotedNumbers_;
};

} // namespace

bool HparamsFile::feed(int64_t /*offset*/, std::string_view bytes) {
    bytes_.append(bytes.data(), std::min<qsizetype>(std::ssize(bytes), config_limits::kBytes + 1 - bytes_.size()));
    return bytes_.size() <= config_limits::kBytes;
}

LogParser::Next HparamsFile::endPass(bool complete) {
    const QByteArray bytes = std::exchange(bytes_, {});
    if (bytes.size() > config_limits::kBytes)
        content_ = {{}, {}, {}, {tr("It is larger than the limit of 1 MiB for hyperparameters and was not read.")}};
    else if (complete && bytes.startsWith(QByteArray(4, '\0'))) // Pages that have yet to arrive.
        return Next::RetrySoon;
    else if (complete)
        read(bytes);
    return Next::WaitForChange;
}

void HparamsFile::read(const QByteArray& bytes) {
    content_ = {};
    const auto file = TextFile::decode(bytes);
    if (!file) {
        content_.warnings = {tr("Its hyperparameters were not read: line %1 is not text.").arg(file.error().line)};
        return;
    }
    QString text = file->text();
    for (QChar& character : text)
        character = !character.isSurrogate() && isUnprintableInYaml(character) ? u' ' : character;
    const YamlTree tree = format_ == LogFormat::HparamsJson ? readJsonTree(text) : YamlTree::read(text);
    if (tree.stop) {
        using enum YamlTree::Stop::Cause;
        const auto& [cause, position, words] = *tree.stop;
        const QString why = cause == TooDeep ? tr("It is nested more than %L1 levels deep.").arg(config_limits::kDepth)
                            : cause == TooMany        ? tr("It has more than %L1 values.").arg(config_limits::kNodes)
                            : cause == Cycle          ? tr("An alias is inside its own anchor.")
                            : cause == SecondDocument ? tr("A second document starts there.")
                                                      : Problem::excerpt(words);
        content_.warnings = {tr("Its hyperparameters were not read, because of line %1: %2")
                                 .arg(text.left(position).count(u'\n') + 1)
                                 .arg(why)};
        return;
    }
    if (!tree.root || tree.root->kind == YamlNode::Kind::Null)
        return;
    if (tree.root->kind != YamlNode::Kind::Map) {
        content_.warnings = {tr("It holds no names with values, so it gives no hyperparameters.")};
        return;
    }
    Flattening flat(format_ == LogFormat::JobConfig);
    if (format_ != LogFormat::JobConfig)
        flat.add({}, *tree.root);
    for (const YamlMember& member :
         format_ == LogFormat::JobConfig ? tree.root->members() : std::vector<YamlMember>()) {
        const bool isIgnored = member.name() == u"params" && tree.root->member(u"environment");
        if (member.name() != u"name" && member.name() != u"ignores" && !isIgnored)
            flat.add(member.name() == u"environment" || member.name() == u"params" ? QString() : member.name(),
                     member.value());
    }
    content_.hparams = withCredentialsMasked(flat.values, LoggedValue::Drop);
    if (flat.isCut)
        content_.warnings = {tr("Only %L1 hyperparameters are read from a file, with names of up to %L2 characters.")
                                 .arg(limits::kHparams)
                                 .arg(limits::kHparamCharacters)};
}

} // namespace signalbox
