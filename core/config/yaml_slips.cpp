#include "core/config/yaml_slips.h"

#include "core/config/keys.h"
#include "core/config/yaml_scalar.h"
#include "core/config/yaml_scan.h"

#include <QHash>
#include <QRegularExpression>

namespace signalbox {
namespace {

constexpr QChar kWideSpace(0x3000);
constexpr QChar kWideColon(0xFF1A);
constexpr QStringView kAnySpace = u" \t\u3000\u00A0";

/// Goes through the text line by line, and steps over the values that span lines.
class Slips {
    Q_DECLARE_TR_FUNCTIONS(Slips)

public:
    explicit Slips(const QString& text) : text_(text), scan_(text) {}

    YamlRepairs find() && {
        findControlCharacters();
        for (qsizetype start = 0; start < text_.size() && !found_.problems.isFull(Problem::Severity::Error);)
            start = scan_.lineEnd(readLine(start)) + 1;
        mendIndentation();
        reportFences();
        return std::move(found_);
    }

    [[nodiscard]] Problem separatorProblem(qsizetype at) const {
        const TextSpan span{at, at + 1};
        const TextEdits edits{{span, colonAt(at)}};
        if (text_[at] == kWideColon)
            return Problem::error("full-width-colon", span, tr("This is a full-width colon. Write “:” and a space."),
                                  Fix{tr("Use “: ”"), edits});
        if (const auto oddSpace = oddSpaceProblem({at + 1, scan_.skip(at + 1, kAnySpace)}, QStringLiteral(" ")))
            return *oddSpace;
        return Problem::error("missing-space", span, tr("A space is missing after this colon. Write “key: value”."),
                              Fix{tr("Add the space"), edits});
    }

    [[nodiscard]] Problem quotingProblem(TextSpan span) const {
        return Problem::error("needs-quotes", span,
                              tr("YAML gives a meaning to a character in this text. Put it in quotes."),
                              Fix{tr("Add quotes"), {{span, quotedScalar(span.of(text_))}}});
    }

    static QString colonMessage() { return tr("This line is no entry. Write it as “key: value”."); }

private:
    /// A key whose entry is still open.
    struct Level {
        qsizetype indent = 0;
        bool holdsKeys = false;
        bool awaitsValue = false;
    };

    void mend(const char* code, TextSpan span, const QString& message, const QString& label, const TextEdit& edit) {
        found_.mend(Problem::error(code, span, message, Fix{label, {edit}}));
    }

    [[nodiscard]] bool isSpaced(qsizetype at) const { return scan_.isGap(at + 1) || scan_.isOneOf(at + 1, kAnySpace); }
    [[nodiscard]] QString colonAt(qsizetype at) const { return isSpaced(at) ? ":" : ": "; }

    void findControlCharacters() {
        for (qsizetype i = 0; i < text_.size(); ++i) {
            if (text_[i].isHighSurrogate() && scan_.at(i + 1).isLowSurrogate())
                ++i;
            else if (isUnprintableInYaml(text_[i]) && found_.problems.isFull(Problem::Severity::Error))
                found_.edits.push_back({{i, i + 1}, {}});
            else if (isUnprintableInYaml(text_[i]))
                mend("control-character", {i, i + 1},
                     tr("YAML does not allow the invisible character U+%1. Remove it.")
                         .arg(QString::number(text_[i].unicode(), 16).toUpper().rightJustified(4, u'0')),
                     tr("Remove it"), {{i, i + 1}, {}});
        }
    }

    /// If `gap` holds a space that YAML takes for text, the gap should be `instead`.
    [[nodiscard]] std::optional<Problem> oddSpaceProblem(TextSpan gap, const QString& instead) const {
        const qsizetype odd = scan_.skip(gap.begin, u" \t");
        if (odd >= gap.end)
            return std::nullopt;
        const bool wide = text_[odd] == kWideSpace;
        return Problem::error(wide ? "full-width-space" : "no-break-space", {odd, odd + 1},
                              wide
                                  ? tr("This is a full-width space, which YAML reads as text. Write an ordinary space.")
                                  : tr("This is a no-break space, which YAML reads as text. Write an ordinary space."),
                              Fix{tr("Use ordinary spaces"), {{gap, instead}}});
    }

    bool mendOddSpaces(TextSpan gap, const QString& instead) {
        const std::optional<Problem> problem = oddSpaceProblem(gap, instead);
        if (problem)
            found_.mend(*problem);
        return problem.has_value();
    }

    /// The lines below one top-level key share a fix. Mended one by one, they would no longer show how they line up.
    void mendIndentation() {
        TextEdits edits;
        for (const Problem& problem : misindented_)
            edits.push_back(problem.fix->edits.front());
        for (Problem& problem : misindented_) {
            problem.fix->edits = edits;
            found_.problems.add(problem);
        }
        misindented_.clear();
        meantWidths_.clear();
    }

