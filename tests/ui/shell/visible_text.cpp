#include "tests/ui/shell/visible_text.h"

#include "ui/widgets/pill.h"
#include "ui/widgets/text_line.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QPaintEngine>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTabBar>

namespace signalbox::testing {
namespace {

/// Keeps the text that is painted on it, and nothing else.
class TextRecorder final : public QPaintDevice {
public:
    QPaintEngine* paintEngine() const override { return &engine_; }
    [[nodiscard]] const QStringList& texts() const { return engine_.texts; }

protected:
    int metric(PaintDeviceMetric which) const override {
        const QImage like(1, 1, QImage::Format_RGB32);
        return which == PdmWidth || which == PdmHeight ? 4000
               : which == PdmDevicePixelRatioScaled    ? int(devicePixelRatioFScale())
               : which == PdmDevicePixelRatio          ? 1
               : which == PdmDepth                     ? like.depth()
                                                       : like.logicalDpiX();
    }

private:
    struct Engine final : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawImage(const QRectF&, const QImage&, const QRectF&, Qt::ImageConversionFlags) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawTextItem(const QPointF&, const QTextItem& item) override { texts.append(item.text()); }

        QStringList texts;
    };

    mutable Engine engine_;
};

QString placeOf(const QWidget* widget) {
    QStringList names;
    for (; widget && names.size() < 3; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        const QString name = widget->metaObject()->className();
        if (names.isEmpty() || name.contains(u':') || widget->isWindow())
            names.prepend(name.section(u':', -1));
    }
    return names.join(u'/');
}

QList<QWidget*> shownPartsOf(const QWidget& window) {
    QList<QWidget*> parts = window.findChildren<QWidget*>();
    parts.removeIf([&](const QWidget* part) { return !part->isVisible() || part->window() != &window; });
    return parts;
}

QStringList textsOf(const QList<QAction*>& actions) {
    QStringList texts;
    for (const QAction* action : actions) {
        if (action->isVisible())
            texts << action->text() << (action->menu() ? textsOf(action->menu()->actions()) : QStringList());
    }
    return texts;
}

QStringList textsOf(QWidget& part) {
    QStringList texts = textsOf(part.actions()) << part.accessibleName() << part.toolTip();
    const QWidget* parent = part.parentWidget();
    if (const auto* label = qobject_cast<QLabel*>(&part))
        return texts << label->text();
    if (const auto* field = qobject_cast<QLineEdit*>(&part))
        return texts << field->placeholderText();
    if (const auto* button = qobject_cast<QPushButton*>(&part); button && button->menu())
        texts << textsOf(button->menu()->actions());
    if (const auto* button = qobject_cast<QAbstractButton*>(&part))
        return texts << button->text();
    if (qobject_cast<QMenuBar*>(&part) || parent->inherits("QPlainTextEdit") || parent->inherits("QTextEdit"))
        return texts;
    TextRecorder recorder;
    part.render(&recorder, {}, {}, {});
    return texts << recorder.texts();
}

/// Beyond an edge that no scroll bar moves.
bool sticksOut(const QWidget& part) {
    Qt::Orientations fixed = Qt::Horizontal | Qt::Vertical;
    for (const QWidget* outer = &part; !outer->isWindow();) {
        outer = outer->parentWidget();
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(outer->parentWidget())) {
            fixed.setFlag(Qt::Vertical, false);
            fixed.setFlag(Qt::Horizontal, fixed.testFlag(Qt::Horizontal) && !area->horizontalScrollBar()->isVisible());
        }
        const QRect place(part.mapTo(outer, QPoint()), part.size());
        if ((fixed.testFlag(Qt::Horizontal) && (place.left() < 0 || place.right() > outer->width())) ||
            (fixed.testFlag(Qt::Vertical) && (place.top() < 0 || place.bottom() > outer->height())))
            return true;
    }
    return false;
}

/// A text that holds names or figures may be shortened on purpose.
bool holdsData(const QString& text) {
    static const QRegularExpression data(QStringLiteral(R"([\d/])"));
    return text.contains(data);
}

/// The placeholder or the cells that are painted with an ellipsis.
QStringList elidedIn(QWidget& part) {
    const auto* field = qobject_cast<const QLineEdit*>(&part);
    const auto* view = qobject_cast<const QAbstractItemView*>(part.parentWidget());
    if (field ? !field->text().isEmpty() || field->placeholderText().contains(u'…')
              : !view || view->viewport() != &part)
        return {};
    TextRecorder recorder;
    part.render(&recorder, {}, {}, {});
    QStringList elided = recorder.texts().filter(u"…");
    if (field)
        return elided.isEmpty() ? elided : QStringList{field->placeholderText()};
    elided.removeIf(holdsData);
    return elided;
}

QStringList clippedTextsOf(const QWidget& part) {
    QStringList texts;
    if (const auto* header = qobject_cast<const QHeaderView*>(&part);
        header && header->orientation() == Qt::Horizontal) {
        for (int i = 0; i < header->count(); ++i) {
            const QString title = header->model()->headerData(i, Qt::Horizontal).toString();
            if (!header->isSectionHidden(i) && header->sectionViewportPosition(i) < header->width() &&
                header->fontMetrics().size(0, title).width() + 12 > header->sectionSize(i))
                texts.append(title);
        }
        return texts;
    }
    if (const auto* bar = qobject_cast<const QMenuBar*>(&part))
        return bar->sizeHint().width() > bar->width() ? QStringList{bar->actions().last()->text()} : texts;
    const auto* tabs = qobject_cast<const QTabBar*>(&part);
    const auto* pill = qobject_cast<const Pill*>(&part);
    const auto* label = qobject_cast<const QLabel*>(&part);
    const auto* tool = qobject_cast<const QToolButton*>(&part);
    const bool hasOnlyIcon = tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
    const QString text = tabs   ? tabs->tabText(0)
                         : pill ? pill->text()
                         : label || (part.inherits("QAbstractButton") && !hasOnlyIcon)
                             ? part.property("text").toString()
                             : QString();
    if (text.isEmpty() || (qobject_cast<const TextLine*>(&part) && holdsData(text)))
        return texts;
    const bool isSmall = label && label->wordWrap() ? label->heightForWidth(part.width()) > part.height() + 2
                                                    : part.sizeHint().width() > part.width() + 2;
    return isSmall || part.height() < part.fontMetrics().ascent() || sticksOut(part) ? QStringList{text} : texts;
}

} // namespace

std::vector<Sighting> textsIn(QWidget& window) {
    std::vector<Sighting> seen;
    if (window.parentWidget())
        seen.push_back({window.windowTitle(), placeOf(&window)});
    for (QWidget* part : shownPartsOf(window)) {
        for (const QString& text : textsOf(*part)) {
            if (!text.isEmpty())
                seen.push_back({text, placeOf(part)});
        }
    }
    return seen;
}

std::vector<Sighting> clippedIn(const QWidget& window, QSize room) {
    std::vector<Sighting> clipped;
    if (const QSize least = window.minimumSize(); least.boundedTo(room) != least)
        clipped.push_back({QStringLiteral("It needs %1x%2.").arg(least.width()).arg(least.height()), placeOf(&window)});
    for (QWidget* part : shownPartsOf(window)) {
        for (const QString& text : clippedTextsOf(*part) + elidedIn(*part))
            clipped.push_back({text, placeOf(part)});
    }
    return clipped;
}

} // namespace signalbox::testing
