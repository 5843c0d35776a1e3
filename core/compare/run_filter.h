#pragma once

#include "core/compare/filter_syntax.h"
#include "core/compare/run_table.h"

namespace signalbox {

/// What the user typed to choose runs: part of a name, a regular expression, or conditions and a ranking.
class RunFilter {
    Q_DECLARE_TR_FUNCTIONS(RunFilter)

public:
    struct Outcome {
        std::vector<bool> kept; ///< For each row.
        std::optional<FilterProblem> problem;
    };

    explicit RunFilter(const QString& text = {});

    [[nodiscard]] const QString& text() const { return text_; }
    /// It looks at more than names, so its outcome may change as the runs go on.
    [[nodiscard]] bool hasConditions() const {
        return parsed_ ? !parsed_->fields.empty() : !finished_.condition.parts.empty();
    }
    [[nodiscard]] std::optional<FilterRanking> ranking() const { return parsed_ ? parsed_->ranking : std::nullopt; }
    /// The metrics that it names, of those that exist.
    [[nodiscard]] std::vector<RunField> metrics(const RunVocabulary& vocabulary) const;
    /// Those, and then the hyperparameters that it names, written out.
    [[nodiscard]] std::vector<RunField> columns(const RunVocabulary& vocabulary) const;
    /// The same filter for runs with just these names, but faster: it need not search each run for what lr is short
    /// for.
    [[nodiscard]] RunFilter spelledOut(const RunVocabulary& vocabulary) const;
    /// The text with another ranking. A count of 0 leaves none.
    [[nodiscard]] QString keeping(size_t count, const RunField& field, bool lowestFirst) const;

    /// Archived runs are kept only `withArchived`, or if a condition asks about that. `now` is in seconds since 1970.
    [[nodiscard]] Outcome apply(const RunRows& rows, bool withArchived, double now) const;

private:
    [[nodiscard]] bool findsByName(const RunRow& row) const;
    /// False if `name` holds the text, and the number at its end stops there too.
    [[nodiscard]] bool cutsNumberIn(const QString& name) const;
    [[nodiscard]] std::optional<FilterProblem> checkFields(const ParsedFilter& filter, const RunRows& rows) const;
    /// A problem if the text ends in a word that finds no run, and may be the start of a condition.
    [[nodiscard]] std::optional<FilterProblem> checkLastWord(const RunRows& rows) const;
    void rank(const RunRows& rows, std::vector<bool>& kept) const;

    QString text_;
    NameSearch names_;
    bool isFormula_ = false;
    /// It has no spaces, so it may be a name such as lr=0.1, whatever else it means.
    bool mayBeName_ = true;
    std::optional<ParsedFilter> parsed_;
    ParsedFilter finished_;                ///< What applies while the last condition is half typed.
    std::optional<FilterToken> lastWord_;  ///< If it stands where a condition may start.
    QStringList absent_;                   ///< Names that no run is known to have.
    std::optional<FilterProblem> problem_; ///< It counts only if no name is found.
};

} // namespace signalbox