    /// How deep the line was meant to be.
    qsizetype readIndentation(TextSpan gap) {
        const QString raw = gap.of(text_);
        if (scan_.skip(gap.begin, u" ") >= gap.end) {
            if (raw.isEmpty())
                mendIndentation();
            return raw.size();
        }
        const Level above = levels_.empty() ? Level() : levels_.back();
        if (!meantWidths_.contains(raw))
            meantWidths_[raw] = above.awaitsValue ? above.indent + 2 : lastIndent_;
        const QString spaces(meantWidths_[raw], u' ');
        const qsizetype tab = scan_.skip(gap.begin, u" ");
        found_.edits.push_back({gap, spaces});
        misindented_.push_back(
            oddSpaceProblem(gap, spaces)
                .value_or(Problem::error("tab", {tab, tab + 1},
                                         tr("YAML does not allow a tab in the indentation. Indent with spaces."),
                                         Fix{tr("Use spaces"), {{gap, spaces}}})));
        if (std::ssize(misindented_) == Problems::kMostOfASeverity)
            mendIndentation();
        return spaces.size();
    }

    /// Whether the line is a Markdown fence, as comes along with text from a README or a chat.
    bool skipFence(qsizetype start, qsizetype at) {
        static const QRegularExpression fence(QStringLiteral(R"(\A *+```++[A-Za-z]*+ *+\z)"));
        const qsizetype end = scan_.lineEnd(at);
        if (text_[at] != u'`' || !TextSpan{start, end}.of(text_).contains(fence))
            return false;
        found_.edits.push_back({{at, end}, {}});
        if (std::ssize(fences_) < Problems::kMostOfASeverity)
            fences_.push_back({at, end});
        return true;
    }

    /// Each one's fix removes them all.
    void reportFences() {
        Fix fix{tr("Remove the fences"), {}};
        for (const TextSpan fence : fences_)
            fix.edits.push_back({{scan_.lineStart(fence.begin), std::min(fence.end + 1, text_.size())}, {}});
        for (const TextSpan fence : fences_)
            found_.problems.add(Problem::error("markdown-fence", fence,
                                               tr("This is a Markdown fence, and no part of YAML. Remove it."), fix));
    }

    /// Returns a position on the last line that it has read.
    qsizetype readLine(qsizetype start) {
        qsizetype at = scan_.skip(start, kAnySpace);
        if (at == scan_.lineEnd(at) || text_[at] == u'#') {
            if (!mendOddSpaces({start, at}, QString(scan_.at(at) == u'#' ? lastIndent_ : 0, u' ')) &&
                scan_.skip(start, u" ") < at)
                found_.edits.push_back({{start, at}, {}}); // YAML allows these tabs, but yaml-cpp does not.
            return at;
        }
        if (plainParent_ && scan_.skip(start, u" ") == at && at - start > *plainParent_)
            return at;
        plainParent_.reset();
        if (skipFence(start, at))
            return at;
        const QStringView three = QStringView(text_).mid(start, 3);
        if ((three == u"---" || three == u"...") && scan_.isGap(start + 3)) {
            levels_.clear();
            return readValue(start + 3, -1);
        }
        if (text_[start] == u'%' && levels_.empty())
            return at;
        lastIndent_ = readIndentation({start, at});
        const qsizetype shift = lastIndent_ - at; // From a position to its column.
        bool expectsKey = levels_.empty();
        for (; !levels_.empty() && levels_.back().indent >= lastIndent_; levels_.pop_back())
            expectsKey = true;
        qsizetype parent = -1;
        if (!levels_.empty()) {
            expectsKey = expectsKey || levels_.back().holdsKeys;
            levels_.back().awaitsValue = false;
            parent = levels_.back().indent;
        }
        while (scan_.isOneOf(at, u"-?:") && isSpaced(at)) {
            const qsizetype item = scan_.skip(at + 1, kAnySpace);
            mendOddSpaces({at + 1, item}, QStringLiteral(" "));
            parent = at + shift;
            expectsKey = false;
            at = item;
        }
        return readEntry(at, at + shift, parent, expectsKey);
    }

    qsizetype readEntry(qsizetype at, qsizetype indent, qsizetype parent, bool expectsKey) {
        const qsizetype key = scan_.skip(scan_.endOfProperties(at), u" \t");
        qsizetype colon = scan_.colonOfKey(key);
        qsizetype word = key;
        while (scan_.at(word).isLetterOrNumber() || scan_.isOneOf(word, u"_-.<"))
            ++word;
        if (scan_.isOneOf(key, u"\"'"))
            word = std::max(YamlScan(QStringView(text_).left(scan_.lineEnd(key))).endOfQuoted(key), key);
        if (const qsizetype mark = scan_.skip(word, kAnySpace); expectsKey && word > key) {
            if (mendSeparator(word, mark, colon >= 0)) {
                colon = mark;
            } else if (colon < 0) {
                const TextSpan line{key, scan_.lineEnd(key)};
                found_.problems.add(missingColonProblem(line));
                found_.giveUp(line, false);
                return key;
            }
        }
        if (colon < 0)
            return readValue(at, parent);
        const qsizetype value = scan_.skip(scan_.endOfProperties(scan_.skip(colon + 1, kAnySpace)), kAnySpace);
        levels_.push_back({indent, Key::anyHoldsKeys(QStringView(text_).mid(key, word - key)),
                           value == scan_.lineEnd(value) || scan_.at(value) == u'#'});
        return readValue(colon + 1, indent);
    }

