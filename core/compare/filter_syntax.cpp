#include "core/compare/filter_syntax.h"

#include "core/config/problem.h"

namespace signalbox {
namespace {

/// Descends recursively, and ends at the first mistake by throwing a FilterProblem.
class FilterParser {
    Q_DECLARE_TR_FUNCTIONS(FilterParser)

public:
    using Token = FilterToken::Kind;
    using Node = FilterNode::Kind;
    using Field = RunField::Kind;

    explicit FilterParser(const QString& text) : tokens_(filterTokens(text)) {}

    ParsedFilter filter() {
        if (!atRanking() && peek().kind != Token::End)
            parsed_.condition = alternatives(0);
        if (atRanking())
            ranking();
        if (peek().kind == Token::Close)
            fail(peek(), tr("This bracket closes nothing."));
        if (peek().kind != Token::End)
            fail(peek(), parsed_.ranking ? tr("Conditions go before “%1”.").arg(u"best N by …")
                                         : tr("Join conditions with “%1” or “%2”.").arg(u"and", u"or"));
        return std::move(parsed_);
    }

    RunField loneField() {
        RunField found = field().field;
        if (peek().kind != Token::End)
            fail(peek(), {});
        return found;
    }

    static FilterProblem tooLong(qsizetype size) {
        return {ParsedFilter::kMostCharacters, size,
                tr("A filter has at most %L1 characters.").arg(ParsedFilter::kMostCharacters)};
    }

private:
    [[nodiscard]] const FilterToken& peek(size_t ahead = 0) const {
        return tokens_[std::min(next_ + ahead, tokens_.size() - 1)];
    }
    const FilterToken& take() { return tokens_[std::min(next_++, tokens_.size() - 1)]; }

    [[noreturn]] static void fail(const FilterToken& token, const QString& message) {
        throw FilterProblem{token.begin, token.end,
                            token.kind == Token::Unclosed ? tr("This quote is not closed.") : message};
    }

    [[nodiscard]] bool atRanking(size_t ahead = 0) const {
        return peek(ahead).ranks() && peek(ahead + 1).kind != Token::Operator;
    }

    FilterNode alternatives(int depth) {
        FilterNode any{Node::Any};
        do {
            FilterNode all{Node::All, {term(depth)}};
            while (peek().is(u"and")) {
                take();
                if (depth > 0 || !atRanking())
                    all.parts.push_back(term(depth));
            }
            any.parts.push_back(std::move(all));
        } while (peek().is(u"or") && take().isText());
        return any;
    }

    FilterNode term(int depth) {
        const FilterToken& first = peek();
        if (depth > ParsedFilter::kMostDepth)
            fail(first, tr("This is nested more than %L1 levels deep.").arg(ParsedFilter::kMostDepth));
        if (first.is(u"not")) {
            take();
            return {Node::Not, {term(depth + 1)}};
        }
        if (first.kind == Token::Open) {
            take();
            FilterNode inner = alternatives(depth + 1);
            if (peek().kind == Token::End)
                fail(first, tr("This bracket is not closed."));
            if (peek().kind != Token::Close)
                fail(peek(), tr("Join conditions with “%1” or “%2”.").arg(u"and", u"or"));
            take();
            return inner;
        }
        if (!first.isText() || first.is(u"and") || first.is(u"or"))
            fail(first, tr("A name or a condition is missing here."));
        if (peek(1).kind == Token::Operator || peek(1).kind == Token::Open)
            return condition();
        return {.kind = Node::Name, .search = NameSearch(take().text)};
    }

    TypedField field() {
        const FilterToken& word = take();
        if (!word.isText())
            fail(word, tr("The name of a metric is missing here."));
        const Field kind =
            word.kind == Token::Word ? RunField::kindNamed(word.text).value_or(Field::Hparam) : Field::Hparam;
        TypedField typed{kind < Field::Hparam ? RunField{kind} : RunField{Field::Hparam, word.text}, word.begin,
                         word.end};
        if (peek().kind == Token::Open) {
            if (!RunField{kind}.isMetric())
                fail(word, tr("The functions are %1. Put a regular expression with brackets in quotes.")
                               .arg(u"last, min, max"));
            const FilterToken& bracket = take();
            const FilterToken& tag = take();
            if (!tag.isText())
                fail(tag, tr("The name of a metric is missing here."));
            if (take().kind != Token::Close)
                fail(bracket, tr("This bracket is not closed."));
            typed = {{kind, tag.text}, tag.begin, tag.end};
        }
        return parsed_.fields.emplace_back(typed);
    }

