#include "core/config/yaml_document.h"

#include "core/config/limits.h"
#include "core/config/text_file.h"
#include "core/config/yaml_edits.h"
#include "core/config/yaml_scan.h"
#include "core/config/yaml_slips.h"
#include "core/config/yaml_tree.h"

namespace signalbox {
namespace {

using Cause = YamlTree::Stop::Cause;

/// From places in a repaired text back to places in the original.
class PlacesBefore {
public:
    explicit PlacesBefore(const TextEdits& edits) {
        qsizetype growth = 0;
        for (const TextEdit& edit : inOrder(edits)) {
            const qsizetype begin = edit.span.begin + growth;
            spans_.push_back({{begin, begin + edit.text.size()}, edit.span});
            growth += edit.text.size() - edit.span.size();
        }
    }

    /// What was removed at a place lies before whatever begins there, and after whatever ends there.
    [[nodiscard]] qsizetype of(qsizetype place, bool isEnd = false) const {
        const auto next = std::ranges::partition_point(
            spans_, [&](const Change& change) { return change.after.begin < place + int(!isEnd); });
        if (next == spans_.begin())
            return place;
        const auto& [after, before] = *std::prev(next);
        return place < after.end ? before.begin : before.end + place - after.end;
    }

    [[nodiscard]] TextSpan of(TextSpan span) const {
        const qsizetype end = of(span.end, true);
        return {std::min(of(span.begin), end), end};
    }

private:
    struct Change {
        TextSpan after;
        TextSpan before;
    };
    std::vector<Change> spans_;
};

/// Parses again and again, each time without the line at which yaml-cpp stopped.
class Parsing {
    Q_DECLARE_TR_FUNCTIONS(Parsing)

public:
    explicit Parsing(const QString& text) : scan_(text), repairs_(findSlips(text)) { document_.text = text; }

    YamlDocument run() && {
        constexpr qsizetype kMostTries = 20;
        const qsizetype tries = std::min(kMostTries, 1 + config_limits::kBytes / (document_.text.size() + 1));
        for (qsizetype i = 0; i < tries && !repairs_.problems.isFull(Problem::Severity::Error); ++i) {
            const PlacesBefore places(repairs_.edits);
            const YamlTree tree = YamlTree::read(applied(document_.text, repairs_.edits));
            const qsizetype stop = tree.stop ? std::min(places.of(tree.stop->position), document_.text.size()) : 0;
            const bool isSecond = tree.stop && tree.stop->cause == Cause::SecondDocument && reportSecondDocument(stop);
            if (!tree.stop || isSecond) {
                adopt(tree, places);
                break;
            }
            if (refuse(tree.stop->cause, stop) || !recover(*tree.stop, stop))
                break;
        }
        document_.problems = std::move(repairs_.problems);
        document_.unreadable = std::move(repairs_.unreadable);
        if (document_.root)
            checkMaps(*document_.root);
        return std::move(document_);
    }

private:
    void adopt(const YamlTree& tree, const PlacesBefore& places) {
        for (const YamlNodePtr& node : tree.nodes) {
            node->span = places.of(node->span);
            if (node->kind == YamlNode::Kind::Null && std::ranges::count(repairs_.unreadable, node->span) > 0)
                node->kind = YamlNode::Kind::Unreadable;
            for (YamlEntry& entry : node->entries) {
                entry.begin = places.of(entry.begin);
                entry.indicator = entry.indicator < 0 ? -1 : places.of(entry.indicator);
            }
        }
        document_.root = tree.root ? tree.root : std::make_shared<YamlNode>();
    }

    /// yaml-cpp also starts a new document at a line that it cannot place in the first.
    bool reportSecondDocument(qsizetype at) {
        const QString before = document_.text.left(at);
        if (document_.text.mid(at, 3) != u"---" && !before.contains(u"\n..."))
            return false;
        const TextSpan line{at, scan_.lineEnd(at)};
        const bool isEmpty =
            line.of(document_.text).trimmed() == u"---" && scan_.at(scan_.nextToken(line.end)).isNull();
        repairs_.problems.add(Problem::error(
            "second-document", line, tr("A second document starts here. Keep one job in each file."),
            isEmpty ? std::optional(Fix{tr("Remove it"), {{{at, scan_.skip(line.end, u"\n")}, {}}}}) : std::nullopt));
        return true;
    }

    bool refuse(Cause cause, qsizetype at) {
        const TextSpan span{at, scan_.endOfWord(at)};
        if (cause == Cause::TooDeep)
            repairs_.problems.add(Problem::error(
                "too-deep", span,
                tr("This is nested more than %L1 levels deep. Make it flatter.").arg(config_limits::kDepth)));
        else if (cause == Cause::TooMany)
            repairs_.problems.add(Problem::error(
                "too-many-nodes", span,
                tr("With its aliases written out, the file has more than %L1 nodes or 8 MiB of text. Make it smaller.")
                    .arg(config_limits::kNodes)));
        else if (cause == Cause::Cycle)
            repairs_.problems.add(
                Problem::error("alias-cycle", span,
                               tr("This alias is inside its own anchor, which makes a cycle. Write the value out.")));
        return cause == Cause::TooDeep || cause == Cause::TooMany || cause == Cause::Cycle;
    }

