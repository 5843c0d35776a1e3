#pragma once

#include "core/series/chart_terms.h"

#include <QJsonObject>
#include <QMap>
#include <QStringList>

namespace signalbox {

enum class XAxis { Step, Relative, WallTime, Energy, Tag };

/// Which runs are drawn as one line, and how.
struct Grouping {
    QStringList hparams; ///< Runs that agree in all of these are a group.
    QString pattern;     ///< Or those in whose names this regular expression captures the same.
    Centre centre = Centre::Mean;
    Spread spread = Spread::Deviation;

    [[nodiscard]] bool isOn() const { return !hparams.isEmpty() || !pattern.isEmpty(); }
    bool operator==(const Grouping&) const = default;
};

/// How the user has set up one tag's card.
struct CardLayout {
    QStringList overlaid; ///< Further tags.
    QStringList onRight;  ///< Those of them that use the second axis.
    AxisRange x;
    QString xFor; ///< The ChartSettings::xName() that `x` was set for. It means nothing on another axis.
    AxisRange y;
    AxisRange right;

    static constexpr qsizetype kMaxOverlaid = 7;

    bool operator==(const CardLayout&) const = default;
};

/// What the charts show of the runs, and how.
struct ChartSettings {
    double smoothing = 0.6;
    XAxis xAxis = XAxis::Step;
    bool logX = false;
    bool logY = false;
    bool ignoreOutliers = false;
    bool showReplaced = false; ///< The old tails of runs that restarted.
    QString xTag = {};         ///< For XAxis::Tag.
    Grouping grouping = {};
    QString baseline = {};         ///< The key of the run that others are compared with.
    bool subtractBaseline = false; ///< The lines themselves are differences.
    QMap<QString, CardLayout> cards = {};

    static constexpr double kMaxSmoothing = 0.99999;

    /// Tells every x axis from every other.
    [[nodiscard]] QString xName() const;

    [[nodiscard]] QJsonObject toJson() const;
    /// A key that is missing or of the wrong type keeps its default.
    [[nodiscard]] static ChartSettings fromJson(const QJsonObject& json);

    bool operator==(const ChartSettings&) const = default;
};

} // namespace signalbox
