#include "core/config/key_checks.h"

#include "core/base/sentences.h"
#include "core/config/keys.h"
#include "core/config/limits.h"
#include "core/config/spelling.h"
#include "core/config/yaml_scalar.h"
#include "core/config/yaml_scan.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

using Shape = YamlNode::Kind;
using enum Key::Kind;

Nearest nearestKey(const QStringList& path, const QString& typed) {
    QStringList names;
    for (const Key* key : Key::below(path))
        names.append(key->name());
    return nearestWord(typed, names);
}

/// What was probably meant by a value that its key refuses.
QString corrected(const Key& key, const QString& typed) {
    static const QRegularExpression wrapping(QStringLiteral(R"(\A\./|\.py(?=:|\z)|\(\w*\)\z|[\s“”‘’「」]|(?<=:):)"));
    static const QRegularExpression slash(QStringLiteral(R"([/\\])"));
    static const QRegularExpression nameAndTag(QStringLiteral(R"(\A(?:docker://)?(.*?)((?::[^:/@]*)?(?:@.*)?)\z)"));
    QString text = typed.left(1024).normalized(QString::NormalizationForm_KC).trimmed();
    if (key.kind == Handler)
        return text.remove(wrapping).replace(slash, QStringLiteral("."));
    if (const QRegularExpressionMatch parts = nameAndTag.match(text); key.kind == Image)
        return parts.captured(1).toLower() + parts.captured(2);
    if (const Nearest nearest = nearestWord(text, key.suggestions()); key.kind == Choice && nearest.isClose)
        return nearest.word;
    return text.toLower();
}

bool isSetBySignalbox(const QString& name) {
    static const QRegularExpression names(QStringLiteral(
        R"(\A(SIGNALBOX_(JOB_ID|RESULT_DIR|LOG_DIR|(INPUT|OUTPUT|DATASET)_.+)|AZ_BATCHAI_.+|ABEJA_TRAINING_RESULT_DIR|)"
        R"(TRAINING_JOB_(ID|DEFINITION_NAME)|HANDLER|DATASETS|PYTHONUNBUFFERED|CUDA_VISIBLE_DEVICES|TF_CONFIG)\z)"));
    return names.match(name).hasMatch();
}

class KeyChecks {
    Q_DECLARE_TR_FUNCTIONS(KeyChecks)

public:
    KeyChecks(const YamlDocument& document, Problems& problems) : document_(document), problems_(problems) {}

    void checkSection(const YamlNode& map, const QStringList& path) {
        for (const YamlMember& member : map.members()) {
            if (const Key* key = Key::at(path + QStringList{member.name()}))
                checkValue(*key, member);
            else if (!problems_.isFull(Problem::Severity::Warning))
                reportUnknown(map, path, member);
        }
    }

private:
    void reportUnknown(const YamlNode& map, const QStringList& path, const YamlMember& member) {
        const TextSpan span = member.entry->key->span;
        const QString name = Problem::excerpt(member.name());
        const Nearest nearest = nearestKey(path, member.name());
        const auto elsewhere = std::ranges::find(Key::all(), member.name(), &Key::name);
        if (elsewhere != Key::all().end()) {
            const QString parent = elsewhere->path().value(elsewhere->path().size() - 2);
            problems_.add(Problem::warning(
                "unknown-key", span,
                parent.isEmpty() ? tr("“%1” has no effect here. Move it to the start of the line.").arg(name)
                                 : tr("“%1” has no effect here. Move it under “%2”.").arg(name, parent)));
            return;
        }
        problems_.add(Problem::warning(
            "unknown-key", span,
            tr("The key “%1” is unknown and has no effect. The nearest known key is “%2”.").arg(name, nearest.word),
            nearest.isClose && !map.member(nearest.word) ? std::optional(Problem::replacement(span, nearest.word))
                                                         : std::nullopt));
    }

    static QString exampleOf(const Key& key) { return key.name() + ": " + key.example; }

    void checkValue(const Key& key, const YamlMember& member) {
        const YamlNode& value = member.value();
        if (value.kind == Shape::Null || value.kind == Shape::Unreadable)
            return;
        const TextSpan span = markOf(document_, member);
        if (key.holdsMap() && value.kind != Shape::Map)
            problems_.add(Problem::error(
                "wrong-type", span,
                tr("“%1” takes names with values. Write it like “%2”.").arg(key.name(), exampleOf(key))));
        else if (key.kind == Section)
            checkSection(value, key.path());
        else if (key.holdsMap())
            checkNamedValues(key, member);
        else if (key.holdsList())
            checkList(key, member);
        else if (value.isCollection())
            problems_.add(Problem::error(
                "wrong-type", span,
                tr("“%1” takes one value, not a list or a map. Write it like “%2”.").arg(key.name(), exampleOf(key))));
        else if (checkOneValue(member) && !value.text.trimmed().isEmpty())
            checkScalar(key, value, span);
    }

