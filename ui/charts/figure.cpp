#include "ui/charts/figure.h"

#include "core/base/atomic_file.h"
#include "ui/charts/figure_painter.h"

#include <QBuffer>
#include <QFontInfo>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace signalbox {
namespace {

constexpr int kUnitsPerInch = 96;
constexpr double kMillimetresPerInch = 25.4;

/// Qt writes the family that was asked for, such as "Sans Serif", for which a browser takes its default serif font.
QByteArray withWebFonts(QByteArray svg, const QFont& font) {
    const QString family = QFontInfo(font).family().remove(u'\'').toHtmlEscaped();
    return svg.replace("font-family=\"" + font.family().toUtf8() + '"',
                       "font-family=\"'" + family.toUtf8() + "', sans-serif\"");
}

QByteArray shapesOf(const Figure& figure, Figure::Format format, WorkerPool& pool) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        FigurePainter(figure, painter, true, pool).paint();
    };
    if (format == Figure::Format::Pdf) {
        QPdfWriter pdf(&buffer);
        pdf.setCreator(QStringLiteral("Signalbox"));
        pdf.setTitle(figure.title);
        pdf.setResolution(kUnitsPerInch);
        pdf.setPageSize(QPageSize(figure.size / kUnitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    } else {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle(QStringLiteral("Figure"));
        svg.setDescription(QStringLiteral("Made with Signalbox"));
        svg.setResolution(kUnitsPerInch);
        svg.setSize(figure.size.toSize());
        svg.setViewBox(QRectF({}, figure.size));
        paintOn(svg);
    }
    return format == Figure::Format::Svg ? withWebFonts(buffer.data(), figure.font) : buffer.data();
}

} // namespace

QSize Figure::columnsAndRows() const {
    const int count = std::max(int(panels.size()), 1);
    const int columns = int(std::ceil(std::sqrt(count)));
    return {columns, (count + columns - 1) / columns};
}

std::optional<Figure::Format> Figure::formatOf(const QString& path) {
    const qsizetype index = QStringList{".pdf", ".svg", ".png"}.indexOf(path.right(4).toLower());
    return index < 0 ? std::nullopt : std::optional(Format(index));
}

Result<void> FigureSize::applyTo(Figure& figure, Figure::Format format) const {
    const QSize grid = figure.columnsAndRows();
    const QSizeF least(Figure::kLeastPanelSize.width() * grid.width(),
                       Figure::kLeastPanelSize.height() * grid.height());
    if (unit != Unit::Pixels) {
        figure.scale = dotsPerInch.value_or(300) / kUnitsPerInch;
        figure.size = size * kUnitsPerInch / (unit == Unit::Inches ? 1 : kMillimetresPerInch);
    } else {
        const double enlarged =
            std::min(size.width() / std::max<double>(Figure::kUsualSize.width(), 2 * least.width()),
                     size.height() / std::max<double>(Figure::kUsualSize.height(), 2 * least.height()));
        figure.scale = format != Figure::Format::Png ? 1
                       : dotsPerInch                 ? *dotsPerInch / kUnitsPerInch
                                                     : std::max(enlarged, 1.0);
        figure.size = size / figure.scale;
    }
    const QSizeF pixels = figure.size * (format == Figure::Format::Png ? figure.scale : 1);
    if (!(std::max(pixels.width(), pixels.height()) < Figure::kMaxPixels + 0.5))
        return failure(Error::Kind::Unsupported, {},
                       QCoreApplication::translate("Figure", "A figure can be at most %L1 pixels wide and high.")
                           .arg(Figure::kMaxPixels));
    if (!(figure.size.width() >= least.width() && figure.size.height() >= least.height())) {
        const QSizeF needed = least * (size.width() / figure.size.width());
        return failure(
            Error::Kind::Unsupported, {},
            QCoreApplication::translate("Figure", "This figure needs a size of at least %L1 × %L2 for its text.")
                .arg(std::ceil(needed.width() * 10) / 10)
                .arg(std::ceil(needed.height() * 10) / 10));
    }
    return {};
}

QImage figureImage(const Figure& figure, WorkerPool& pool) {
    QImage image(figure.pixels(), QImage::Format_RGB32);
    image.fill(figure.theme->card);
    {
        QPainter painter(&image);
        painter.scale(figure.scale, figure.scale);
        FigurePainter(figure, painter, false, pool).paint();
    }
    const int perMetre = qRound(figure.scale * kUnitsPerInch / kMillimetresPerInch * 1000);
    image.setDotsPerMeterX(perMetre);
    image.setDotsPerMeterY(perMetre);
    return image;
}

Result<void> writeFigure(const Figure& figure, Figure::Format format, QIODevice& out, WorkerPool& pool) {
    if (format == Figure::Format::Png)
        return figureImage(figure, pool).save(&out, "PNG") ? Result<void>() : failure(cannotWrite({}, out));
    // Neither writer reports a failure to write.
    return writeAll(out, shapesOf(figure, format, pool).toStdString());
}

} // namespace signalbox
