#pragma once

#include "core/base/result.h"
#include "ui/charts/frame.h"

class QIODevice;

namespace signalbox {

/// Charts with axis titles and one legend, for a paper or a slide.
struct Figure {
    struct Panel {
        ChartContent content;
        Zoom zoom;
        QString yTitle;
        QString rightTitle;
    };
    enum class Format { Pdf, Svg, Png };

    std::vector<Panel> panels;
    QString title;
    QString xTitle;   ///< The unit of energy is added to it.
    QString caption;  ///< Below the legend.
    QSizeF size;      ///< In 96ths of an inch. Text is 12 of them high, which is 9 points.
    double scale = 1; ///< The pixels of an image to one of those.
    const Theme* theme = nullptr;
    QFont font;

    static constexpr QSize kUsualSize{640, 400};
    static constexpr QSize kLeastPanelSize{200, 130};
    static constexpr int kMaxPixels = 8000;
    static constexpr size_t kMaxPanels = 24;

    /// Of the panels' grid.
    [[nodiscard]] QSize columnsAndRows() const;
    [[nodiscard]] QSize pixels() const { return (size * scale).toSize(); }
    /// By the file's suffix.
    [[nodiscard]] static std::optional<Format> formatOf(const QString& path);
};

/// A figure's size as people give it.
struct FigureSize {
    enum class Unit { Pixels, Millimetres, Inches };

    QSizeF size;
    Unit unit = Unit::Pixels;
    /// Without it an image in millimetres or inches has 300, and one in pixels is a usual figure, enlarged.
    std::optional<double> dotsPerInch = {};

    /// Sizes a figure that has its panels, or says why it cannot.
    [[nodiscard]] Result<void> applyTo(Figure& figure, Figure::Format format) const;
};

// Any thread may call these.

[[nodiscard]] QImage figureImage(const Figure& figure, WorkerPool& pool);
/// A PDF or SVG has only shapes and text.
[[nodiscard]] Result<void> writeFigure(const Figure& figure, Figure::Format format, QIODevice& out, WorkerPool& pool);

} // namespace signalbox
