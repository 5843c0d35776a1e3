#include "core/config/check.h"

#include "core/config/dataset_checks.h"
#include "core/config/key_checks.h"
#include "core/config/keys.h"
#include "core/config/spelling.h"
#include "core/config/yaml_edits.h"

#include <QSet>

namespace signalbox {
namespace {

/// The rules that span keys, or reach into the project.
class Check {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    Check(Checked& checked, const Project* project)
        : document_(checked.document), training_(checked.training), problems_(checked.problems), project_(project) {}

    void run() {
        const YamlNode& root = *document_.root;
        if (root.kind == YamlNode::Kind::Map) {
            checkKeys(document_, problems_);
            for (const Key& key : Key::all())
                checkPresence(key);
            checkParams();
            checkDatasets(document_, problems_);
            checkWhatRuns();
            if (project_ && !training_.module().isEmpty() && !hasProblemAt(document_.find({"handler"})))
                checkHandler();
        } else if (root.kind == YamlNode::Kind::Null && problems_.errors() == 0) {
            QString text = document_.text;
            for (const char* name : {"name", "handler", "image"})
                text = applied(text, YamlEdits(YamlDocument::parse(text)).set({name}, defaultOf(*Key::at({name}))));
            problems_.add(Problem::error("empty-file", {},
                                         tr("The file is empty. It needs “name”, “handler” and “image”."),
                                         Fix{tr("Add them"), {TextEdit::between(document_.text, text)}}));
        } else if (problems_.errors() == 0) {
            problems_.add(
                Problem::error("wrong-type", {root.span.begin, YamlScan(document_.text).lineEnd(root.span.begin)},
                               tr("The file must hold keys with values. Start with “name”, “handler” and “image”.")));
        }
    }

private:
    [[nodiscard]] bool hasProblemAt(const YamlMember& member) const {
        return std::ranges::count(problems_.all(), markOf(document_, member), &Problem::span) > 0;
    }

    [[nodiscard]] QString defaultOf(const Key& key) const {
        if (key.kind == Key::Kind::Image)
            return QStringLiteral("none");
        if (key.kind == Key::Kind::Name)
            return project_ && !project_->name().isEmpty() ? project_->name() : QStringLiteral("training");
        return project_ ? project_->handlers().value(0, key.example) : key.example;
    }

    /// Nothing if the text has no place for it.
    [[nodiscard]] std::optional<Fix> setting(const QString& label, const QStringList& path,
                                             const QString& value) const {
        const TextEdits edits = YamlEdits(document_).set(path, value);
        return edits.empty() ? std::nullopt : std::optional(Fix{label, edits});
    }

    void checkPresence(const Key& key) {
        if (!key.isRequired() || (key.kind == Key::Kind::Handler && !training_.callsHandler()))
            return;
        const YamlMember member = document_.find(key.path());
        const QString line = key.name() + ": " + Problem::excerpt(defaultOf(key));
        const std::optional<Fix> addition = setting(tr("Add “%1”").arg(line), key.path(), defaultOf(key));
        if (member) {
            const YamlNode& value = member.value();
            if (!value.isCollection() && value.kind != YamlNode::Kind::Unreadable &&
                value.passedText().trimmed().isEmpty())
                problems_.add(Problem::error("empty-value", member.entry->key->span,
                                             tr("“%1” has no value. Write it like “%2”.").arg(key.name(), line),
                                             addition));
            return;
        }
        const auto mayHideIt = [&](TextSpan span) {
            const QString text = span.of(document_.text);
            return text.contains(key.name()) ||
                   (key.kind == Key::Kind::Handler && (text.contains(u"command") || text.contains(u"config_file")));
        };
        if (std::ranges::any_of(document_.unreadable, mayHideIt))
            return;
        const std::optional<Fix> renaming = respelling(document_, {}, key.name());
        const std::vector<YamlEntry>& entries = document_.root->entries;
        Problem problem = Problem::error("missing-key",
                                         renaming          ? renaming->edits.front().span
                                         : entries.empty() ? document_.root->span
                                                           : entries.front().key->span,
                                         tr("The key “%1” is missing. Add a line like “%2”.").arg(key.name(), line),
                                         renaming ? renaming : addition);
        problem.missingKey = key.name();
        problems_.add(problem);
    }

    void checkParams() {
        const YamlMember params = document_.find({"params"});
        if (!params)
            return;
        const TextSpan span = params.entry->key->span;
        const YamlMember environment = document_.find({"environment"});
        if (!environment) {
            problems_.add(Problem::warning("deprecated-params", span,
                                           tr("“params” is deprecated. Write “environment”."),
                                           Problem::replacement(span, QStringLiteral("environment"))));
            return;
        }
        QSet<QString> names;
        for (const YamlMember& member : environment.value().members())
            names.insert(member.name());
        std::vector<YamlMember> lacking;
        QStringList lackingNames;
        bool movable = params.value().kind == YamlNode::Kind::Map || params.value().kind == YamlNode::Kind::Null;
        for (const YamlMember& member : params.value().members()) {
            if (names.contains(member.name()))
                continue;
            names.insert(member.name());
            lacking.push_back(member);
            lackingNames.append(member.name());
            movable = movable && !member.value().isCollection();
        }
        constexpr size_t kMostMoved = 1000;
        const YamlEdits editor(document_);
        const TextEdits edits =
            movable && lacking.size() <= kMostMoved ? editor.move(params, lacking, {"environment"}) : TextEdits();
        const QString label = lacking.empty() ? tr("Remove “params”") : tr("Move to “environment”");
        problems_.add(Problem::warning(
            "deprecated-params", span,
            lacking.empty() ? tr("“params” is deprecated, and ignored because “environment” is set. Remove it.")
                            : tr("“params” is deprecated, and ignored because “environment” is set. Once moved there, "
                                 "these will take effect: %1.")
                                  .arg(Problem::excerpt(lackingNames.join(u", "))),
            editor.result(edits) ? std::optional(Fix{label, edits}) : std::nullopt));
    }

