#include "ui/charts/chart_image.h"

#include "ui/charts/plot.h"

#include <QCoreApplication>

namespace signalbox {
namespace {

constexpr QSize kPlotSize(880, 420);
constexpr int kImagePadding = 20;
constexpr int kRatio = 2;
constexpr int kTitleHeight = 48;
constexpr int kLegendRow = 22;

struct LegendEntry {
    QRect place;
    QColor colour;
    QString text;
};

std::vector<LegendEntry> layOutLegend(const std::vector<ChartLine>& lines) {
    constexpr size_t kMaxEntries = 40;
    const QFontMetrics metrics(themeFont(TextSize::Body));
    const int width = kPlotSize.width() - 2 * kImagePadding;
    std::vector<LegendEntry> entries;
    QPoint next;
    for (size_t i = 0; i < lines.size() && i <= kMaxEntries; ++i) {
        const QString text =
            i < kMaxEntries ? metrics.elidedText(lines[i].label, Qt::ElideMiddle, width - 40)
                            : QCoreApplication::translate("ChartImage", "and %Ln more", nullptr, int(lines.size() - i));
        const QSize size(metrics.horizontalAdvance(text) + 40, kLegendRow);
        if (next.x() + size.width() > width)
            next = {0, next.y() + kLegendRow};
        entries.push_back({{next, size}, i < kMaxEntries ? lines[i].colour : QColor(Qt::transparent), text});
        next.rx() += size.width();
    }
    return entries;
}

QImage compose(const QString& title, const QString& caption, Plot& plot) {
    const Theme& theme = Theme::current();
    const std::vector<LegendEntry> legend = layOutLegend(plot.frame()->content().lines);
    const int legendTop = kTitleHeight + kPlotSize.height();
    const int height = legendTop + (legend.empty() ? 0 : legend.back().place.bottom()) + kImagePadding;
    QImage image(QSize(kPlotSize.width(), height) * kRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(kRatio);
    image.fill(theme.card);
    QPainter painter(&image);
    plot.QWidget::render(&painter, {0, kTitleHeight});
    painter.setRenderHint(QPainter::Antialiasing);
    QRect titleBox(kImagePadding, 0, kPlotSize.width() - 2 * kImagePadding, kTitleHeight);
    painter.setPen(theme.muted);
    painter.setFont(themeFont(TextSize::Body));
    painter.drawText(titleBox, Qt::AlignVCenter | Qt::AlignRight, caption);
    titleBox.setRight(titleBox.right() - painter.fontMetrics().horizontalAdvance(caption) - kImagePadding);
    painter.setPen(theme.text);
    painter.setFont(themeFont(TextSize::Heading, true));
    painter.drawText(titleBox, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, titleBox.width()));
    painter.setFont(themeFont(TextSize::Body));
    painter.translate(kImagePadding, legendTop);
    for (const LegendEntry& entry : legend) {
        const QPoint middle(entry.place.left(), entry.place.center().y());
        painter.setPen(QPen(entry.colour, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(middle, middle + QPoint(14, 0));
        painter.setPen(theme.text);
        painter.drawText(entry.place.adjusted(22, 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
    return image;
}

} // namespace

void renderChartImage(WorkerPool& pool, const QString& title, const QString& caption, ChartContent content,
                      const Zoom& zoom, QWidget* owner, std::function<void(const QImage&)> receive) {
    auto* plot = new Plot(pool, owner);
    plot->setWindowFlag(Qt::Tool);
    plot->setAttribute(Qt::WA_DontShowOnScreen);
    plot->resize(kPlotSize);
    plot->setPixelRatio(kRatio);
    plot->setZoom(zoom);
    content.highlighted.clear();
    plot->setContent(std::move(content));
    QObject::connect(plot, &Plot::frameShown, plot, [plot, title, caption, receive = std::move(receive)] {
        if (!plot->isUpToDate())
            return;
        receive(compose(title, caption, *plot));
        plot->hide();
        plot->deleteLater();
    });
    plot->show();
}

} // namespace signalbox
