#pragma once

#include "ui/charts/chart_view.h"
#include "ui/power/power_figures.h"
#include "ui/widgets/section.h"

class QLabel;
class QMenu;
class QPushButton;

namespace signalbox {

class TextLine;

/// Watts, and beneath them a metric on the same time axis, with one crosshair and one zoom.
class PowerCharts : public Section {
    Q_OBJECT

public:
    explicit PowerCharts(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows each sensor of `focus`, or if the user has asked for an overlay, the scope's sensors of all the runs.
    void present(const std::vector<PoweredRun>& runs, const PoweredRun& focus, Scope scope);
    void highlight(const QString& tag);
    [[nodiscard]] bool isOverlaid() const { return subject_.isEmpty(); }
    /// The wall times of `run` that the user has zoomed to, or all times.
    [[nodiscard]] Interval selection(const PoweredRun& run) const;
    [[nodiscard]] bool isUpToDate() const;

    [[nodiscard]] ChartView& watts() const { return *watts_; }
    [[nodiscard]] ChartView& metric() const { return *metric_; }

signals:
    /// The zoom, the overlay or the metric.
    void choiceChanged();

private:
    void link(ChartView& from, ChartView& to);
    [[nodiscard]] double originOf(const PoweredRun& run) const;
    void showMetric(const std::vector<const PoweredRun*>& runs, ChartContent content);

    Workspace& workspace_;
    ChartView* watts_;
    ChartView* metric_;
    TextLine* hint_;
    QPushButton* whole_;
    QPushButton* overlay_;
    QMenu* tags_;
    QPushButton* tag_;
    std::vector<std::pair<QLabel*, TextLine*>> legend_; ///< For each scope.
    QStringList offered_;
    QString chosenTag_;
    QString subject_; ///< What the zoom belongs to: a run's key, or nothing for the overlay.
    QString highlighted_;
};

} // namespace signalbox
