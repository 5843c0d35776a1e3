#include "ui/charts/figure_painter.h"

#include "ui/charts/shapes.h"

#include <QLocale>
#include <QSet>

#include <numeric>
#include <set>

namespace signalbox {
namespace {

constexpr double kTextLine = 16;
constexpr double kTickLength = 4;

QFont figureFont(QFont font, int pixels, QFont::Weight weight) {
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

FigurePainter::FigurePainter(const Figure& figure, QPainter& painter, bool asShapes, WorkerPool& pool)
    : figure_(figure), theme_(*figure.theme), painter_(painter), asShapes_(asShapes), pool_(pool),
      font_(figureFont(figure.font, 12, QFont::Normal)) {}

void FigurePainter::paint() {
    QRectF room({}, figure_.size);
    painter_.fillRect(room, theme_.card);
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    room.adjust(6, 6, -6, -6);
    if (!figure_.title.isEmpty()) {
        painter_.setFont(figureFont(font_, 14, QFont::DemiBold));
        write({room.topLeft(), QSizeF(room.width(), 20)}, Qt::AlignHCenter, figure_.title, theme_.text);
        room.setTop(room.top() + 22);
    }
    painter_.setFont(font_);
    paintCaption(room);
    paintLegend(room);
    const QSize grid = figure_.columnsAndRows();
    constexpr double kBetween = 10;
    const QSizeF cell((room.width() + kBetween) / grid.width(), room.height() / grid.height());
    for (int i = 0; i < std::ssize(figure_.panels); ++i) {
        const int row = i / grid.width();
        const QPointF corner(cell.width() * (i % grid.width()), cell.height() * row);
        paintPanel(figure_.panels[size_t(i)], {room.topLeft() + corner, cell - QSizeF(kBetween, 0)});
    }
}

void FigurePainter::write(const QRectF& box, Qt::Alignment alignment, const QString& text, const QColor& colour) {
    const QFontMetricsF metrics(painter_.font());
    const QString shown = metrics.elidedText(text, Qt::ElideMiddle, box.width() + 1);
    const double spare = box.width() - metrics.horizontalAdvance(shown);
    const double indent = alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                          : alignment.testFlag(Qt::AlignRight) ? spare
                                                               : 0;
    painter_.setPen(colour);
    painter_.drawText(QPointF(box.left() + indent, box.center().y() + metrics.capHeight() / 2), shown);
}

void FigurePainter::paintCaption(QRectF& room) {
    if (!figure_.caption.isEmpty()) {
        room.setBottom(room.bottom() - kTextLine);
        painter_.setFont(figureFont(font_, 11, QFont::Normal));
        write({room.bottomLeft(), QSizeF(room.width(), kTextLine)}, Qt::AlignHCenter, figure_.caption, theme_.muted);
        painter_.setFont(font_);
    }
}

std::vector<FigurePainter::Entry> FigurePainter::legend() const {
    std::vector<Entry> entries;
    const ChartContent& first = figure_.panels.front().content;
    for (size_t tag = 0; first.tags.size() > 1 && tag < first.tags.size(); ++tag) {
        const ChartTag& own = first.tags[tag];
        entries.push_back({own.onRight ? tr("%1 (right)").arg(own.label) : own.label,
                           ChartTag::shadeOf(tag, theme_.muted), ChartTag::dashOf(tag)});
    }
    QSet<QString> listed;
    const auto add = [&](const QString& key, const QString& text, const QColor& colour) {
        if (!listed.contains(key))
            entries.push_back({text, colour});
        listed.insert(key);
    };
    for (const Figure::Panel& panel : figure_.panels) {
        const ChartContent& content = panel.content;
        std::set<int> groups;
        std::ranges::transform(content.lines, std::inserter(groups, groups.end()), &ChartLine::group);
        groups.erase(-1);
        for (const int number : groups) {
            const ChartGroup& group = content.groups[size_t(number)];
            add(u':' + group.label, group.label, group.colour);
        }
        for (size_t i = 0; i < content.lines.size(); ++i) {
            const ChartLine& line = content.lines[i];
            if (line.group < 0 || content.isBaseline(i))
                add(u'/' + line.key, content.isBaseline(i) ? tr("%1 (baseline)").arg(line.label) : line.label,
                    line.colour);
        }
    }
    return entries;
}

void FigurePainter::paintLegend(QRectF& room) {
    constexpr double kSample = 32;
    constexpr double kBetween = 14;
    const QFontMetricsF metrics(font_);
    const auto widthOf = [&](const Entry& entry) {
        return std::min(metrics.horizontalAdvance(entry.text) + kSample, room.width());
    };
    // The legend takes at most a third of the figure.
    const auto maxRows = size_t(std::max(room.height() / 3 / kTextLine, 2.0));
    const std::vector<Entry> entries = legend();
    // It has as many columns as fit.
    std::vector<Entry> shown;
    std::vector<double> widths;
    double total = 0;
    for (size_t columns = std::min(entries.size(), size_t(room.width() / kSample) + 1); columns > 0; --columns) {
        shown.assign(entries.begin(), entries.begin() + ptrdiff_t(std::min(entries.size(), columns * maxRows)));
        if (shown.size() < entries.size())
            shown.back() = {tr("and %Ln more", nullptr, int(entries.size() - shown.size() + 1)), {}};
        widths.assign(columns, 0);
        for (size_t i = 0; i < shown.size(); ++i)
            widths[i % columns] = std::max(widths[i % columns], widthOf(shown[i]));
        total = std::accumulate(widths.begin(), widths.end(), kBetween * double(columns - 1));
        if (total <= room.width())
            break;
    }
    const size_t rows = shown.empty() ? 0 : (shown.size() - 1) / widths.size() + 1;
    room.setBottom(room.bottom() - kTextLine * double(rows));
    QRectF box(0, room.bottom() - kTextLine, 0, kTextLine);
    for (size_t i = 0; i < shown.size(); ++i) {
        const Entry& entry = shown[i];
        const size_t column = i % widths.size();
        box.moveTo(column == 0 ? QPointF(room.center().x() - total / 2, box.bottom())
                               : QPointF(box.right() + kBetween, box.top()));
        box.setWidth(widths[column]);
        if (entry.colour.isValid())
            paintSample(painter_, {box.left(), box.center().y()}, entry.colour, entry.dash);
        write(box.adjusted(kSample, 0, 0, 0), Qt::AlignLeft, entry.text, theme_.text);
    }
    room.setBottom(room.bottom() - 4);
}

double FigurePainter::labelWidth(const std::vector<Tick>& ticks) const {
    double width = 0;
    for (const Tick& tick : ticks)
        width = std::max(width, QFontMetricsF(font_).horizontalAdvance(tick.label));
    return std::ceil(width);
}

void FigurePainter::paintPanel(const Figure::Panel& panel, QRectF room) {
    auto content = std::make_shared<ChartContent>(panel.content);
    content->highlighted.clear();
    for (ChartLine& line : content->lines)
        line.selected = false;
    // The labels decide the margins, and are known only from a frame.
    FramePtr frame;
    QRectF area;
    for (int attempt = 0; attempt < 2; ++attempt) {
        const auto margin = [&](const std::vector<Tick>& ticks) { return labelWidth(ticks) + kTextLine + 12; };
        const double right = frame && content->hasRightAxis() ? margin(frame->rightTicks) : 14;
        const QRect inner = room.adjusted(frame ? margin(frame->yTicks) : 50, 8, -right, -2 * kTextLine - 8).toRect();
        area = QRect(inner.topLeft(), inner.size().expandedTo({16, 16}));
        constexpr double kShapeDetail = 2;
        frame = renderFrame({content, panel.zoom, area.size().toSize(), asShapes_ ? kShapeDetail : figure_.scale,
                             &theme_, figureFont(font_, 11, QFont::DemiBold), asShapes_ || attempt == 0, true},
                            frame.get(), pool_, {});
    }
    paintYAxis(*frame, area, false, panel.yTitle, room.left() + kTextLine / 2);
    if (content->hasRightAxis())
        paintYAxis(*frame, area, true, panel.rightTitle, room.right() - kTextLine / 2);
    paintXAxis(*frame, area);
    painter_.save();
    painter_.translate(area.topLeft());
    if (constexpr int kBeyond = Frame::kMargin; asShapes_)
        paintShapes(painter_, *frame);
    else
        painter_.drawImage(QRectF({}, area.size()).adjusted(-kBeyond, -kBeyond, kBeyond, kBeyond), frame->image);
    painter_.restore();
}

void FigurePainter::paintXAxis(const Frame& frame, const QRectF& area) {
    const bool isEnergy = frame.content().xUnit == AxisUnit::WattHours;
    const bool inKilo = frame.x.range().high >= 500;
    painter_.setPen(QPen(theme_.muted, 0.8));
    painter_.drawLine(area.bottomLeft(), area.bottomRight());
    for (const Tick& tick : frame.xTicks) {
        const QPointF foot(area.left() + frame.x.position(tick.value) / frame.x.length() * area.width(), area.bottom());
        painter_.setPen(QPen(theme_.muted, 0.8));
        painter_.drawLine(foot, foot + QPointF(0, kTickLength));
        const QString label = isEnergy ? QLocale().toString(tick.value / (inKilo ? 1000 : 1), 'g', 9) : tick.label;
        const double width = QFontMetricsF(font_).horizontalAdvance(label);
        const double left = std::min(foot.x() - width / 2, area.right() + 18 - width);
        write({left, foot.y() + kTickLength + 1, width, kTextLine}, Qt::AlignLeft, label, theme_.text);
    }
    const QString title = !isEnergy ? figure_.xTitle : (inKilo ? tr("%1 (kWh)") : tr("%1 (Wh)")).arg(figure_.xTitle);
    write({area.left(), area.bottom() + kTextLine + 6, area.width(), kTextLine}, Qt::AlignHCenter, title, theme_.text);
}

void FigurePainter::paintYAxis(const Frame& frame, const QRectF& area, bool onRight, const QString& title,
                               double edge) {
    const Scale& scale = onRight ? frame.right : frame.y;
    const double x = onRight ? area.right() : area.left();
    const double outwards = onRight ? 1 : -1;
    for (const Tick& tick : onRight ? frame.rightTicks : frame.yTicks) {
        const double y = area.bottom() - scale.position(tick.value) / scale.length() * area.height();
        painter_.setPen(QPen(theme_.divider, 0.8));
        if (!onRight)
            painter_.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter_.setPen(QPen(theme_.muted, 0.8));
        painter_.drawLine(QPointF(x, y), QPointF(x + outwards * kTickLength, y));
        constexpr double kWide = 400;
        write({onRight ? x + 7 : x - 7 - kWide, y - kTextLine / 2, kWide, kTextLine},
              onRight ? Qt::AlignLeft : Qt::AlignRight, tick.label, theme_.text);
    }
    painter_.setPen(QPen(theme_.muted, 0.8));
    painter_.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
    painter_.save();
    painter_.translate(edge, area.center().y());
    painter_.rotate(-90);
    write({-area.height() / 2 - 8, -kTextLine / 2, area.height() + 16, kTextLine}, Qt::AlignHCenter, title,
          theme_.text);
    painter_.restore();
}

} // namespace signalbox
