#include "ui/charts/readout_popup.h"

#include "ui/theme/numbers.h"

#include <QDateTime>
#include <QPainter>

#include <numeric>

namespace signalbox {
namespace {

constexpr int kPadding = 10;
constexpr int kGap = 14;
constexpr int kDotRoom = 16;
constexpr size_t kMaxRows = 12;

bool sameBranch(const ReadoutRow& one, const ReadoutRow& other) {
    return one.line == other.line && one.replaced == other.replaced;
}

/// Sorts as the lines lie, the highest first, and keeps the rows around the aimed one. Returns its index.
size_t arrange(std::vector<ReadoutRow>& rows, const ReadoutRow& aimed) {
    // Several points may share an x, and the aimed one stands for its branch.
    const auto cost = [&](const ReadoutRow& row) {
        return std::tuple(!sameBranch(row, aimed), row.point.wallTime != aimed.point.wallTime, row.x != aimed.x);
    };
    if (const auto own = std::ranges::min_element(rows, {}, cost); own != rows.end() && sameBranch(*own, aimed))
        rows.erase(own);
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
    hide();
}

QString ReadoutPopup::headingFor(const Frame& frame, const ReadoutRow& aimed) {
    const QString step = tr("Step %L1").arg(aimed.point.step);
    const double time = aimed.point.wallTime;
    if (!(std::abs(time) < 1e11))
        return step;
    if (frame.content().xUnit != AxisUnit::Clock)
        return step + " · " + Numbers::duration(time - frame.content().lines[aimed.line].startTime);
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(qRound64(time * 1000));
    return step + " · " + moment.toString(u"yyyy-MM-dd HH:mm:ss");
}

void ReadoutPopup::present(const Frame& frame, std::vector<ReadoutRow> rows, const ReadoutRow& aimed, QPoint anchor) {
    const size_t total = rows.size();
    const size_t aimedIndex = arrange(rows, aimed);
    const bool smoothed = frame.content().smoothing > 0;
    const bool steps =
        std::ranges::any_of(rows, [&](const ReadoutRow& row) { return row.point.step != aimed.point.step; });
    const auto cells = [&](const QString& name, const QString& step, const QString& smooth, const QString& value) {
        return QStringList{name} + QStringList(steps ? 1 : 0, step) + QStringList(smoothed ? 1 : 0, smooth) +
               QStringList{value};
    };

    heading_ = headingFor(frame, aimed);
    rows_.clear();
    if (smoothed || steps)
        rows_.push_back({{}, cells({}, tr("Step"), tr("Smoothed"), tr("Value"))});
    for (size_t i = 0; i < rows.size(); ++i) {
        const ReadoutRow& row = rows[i];
        const ChartLine& line = frame.content().lines[row.line];
        const QString name = fontMetrics().elidedText(line.label, Qt::ElideMiddle, 240);
        rows_.push_back({line.colour,
                         cells(row.replaced ? tr("%1 (before restart)").arg(name) : name,
                               QLocale().toString(qint64(row.point.step)), Numbers::rounded(row.smoothed),
                               Numbers::exact(row.point.value)),
                         i == aimedIndex && rows.size() > 1});
    }
    footer_ = total > rows.size() ? tr("and %Ln more", nullptr, int(total - rows.size())) : QString();
    measure();

    QStringList spoken{heading_};
    for (const Row& row : rows_)
        spoken.append(row.cells.join(u'\t'));
    setAccessibleName(spoken.join(u'\n'));

    const QRect room = parentWidget()->rect().adjusted(4, 4, -4, -4);
    const int left = anchor.x() + 16 + width() <= room.right() ? anchor.x() + 16 : anchor.x() - 16 - width();
    move(std::max(left, room.left()), std::max(std::min(anchor.y(), room.bottom() - height()), room.top()));
    raise();
    show();
    update();
}

void ReadoutPopup::measure() {
    const QFontMetrics body(themeFont(TextSize::Body, true));
    const QFontMetrics small(themeFont(TextSize::Small));
    // Columns only grow while the popup is up, so that it holds still as the values change.
    const auto columns = size_t(rows_.front().cells.size());
    if (!isVisible() || widths_.size() != columns)
        widths_.assign(columns, 0);
    for (const Row& row : rows_) {
        for (size_t i = 0; i < columns; ++i) {
            const QFontMetrics metrics = !row.colour.isValid() ? small : i + 1 == columns ? body : fontMetrics();
            widths_[i] = std::max(widths_[i], metrics.horizontalAdvance(row.cells[qsizetype(i)]) + 1);
        }
    }
    rowHeight_ = body.height() + 5;
    const int table = kDotRoom + std::accumulate(widths_.begin(), widths_.end(), 0) + kGap * int(columns - 1);
    resize(std::max(table, fontMetrics().horizontalAdvance(heading_) + 1) + 2 * kPadding,
           rowHeight_ * int(rows_.size() + (footer_.isEmpty() ? 1 : 2)) + 14);
}

void ReadoutPopup::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(faded(theme.edge, 0.55));
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QRect line(kPadding, 7, width() - 2 * kPadding, rowHeight_);
    painter.setPen(theme.muted);
    painter.drawText(line, Qt::AlignVCenter, heading_);
    for (const Row& row : rows_) {
        line.translate(0, rowHeight_);
        const bool titles = !row.colour.isValid();
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.selection);
        if (row.aimed)
            painter.drawRoundedRect(line.adjusted(-6, 0, 6, 0), 4, 4);
        painter.setBrush(row.colour);
        if (!titles)
            painter.drawEllipse(QPointF(line.left() + 4, line.top() + rowHeight_ / 2.0), 4, 4);
        QRect cell = line;
        for (size_t i = widths_.size(); i-- > 0;) {
            const bool value = i + 1 == widths_.size();
            painter.setFont(themeFont(titles ? TextSize::Small : TextSize::Body, value && !titles));
            painter.setPen(titles || (i > 0 && !value) ? theme.muted : theme.text);
            painter.drawText(cell.adjusted(kDotRoom, 0, 0, 0),
                             Qt::AlignVCenter | (i == 0 ? Qt::AlignLeft : Qt::AlignRight), row.cells[qsizetype(i)]);
            cell.setRight(cell.right() - widths_[i] - kGap);
        }
    }
    painter.setFont(themeFont(TextSize::Small));
    painter.setPen(theme.muted);
    painter.drawText(line.translated(kDotRoom, rowHeight_), Qt::AlignVCenter, footer_);
}

} // namespace signalbox
