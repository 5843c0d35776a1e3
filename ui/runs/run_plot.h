#pragma once

#include "ui/runs/plot_scene.h"

#include <QWidget>

namespace signalbox {

class TextLine;

/// A scatter plot or parallel coordinates of the shown runs. A click selects a run, and a dragged box several.
class RunPlot : public QWidget {
    Q_OBJECT

public:
    RunPlot(Workspace& workspace, RunPlotKind kind, QWidget* parent = nullptr);

    /// What the user has chosen, or else the first hyperparameter that differs and the first metric.
    [[nodiscard]] static std::optional<RunField> xOf(const Comparison& comparison);
    [[nodiscard]] static std::optional<RunField> metricOf(const Comparison& comparison);

    [[nodiscard]] const RunPlotScene& scene() const { return scene_; }
    [[nodiscard]] bool isUpToDate() const { return !drawing_.busy(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void redraw();
    /// Null if none is near.
    [[nodiscard]] const RunPlotScene::Shape* shapeAt(QPointF pixel) const;
    [[nodiscard]] QString describe(const RunPlotScene::Shape& shape) const;

    Workspace& workspace_;
    RunPlotKind kind_;
    RunPlotScene scene_;
    TextLine* remark_;
    QString hovered_;
    std::optional<QPointF> pressed_;
    std::optional<QRectF> box_;
    LatestJob<RunPlotScene> drawing_;
};

} // namespace signalbox