    /// False if there is nothing left to try.
    bool recover(const YamlTree::Stop& stop, qsizetype at) {
        const QString indentation = tr("This line is not indented like its neighbours. Line it up with them.");
        if (const qsizetype first = scan_.nextToken(0), start = scan_.lineStart(first);
            stop.cause == Cause::SecondDocument && first > start && !std::exchange(movedFirstLine_, true)) {
            repairs_.mend(Problem::error("indentation", {first, scan_.lineEnd(first)}, indentation,
                                         Fix{tr("Line it up"), {{{start, first}, {}}}}));
            return true;
        }
        if (stop.cause == Cause::UnknownAnchor && scan_.startsGlob(at)) {
            repairs_.mend(quotingProblem(document_.text, {at, scan_.endOfWord(at)}));
            return true;
        }
        const TextSpan line{scan_.skip(scan_.lineStart(at), u" \t"), scan_.lineEnd(at)};
        const qsizetype colon = scan_.colonOfKey(line.begin);
        const TextSpan value{scan_.skip(colon + 1, u" \t"), line.end};
        const bool inValue = colon >= 0 && at > colon && std::ranges::count(repairs_.unreadable, value) == 0;
        const bool misplaced = (stop.cause == Cause::Structure || stop.cause == Cause::SecondDocument) &&
                               (at == colon || at == line.begin);
        const TextSpan marked{misplaced ? line.begin : at, line.end};
        if (misplaced)
            repairs_.problems.add(Problem::error("indentation", marked, indentation));
        else if (stop.cause == Cause::UnknownAnchor)
            repairs_.problems.add(
                Problem::error("unknown-anchor", {at, scan_.endOfWord(at)},
                               tr("No anchor above has this name. Set one with &, or put the text in quotes.")));
        else if (stop.cause == Cause::Escape)
            repairs_.problems.add(
                Problem::error("escape", inValue ? value : marked,
                               tr("In double quotes a backslash starts an escape. Double it, or use single quotes.")));
        else
            repairs_.problems.add(
                Problem::error("syntax", marked,
                               tr("This is not valid YAML (%1). If it is text, put all of it in quotes.")
                                   .arg(Problem::excerpt(stop.words))));
        if (line.size() <= 0 || std::ranges::count(repairs_.unreadable, line) > 0)
            return false;
        repairs_.giveUp(inValue ? value : line, inValue);
        return true;
    }

    /// What yaml-cpp lets pass in any map.
    void checkMaps(const YamlNode& node) {
        QHash<QString, const YamlEntry*> seen;
        for (const YamlEntry& entry : node.entries) {
            if (document_.problems.isFull(Problem::Severity::Error))
                return;
            checkMaps(*entry.value);
            if (!entry.key)
                continue;
            if (entry.key->resolved().isCollection()) {
                checkColon(node, entry);
                continue;
            }
            if (const YamlEntry* first = seen.value(entry.name()))
                document_.problems.add(Problem::error(
                    "duplicate-key", entry.key->span,
                    tr("“%1” is already set on line %2. Keep one of them.")
                        .arg(Problem::excerpt(entry.name()),
                             QString::number(QStringView(document_.text).left(first->begin).count(u'\n') + 1)),
                    Fix{tr("Remove this one"), YamlEdits(document_).removal({&entry, &node})}));
            else
                seen.insert(entry.name(), &entry);
            if (isMergeKey(entry) && !isMergeable(entry.value->resolved()))
                document_.problems.add(Problem::error("merge", entry.key->span,
                                                      tr("“<<” takes a map or a list of maps, as in “<<: *base”.")));
            checkColon(node, entry);
        }
    }

    static bool isMergeable(const YamlNode& node) {
        const auto isMap = [](const YamlEntry& item) { return item.value->resolved().kind == YamlNode::Kind::Map; };
        return node.kind == YamlNode::Kind::List
                   ? std::ranges::all_of(node.entries, isMap)
                   : node.kind == YamlNode::Kind::Map || node.kind == YamlNode::Kind::Unreadable;
    }

    void checkColon(const YamlNode& map, const YamlEntry& entry) {
        if (entry.indicator >= 0 || (entry.key->isBare() && reportJoinedEntry(*entry.key)))
            return;
        if (map.style == YamlNode::Style::Block && (scan_.at(entry.begin) != u'?' || !scan_.isGap(entry.begin + 1)))
            document_.problems.add(missingColonProblem(entry.key->span));
    }

    /// Between braces, a:1 is a key with no value.
    bool reportJoinedEntry(YamlNode& key) {
        for (qsizetype at = key.span.begin; at < key.span.end; ++at) {
            if (scan_.at(at) == u'\uFF1A' || (scan_.at(at) == u':' && !scan_.isGap(at + 1))) {
                document_.problems.add(separatorProblem(document_.text, at));
                key.text = TextSpan{key.span.begin, at}.of(document_.text);
                return true;
            }
        }
        return false;
    }

    YamlScan scan_;
    YamlRepairs repairs_;
    YamlDocument document_;
    bool movedFirstLine_ = false;
};

} // namespace

YamlDocument YamlDocument::parse(const QString& text) {
    if (text.size() <= config_limits::kBytes)
        return Parsing(text).run();
    YamlDocument refused{text, {}, {}, {}};
    refused.problems.add(TextFile::tooLarge());
    return refused;
}

YamlMember YamlDocument::find(const QStringList& path) const {
    YamlMember found;
    const YamlNode* node = root.get();
    for (const QString& name : path) {
        found = node ? node->member(name) : YamlMember();
        node = found ? &found.value() : nullptr;
    }
    return found;
}

std::vector<YamlMember> YamlDocument::members(const QStringList& path) const {
    const YamlMember found = find(path);
    return found ? found.value().members() : root && path.isEmpty() ? root->members() : std::vector<YamlMember>();
}

} // namespace signalbox
