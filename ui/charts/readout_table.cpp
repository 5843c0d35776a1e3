#include "ui/charts/readout_table.h"

#include "ui/theme/numbers.h"
#include "ui/theme/quantities.h"

#include <QDateTime>

namespace signalbox {
namespace {

bool isWhole(double value) {
    return std::abs(value) < 1e15 && value == std::trunc(value);
}

/// With its digits grouped as those of the other columns are.
QString loggedValue(double value) {
    return isWhole(value) && value > 0 ? QLocale().toString(qint64(value)) : Numbers::exact(value);
}

QString withSign(double value) {
    return std::isnan(value) ? QStringLiteral("–") : (value > 0 ? "+" : "") + Numbers::rounded(value);
}

} // namespace

ReadoutTable::ReadoutTable(const Frame& frame, const std::vector<ReadoutRow>& rows, const ReadoutRow& aimed)
    : frame_(frame), content_(frame.content()), aimed_(aimed) {
    const auto add = [&](Column column, bool wanted) {
        if (wanted)
            columns_.push_back(column);
    };
    const bool bundled = !frame.bundles.empty();
    const bool grouped = bundled && frame.bundles.front().group >= 0;
    const auto elsewhere = [&](const ReadoutRow& row) { return row.point.step != aimed.point.step; };
    const auto isCompared = [](const auto& baseline) { return baseline != nullptr; };
    add(Column::Step, !bundled && !content_.showsWatts && std::ranges::any_of(rows, elsewhere));
    add(Column::Smoothed, !bundled && content_.smoothing > 0);
    add(bundled ? Column::Centre : Column::Value, true);
    add(content_.spread == Spread::Range ? Column::Range : Column::Deviation, grouped);
    add(Column::Count, grouped);
    add(Column::Difference, !content_.subtractBaseline && std::ranges::any_of(frame.baselines, isCompared));
}

QString ReadoutTable::heading() const {
    const auto clock = [](double time) {
        const QDateTime moment = QDateTime::fromMSecsSinceEpoch(qRound64(time * 1000));
        return QLocale().toString(moment.date(), QLocale::ShortFormat) + moment.toString(u" HH:mm:ss");
    };
    const AxisUnit unit = content_.xUnit;
    const double time = aimed_.point.wallTime;
    QStringList parts;
    // A bundle has only an x: its runs are at different steps or times there.
    if (aimed_.bundle ? unit == AxisUnit::Step : !content_.showsWatts || !(std::abs(time) < 1e11))
        parts.append(aimed_.bundle ? tr("Step %L1").arg(aimed_.x, 0, 'f', 0) : tr("Step %L1").arg(aimed_.point.step));
    if (unit == AxisUnit::Number)
        parts.append(content_.xTag + u' ' +
                     (isWhole(aimed_.x) ? QLocale().toString(qint64(aimed_.x)) : QLocale().toString(aimed_.x, 'g', 7)));
    else if (unit == AxisUnit::WattHours)
        parts.append(Quantities::energy(aimed_.x * 3600));
    else if (unit != AxisUnit::Step && std::abs(aimed_.x) < 1e11)
        parts.append(unit == AxisUnit::Clock ? clock(aimed_.x) : Numbers::duration(aimed_.x));
    else if (std::abs(time) < 1e11)
        parts.append(Numbers::duration(time - content_.lines[aimed_.line].startTime));
    return parts.join(u" · ");
}

QStringList ReadoutTable::titles() const {
    const bool grouped = std::ranges::count(columns_, Column::Count) > 0;
    const QString centre = content_.centre == Centre::Mean ? tr("Mean") : tr("Median");
    const std::array names{tr("Step"),      tr("Smoothed"), tr("Value"), grouped ? centre : tr("Difference"),
                           tr("Deviation"), tr("Range"),    tr("Runs"),  tr("Difference")};
    QStringList titles{heading()};
    for (const Column column : columns_)
        titles.append(names[size_t(column)]);
    return titles;
}

QString ReadoutTable::nameOf(const ReadoutRow& row, const QFontMetrics& metrics) const {
    const ChartLine& line = content_.lines[row.line];
    const bool isGroup = row.bundle && row.bundle->group >= 0;
    QString name = metrics.elidedText(isGroup ? content_.groups[size_t(row.bundle->group)].name : line.label,
                                      Qt::ElideMiddle, 200);
    if (content_.tags.size() > 1)
        name += " · " + metrics.elidedText(content_.tags[line.tag].label, Qt::ElideMiddle, 140);
    if (row.replaced)
        return tr("%1 (before restart)").arg(name);
    // Branches that were not replaced come first. Several of them are parallel writers, such as ranks.
    const std::vector<Branch>& branches = frame_.curves[row.line]->branches();
    if (!row.bundle && branches.size() > 1 && !branches[1].replaced && !content_.showsWatts)
        name += " #" + QString::number(row.branch + 1);
    return !isGroup && content_.isBaseline(row.line) ? tr("%1 (baseline)").arg(name) : name;
}

QString ReadoutTable::cell(const ReadoutRow& row, Column column) const {
    const bool isGroup = row.bundle && row.bundle->group >= 0;
    const Interpolator* baseline = frame_.baselines[content_.lines[row.line].tag].get();
    switch (column) {
    case Column::Step: return QLocale().toString(qint64(row.point.step));
    case Column::Smoothed: return Numbers::rounded(row.smoothed);
    case Column::Value: return content_.showsWatts ? Quantities::watts(row.point.value) : loggedValue(row.point.value);
    case Column::Centre:
        return baseline && content_.subtractBaseline ? withSign(row.smoothed) : Numbers::rounded(row.smoothed);
    case Column::Deviation: return row.group.count > 1 ? Numbers::rounded(row.group.deviation) : QStringLiteral("–");
    case Column::Range:
        return isGroup ? Numbers::rounded(row.group.band.low) + " … " + Numbers::rounded(row.group.band.high)
                       : QStringLiteral("–");
    case Column::Count: return QLocale().toString(qint64(isGroup ? row.group.count : 1));
    case Column::Difference:
        return withSign(baseline && (isGroup || !content_.isBaseline(row.line)) ? row.smoothed - baseline->at(row.x)
                                                                                : kNaN);
    }
    return {};
}

QStringList ReadoutTable::cells(const ReadoutRow& row, const QFontMetrics& metrics) const {
    QStringList cells{nameOf(row, metrics)};
    for (const Column column : columns_)
        cells.append(cell(row, column));
    return cells;
}

} // namespace signalbox
