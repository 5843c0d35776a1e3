#include "ui/metrics/group_legend.h"

#include <QPainter>

namespace signalbox {
namespace {

constexpr int kSwatchRoom = 18;

} // namespace

GroupLegend::GroupLegend(ChartBoard& board, QWidget* parent) : QWidget(parent), board_(board) {
    setAccessibleName(tr("Legend"));
    connect(&board, &ChartBoard::contentChanged, this, &GroupLegend::refresh);
    refresh();
}

void GroupLegend::refresh() {
    const ChartSource& source = board_.source();
    entries_.clear();
    if (const QString& key = source.charts.baseline; !key.isEmpty()) {
        const auto run = std::ranges::find(source.runs, key, [](const auto& member) { return member.run->key; });
        const QString words = source.charts.subtractBaseline ? tr("Differences from %1") : tr("Baseline: %1");
        entries_.push_back(run != source.runs.end() ? Entry{words.arg(run->label), run->style}
                                                    : Entry{tr("The baseline is not open."), {}});
    }
    for (const RunGroups::Group& group : source.groups)
        entries_.push_back({ChartSource::labelOf(group), RunStyle{group.colour, {}, {}}});
    if (source.charts.grouping.isOn() && source.groups.empty())
        entries_.push_back({tr("No shown run falls into a group."), {}});
    setHidden(entries_.empty() || source.runs.empty());
    arrange();
}

void GroupLegend::arrange() {
    constexpr int kSide = 16;
    constexpr int kRows = 2;
    const int rowHeight = fontMetrics().height() + 6;
    const auto more = [](size_t count) { return tr("and %Ln more", nullptr, int(count)); };
    placed_.clear();
    QStringList spoken;
    QPoint next(kSide, 0);
    for (Entry entry : entries_) {
        entry.text = fontMetrics().elidedText(entry.text, Qt::ElideMiddle, 320);
        const int needed = fontMetrics().horizontalAdvance(entry.text) + (entry.style ? kSwatchRoom : 0) + kSide;
        const size_t left = entries_.size() - placed_.size();
        if (next.x() + needed > width() && next.x() > kSide && next.y() < (kRows - 1) * rowHeight)
            next = {kSide, next.y() + rowHeight};
        const int reserved = left > 1 && next.y() > 0 ? fontMetrics().horizontalAdvance(more(left)) + kSide : 0;
        const bool fits = next.x() + needed + reserved <= width() || next.x() == kSide;
        placed_.push_back(fits ? entry : Entry{more(left), {}});
        placed_.back().box = QRect(next, QSize(width(), rowHeight));
        spoken.append(placed_.back().text);
        next.rx() += needed;
        if (!fits)
            break;
    }
    setAccessibleDescription(spoken.join(u'\n'));
    setFixedHeight(next.y() + rowHeight + 2);
    update();
}

void GroupLegend::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void GroupLegend::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [text, style, box] : placed_) {
        if (style) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.runColour(style->colour, style->customColour));
            painter.drawRoundedRect(QRectF(box.left(), QRectF(box).center().y() - 6, 12, 12), 3, 3);
        }
        painter.setPen(style ? theme.text : theme.muted);
        painter.drawText(box.adjusted(style ? kSwatchRoom : 0, 0, 0, 0), Qt::AlignVCenter, text);
    }
}

} // namespace signalbox
