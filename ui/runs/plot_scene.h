#pragma once

#include "core/workspace/comparison.h"
#include "ui/theme/theme.h"

#include <QFont>
#include <QImage>
#include <QPolygonF>
#include <QRegion>

namespace signalbox {

enum class RunPlotKind { Scatter, Parallel };

/// A finished plot of hyperparameters against a metric, and where each run is in it.
struct RunPlotScene {
    Q_DECLARE_TR_FUNCTIONS(RunPlotScene)

public:
    struct Request {
        RunPlotKind kind;
        RunTablePtr table;
        std::vector<RunField> fields; ///< The metric comes last.
        QSize size;
        double pixelRatio;
        const Theme* theme;
        QFont font;
    };
    struct Shape {
        const RunRow* row; ///< In `table`.
        QPolygonF points;  ///< One, or one on each axis.
        QColor colour;
    };

    RunTablePtr table;
    std::vector<RunField> fields; ///< Those that found room.
    std::vector<Shape> shapes;    ///< From the worst run to the best.
    QString remark;               ///< What is left out, or why nothing is drawn.
    QImage image;
    QRegion labels; ///< Those that lie among the lines.

    /// Any thread may call it.
    [[nodiscard]] static RunPlotScene draw(const Request& request);
};

} // namespace signalbox
