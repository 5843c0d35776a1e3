#include "core/config/batch_ai.h"

#include "core/config/check.h"
#include "core/config/key_checks.h"
#include "core/config/yaml_scalar.h"
#include "core/config/yaml_scan.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace signalbox {
namespace {

using Shape = YamlNode::Kind;

/// PT1H30M as 1h30m, or the text itself if it is no such duration.
QString durationFrom(const QString& iso) {
    static const QRegularExpression form(QStringLiteral(R"(\AP(\d+D)?(?:T(\d+H)?(\d+M)?([\d.]+S)?)?\z)"));
    const QRegularExpressionMatch match = form.match(iso);
    return match.hasMatch() ? match.capturedTexts().mid(1).join(QString()).toLower() : iso;
}

/// A path as one shell word in which variables still count.
QString shellWord(QString path) {
    static const QRegularExpression safe(QStringLiteral(R"(\A[\w$/.{}:@+=-]*\z)"));
    static const QRegularExpression special(QStringLiteral(R"((["\\`]|\$(?=\()))"));
    return path.contains(safe) ? path : u'"' + path.replace(special, QStringLiteral(R"(\\1)")) + u'"';
}

/// JSON escapes a character past U+FFFF in two halves, which YAML refuses. Spaces after the string keep all places.
QString withWholeCharacters(const QString& json) {
    static const QRegularExpression escape(QStringLiteral(R"(\\u(d[89ab]..)\\u(d[c-f]..)|\\.)"),
                                           QRegularExpression::CaseInsensitiveOption);
    TextEdits edits;
    for (qsizetype begin = json.indexOf(u'"'), end = 0; begin >= 0; begin = json.indexOf(u'"', end)) {
        if (end = YamlScan(json).endOfQuoted(begin); end < 0)
            break;
        for (const QRegularExpressionMatch& match : escape.globalMatch(TextSpan{begin, end}.of(json))) {
            if (match.capturedLength(1) == 0)
                continue;
            const auto half = [&](int group) { return QChar(match.captured(group).toUShort(nullptr, 16)); };
            edits.push_back({{begin + match.capturedStart(), begin + match.capturedEnd()}, QString(half(1)) + half(2)});
            edits.push_back({{end, end}, QString(match.capturedLength() - 2, u' ')});
        }
    }
    return applied(json, edits);
}

/// Batch AI's number, from -1000 to 1000, as a word. Anything else stays, for the checker to refuse.
QString priorityFrom(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return !isNumber ? text.toLower() : number < 0 ? "low" : number > 0 ? "high" : "normal";
}

/// JSON is YAML, and reading it as that gives each value a place. Every value that is used is noted, so that the
/// rest can be named.
class Conversion {
    Q_DECLARE_TR_FUNCTIONS(Conversion)

public:
    explicit Conversion(const QString& json)
        : text_(json), json_(YamlDocument::parse(withWholeCharacters(json))), problems_(json_.problems) {}

    BatchAiImport run(const QString& name) && {
        const YamlMember job = json_.root ? take(*json_.root, u"properties", Shape::Map) : YamlMember();
        if (job)
            convert(job, name);
        else if (problems_.errors() == 0)
            problems_.add(Problem::error("not-a-job", {}, tr("This is no Batch AI job: it has no “properties”.")));
        const Checked checked = job ? Checked::of(YamlDocument::parse(lines_.join(u'\n') + u'\n')) : Checked();
        for (Problem problem : checked.problems.all()) {
            problem.span = origins_[size_t(problem.line - 1)];
            if (problem.code != u"missing-key")
                problems_.add(problem);
        }
        BatchAiImport result{comments_ + checked.document.text, {}};
        for (Problem problem : problems_.all()) {
            problem.fix.reset();
            result.problems.add(problem);
        }
        result.problems.locateIn(text_);
        return result;
    }

    static QString syntaxMessage(const QString& cause) {
        return tr("This is not valid JSON (%1). Look for a missing or extra comma, quote or bracket.").arg(cause);
    }

private:
    /// Azure takes names in any case.
    YamlMember take(const YamlNode& map, QStringView name, Shape shape = Shape::Scalar) {
        for (const YamlMember& member : map.members()) {
            if (member.name().compare(name, Qt::CaseInsensitive) != 0)
                continue;
            if (member.value().kind == shape || member.value().kind == Shape::Null)
                used_.insert(member.entry);
            return member.value().kind == shape ? member : YamlMember();
        }
        return {};
    }

    YamlMember take(const YamlMember& map, QStringView name, Shape shape = Shape::Scalar) {
        return map ? take(map.value(), name, shape) : YamlMember();
    }

    static QString textOf(const YamlMember& member) { return member ? member.value().text : QString(); }

    void write(int depth, const QString& name, const std::optional<QString>& value, const YamlMember& origin) {
        const QString text = !value
                                 ? QString()
                                 : u' ' + (name == u"name" && looksLikeNoText(*value) ? quotedScalar(*value)
                                                                                      : writtenScalar(*value, false));
        lines_.append(QString(2 * depth, u' ') + writtenScalar(name, false) + u':' + text);
        origins_.push_back(origin ? markOf(json_, origin) : TextSpan());
    }

    void copy(const QString& name, const YamlMember& from) {
        if (!textOf(from).isEmpty())
            write(1, name, textOf(from), from);
    }

    void convert(const YamlMember& job, const QString& name) {
        const YamlMember ownName = take(*json_.root, u"name");
        write(0, "name", ownName ? textOf(ownName) : name, ownName);
        const YamlMember image =
            take(take(take(job, u"containerSettings", Shape::Map), u"imageSourceRegistry", Shape::Map), u"image");
        write(0, "image", image ? textOf(image) : "none", image);
        convertList(0, "environment", take(job, u"environmentVariables", Shape::List), u"name",
                    [this](const YamlMember& item) { return textOf(take(item, u"value")); });
        write(0, "launch", std::nullopt, job);
        copy("experiment", take(job, u"experimentName"));
        const YamlMember nodes = take(job, u"nodeCount");
        copy("nodes", nodes);
        write(1, "gpus", "all", job);
        if (const YamlMember named = take(job, u"schedulingPriority"))
            write(1, "priority", textOf(named).toLower(), named);
        else if (const YamlMember number = take(job, u"priority"))
            write(1, "priority", priorityFrom(textOf(number)), number);
        if (const YamlMember limit = take(take(job, u"constraints", Shape::Map), u"maxWallClockTime"))
            write(1, "time_limit", durationFrom(textOf(limit)), limit);
        convertToolkit(job, std::max(textOf(nodes).toInt(), 1));
        copy("prepare", take(take(job, u"jobPreparation", Shape::Map), u"commandLine"));
        convertList(1, "inputs", take(job, u"inputDirectories", Shape::List), u"id",
                    [this](const YamlMember& item) { return textOf(take(item, u"path")); });
        convertList(1, "outputs", take(job, u"outputDirectories", Shape::List), u"id", [this](const YamlMember& item) {
            QStringList parts{textOf(take(item, u"pathPrefix")), "$SIGNALBOX_JOB_ID",
                              textOf(take(item, u"pathSuffix"))};
            parts.removeAll(QString());
            return parts.join(u'/');
        });
        copy("stdout_dir", take(job, u"stdOutErrPathPrefix"));
        std::ignore = take(*json_.root, u"$schema");
        reportUnused(*json_.root, {});
    }

    void convertList(int depth, const QString& name, const YamlMember& list, QStringView nameKey,
                     const std::function<QString(const YamlMember&)>& valueOf) {
        if (!list || list.value().entries.empty())
            return;
        write(depth, name, std::nullopt, list);
        for (const YamlMember& item : list.value().members()) {
            if (const YamlMember id = take(item, nameKey)) {
                used_.insert(item.entry);
                write(depth + 1, textOf(id), valueOf(item), id);
            }
        }
    }

    void convertToolkit(const YamlMember& job, int nodes) {
        for (const auto& [key, toolkit] :
             {std::pair(u"cntkSettings", "cntk"), std::pair(u"pyTorchSettings", "pytorch"),
              std::pair(u"tensorFlowSettings", "tensorflow"), std::pair(u"horovodSettings", "mpi"),
              std::pair(u"customMpiSettings", "mpi"), std::pair(u"customToolkitSettings", "custom")}) {
            if (const YamlMember settings = take(job, key, Shape::Map)) {
                write(1, "toolkit", toolkit, settings);
                if (convertProgram(settings, nodes))
                    return;
                break;
            }
        }
        problems_.add(Problem::error(
            "nothing-to-run", job.entry->key->span,
            tr("The job names nothing that Signalbox can run. Give it “customToolkitSettings” with a “commandLine”.")));
    }

    /// Takes a value that says what happens anyway.
    void takeIfSame(const YamlMember& map, QStringView name, const QString& implied) {
        if (const YamlMember member = take(map, name);
            member && textOf(member).compare(implied, Qt::CaseInsensitive) != 0)
            used_.remove(member.entry);
    }

    bool convertProgram(const YamlMember& settings, int nodes) {
        const qsizetype before = lines_.size();
        std::ignore = take(settings, u"languageType");
        if (const YamlMember script = take(settings, u"pythonScriptFilePath"); !textOf(script).isEmpty()) {
            const QString python = textOf(take(settings, u"pythonInterpreterPath"));
            write(1, "command", (python.isEmpty() ? "python" : shellWord(python)) + u' ' + shellWord(textOf(script)),
                  script);
        } else if (const YamlMember line = take(settings, u"commandLine")) {
            copy("command", line);
        } else {
            copy("config_file", take(settings, u"configFilePath"));
        }
        const bool runs = lines_.size() > before;
        YamlMember arguments = take(settings, u"commandLineArgs");
        arguments = arguments ? arguments : take(settings, u"masterCommandLineArgs");
        arguments = arguments ? arguments : take(settings, u"workerCommandLineArgs");
        copy("arguments", arguments);
        takeIfSame(settings, u"workerCommandLineArgs", textOf(arguments));
        takeIfSame(settings, u"workerCount", QString::number(nodes));
        if (settings.name().compare(u"pyTorchSettings", Qt::CaseInsensitive) == 0)
            takeIfSame(settings, u"processCount", QString::number(nodes));
        // A backend that the arguments name needs no variable.
        if (const YamlMember backend = take(settings, u"communicationBackend");
            backend && !textOf(arguments).contains(textOf(backend)))
            used_.remove(backend.entry);
        copy("parameter_servers", take(settings, u"parameterServerCount"));
        copy("parameter_server_arguments", take(settings, u"parameterServerCommandLineArgs"));
        return runs;
    }

    void reportUnused(const YamlNode& node, const QString& path) {
        for (const YamlEntry& entry : node.entries) {
            const QString name = !entry.key                                ? path
                                 : path.isEmpty() || path == u"properties" ? entry.name()
                                                                           : path + u'.' + entry.name();
            if (used_.contains(&entry)) {
                reportUnused(*entry.value, name);
                continue;
            }
            if (problems_.isFull(Problem::Severity::Warning))
                return;
            const QString shown = Problem::excerpt(name);
            const QString message =
                name == u"mountVolumes" ? tr("“%1” was not carried over. Put those files in the host’s shared folder, "
                                             "which $AZ_BATCHAI_JOB_MOUNT_ROOT names.")
                                              .arg(shown)
                : name == u"secrets"
                    ? tr("“%1” was not carried over. Add them to the host’s secret variables.").arg(shown)
                    : tr("“%1” was not carried over. Check that the job works without it.").arg(shown);
            problems_.add(Problem::warning("not-imported", entry.key ? entry.key->span : markOf(json_, {&entry, &node}),
                                           message));
            QString comment = message;
            comment.removeIf([](QChar c) { return isUnprintableInYaml(c) || c == QChar::ParagraphSeparator; });
            comments_ += "# " + comment + u'\n';
        }
    }

    const QString& text_;
    YamlDocument json_;
    Problems problems_;
    QSet<const YamlEntry*> used_;
    QStringList lines_;
    std::vector<TextSpan> origins_; ///< Of each line, in the JSON.
    QString comments_;
};

} // namespace

BatchAiImport BatchAiImport::of(const QString& json, const QString& name) {
    QJsonParseError syntax{};
    const QByteArray utf8 = json.toUtf8();
    if (QJsonDocument::fromJson(utf8, &syntax);
        syntax.error == QJsonParseError::NoError || syntax.error == QJsonParseError::DeepNesting)
        return Conversion(json).run(name);
    const qsizetype at = std::min(QString::fromUtf8(utf8.left(std::max(syntax.offset - 1, 0))).size(), json.size());
    BatchAiImport refused;
    refused.problems.add(Problem::error("syntax", {at, at}, Conversion::syntaxMessage(syntax.errorString())));
    refused.problems.locateIn(json);
    return refused;
}

bool BatchAiImport::recognises(const QString& fileName, const QString& text) {
    // A training.yaml may be written as JSON too.
    if (fileName.endsWith(u".json", Qt::CaseInsensitive))
        return text.contains(u"\"properties\"") || !text.contains(u"\"image\"");
    return YamlScan(text).at(YamlScan(text).nextToken(0)) == u'{' && text.contains(u"\"properties\"");
}

} // namespace signalbox
