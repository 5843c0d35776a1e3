#pragma once

#include "ui/charts/frame.h"

#include <QCoreApplication>
#include <QPainter>
#include <QSet>

namespace signalbox {

/// Paints the signs for what a line cannot show. Signs that would cover each other are painted once.
class MarkPainter {
    Q_DECLARE_TR_FUNCTIONS(MarkPainter)

public:
    /// On the frame's image.
    MarkPainter(const Frame& frame, QImage& image);
    /// With a painter whose origin is the plot area's top left, and whose units are logical pixels.
    MarkPainter(const Frame& frame, QPainter& painter);

    /// Arrows on the edges where the outline leaves the y range.
    void paintClipped(const Outline& outline, size_t line);
    /// The frame's marks, the first of each kind on a line with its word.
    void paintMarks();

private:
    QPainter& painter();
    [[nodiscard]] QPointF placeOf(const Frame::LineMark& placed) const;
    [[nodiscard]] bool claim(QPointF place, int kind);
    void paintTriangle(QPointF centre, double size, const QColor& colour);
    void paintWord(QPointF place, const QString& word, const QColor& colour);

    const Frame& frame_;
    double ratio_ = frame_.request.pixelRatio;
    QSizeF size_{frame_.x.length() / ratio_,
                 frame_.y.length() / ratio_}; ///< Of the plot area, in the painter's logical pixels.
    QImage* image_ = nullptr;
    QPainter onImage_; ///< Begun only once there is something to paint.
    QPainter& painter_;
    QSet<qint64> claimed_;
    std::vector<QRectF> words_;
};

} // namespace signalbox
