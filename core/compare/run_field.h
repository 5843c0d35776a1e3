#pragma once

#include "core/attention/run_state.h"
#include "core/power/run_power.h"

#include <QCoreApplication>

namespace signalbox {

/// What the user has recorded about a run.
struct RunNote {
    QString text;
    bool starred = false;
    bool archived = false;

    bool operator==(const RunNote&) const = default;
};

/// A snapshot of all that the filter and the table know about one run. Any thread may read it.
struct RunRow {
    RunPtr run;
    QString label;      ///< Unlike that of any other location's run.
    QString shortLabel; ///< As the run list has it.
    QString exportName;
    QString host;
    RunState state = RunState::Unknown;
    RunNote note;
    RunPowerPtr power;
    Scope scope = Scope::Node;
    int colour = 0;
    QString customColour;
    bool hidden = false;
};

using RunRows = std::vector<RunRow>;

/// A double, a bool, a QString, or invalid for a hyperparameter that is null. Nothing where a run has no such value.
using FieldValue = std::optional<QVariant>;

/// Something that runs are filtered, sorted or plotted by.
struct RunField {
    Q_DECLARE_TR_FUNCTIONS(RunField)

public:
    enum class Kind {
        Name,
        Host,
        State,
        Steps,
        Duration,
        Updated,
        Energy,
        Note,
        Starred,
        Archived,
        Hparam,
        Last,
        Min,
        Max
    };

    Kind kind = Kind::Name;
    QString name = {}; ///< Of the hyperparameter or tag.

    /// As a filter has it: steps, lr, min(val/loss). It never depends on the language.
    [[nodiscard]] QString id() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isMetric() const { return kind >= Kind::Last; }
    /// A guess from the kind, or else from the name: a loss or an error should be low.
    [[nodiscard]] bool lowerIsBetter() const;
    /// Durations are in seconds, the last update in seconds since 1970, and energy in watt-hours.
    [[nodiscard]] FieldValue of(const RunRow& row) const;
    /// The same for a name that was typed: a hyperparameter, else a tag's last value, else short for a hyperparameter.
    /// If it is short for two with different values there is none, and `rivals` gets their names.
    [[nodiscard]] FieldValue meantIn(const RunRow& row, QStringList* rivals = nullptr) const;

    /// The field that a word of a filter stands for, unless it is a hyperparameter or a tag.
    [[nodiscard]] static std::optional<Kind> kindNamed(const QString& word);
    /// The words for the kinds before Hparam.
    [[nodiscard]] static QStringList ownWords();

    bool operator==(const RunField&) const = default;
};

/// Whether `typed` is the name in another case, or its last parts: lr for optimizer.lr.
[[nodiscard]] bool isShortFor(const QString& typed, const QString& name);
/// NaN unless it is a number, or a text that spells one, as some loggers write every hyperparameter.
[[nodiscard]] double numberIn(const FieldValue& value);
/// For files and filters, whatever the locale. Empty for no value.
[[nodiscard]] QString plainTextOf(const FieldValue& value);
/// NaN equals NaN, and a number that was logged as a float equals the double that it came from.
[[nodiscard]] bool isSameValue(const FieldValue& left, const FieldValue& right);
/// A name or value as a filter must have it: in quotes where it would otherwise mean something else.
[[nodiscard]] QString filterWord(const QString& text);
/// The characters that end a word of a filter, besides spaces.
inline constexpr QStringView kFilterSigns = u"()<>=!~\"'";

} // namespace signalbox
