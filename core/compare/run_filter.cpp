#include "core/compare/run_filter.h"

#include "core/config/problem.h"
#include "core/config/spelling.h"

#include <QSet>

namespace signalbox {
namespace {

bool meets(const FilterNode& node, const RunRow& row, double now) {
    using enum FilterNode::Kind;
    const auto partMeets = [&](const FilterNode& part) { return meets(part, row, now); };
    switch (node.kind) {
    case All: return std::ranges::all_of(node.parts, partMeets);
    case Any: return std::ranges::any_of(node.parts, partMeets);
    case Not: return !partMeets(node.parts.front());
    case Name: return node.search.matches(row.shortLabel) || node.search.matches(row.exportName);
    default: break;
    }
    FieldValue value = node.subject.field.meantIn(row);
    if (!value)
        return false;
    if (node.subject.field.kind == RunField::Kind::Updated)
        value = now - value->toDouble();
    if (node.kind == Has || node.kind == Lacks)
        return node.search.matches(plainTextOf(value)) == (node.kind == Has);
    // Some loggers write every hyperparameter as text.
    bool isNumber = false;
    const double number = value->toDouble(&isNumber);
    const bool bothNumbers = isNumber && node.number && value->typeId() != QMetaType::Bool;
    // As text, a long seed keeps the digits that a double would lose.
    const bool asNumbers = bothNumbers && (value->typeId() == QMetaType::Double || std::abs(number) < 1e15);
    const bool same =
        asNumbers ? isSameValue(number, *node.number) : plainTextOf(value).compare(node.text, Qt::CaseInsensitive) == 0;
    if (node.kind == Equal || node.kind == Unequal)
        return same == (node.kind == Equal);
    if (!bothNumbers || same)
        return bothNumbers && (node.kind == AtMost || node.kind == AtLeast);
    return node.kind == Less || node.kind == AtMost ? number < *node.number : number > *node.number;
}

/// The names that a few of the runs have, to suggest one from.
QStringList likelyNames(const RunRows& rows, bool onlyTags) {
    constexpr size_t kRuns = 8;
    constexpr qsizetype kNames = 500;
    QStringList names = onlyTags ? QStringList() : RunField::ownWords();
    for (size_t i = 0; i < rows.size() && names.size() < kNames; i += rows.size() / kRuns + 1) {
        for (const QString& name : onlyTags ? QStringList() : rows[i].run->hparams.keys().mid(0, kNames))
            names << name << name.section(u'.', -1);
        for (size_t tag = 0; tag < rows[i].run->series.size() && tag < kNames; ++tag)
            names.append(rows[i].run->series[tag]->tag);
        names.removeDuplicates();
    }
    return names;
}

/// The conditions before the one that is being typed at the end. With none, it keeps every run.
ParsedFilter finishedPart(const QString& text, const std::vector<FilterToken>& tokens) {
    using enum FilterToken::Kind;
    constexpr ptrdiff_t kMostDropped = 12;
    for (ptrdiff_t cut = std::ssize(tokens) - 2; cut > 0 && cut + kMostDropped >= std::ssize(tokens); --cut) {
        // Cut before its sign, the name of a field would be taken for that of a run.
        const FilterToken& next = tokens[size_t(cut)];
        if (auto parsed = ParsedFilter::parse(text.left(next.begin));
            parsed && next.kind != Operator && next.kind != Open)
            return std::move(*parsed);
    }
    return {};
}

void spellOut(RunField& field, const RunVocabulary& vocabulary) {
    if (field.kind != RunField::Kind::Hparam)
        return;
    // The vocabulary has model/depth as model.depth.
    const auto isMeant = [&, dotted = QString(field.name).replace(u'/', u'.')](const QString& name) {
        return isShortFor(field.name, name) || isShortFor(dotted, name);
    };
    const auto meant = std::ranges::count_if(vocabulary.hparams, isMeant);
    if (meant == 0)
        field.kind = RunField::Kind::Last;
    else if (meant == 1 && !field.name.contains(u'/') && !vocabulary.tags.contains(field.name))
        field.name = *std::ranges::find_if(vocabulary.hparams, isMeant);
}

void spellOut(FilterNode& node, const RunVocabulary& vocabulary) {
    for (FilterNode& part : node.parts)
        spellOut(part, vocabulary);
    spellOut(node.subject.field, vocabulary);
}

} // namespace

RunFilter::RunFilter(const QString& text) : text_(text), names_(text) {
    const std::vector<FilterToken> tokens = filterTokens(text);
    isFormula_ = text.size() > ParsedFilter::kMostCharacters; // So that the parser refuses it.
    // The signs in (?<=a) and (?!a) belong to a regular expression.
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
        const FilterToken& token = tokens[i];
        const bool isKeyword = token.is(u"and") || token.is(u"or") || token.is(u"not") || token.ranks();
        const bool isFunction = (token.is(u"last") || token.is(u"min") || token.is(u"max")) &&
                                tokens[i + 1].kind == FilterToken::Kind::Open;
        isFormula_ = isFormula_ || isFunction || (isKeyword && tokens.size() > 2 && text.trimmed().contains(u' ')) ||
                     (token.kind == FilterToken::Kind::Operator && !text.left(token.begin).endsWith(u"(?"));
    }
    const FilterToken beforeLast = tokens.size() > 2 ? tokens[tokens.size() - 3] : FilterToken();
    if (tokens.size() > 1 && tokens[tokens.size() - 2].kind == FilterToken::Kind::Word &&
        (tokens.size() == 2 || beforeLast.is(u"and") || beforeLast.is(u"or")))
        lastWord_ = tokens[tokens.size() - 2];
    if (!isFormula_) {
        if (const QRegularExpression pattern(text); !pattern.isValid()) {
            const qsizetype end = std::clamp<qsizetype>(pattern.patternErrorOffset(), 1, text.size());
            problem_ = {
                end - 1, end,
                tr("No name has this text, and it is not a regular expression: %1.").arg(pattern.errorString())};
        }
        return;
    }
    finished_ = finishedPart(text, tokens);
    mayBeName_ = !text.trimmed().contains(u' ');
    if (auto parsed = ParsedFilter::parse(text))
        parsed_ = std::move(*parsed);
    else
        problem_ = parsed.error();
}

