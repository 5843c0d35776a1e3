#include "ui/charts/marks.h"

#include <QPainterPath>

#include <array>

namespace signalbox {
namespace {

constexpr int kCell = 11; ///< The room that one sign takes.
// Kinds of sign beside those of Mark.
constexpr int kClipped = 8;
constexpr int kTrail = 9;

} // namespace

MarkPainter::MarkPainter(const Frame& frame, QImage& image) : frame_(frame), image_(&image), painter_(onImage_) {}

MarkPainter::MarkPainter(const Frame& frame, QPainter& painter) : frame_(frame), painter_(painter) {
    painter.setFont(frame.request.font);
}

QPainter& MarkPainter::painter() {
    if (!painter_.isActive()) {
        painter_.begin(image_);
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.scale(ratio_, ratio_);
        painter_.translate(Frame::kMargin, Frame::kMargin);
        painter_.setFont(frame_.request.font);
    }
    return painter_;
}

bool MarkPainter::claim(QPointF place, int kind) {
    const qsizetype before = claimed_.size();
    claimed_.insert(qint64(kind) << 40 | qint64(place.x() / kCell + 1) << 20 | qint64(place.y() / kCell + 1));
    return claimed_.size() > before;
}

QPointF MarkPainter::placeOf(const Frame::LineMark& placed) const {
    const Mark& mark = placed.mark;
    const Scale& y = frame_.yOf(placed.line);
    constexpr double kInset = 3;
    double height = 0;
    if (mark.kind == Mark::Kind::PlusInfinity)
        height = size_.height();
    else if (y.canShow(mark.value))
        height = y.position(mark.value) / ratio_;
    return {std::clamp(mark.position / ratio_, 1.0, size_.width() - 1),
            std::clamp(size_.height() - height, kInset, size_.height() - kInset)};
}

/// It points up, or down if `size` is negative.
void MarkPainter::paintTriangle(QPointF centre, double size, const QColor& colour) {
    painter().setPen(QPen(frame_.request.theme->card, 1));
    painter().setBrush(colour);
    painter().drawPolygon(QPolygonF{centre + QPointF(0, -size), centre + QPointF(size * 1.1, size * 0.8),
                                    centre + QPointF(-size * 1.1, size * 0.8)});
}

void MarkPainter::paintWord(QPointF place, const QString& word, const QColor& colour) {
    const QFontMetricsF metrics(painter().font());
    QRectF box(0, 0, metrics.horizontalAdvance(word) + 6, metrics.height());
    // It goes over its mark, clear of the line, trail or old tail that goes on from there, or else under it.
    constexpr double kClear = 10;
    box.moveLeft(std::max(0.0, std::min(place.x() - box.width() / 2, size_.width() - box.width())));
    box.moveTop(place.y() >= kClear + box.height() ? place.y() - kClear - box.height() : place.y() + kClear);
    if (std::ranges::any_of(words_, [&](const QRectF& other) { return other.intersects(box); }))
        return;
    words_.push_back(box);
    // A halo keeps the word legible. A patch under it would look like missing data.
    QPainterPath letters;
    letters.addText(box.left() + 3, box.top() + metrics.ascent(), painter().font(), word);
    painter().strokePath(letters,
                         QPen(faded(frame_.request.theme->card, 0.8), 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter().setPen(colour);
    painter().drawText(box, Qt::AlignCenter, word);
}

void MarkPainter::paintClipped(const Outline& outline, size_t line) {
    const QColor colour = frame_.colourOf(line);
    const Scale& y = frame_.yOf(line);
    const auto arrow = [&](QPointF tip, double size) {
        const QPolygonF shape{tip + QPointF(-4, size), tip, tip + QPointF(4, size)};
        for (const auto& [ink, width] : {std::pair(frame_.request.theme->card, 4), std::pair(colour, 2)}) {
            painter().setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter().drawPolyline(shape);
        }
    };
    for (const Span& span : outline.spans) {
        if (span.left < 0 || span.left > frame_.x.length() + 1)
            continue;
        const double x = span.left / ratio_;
        if (y.position(span.values.high) > y.length() + 1 && claim({x / 3, 0}, kClipped))
            arrow({x, -2}, 4);
        if (y.position(span.values.low) < -1 && claim({x / 3, size_.height()}, kClipped))
            arrow({x, size_.height() + 2}, -4);
    }
}

void MarkPainter::paintMarks() {
    using enum Mark::Kind;
    QSet<qint64> seen;
    std::vector<std::tuple<QPointF, QString, QColor>> words;
    const Frame::LineMark* previous = nullptr;
    for (const Frame::LineMark& current : frame_.marks) {
        const auto& [mark, line] = current;
        const Frame::LineMark* before = std::exchange(previous, &current);
        const QPointF place = placeOf(current);
        const QColor colour = frame_.colourOf(line);
        const qint64 kindOnLine = qint64(line) << 8 | int(mark.kind);
        const bool isFirst = !seen.contains(kindOnLine);
        seen.insert(kindOnLine);
        // A stretch of values that are not finite gets one sign, and a dotted trail for as long as it lasts.
        const bool continues = before && before->line == line && before->mark.kind == mark.kind &&
                               (placeOf(*before) - place).manhattanLength() < kCell;
        if (mark.kind < Restart && (continues || (frame_.request.isFigure && !isFirst))) {
            if (claim(place, kTrail)) {
                painter().setPen(QPen(faded(colour, 0.6), 2.5, Qt::SolidLine, Qt::RoundCap));
                painter().drawPoint(place);
            }
            continue;
        }
        if (!claim(place, int(mark.kind)))
            continue;
        if (mark.kind == Restart || mark.kind == StepBack) {
            painter().setPen(QPen(colour, 1.6));
            painter().setBrush(frame_.request.theme->card);
            painter().drawPolygon(QPolygonF{place + QPointF(0, -4.5), place + QPointF(4.5, 0), place + QPointF(0, 4.5),
                                            place + QPointF(-4.5, 0)});
        } else {
            paintTriangle(place, mark.kind == MinusInfinity ? -5.5 : 5.5, colour);
        }
        if (constexpr size_t kMaxWords = 8; !isFirst || words.size() == kMaxWords)
            continue;
        const std::array names{QStringLiteral("NaN"), QStringLiteral("+∞"), QStringLiteral("−∞"), tr("restart"),
                               tr("step back")};
        const Theme& theme = *frame_.request.theme;
        words.emplace_back(place, names[size_t(mark.kind)], mark.kind >= Restart ? theme.muted : theme.error);
    }
    for (const auto& [place, word, colour] : words)
        paintWord(place, word, colour);
}

} // namespace signalbox