    void checkScalar(const Key& key, const YamlNode& value, TextSpan span) {
        if (key.kind == Name && value.isBare() && looksLikeNoText(value.text)) {
            problems_.add(Problem::error(
                "wrong-type", span, tr("The name must be text, and YAML does not read this as text. Put it in quotes."),
                Problem::replacement(value.span, quotedScalar(value.text))));
            return;
        }
        const QString meant = corrected(key, value.text);
        if (key.matches(value.text) && (key.kind != Handler || meant == value.text))
            return;
        std::optional<Fix> fix;
        if (key.matches(meant)) {
            const bool quoted =
                value.style == YamlNode::Style::SingleQuoted || value.style == YamlNode::Style::DoubleQuoted;
            fix = Problem::replacement(value.span, meant);
            fix->edits.front().text = quoted ? quotedScalar(meant, value.style) : writtenScalar(meant, false);
        }
        const QString typed = Problem::excerpt(value.text);
        const QString example = fix ? meant : QString(key.example);
        if (key.kind == Handler)
            problems_.add(Problem::error(
                "handler-format", span,
                tr("“%1” is no handler. Write a dotted module, a colon and a function: “%2”.").arg(typed, example),
                fix));
        else if (key.kind == Image)
            problems_.add(Problem::error(
                "image-format", span,
                tr("“%1” is no image. Write [registry/]name[:tag] with the name in lower case, a .sif path, or “none”.")
                    .arg(typed),
                fix));
        else if (key.kind == Choice)
            problems_.add(Problem::error(
                "invalid-value", span,
                tr("“%1” cannot be “%2”. Write one of: %3.").arg(key.name(), typed, key.suggestions().join(u", ")),
                fix));
        else
            problems_.add((key.kind == InstanceType ? Problem::warning : Problem::error)(
                "invalid-value", span,
                paragraphOf(
                    {tr("“%1” cannot be “%2”. Write it like “%3”.").arg(key.name(), typed, example), key.help()}),
                fix));
    }

    /// Whether it is one that a job can be given.
    bool checkOneValue(const YamlMember& member) {
        const YamlNode& value = member.value();
        if (value.isCollection())
            problems_.add(Problem::error(
                "wrong-type", markOf(document_, member),
                tr("This must be one value, not a list or a map. If it is text, put it in quotes."),
                value.style == YamlNode::Style::Flow && !value.span.of(document_.text).contains(u'\n') &&
                        !problems_.isFull(Problem::Severity::Error)
                    ? std::optional(Fix{tr("Add quotes"),
                                        {{member.entry->value->span, quotedScalar(value.span.of(document_.text))}}})
                    : std::nullopt));
        else if (value.text.contains(QChar()))
            problems_.add(Problem::error("invalid-value", markOf(document_, member),
                                         tr("No program can be given a null character. Remove it.")));
        else
            return true;
        return false;
    }

    void checkList(const Key& key, const YamlMember& member) {
        const YamlNode& value = member.value();
        if (value.kind != Shape::List && (key.kind != Words || value.kind != Shape::Scalar)) {
            const bool isOnePath =
                value.kind == Shape::Scalar && !value.text.contains(u' ') && !value.text.startsWith(u'-');
            problems_.add(Problem::error(
                "wrong-type", markOf(document_, member),
                tr("“%1” takes a list. Write it like “%2”.").arg(key.name(), exampleOf(key)),
                isOnePath ? std::optional(Problem::replacement(member.entry->value->span,
                                                               u'[' + writtenScalar(value.text, true) + u']'))
                          : std::nullopt));
            return;
        }
        for (const YamlMember& item : value.members()) {
            if (!problems_.isFull(Problem::Severity::Error) && checkOneValue(item) && key.kind == Paths)
                checkIgnore(item);
        }
    }

