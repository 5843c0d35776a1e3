#include "core/attention/explanation.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "core/jobs/job.h"

#include <QDateTime>
#include <QJsonArray>
#include <QLocale>

#include <algorithm>
#include <array>
#include <string_view>

namespace signalbox {
namespace {

struct Wording {
    const char* id;         ///< It is stored, so it never changes.
    std::string_view kinds; ///< A letter for each value: text, number, integer, date or bytes.
    const char* english;
};

/// In the order of Explanation::Says.
constexpr auto kWordings = std::to_array<Wording>({
    {"text", "t", nullptr},
    {"job", "ttt", nullptr},
    {"cut_off", "", QT_TRANSLATE_NOOP("Explanation", "Its host cannot be reached, so how it stands is not known.")},
    {"loading_cancelled", "", QT_TRANSLATE_NOOP("Explanation", "Loading its logs was cancelled.")},
    {"loading", "", QT_TRANSLATE_NOOP("Explanation", "Its logs are being loaded.")},
    {"job_succeeded", "", QT_TRANSLATE_NOOP("Explanation", "Its job has succeeded.")},
    {"job_runs", "", QT_TRANSLATE_NOOP("Explanation", "Its job is still running.")},
    {"trainer_ended", "", QT_TRANSLATE_NOOP("Explanation", "Its trainer has logged the end of training.")},
    {"output_ended", "", QT_TRANSLATE_NOOP("Explanation", "Its output says that training is complete.")},
    {"interrupted", "", QT_TRANSLATE_NOOP("Explanation", "It was interrupted from the keyboard.")},
    {"no_metrics", "", QT_TRANSLATE_NOOP("Explanation", "It has no metrics, and is no longer written to.")},
    {"silent_since", "d", QT_TRANSLATE_NOOP("Explanation", "It has logged nothing since %1.")},
    {"still_prints", "", QT_TRANSLATE_NOOP("Explanation", "Its output is still being written.")},
    {"files_do_not_say", "",
     QT_TRANSLATE_NOOP("Explanation", "Its files do not say whether it has ended, crashed or hung.")},
    {"nan_since", "ti", QT_TRANSLATE_NOOP("Explanation", "%1 has been NaN since step %2.")},
    {"infinite_since", "ti", QT_TRANSLATE_NOOP("Explanation", "%1 has been infinite since step %2.")},
    {"rose_above", "tnin", QT_TRANSLATE_NOOP("Explanation", "%1 rose above %2 at step %3, to %4.")},
    {"fell_below", "tnin", QT_TRANSLATE_NOOP("Explanation", "%1 fell below %2 at step %3, to %4.")},
    {"not_improved", "tnii", QT_TRANSLATE_NOOP("Explanation", "%1 has not improved on %2 from step %3 to step %4.")},
    {"new_best", "tnn", QT_TRANSLATE_NOOP("Explanation", "%1 has reached %2. The best before was %3.")},
    {"gpu_idle", "tn",
     QT_TRANSLATE_NOOP("Explanation", "%1 has been below %2% for ten minutes, while the job holds it.")},
    {"disk_left", "tbb", QT_TRANSLATE_NOOP("Explanation", "%1 has %2 left of %3.")},
});
static_assert(kWordings.size() == size_t(Explanation::Says::DiskLeft) + 1);

QString forPeople(char kind, const QString& value) {
    switch (kind) {
    case 'n': return QLocale().toString(value.toDouble(), 'g', 6);
    case 'i': return QLocale().toString(value.toLongLong());
    case 'b': return sizeText(std::max<qint64>(value.toLongLong(), 0));
    case 'd': {
        constexpr qint64 kLatest = 100'000'000'000;
        const QDateTime time = QDateTime::fromSecsSinceEpoch(std::clamp<qint64>(value.toLongLong(), 0, kLatest));
        return QLocale().toString(time, QLocale::ShortFormat);
    }
    default: return value;
    }
}

} // namespace

QString Explanation::stored(double number) {
    return QString::number(number, 'g', QLocale::FloatingPointShortest);
}

Explanation Explanation::of(const Job& job) {
    constexpr qsizetype kLongestDetail = 500;
    return Explanation(Says::JobEnd, job.reason, job.detail.left(kLongestDetail),
                       job.exitCode ? QString::number(*job.exitCode) : QString());
}

QString Explanation::textOf(const Sentence& sentence) {
    const Wording& wording = kWordings.at(size_t(sentence.says));
    QStringList values;
    for (const char kind : wording.kinds)
        values.append(forPeople(kind, sentence.values.value(values.size())));
    if (sentence.says == Says::Text)
        return values[0];
    if (sentence.says == Says::JobEnd) {
        Job job;
        job.reason = values[0];
        job.detail = values[1];
        job.exitCode = values[2].isEmpty() ? std::nullopt : std::optional(values[2].toInt());
        return job.explanation();
    }
    // All at once, because a tag may itself have %2 in it.
    QString words = QCoreApplication::translate("Explanation", wording.english);
    switch (values.size()) {
    case 0: return words;
    case 1: return words.arg(values[0]);
    case 2: return words.arg(values[0], values[1]);
    case 3: return words.arg(values[0], values[1], values[2]);
    default: return words.arg(values[0], values[1], values[2], values[3]);
    }
}

QString Explanation::text() const {
    QStringList texts;
    for (const Sentence& sentence : sentences_)
        texts.append(textOf(sentence));
    return paragraphOf(texts);
}

bool Explanation::isVerbatim() const {
    return std::ranges::all_of(sentences_, [](const Sentence& sentence) { return sentence.says == Says::Text; });
}

QJsonArray Explanation::toJson() const {
    QJsonArray json;
    for (const auto& [says, values] : sentences_)
        json.append(QJsonArray::fromStringList(QStringList(QLatin1String(kWordings.at(size_t(says)).id)) + values));
    return json;
}

std::optional<Explanation> Explanation::fromJson(const QJsonArray& json) {
    Explanation all;
    for (const auto& one : json) {
        const QStringList words = one.toVariant().toStringList();
        const auto* found = std::ranges::find_if(kWordings, [&](const Wording& wording) {
            return words.size() == std::ssize(wording.kinds) + 1 && words[0] == QLatin1String(wording.id);
        });
        if (found == kWordings.end())
            return std::nullopt;
        all.sentences_.append({Says(found - kWordings.begin()), words.mid(1)});
    }
    return json.isEmpty() ? std::nullopt : std::optional(all);
}

Explanation Explanation::operator+(const Explanation& next) const {
    Explanation both = *this;
    both.sentences_ += next.sentences_;
    return both;
}

} // namespace signalbox
