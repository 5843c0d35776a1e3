#include "core/compare/filter_completion.h"

#include "core/compare/filter_syntax.h"

namespace signalbox {
namespace {

constexpr qsizetype kMostChoices = 50;

QStringList valuesToOffer(const FilterToken& name, const RunRows& rows) {
    using enum RunField::Kind;
    const RunField field =
        fieldWithId(name.kind == FilterToken::Kind::Word ? name.text : filterWord(name.text)).value_or(RunField());
    QStringList values;
    if (field.kind == State)
        std::ranges::transform(kRunStates, std::back_inserter(values), [](RunState state) { return idOf(state); });
    if (field.kind == Starred || field.kind == Archived)
        values = {"true", "false"};
    for (size_t i = 0; (field.kind == Hparam || field.kind == Host) && i < rows.size() && values.size() < kMostChoices;
         ++i) {
        if (const FieldValue value = field.of(rows[i]); value && !values.contains(filterWord(plainTextOf(value))))
            values.append(filterWord(plainTextOf(value)));
    }
    return values;
}

QStringList namesToOffer(const QString& typed, const RunVocabulary& vocabulary, bool onlyTags) {
    QStringList names = onlyTags ? QStringList() : RunField::ownWords();
    const auto offer = [&](const QStringList& all, const std::function<QString(const QString&)>& written) {
        // What is typed may be part of what surrounds every name: ma for max(…).
        const bool fitsAll = written(QStringLiteral("_")).startsWith(typed, Qt::CaseInsensitive);
        for (const QString& name : (fitsAll ? all : all.filter(typed, Qt::CaseInsensitive)).mid(0, kMostChoices))
            names.append(written(name));
    };
    if (onlyTags) {
        offer(vocabulary.tags, [](const QString& tag) -> QString { return filterWord(tag) + u')'; });
        return names;
    }
    offer(vocabulary.hparams, [](const QString& name) { return RunField{RunField::Kind::Hparam, name}.id(); });
    for (const RunField::Kind kind : {RunField::Kind::Last, RunField::Kind::Min, RunField::Kind::Max})
        offer(vocabulary.tags, [kind](const QString& tag) { return RunField{kind, tag}.id(); });
    return names;
}

} // namespace

FilterCompletions FilterCompletions::at(const QString& text, qsizetype cursor, const RunVocabulary& vocabulary,
                                        const RunRows& rows) {
    using enum FilterToken::Kind;
    std::vector<FilterToken> before = filterTokens(text);
    const auto word = std::ranges::find_if(before, [cursor](const FilterToken& token) {
        return token.begin >= cursor || (token.end >= cursor && (token.isText() || token.kind == Unclosed));
    });
    const bool inWord = word != before.end() && word->begin < cursor;
    FilterCompletions found{inWord ? word->begin : cursor, inWord ? word->end : cursor, {}};
    const QString typed = inWord ? word->text : QString();
    before.erase(word, before.end());
    const auto back = [&](size_t count) {
        return count <= before.size() ? before[before.size() - count] : FilterToken();
    };

    QStringList all;
    if (back(1).kind == Operator) {
        all = valuesToOffer(back(2), rows);
    } else if (back(1).kind == Open && (back(2).is(u"last") || back(2).is(u"min") || back(2).is(u"max"))) {
        all = namesToOffer(typed, vocabulary, true);
        found.end += text.mid(found.end).startsWith(u')') ? 1 : 0;
    } else if (back(1).is(u"by") || back(1).is(u"and") || back(1).is(u"or") || back(1).is(u"not") ||
               back(1).kind == Open || back(1).kind == End) {
        all = namesToOffer(typed, vocabulary, false);
    } else if (back(2).ranks()) {
        all = {"by"};
    } else if (!back(1).ranks() &&
               std::ranges::none_of(before, [](const FilterToken& token) { return token.is(u"by"); })) {
        all = {"and", "or", "best 10 by"};
    }
    found.choices = all.filter(typed, Qt::CaseInsensitive);
    std::stable_partition(found.choices.begin(), found.choices.end(),
                          [&](const QString& choice) { return choice.startsWith(typed, Qt::CaseInsensitive); });
    found.choices = found.choices.mid(0, kMostChoices);
    if (found.choices == QStringList{typed})
        found.choices.clear();
    return found;
}

} // namespace signalbox
