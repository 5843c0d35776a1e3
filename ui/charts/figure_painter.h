#pragma once

#include "ui/charts/figure.h"

#include <QCoreApplication>
#include <QPainter>

namespace signalbox {

/// Lays a figure out and paints it, in the units of its size.
class FigurePainter {
    Q_DECLARE_TR_FUNCTIONS(FigurePainter)

public:
    /// Without `asShapes` the curves are painted as an image, which is much faster.
    FigurePainter(const Figure& figure, QPainter& painter, bool asShapes, WorkerPool& pool);

    void paint();

private:
    struct Entry {
        QString text;
        QColor colour; ///< Not valid for an entry without a line.
        int dash = 0;
    };

    [[nodiscard]] std::vector<Entry> legend() const;
    /// Each paints along the bottom of `room`, and takes from it what it has used.
    void paintLegend(QRectF& room);
    void paintCaption(QRectF& room);
    void paintPanel(const Figure::Panel& panel, QRectF room);
    void paintXAxis(const Frame& frame, const QRectF& area);
    void paintYAxis(const Frame& frame, const QRectF& area, bool onRight, const QString& title, double edge);
    [[nodiscard]] double labelWidth(const std::vector<Tick>& ticks) const;
    void write(const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& colour);

    const Figure& figure_;
    const Theme& theme_;
    QPainter& painter_;
    bool asShapes_;
    WorkerPool& pool_;
    QFont font_;
};

} // namespace signalbox
