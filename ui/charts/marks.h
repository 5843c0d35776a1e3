#pragma once

#include "ui/charts/frame.h"

#include <QCoreApplication>
#include <QPainter>
#include <QSet>

namespace signalbox {

/// Paints on a frame's image the signs for what a line cannot show. Signs that would cover each other are painted once.
class MarkPainter {
    Q_DECLARE_TR_FUNCTIONS(MarkPainter)

public:
    explicit MarkPainter(Frame& frame);

    /// Arrows on the edges where the outline leaves the y range.
    void paintClipped(const Outline& outline, size_t line);
    /// The frame's marks, the first of each kind on a line with its word.
    void paintMarks();

private:
    QPainter& painter();
    [[nodiscard]] QPointF placeOf(const Mark& mark) const;
    [[nodiscard]] bool claim(QPointF place, int kind);
    void paintTriangle(QPointF centre, double size, const QColor& colour);
    void paintWord(QPointF place, const QString& word, const QColor& colour);

    Frame& frame_;
    double ratio_;
    QSizeF size_; ///< Of the plot area, in the painter's logical pixels.
    QPainter painter_;
    QSet<qint64> claimed_;
    std::vector<QRectF> words_;
};

} // namespace signalbox
