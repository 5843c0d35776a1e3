#pragma once

#include <QStringList>

#include <concepts>
#include <optional>

class QJsonArray;

namespace signalbox {

struct Job;

/// Why a run stands as it does, or an alert was raised. It keeps the facts and not the words, so that it reads in the
/// language of the moment however old it is.
class Explanation {
public:
    /// One sentence, and the values that it takes.
    enum class Says {
        Text,   ///< The words themselves.
        JobEnd, ///< A job's reason, detail and exit code.
        CutOff,
        LoadingCancelled,
        Loading,
        JobSucceeded,
        JobRuns,
        TrainerEnded,
        OutputEnded,
        Interrupted,
        NoMetrics,
        SilentSince, ///< Seconds since 1970.
        StillPrints,
        FilesDoNotSay,
        NanSince,      ///< Tag, step.
        InfiniteSince, ///< Tag, step.
        RoseAbove,     ///< Tag, threshold, step, value.
        FellBelow,     ///< Tag, threshold, step, value.
        NotImproved,   ///< Tag, best value, its step, latest step.
        NewBest,       ///< Tag, value, the best before.
        GpuIdle,       ///< Name, percentage.
        DiskLeft,      ///< Mount point, free bytes, all bytes.
    };

    Explanation() = default;
    template <typename... Values>
    explicit Explanation(Says says, const Values&... values) : sentences_{{says, {stored(values)...}}} {}
    /// What Job::explanation() says.
    [[nodiscard]] static Explanation of(const Job& job);

    /// Empty if there is nothing to say.
    [[nodiscard]] QString text() const;
    /// It has only words, which stay in their language.
    [[nodiscard]] bool isVerbatim() const;

    /// An array for each sentence: its id, and then its values as strings.
    [[nodiscard]] QJsonArray toJson() const;
    /// Nothing if it is empty, or has a sentence that this release does not know.
    [[nodiscard]] static std::optional<Explanation> fromJson(const QJsonArray& json);

    [[nodiscard]] Explanation operator+(const Explanation& next) const;
    bool operator==(const Explanation&) const = default;

private:
    struct Sentence {
        Says says;
        QStringList values;

        bool operator==(const Sentence&) const = default;
    };

    [[nodiscard]] static QString stored(const QString& text) { return text; }
    [[nodiscard]] static QString stored(std::integral auto number) { return QString::number(number); }
    [[nodiscard]] static QString stored(double number);
    [[nodiscard]] static QString textOf(const Sentence& sentence);

    QList<Sentence> sentences_;
};

} // namespace signalbox
