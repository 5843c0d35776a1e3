#pragma once

#include "core/workspace/settings.h"

#include <QAction>

namespace signalbox {

/// The actions that change ChartSettings, kept in step with them. The menu bar and the toolbar share them.
class AxisActions : public QObject {
    Q_OBJECT

public:
    AxisActions(Settings& settings, QObject* parent);

    QList<QAction*> xAxes; ///< In the order of XAxis.
    QAction* logX;
    QAction* logY;
    QAction* ignoreOutliers;
    QAction* showReplaced;
    QAction* smoothMore;
    QAction* smoothLess;

    void setSmoothing(double weight);
    /// "X: Step".
    [[nodiscard]] static QString describeX(const ChartSettings& charts, Scope scope);

    /// The slider is logarithmic in 1 - weight, since a million steps need weights far above 0.999.
    static constexpr int kSliderSteps = 100;
    [[nodiscard]] static double weightAt(int position);
    [[nodiscard]] static int positionOf(double weight);

signals:
    /// For the x axis.
    void tagWanted();

private:
    [[nodiscard]] static QString nameOf(XAxis axis);
    QAction* toggle(const char* name, const QString& text, const QKeySequence& shortcut, bool ChartSettings::*flag);
    void refresh();

    Settings& settings_;
    std::vector<std::pair<QAction*, bool ChartSettings::*>> toggles_;
};

} // namespace signalbox