    void checkIgnore(const YamlMember& item) {
        // Before a wildcard, a backslash takes away its meaning.
        static const QRegularExpression windowsSlash(QStringLiteral(R"((?<!\\)\\(?![*?\[\\]))"));
        const QString& path = item.value().text;
        const TextSpan span = markOf(document_, item);
        if (path.startsWith(u"~/") || path.split(u'/').contains(u".."))
            problems_.add(Problem::warning("ignore-outside", span,
                                           tr("This leaves nothing out. Write a path inside the project’s folder.")));
        else if (path.startsWith(u'!'))
            problems_.add(Problem::warning("ignore-syntax", span,
                                           tr("“!” brings nothing back here. List only what is to be left out.")));
        else if (path.contains(windowsSlash))
            problems_.add(Problem::warning("ignore-syntax", span, tr("Write “/” between folders, not “\\”.")));
    }

    void checkNamedValues(const Key& key, const YamlMember& map) {
        double jobs = 1;
        for (const YamlMember& member : map.value().members()) {
            if (problems_.isFull(Problem::Severity::Error))
                return;
            checkName(key, map.value(), member);
            const YamlNode& value = member.value();
            if (value.kind == Shape::Unreadable)
                continue;
            if (key.kind == Sweep && (value.kind != Shape::List || value.entries.empty())) {
                problems_.add(Problem::error("wrong-type", markOf(document_, member),
                                             tr("“%1” takes a list. Write it like “%2”.")
                                                 .arg(Problem::excerpt(member.name()), "SEED: [1, 2, 3]")));
            } else if (key.kind == Sweep) {
                jobs *= double(value.entries.size());
                std::ignore = std::ranges::all_of(value.members(),
                                                  [this](const YamlMember& item) { return checkOneValue(item); });
            } else if (checkOneValue(member) && key.kind != Variables && value.passedText().trimmed().isEmpty()) {
                problems_.add(Problem::error(
                    "empty-value", member.entry->key->span,
                    tr("“%1” has no value. Write it like “%2”.").arg(Problem::excerpt(member.name()), exampleOf(key))));
            }
        }
        if (jobs > config_limits::kSweepJobs)
            problems_.add(Problem::error(
                "sweep-too-large", map.entry->key->span,
                tr("This sweep has more than %L1 combinations. Give it fewer values.").arg(config_limits::kSweepJobs)));
    }

    void checkName(const Key& key, const YamlNode& map, const YamlMember& member) {
        static const QRegularExpression separators(QStringLiteral(R"([-. ])"));
        const TextSpan span = member.entry->key->span;
        const QString name = Problem::excerpt(member.name());
        if (!key.matches(member.name())) {
            const QString meant = member.name()
                                      .left(1024)
                                      .normalized(QString::NormalizationForm_KC)
                                      .replace(separators, QStringLiteral("_"));
            problems_.add(Problem::error(
                "invalid-name", span,
                key.kind == Datasets ? tr("“%1” cannot be an alias. Use the letters A to Z, digits, “_” "
                                          "and “-”, and start with a letter.")
                                           .arg(name)
                                     : tr("“%1” cannot name a variable. Use the letters A to Z, digits "
                                          "and “_”, and start with a letter.")
                                           .arg(name),
                key.matches(meant) && !map.member(meant) ? std::optional(Problem::replacement(span, meant))
                                                         : std::nullopt));
        } else if ((key.kind == Variables || key.kind == Sweep) && isSetBySignalbox(member.name())) {
            problems_.add(Problem::warning(
                "reserved-variable", span,
                tr("Signalbox sets %1 itself, and its value wins. Remove this one, or choose another name.")
                    .arg(name)));
        }
    }

    const YamlDocument& document_;
    Problems& problems_;
};

} // namespace

void checkKeys(const YamlDocument& document, Problems& problems) {
    KeyChecks(document, problems).checkSection(*document.root, {});
}

TextSpan markOf(const YamlDocument& document, const YamlMember& member) {
    const TextSpan span = member.entry->value->span;
    if (span.size() == 0 && member.entry->key)
        return member.entry->key->span;
    return {span.begin, YamlScan(QStringView(document.text).left(span.end)).lineEnd(span.begin)};
}

std::optional<Fix> respelling(const YamlDocument& document, const QStringList& path, const QString& name) {
    const std::vector<YamlMember> members = document.members(path);
    for (const YamlMember& member :
         std::span(members).first(std::min<size_t>(members.size(), Problems::kMostOfASeverity))) {
        if (const Nearest nearest = nearestKey(path, member.name());
            nearest.isClose && nearest.word == name && member.name() != name)
            return Problem::replacement(member.entry->key->span, name);
    }
    return std::nullopt;
}

} // namespace signalbox