    void checkWhatRuns() {
        const auto unused = [this](const QStringList& path, const char* winner) {
            problems_.add(Problem::warning(
                "unused-key", document_.find(path).entry->key->span,
                tr("“%1” has no effect, because “%2” runs in its place. Keep one of them.").arg(path.back(), winner)));
        };
        const auto needs = [this](const QStringList& path, const QString& toolkit) {
            if (training_.toolkit != toolkit)
                problems_.add(
                    Problem::error("wrong-toolkit", document_.find(path).entry->key->span,
                                   tr("“%1” needs “toolkit: %2”.").arg(path.back(), toolkit),
                                   setting(Problem::replacement({}, toolkit).label, {"launch", "toolkit"}, toolkit)));
        };
        if (!training_.command.isEmpty() && !training_.configFile.isEmpty())
            unused({"launch", "config_file"}, "command");
        else if (!training_.configFile.isEmpty())
            needs({"launch", "config_file"}, QStringLiteral("cntk"));
        if (training_.parameterServers > 0)
            needs({"launch", "parameter_servers"}, QStringLiteral("tensorflow"));
        // ABEJA's tool still needs the handler, so a file for both has reason to keep it.
        if (!training_.handler.isEmpty() && !training_.callsHandler())
            problems_.add({Problem::Severity::Note, "unused-key", document_.find({"handler"}).entry->key->span,
                           tr("The handler is not called, because “%1” runs in its place.")
                               .arg(training_.command.isEmpty() ? "config_file" : "command")});
    }

    void checkHandler() {
        const YamlMember member = document_.find({"handler"});
        const TextSpan span = markOf(document_, member);
        const QString module = training_.module();
        const QString function = training_.handler.section(u':', 1);
        const auto writing = [&](const QString& shown, const QString& handler) {
            return setting(Problem::replacement({}, shown).label, {"handler"}, handler);
        };
        const std::optional<QString> file = project_->fileOf(module, function.isEmpty());
        if (!file && project_->modules.empty()) {
            problems_.add({Problem::Severity::Note, "no-project", span,
                           tr("This folder holds no Python file, so the handler is not checked until launch.")});
        } else if (!file && project_->knowsAbout(module)) {
            // In train.handler, the last dot may be meant for the colon.
            const QString parent = module.section(u'.', 0, -2);
            const Nearest nearest = nearestWord(module, project_->moduleNames());
            const QString meant =
                function.isEmpty() && project_->fileOf(parent, false) ? parent + u':' + module.section(u'.', -1)
                : nearest.isClose && nearest.word != module ? nearest.word + training_.handler.mid(module.size())
                                                            : QString();
            problems_.add(Problem::error("module-not-found", span,
                                         tr("The project has no %1. Name a module in the folder of this file.")
                                             .arg(Problem::excerpt(QString(module).replace(u'.', u'/') + ".py")),
                                         meant.isEmpty() ? std::nullopt : writing(meant, meant)));
        }
        if (!file)
            return;
        checkIgnores(*file);
        const std::optional<PythonModule>& source = project_->modules.at(*file);
        if (function.isEmpty() || !source || source->mayDefine(function))
            return;
        const Nearest nearest = nearestWord(function, source->functions);
        const QString meant = nearest.isClose                ? nearest.word
                              : source->handlers.size() == 1 ? source->handlers.front()
                                                             : QString();
        const qsizetype colon = span.of(document_.text).indexOf(u':' + function);
        problems_.add(Problem::warning(
            "function-not-found",
            colon < 0 ? span : TextSpan{span.begin + colon + 1, span.begin + colon + 1 + function.size()},
            tr("%1 defines no function “%2”. Name one that it does.")
                .arg(Problem::excerpt(*file), Problem::excerpt(function)),
            meant.isEmpty() ? std::nullopt : writing(meant, module + u':' + meant)));
    }

    void checkIgnores(const QString& file) {
        for (const YamlMember& item : document_.members({"ignores"})) {
            if (item.value().kind == YamlNode::Kind::Scalar && !item.entry->key &&
                !problems_.isFull(Problem::Severity::Error) && Ignores({item.value().text}).leaveOut(file))
                problems_.add(Problem::error("handler-ignored", markOf(document_, item),
                                             tr("This leaves %1 out of the upload, and the handler is in it. Remove "
                                                "this entry, or make it narrower.")
                                                 .arg(Problem::excerpt(file)),
                                             Fix{tr("Remove it"), YamlEdits(document_).removal(item)}));
        }
    }

    const YamlDocument& document_;
    const Training& training_;
    Problems& problems_;
    const Project* project_;
};

} // namespace

Checked Checked::of(YamlDocument document, const Project* project) {
    Checked checked{std::move(document), {}, {}};
    checked.training = Training::read(checked.document);
    checked.problems = checked.document.problems;
    if (checked.document.root)
        Check(checked, project).run();
    checked.problems.locateIn(checked.document.text);
    return checked;
}

void Checked::add(const std::optional<Problem>& problem) {
    if (!problem)
        return;
    problems.add(*problem);
    problems.locateIn(document.text);
}

} // namespace signalbox
