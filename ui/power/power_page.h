#pragma once

#include "ui/power/power_figures.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QStackedLayout;

namespace signalbox {

class EmptyState;
class FigureTable;
class PowerCharts;
class PowerSummary;
class Section;
class TextLine;

/// What the selected run draws and has cost, and how the shown runs compare.
class PowerPage : public QWidget {
    Q_OBJECT

public:
    explicit PowerPage(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] bool isUpToDate() const;

signals:
    void recordRequested();
    /// The label of the run that the page is about, or an empty string.
    void subjectChanged(const QString& label);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Comparison {
        std::vector<PoweredRun> runs;
        std::vector<RunFigures> figures;
        QString extent; ///< Says what they cover, while a span is selected.
    };

    void refresh();
    [[nodiscard]] const PoweredRun& focusAmong(const std::vector<PoweredRun>& runs);
    /// Of those that are being recorded just now.
    [[nodiscard]] std::optional<Scope> widestLiveScope(const PoweredRun& run) const;
    [[nodiscard]] bool isFilteredOut() const;
    void explainEmptiness();
    void showSensors(const PoweredRun& run, const Interval& window, std::optional<Scope> live);
    void showComparison(const Comparison& comparison);

    Workspace& workspace_;
    QStackedLayout* stack_;
    EmptyState* empty_;
    QScrollArea* content_;
    QLabel* notice_;
    PowerSummary* summary_;
    PowerCharts* charts_;
    FigureTable* sensors_;
    FigureTable* compared_;
    TextLine* comparedScope_;
    QLabel* leftOut_;
    QString focus_;
    QTimer soon_;   ///< Merges the changes of one moment.
    QTimer ageing_; ///< A recording stops being live without any signal.
    LatestJob<Comparison> comparing_;
};

} // namespace signalbox