    FilterNode condition() {
        static const QHash<QString, Node> operators{{"=", Node::Equal},    {"==", Node::Equal},  {"!=", Node::Unequal},
                                                    {"<", Node::Less},     {"<=", Node::AtMost}, {">", Node::Greater},
                                                    {">=", Node::AtLeast}, {"~", Node::Has},     {"!~", Node::Lacks}};
        const TypedField subject = field();
        const FilterToken& sign = take();
        if (sign.kind != Token::Operator || !operators.contains(sign.text))
            fail(sign, tr("Compare with one of %1").arg(u"= != < <= > >= ~ !~"));
        const FilterToken& value = take();
        if (!value.isText() || value.is(u"and") || value.is(u"or"))
            fail(value, tr("A value is missing after “%1”.").arg(sign.text));
        const Field kind = subject.field.kind;
        FilterNode node{operators[sign.text], {}, subject, value.text, numberOf(value.text, kind)};
        const bool orders = node.kind >= Node::Less && node.kind <= Node::AtLeast;
        const bool isNumeric = (kind >= Field::Steps && kind <= Field::Energy) || subject.field.isMetric();
        if (node.kind >= Node::Has) {
            if (const QRegularExpression pattern(value.text); !pattern.isValid())
                fail(value, tr("This is not a regular expression: %1.").arg(pattern.errorString()));
            node.search = NameSearch(value.text);
        } else if (orders && !isNumeric && kind != Field::Hparam) {
            fail(sign, tr("“%1” is not a number, so compare it with = or ~.").arg(subject.field.id()));
        } else if ((orders || isNumeric) && !node.number) {
            fail(value, tr("“%1” is not a number.").arg(Problem::excerpt(value.text)));
        } else if (kind == Field::State) {
            node.text = stateIn(value);
        } else if ((kind == Field::Starred || kind == Field::Archived) && !value.is(u"true") && !value.is(u"false")) {
            fail(value, tr("It takes one of: %1.").arg(u"true, false"));
        }
        return node;
    }

    static QString stateIn(const FilterToken& value) {
        QStringList ids;
        for (const RunState state : kRunStates) {
            ids.append(idOf(state));
            if (QStringList{ids.last(), wordOf(state)}.contains(value.text, Qt::CaseInsensitive))
                return ids.last();
        }
        fail(value, tr("It takes one of: %1.").arg(ids.join(u", ")));
    }

    static std::optional<double> numberOf(QString text, Field kind) {
        using Units = QHash<QString, double>;
        static const Units counts{{"k", 1e3}, {"K", 1e3}, {"M", 1e6}};
        static const Units times{{"s", 1}, {"min", 60}, {"h", 3600}, {"d", 86400}};
        static const Units energies{{"Wh", 1}, {"kWh", 1e3}};
        const Units& units = kind == Field::Duration || kind == Field::Updated ? times
                             : kind == Field::Energy                           ? energies
                                                                               : counts;
        qsizetype digits = text.size();
        while (digits > 0 && text[digits - 1].isLetter())
            --digits;
        const double factor = units.value(text.mid(digits));
        // 10,000 may be ten or ten thousand.
        static const QRegularExpression ambiguous(QStringLiteral(R"(\A-?[1-9]\d{0,2},\d{3}(?!\d))"));
        bool isNumber = !text.contains(ambiguous);
        const double number =
            isNumber ? text.replace(u',', u'.').left(factor > 0 ? digits : text.size()).toDouble(&isNumber) : 0;
        return isNumber ? std::optional(factor > 0 ? number * factor : number) : std::nullopt;
    }

    void ranking() {
        const FilterToken& word = take();
        const FilterToken& count = take();
        if (count.text.toUInt() == 0)
            fail(count, tr("Say how many runs to keep, as in “%1”.").arg(u"best 10 by loss"));
        if (const FilterToken& by = take(); !by.is(u"by"))
            fail(by, tr("Say what to rank by, as in “%1”.").arg(u"best 10 by loss"));
        const TypedField subject = field();
        parsed_.ranking = {count.text.toUInt(), subject,
                           word.is(u"best") ? subject.field.lowerIsBetter() : word.is(u"lowest"), word.begin};
    }

    std::vector<FilterToken> tokens_;
    size_t next_ = 0;
    ParsedFilter parsed_;
};

} // namespace

tl::expected<ParsedFilter, FilterProblem> ParsedFilter::parse(const QString& text) {
    if (text.size() > kMostCharacters)
        return tl::unexpected(FilterParser::tooLong(text.size()));
    try {
        return FilterParser(text).filter();
    } catch (const FilterProblem& problem) {
        return tl::unexpected(problem);
    }
}

std::optional<RunField> fieldWithId(const QString& id) {
    try {
        return FilterParser(id).loneField();
    } catch (const FilterProblem&) {
        return std::nullopt;
    }
}

} // namespace signalbox
