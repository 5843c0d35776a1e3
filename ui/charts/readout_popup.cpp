#include "ui/charts/readout_popup.h"

#include "ui/charts/readout_table.h"

#include <QPainter>

#include <numeric>

namespace signalbox {
namespace {

constexpr int kPadding = 10;
constexpr int kGap = 12;
constexpr int kDotRoom = 14;
constexpr size_t kMaxRows = 12;

/// Sorts as the lines lie, the highest first, and keeps the rows around the aimed one. Returns its index.
size_t arrange(std::vector<ReadoutRow>& rows, const ReadoutRow& aimed) {
    // Several points may share an x, and the aimed one stands for its branch.
    std::erase_if(rows, [&](const ReadoutRow& row) {
        return row.line == aimed.line && row.branch == aimed.branch && row.bundle == aimed.bundle;
    });
    const auto height = [](const ReadoutRow& row) { return std::isnan(row.smoothed) ? -kInfinity : row.smoothed; };
    std::ranges::stable_sort(rows, std::greater(), height);
    const auto place = rows.insert(std::ranges::lower_bound(rows, height(aimed), std::greater(), height), aimed);
    const auto index = size_t(place - rows.begin());
    const size_t first = std::min(index - std::min(index, kMaxRows / 2), rows.size() - std::min(rows.size(), kMaxRows));
    rows.erase(rows.begin(), rows.begin() + ptrdiff_t(first));
    rows.erase(rows.begin() + ptrdiff_t(std::min(rows.size(), kMaxRows)), rows.end());
    return index - first;
}

} // namespace

ReadoutPopup::ReadoutPopup(QWidget* window) : QWidget(window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(themeFont(TextSize::Small));
    hide();
}

void ReadoutPopup::present(const Frame& frame, std::vector<ReadoutRow> rows, const ReadoutRow& aimed, QPoint anchor,
                           bool toLeft) {
    const size_t total = rows.size();
    const size_t aimedIndex = arrange(rows, aimed);
    const ReadoutTable table(frame, rows, aimed);
    strongColumn_ = table.strongColumn();
    endsRagged_ = table.endsRagged();
    rows_ = {{{}, table.titles()}};
    for (size_t i = 0; i < rows.size(); ++i)
        rows_.push_back(
            {colourOf(frame, rows[i]), table.cells(rows[i], fontMetrics()), i == aimedIndex && rows.size() > 1});
    footer_ = total > rows.size() ? tr("and %Ln more", nullptr, int(total - rows.size())) : QString();
    measure();

    QStringList spoken;
    for (const Row& row : rows_)
        spoken.append(row.cells.join(u'\t'));
    setAccessibleName(spoken.join(u'\n'));

    const QRect room = parentWidget()->rect().adjusted(4, 4, -4, -4);
    const int left = toLeft || anchor.x() + 12 + width() > room.right() ? anchor.x() - 12 - width() : anchor.x() + 12;
    move(std::max(left, room.left()), std::max(std::min(anchor.y(), room.bottom() - height()), room.top()));
    raise();
    show();
    update();
}

void ReadoutPopup::measure() {
    const QFontMetrics strong(themeFont(TextSize::Small, true));
    // Columns only grow while the popup is up, so that it holds still as the values change.
    const auto columns = size_t(rows_.front().cells.size());
    if (!isVisible() || widths_.size() != columns)
        widths_.assign(columns, 0);
    for (const Row& row : rows_) {
        const bool titles = !row.colour.isValid();
        for (size_t i = 0; i < columns; ++i) {
            const QFontMetrics metrics = i == strongColumn_ && !titles ? strong : fontMetrics();
            widths_[i] = std::max(widths_[i], metrics.horizontalAdvance(row.cells[qsizetype(i)]) +
                                                  (i == 0 && !titles ? kDotRoom : 0) + 1);
        }
    }
    rowHeight_ = strong.height() + 5;
    resize(std::accumulate(widths_.begin(), widths_.end(), 2 * kPadding) + kGap * int(columns - 1),
           rowHeight_ * int(rows_.size() + (footer_.isEmpty() ? 0 : 1)) + 12);
}

void ReadoutPopup::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(theme.edge, 0.55));
    painter.setBrush(faded(theme.card, 0.96));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QRect line(kPadding, 6, width() - 2 * kPadding, rowHeight_);
    for (const Row& row : rows_) {
        const bool titles = !row.colour.isValid();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.selection);
        if (row.aimed)
            painter.drawRoundedRect(line.adjusted(-6, 0, 6, 0), 4, 4);
        painter.setBrush(row.colour);
        if (!titles)
            painter.drawEllipse(QPointF(line.left() + 4, line.top() + rowHeight_ / 2.0), 4, 4);
        QRect cell = line;
        for (size_t i = 0; i < widths_.size(); ++i) {
            cell.setWidth(widths_[i]);
            const bool toRight = i > 0 && (i + 1 < widths_.size() || !endsRagged_);
            painter.setFont(themeFont(TextSize::Small, i == strongColumn_ && !titles));
            painter.setPen(titles ? theme.muted : theme.text);
            painter.drawText(cell.adjusted(i == 0 && !titles ? kDotRoom : 0, 0, 0, 0),
                             Qt::AlignVCenter | (toRight ? Qt::AlignRight : Qt::AlignLeft), row.cells[qsizetype(i)]);
            cell.translate(widths_[i] + kGap, 0);
        }
        line.translate(0, rowHeight_);
    }
    painter.setFont(font());
    painter.setPen(theme.muted);
    painter.drawText(line.translated(kDotRoom, 0), Qt::AlignVCenter, footer_);
}

} // namespace signalbox
