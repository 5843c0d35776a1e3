#include "core/compare/run_field.h"

#include "core/base/plain_text.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

constexpr std::array<QStringView, 14> kKindWords{u"name",    u"host",   u"state", u"steps",   u"duration",
                                                 u"updated", u"energy", u"note",  u"starred", u"archived",
                                                 u"",        u"last",   u"min",   u"max"};

FieldValue unlessNaN(double value) {
    return std::isnan(value) ? FieldValue() : QVariant(value);
}

QString inFilterQuotes(QString text) {
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

bool isShortFor(const QString& typed, const QString& name) {
    const qsizetype before = name.size() - typed.size() - 1;
    return before >= -1 && (before < 0 || name[before] == u'.' || name[before] == u'/') &&
           name.endsWith(typed, Qt::CaseInsensitive);
}

std::optional<RunField::Kind> RunField::kindNamed(const QString& word) {
    const auto* found = std::ranges::find(kKindWords, word);
    return word.isEmpty() || found == kKindWords.end() ? std::nullopt : std::optional(Kind(found - kKindWords.begin()));
}

QStringList RunField::ownWords() {
    QStringList words;
    for (const QStringView word : std::span(kKindWords).first(size_t(Kind::Hparam)))
        words.append(word.toString());
    return words;
}

QString RunField::id() const {
    if (kind == Kind::Hparam)
        return kindNamed(name) ? inFilterQuotes(name) : filterWord(name);
    const QString word = kKindWords.at(size_t(kind)).toString();
    return isMetric() ? word + u'(' + filterWord(name) + u')' : word;
}

QString RunField::title() const {
    switch (kind) {
    case Kind::Name: return tr("Run");
    case Kind::Host: return tr("Host");
    case Kind::State: return tr("State");
    case Kind::Steps: return tr("Steps");
    case Kind::Duration: return tr("Duration");
    case Kind::Updated: return tr("Updated");
    case Kind::Energy: return tr("Energy");
    case Kind::Note: return tr("Note");
    case Kind::Starred: return tr("Starred");
    case Kind::Archived: return tr("Archived");
    case Kind::Last: return tr("%1 (last)").arg(printable(name));
    case Kind::Min: return tr("%1 (lowest)").arg(printable(name));
    case Kind::Max: return tr("%1 (highest)").arg(printable(name));
    case Kind::Hparam: break;
    }
    return printable(name);
}

bool RunField::lowerIsBetter() const {
    static const QRegularExpression bad(
        QStringLiteral("loss|error|perplexity|(?<![a-z])(err|ppl|nll|r?mse|mae|mape|fid|wer|cer|bpc|bpb)(?![a-z])"),
        QRegularExpression::CaseInsensitiveOption);
    return kind == Kind::Min || kind == Kind::Duration || kind == Kind::Energy ||
           (kind != Kind::Max && name.contains(bad));
}

FieldValue RunField::of(const RunRow& row) const {
    const Run& run = *row.run;
    switch (kind) {
    case Kind::Name: return row.label;
    case Kind::Host: return row.host;
    case Kind::State: return idOf(row.state);
    case Kind::Steps: return unlessNaN(run.lastStep);
    case Kind::Duration: return unlessNaN(run.duration);
    case Kind::Updated: return run.modifiedTime > 0 ? QVariant(run.modifiedTime) : FieldValue();
    case Kind::Energy:
        return unlessNaN(row.power && row.power->has(row.scope) ? row.power->figures(row.scope).joules / 3600 : kNaN);
    case Kind::Note: return row.note.text;
    case Kind::Starred: return row.note.starred;
    case Kind::Archived: return row.note.archived;
    case Kind::Hparam: {
        const auto found = run.hparams.constFind(name);
        return found == run.hparams.cend() ? FieldValue() : *found;
    }
    case Kind::Last:
    case Kind::Min:
    case Kind::Max: break;
    }
    const SeriesPtr series = run.find(name);
    if (!series)
        return {};
    if (kind == Kind::Last)
        return series->newest().value;
    const Interval values = series->finiteValues();
    return values.empty() ? kNaN : kind == Kind::Min ? values.low : values.high;
}

FieldValue RunField::meantIn(const RunRow& row, QStringList* rivals) const {
    FieldValue value = of(row);
    if (value || kind != Kind::Hparam)
        return value;
    if (const SeriesPtr series = row.run->find(name))
        return series->newest().value;
    const QString* first = nullptr;
    for (auto hparam = row.run->hparams.cbegin(); hparam != row.run->hparams.cend(); ++hparam) {
        if (!isShortFor(name, hparam.key()))
            continue;
        if (first && !isSameValue(value, *hparam)) {
            if (rivals)
                *rivals = {*first, hparam.key()};
            return {};
        }
        first = &hparam.key();
        value = *hparam;
    }
    return value;
}

double numberIn(const FieldValue& value) {
    const bool isText = value && value->typeId() == QMetaType::QString;
    bool isNumber = false;
    const double number = isText || (value && value->typeId() == QMetaType::Double) ? value->toDouble(&isNumber) : 0;
    return isNumber && (!isText || std::isfinite(number)) ? number : kNaN;
}

QString plainTextOf(const FieldValue& value) {
    if (!value || value->typeId() != QMetaType::Double)
        return !value ? QString() : value->isValid() ? value->toString() : QStringLiteral("null");
    std::string text;
    if (const double number = value->toDouble(); std::abs(number) < 1e15 && number == std::trunc(number))
        appendInteger(text, int64_t(number));
    else
        appendCsvNumber(text, number);
    return QString::fromStdString(text);
}

bool isSameValue(const FieldValue& left, const FieldValue& right) {
    if (!left || !right || left->typeId() != right->typeId())
        return !left && !right;
    if (left->typeId() != QMetaType::Double)
        return *left == *right;
    const auto isFloatOf = [](double rounded, double exact) {
        return std::abs(exact) < 1e6 && rounded == double(float(exact));
    };
    const double a = left->toDouble();
    const double b = right->toDouble();
    return a == b || isFloatOf(a, b) || isFloatOf(b, a) || (std::isnan(a) && std::isnan(b));
}

QString filterWord(const QString& text) {
    static const QStringList reserved{"and", "or", "not", "best", "lowest", "highest", "by"};
    const auto ends = [](QChar character) { return character.isSpace() || kFilterSigns.contains(character); };
    const bool plain = !text.isEmpty() && std::none_of(text.cbegin(), text.cend(), ends) &&
                       !reserved.contains(text, Qt::CaseInsensitive);
    return plain ? text : inFilterQuotes(text);
}

} // namespace signalbox
