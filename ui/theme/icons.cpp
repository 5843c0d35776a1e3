#include "ui/theme/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace signalbox {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::*colour) : name_(std::move(name)), colour_(colour) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(name_, colour_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const Theme& theme = Theme::current();
        const QColor tint = mode == QIcon::Disabled ? theme.edge : state == QIcon::On ? theme.accent : theme.*colour_;
        const QString key = name_ + tint.name() + QString::number(size.width());
        QPixmap pixmap;
        if (size.isEmpty() || QPixmapCache::find(key, &pixmap))
            return pixmap;
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        QSvgRenderer(":/icons/" + name_ + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), tint);
        painter.end();
        pixmap = QPixmap::fromImage(image);
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

private:
    QString name_;
    QColor Theme::*colour_;
};

} // namespace

QIcon themeIcon(const QString& name, QColor Theme::*colour) {
    return QIcon(new TintedIcon(name, colour));
}

QIcon swatchIcon(const QColor& colour) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(QRectF(2, 2, 28, 28), 7, 7);
    painter.end();
    return {pixmap};
}

} // namespace signalbox