QString RunFilter::keeping(size_t count, const RunField& field, bool lowestFirst) const {
    QString before = (ranking() ? text_.left(ranking()->begin) : text_).trimmed();
    if (ranking() && before.endsWith(u" and", Qt::CaseInsensitive))
        before.chop(4);
    if (count == 0)
        return before;
    if (!parsed_ && !before.isEmpty())
        before = filterWord(before);
    const QString word = lowestFirst == field.lowerIsBetter() ? "best" : lowestFirst ? "lowest" : "highest";
    return QString(before + u' ' + word + u' ' + QString::number(count) + " by " + field.id()).trimmed();
}

std::vector<RunField> RunFilter::metrics(const RunVocabulary& vocabulary) const {
    std::vector<RunField> found;
    for (const TypedField& typed : parsed_ ? std::span(parsed_->fields) : std::span<const TypedField>()) {
        const RunField& field = typed.field;
        const bool isBare = field.kind == RunField::Kind::Hparam && !vocabulary.hparams.contains(field.name);
        if ((isBare || field.isMetric()) && vocabulary.tags.contains(field.name))
            found.push_back({isBare ? RunField::Kind::Last : field.kind, field.name});
    }
    return found;
}

std::vector<RunField> RunFilter::columns(const RunVocabulary& vocabulary) const {
    std::vector<RunField> found = metrics(vocabulary);
    for (const TypedField& typed : parsed_ ? std::span(parsed_->fields) : std::span<const TypedField>()) {
        RunField field = typed.field;
        spellOut(field, vocabulary);
        if (field.kind == RunField::Kind::Hparam && vocabulary.hparams.contains(field.name))
            found.push_back(field);
    }
    return found;
}

RunFilter RunFilter::spelledOut(const RunVocabulary& vocabulary) const {
    RunFilter filter = *this;
    spellOut(filter.finished_.condition, vocabulary);
    if (filter.parsed_)
        spellOut(filter.parsed_->condition, vocabulary);
    if (filter.parsed_ && filter.parsed_->ranking)
        spellOut(filter.parsed_->ranking->subject.field, vocabulary);
    for (const TypedField& typed : (parsed_ ? *parsed_ : finished_).fields) {
        RunField field = typed.field;
        spellOut(field, vocabulary);
        if (typed.field.kind == RunField::Kind::Hparam && field.isMetric() && !vocabulary.tags.contains(field.name))
            filter.absent_.append(field.name);
    }
    return filter;
}

bool RunFilter::findsByName(const RunRow& row) const {
    if (mayBeName_)
        return names_.matches(row.shortLabel) || names_.matches(row.exportName);
    const QStringView whole = QStringView(text_).trimmed();
    return row.shortLabel.contains(whole, Qt::CaseInsensitive) || row.exportName.contains(whole, Qt::CaseInsensitive);
}

bool RunFilter::cutsNumberIn(const QString& name) const {
    const QStringView whole = QStringView(text_).trimmed();
    const qsizetype found = name.indexOf(whole, 0, Qt::CaseInsensitive);
    const QStringView rest = QStringView(name).mid(found + whole.size());
    return found < 0 || (!rest.isEmpty() && rest[0].isDigit()) ||
           (rest.size() > 1 && QStringView(u".e").contains(rest[0]) && (rest[1].isDigit() || rest[1] == u'-'));
}

