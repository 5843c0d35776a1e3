#pragma once

#include "core/base/names.h"
#include "core/compare/run_field.h"

// The text of a filter, taken apart. docs/comparing.md gives the grammar.

namespace signalbox {

struct FilterToken {
    enum class Kind { Word, Quoted, Unclosed, Operator, Open, Close, End };

    Kind kind = Kind::End;
    QString text; ///< Without its quotes.
    qsizetype begin = 0;
    qsizetype end = 0;

    [[nodiscard]] bool isText() const { return kind == Kind::Word || kind == Kind::Quoted; }
    /// A word of the language, in any case.
    [[nodiscard]] bool is(QStringView word) const {
        return kind == Kind::Word && text.compare(word, Qt::CaseInsensitive) == 0;
    }
    [[nodiscard]] bool ranks() const { return is(u"best") || is(u"lowest") || is(u"highest"); }
};

/// The last is always an End.
[[nodiscard]] std::vector<FilterToken> filterTokens(const QString& text);

/// What is wrong with a filter, and where: from `begin` up to `end`, in the units of QString.
struct FilterProblem {
    qsizetype begin = 0;
    qsizetype end = 0;
    QString message;

    bool operator==(const FilterProblem&) const = default;
};

/// A field as it was typed. A bare name has the kind Hparam, and may turn out to be a tag.
struct TypedField {
    RunField field;
    qsizetype begin = 0;
    qsizetype end = 0;
};

struct FilterNode {
    enum class Kind { All, Any, Not, Name, Equal, Unequal, Less, AtMost, Greater, AtLeast, Has, Lacks };

    Kind kind = Kind::All;
    std::vector<FilterNode> parts = {}; ///< Of the first three kinds.
    TypedField subject = {};
    QString text = {};
    std::optional<double> number = {};
    NameSearch search = NameSearch(); ///< For Name, Has and Lacks.
};

/// "best 10 by min(val/loss)".
struct FilterRanking {
    size_t count = 0;
    TypedField subject;
    bool lowestFirst = false;
    qsizetype begin = 0;
};

struct ParsedFilter {
    FilterNode condition;
    std::optional<FilterRanking> ranking;
    std::vector<TypedField> fields; ///< All that it names.

    static constexpr qsizetype kMostCharacters = 2000;
    static constexpr int kMostDepth = 32;

    [[nodiscard]] static tl::expected<ParsedFilter, FilterProblem> parse(const QString& text);
};

/// The field with this id.
[[nodiscard]] std::optional<RunField> fieldWithId(const QString& id);

} // namespace signalbox