    /// Whether what stands at `mark`, after the word that ends at `word`, was meant for the key's colon.
    bool mendSeparator(qsizetype word, qsizetype mark, bool hasColon) {
        if (scan_.at(mark) == u'=' && !hasColon) {
            mend("missing-colon", {mark, mark + 1}, colonMessage(), tr("Use “: ”"), {{word, mark + 1}, colonAt(mark)});
            return true;
        }
        if (scan_.at(mark) == kWideColon || (scan_.at(mark) == u':' && !isSpaced(mark) && !hasColon)) {
            found_.mend(separatorProblem(mark));
        } else if (scan_.at(mark) != u':' || !isSpaced(mark)) {
            return false;
        }
        mendOddSpaces({word, mark}, {});
        return true;
    }

    qsizetype readValue(qsizetype from, qsizetype parent) {
        qsizetype at = scan_.skip(from, kAnySpace);
        const qsizetype lineEnd = scan_.lineEnd(at);
        mendOddSpaces({from, at}, at == lineEnd ? QString() : QStringLiteral(" "));
        // The format has no tags of its own, and YAML would drop the first word of such text.
        if (scan_.at(at) != u'!' || scan_.isOneOf(at + 1, u"!<"))
            at = scan_.skip(scan_.endOfProperties(at), u" \t");
        if (at == lineEnd || text_[at] == u'#')
            return at;
        if (scan_.isOneOf(at, u"|>"))
            return scan_.endOfBlockScalar(at, parent);
        const qsizetype end = scan_.isOneOf(at, u"\"'[{") ? readEnclosed(at) : readPlain(at, parent);
        const qsizetype rest = scan_.skip(end, kAnySpace);
        mendOddSpaces({end, rest}, scan_.at(rest) == u'#' ? QStringLiteral("  ") : QString());
        return end;
    }

    qsizetype readEnclosed(qsizetype at) {
        const bool quoted = scan_.isOneOf(at, u"\"'");
        const qsizetype end = quoted ? scan_.endOfQuoted(at) : scan_.endOfFlow(at);
        const qsizetype rest = scan_.skip(std::max(end, at), kAnySpace);
        const qsizetype lineEnd = scan_.lineEnd(at);
        // A quote that opens a later value also closes this one, and leaves that value behind it.
        if (end >= 0 && (end <= lineEnd || rest == scan_.lineEnd(rest) || scan_.at(rest) == u'#'))
            return end;
        const QChar closer = quoted ? text_[at] : text_[at] == u'[' ? u']' : u'}';
        found_.problems.add(
            Problem::error(quoted ? "unclosed-quote" : "unclosed-bracket", {at, at + 1},
                           tr("This %1 is never closed. End the value with %2.").arg(text_[at], closer)));
        found_.giveUp({at, lineEnd}, true);
        return lineEnd;
    }

    qsizetype readPlain(qsizetype at, qsizetype parent) {
        qsizetype end = at;
        while (end < text_.size() && text_[end] != u'\n' && (text_[end] != u'#' || !scan_.isOneOf(end - 1, kAnySpace)))
            ++end;
        end = scan_.skipBack(end, kAnySpace, at);
        const QString value = TextSpan{at, end}.of(text_);
        if (scan_.startsGlob(at) || scan_.isOneOf(at, u"@`%!") || value.contains(u": ") || value.endsWith(u':'))
            found_.mend(quotingProblem({at, end}));
        else if (parent >= 0 && text_[at] != u'*')
            plainParent_ = parent;
        return end;
    }

    const QString& text_;
    YamlScan scan_;
    YamlRepairs found_;
    std::vector<Level> levels_;
    QHash<QString, qsizetype> meantWidths_; ///< Of the odd indentations below the current top-level key.
    std::vector<Problem> misindented_;      ///< Likewise.
    std::vector<TextSpan> fences_;
    qsizetype lastIndent_ = 0;
    std::optional<qsizetype> plainParent_; ///< Lines deeper than this go on with a plain value.
};

} // namespace

void YamlRepairs::mend(const Problem& problem) {
    problems.add(problem);
    std::ranges::copy(problem.fix->edits, std::back_inserter(edits));
}

void YamlRepairs::giveUp(TextSpan span, bool isValue) {
    std::erase_if(edits, [span](const TextEdit& edit) {
        return span.touches(edit.span.begin) && span.touches(edit.span.end) && edit.span.end > span.begin;
    });
    edits.push_back({span, isValue ? QStringLiteral("~") : QString()});
    unreadable.push_back(span);
}

Problem separatorProblem(const QString& text, qsizetype at) {
    return Slips(text).separatorProblem(at);
}

Problem quotingProblem(const QString& text, TextSpan span) {
    return Slips(text).quotingProblem(span);
}

Problem missingColonProblem(TextSpan line) {
    return Problem::error("missing-colon", line, Slips::colonMessage());
}

YamlRepairs findSlips(const QString& text) {
    return Slips(text).find();
}

} // namespace signalbox