std::optional<FilterProblem> RunFilter::checkFields(const ParsedFilter& filter, const RunRows& rows) const {
    for (const auto& [field, begin, end] : filter.fields) {
        if (field.kind < RunField::Kind::Hparam || rows.empty())
            continue;
        QStringList rivals;
        const auto knows = [&, &field = field](const RunRow& row) {
            return field.meantIn(row, &rivals) || !rivals.isEmpty();
        };
        const bool isKnown = !absent_.contains(field.name) && std::ranges::any_of(rows, knows);
        if (isKnown && rivals.isEmpty())
            continue;
        const QString name = Problem::excerpt(field.name);
        const QStringList likely = likelyNames(rows, field.isMetric());
        if (!isKnown) {
            rivals = likely;
            rivals.removeIf([&, &field = field](const QString& other) { return !isShortFor(field.name, other); });
        }
        if (rivals.size() > 1)
            return {{begin, end,
                     tr("“%1” may be “%2” or “%3”. Type the whole name.")
                         .arg(name, Problem::excerpt(rivals[0]), Problem::excerpt(rivals[1]))}};
        const Nearest nearest = nearestWord(field.name, likely);
        const QString meant = rivals.value(0, nearest.isClose ? nearest.word : QString());
        return {{begin, end,
                 meant.isEmpty() ? tr("No run has “%1”.").arg(name)
                                 : tr("No run has “%1”. Did you mean “%2”?").arg(name, Problem::excerpt(meant))}};
    }
    return std::nullopt;
}

std::optional<FilterProblem> RunFilter::checkLastWord(const RunRows& rows) const {
    if (!lastWord_ || rows.empty())
        return std::nullopt;
    const FilterNode name{.kind = FilterNode::Kind::Name, .search = NameSearch(lastWord_->text)};
    if (std::ranges::any_of(rows, [&](const RunRow& row) { return meets(name, row, 0); }))
        return std::nullopt;
    const auto begins = [this](const QString& word) { return word.startsWith(lastWord_->text, Qt::CaseInsensitive); };
    if (std::ranges::none_of(likelyNames(rows, false) + QStringList{"last", "min", "max", "best"}, begins))
        return std::nullopt;
    return {{lastWord_->begin, lastWord_->end,
             tr("No run has “%1” in its name. For a condition, go on as in “%2”.")
                 .arg(Problem::excerpt(lastWord_->text), u"lr < 1e-3")}};
}

void RunFilter::rank(const RunRows& rows, std::vector<bool>& kept) const {
    const FilterRanking& ranking = *parsed_->ranking;
    std::vector<std::pair<double, size_t>> scores;
    for (size_t i = 0; i < rows.size(); ++i) {
        if (const double value = kept[i] ? numberIn(ranking.subject.field.meantIn(rows[i])) : kNaN;
            std::isfinite(value))
            scores.emplace_back(ranking.lowestFirst ? value : -value, i);
    }
    std::ranges::sort(scores);
    // A run that two locations share takes one place.
    QSet<QString> best;
    for (size_t i = 0; i < scores.size() && size_t(best.size()) < ranking.count; ++i)
        best.insert(rows[scores[i].second].run->key);
    for (size_t i = 0; i < rows.size(); ++i)
        kept[i] = kept[i] && best.contains(rows[i].run->key);
}

RunFilter::Outcome RunFilter::apply(const RunRows& rows, bool withArchived, double now) const {
    const auto isArchived = [](const TypedField& typed) { return typed.field.kind == RunField::Kind::Archived; };
    withArchived = withArchived || (parsed_ && std::ranges::any_of(parsed_->fields, isArchived));
    Outcome outcome{std::vector<bool>(rows.size()), {}};
    bool anyMeets = false;
    for (size_t i = 0; parsed_ && i < rows.size(); ++i) {
        outcome.kept[i] = meets(parsed_->condition, rows[i], now);
        anyMeets = anyMeets || outcome.kept[i];
    }
    bool anyNamed = false;
    for (size_t i = 0; i < rows.size(); ++i) {
        // Where seed=1 works as a condition, it does not also find the folder seed=10.
        if (findsByName(rows[i]) && !(anyMeets && cutsNumberIn(rows[i].exportName) && cutsNumberIn(rows[i].shortLabel)))
            outcome.kept[i] = anyNamed = true;
    }
    bool isHalfTyped = false;
    if (!anyNamed) {
        const std::optional<FilterProblem> unfinished = checkLastWord(rows);
        // A misspelt name comes first, as it is why the finished conditions keep no run.
        outcome.problem = checkFields(parsed_ ? *parsed_ : finished_, rows);
        outcome.problem = outcome.problem ? outcome.problem : problem_;
        isHalfTyped = (isFormula_ && !parsed_) || (unfinished && !outcome.problem);
        outcome.problem = outcome.problem ? outcome.problem : unfinished;
    }
    for (size_t i = 0; i < rows.size(); ++i)
        outcome.kept[i] = (isHalfTyped ? meets(finished_.condition, rows[i], now) : outcome.kept[i]) &&
                          (withArchived || !rows[i].note.archived);
    if (ranking())
        rank(rows, outcome.kept);
    return outcome;
}

} // namespace signalbox
