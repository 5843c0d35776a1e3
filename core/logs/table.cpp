#include "core/logs/table.h"

#include "core/logs/limits.h"

#include <QRegularExpression>

#include <array>

namespace signalbox {
namespace {

using Kind = CellNumber::Kind;

constexpr std::array<std::string_view, 6> kStepColumns{
    "step", "global_step", "_step", "training_iteration", "time/total_timesteps", "epoch"};

bool isNumber(const Cell& cell) {
    return cell.number.kind == Kind::Number;
}

struct WallTime {
    const Cell* cell = nullptr;
    double seconds = kNaN;
};

/// The size of the number tells seconds from milliseconds, which MLflow and JavaScript write.
WallTime findWallTime(std::span<const Cell> cells) {
    constexpr std::array<std::string_view, 4> kNames{"wall_time", "wall time", "_timestamp", "timestamp"};
    constexpr Interval kPlausibleSeconds{1e9, 1e10};
    for (const Cell& cell : cells) {
        if (!isNumber(cell))
            continue;
        const double value = cell.number.value;
        const double seconds = kPlausibleSeconds.contains(value) ? value : value / 1000;
        if (kPlausibleSeconds.contains(seconds) &&
            std::ranges::any_of(kNames, [&](std::string_view name) { return equalsIgnoringCase(cell.column, name); }))
            return {&cell, seconds};
    }
    return {};
}

/// purchase_history.csv has a log's name too. It has text, and neither steps nor anything named like a metric.
bool looksLikeDataset(std::span<const Cell> cells) {
    static const QRegularExpression metric(
        QStringLiteral(
            "loss|accuracy|reward|(^|[^a-z])(acc|lr|iter|iteration|steps?|epochs?|f1|auc|r?mse|mae)($|[^a-z])"),
        QRegularExpression::CaseInsensitiveOption);
    const auto suggestsTraining = [](const Cell& cell) {
        return Table::isStepColumn(cell.column) || metric.match(Warnings::excerpt(cell.column)).hasMatch();
    };
    return std::ranges::none_of(cells, suggestsTraining) &&
           std::ranges::any_of(cells, [](const Cell& cell) { return cell.number.kind == Kind::Text; });
}

} // namespace

bool Table::isStepColumn(std::string_view name) {
    return std::ranges::any_of(kStepColumns, [name](std::string_view step) { return equalsIgnoringCase(name, step); });
}

std::optional<int64_t> Table::findStep(std::span<const Cell> cells, int64_t line, bool provisional,
                                       const Cell*& column) {
    size_t rank = 0;
    for (; rank < kStepColumns.size() && !column; ++rank) {
        const auto found = std::ranges::find_if(
            cells, [rank](const Cell& cell) { return equalsIgnoringCase(cell.column, kStepColumns[rank]); });
        if (found != cells.end() && !refusedSteps_[rank])
            column = &*found;
    }
    // Steps are whole, which settles that 1,200 is not 1.2. Epochs need not be.
    if (column && column->number.integer && (isNumber(*column) || rank < kStepColumns.size())) {
        hasSteps_ = hasSteps_ || !provisional;
        return column->number.integer;
    }
    if (!column && !hasSteps_)
        return rows_;
    if (provisional)
        return std::nullopt;
    if (!column || column->number.kind == Kind::Empty) {
        warnings_.add(tr("Line %1 has no step and was skipped.").arg(line));
    } else if (hasSteps_ && (!isNumber(*column) || !std::isfinite(column->number.value))) {
        warnings_.add(tr("Line %1 was skipped, because its step “%2” is not a whole number.")
                          .arg(line)
                          .arg(Warnings::excerpt(column->text)));
    } else {
        refusedSteps_[rank - 1] = true;
        refusals_.append(tr("The column “%2” is not used as the step, because “%3” on line %1 is not a whole number.")
                             .arg(line)
                             .arg(Warnings::excerpt(column->column), Warnings::excerpt(column->text)));
        needsRestart_ = true;
    }
    return std::nullopt;
}

void Table::addRow(std::span<const Cell> cells, int64_t line, bool provisional) {
    if (needsRestart_ || isDataset_)
        return;
    if (mayBeDataset_ && rows_ == 0 && looksLikeDataset(cells)) {
        isDataset_ = !provisional;
        return;
    }
    const Cell* stepCell = nullptr;
    const bool hasNumbers = std::ranges::any_of(cells, isNumber);
    const std::optional<int64_t> step = hasNumbers ? findStep(cells, line, provisional, stepCell) : std::nullopt;
    if (hasNumbers && !step)
        return;
    const WallTime time = findWallTime(cells);
    for (const Cell& cell : cells) {
        if (&cell == stepCell || &cell == time.cell || cell.column.empty() || cell.number.kind == Kind::Empty)
            continue;
        if (!isNumber(cell)) {
            if (!provisional)
                noteOddity(cell, line);
        } else {
            addPoint(cell.column, {*step, time.seconds, cell.number.value}, provisional);
        }
    }
    rows_ += provisional || !hasNumbers ? 0 : 1;
}

void Table::addPoint(std::string_view tagName, const Point& point, bool provisional) {
    TagTable::Tag* tag = tags_.find(tagName, warnings_);
    if (!tag)
        return;
    tag->plugin = TagTable::Tag::Plugin::Scalars;
    if (provisional)
        tag->appendProvisional(point);
    else
        tag->append(point);
}

void Table::noteOddity(const Cell& cell, int64_t line) {
    if (const auto found = oddities_.find(cell.column); found != oddities_.end())
        ++found->second.count;
    else if (oddities_.size() < limits::kColumns && cell.column.size() <= limits::kTagBytes)
        oddities_.emplace(cell.column, Oddities{cell.number.kind, line, Warnings::excerpt(cell.text), 1});
}

void Table::describeOddities(const FileContent& content, Warnings& warnings) const {
    for (const auto& [column, odd] : oddities_) {
        const bool hasNumbers = std::ranges::binary_search(content.series, QString::fromStdString(column), {},
                                                           [](const SeriesPtr& series) { return series->tag; });
        if (odd.kind == Kind::Text && !hasNumbers)
            continue;
        const QString sentence =
            odd.kind == Kind::Ambiguous
                ? tr("Line %1, column “%3”: “%4” could be a decimal or thousands. Write numbers without thousands "
                     "separators and with a decimal point. Cells left out: %L2.")
                : tr("Line %1, column “%3”: “%4” is not a number. Cells left out: %L2.");
        warnings.add(sentence.arg(odd.line).arg(odd.count).arg(Warnings::excerpt(column), odd.text));
    }
}

Table Table::restarted() const {
    Table table(false);
    table.refusedSteps_ = refusedSteps_;
    table.refusals_ = refusals_;
    return table;
}

FileContent Table::content() {
    FileContent content;
    content.isDataset = isDataset_;
    if (isDataset_)
        return content;
    tags_.snapshotInto(content);
    Warnings warnings = warnings_;
    describeOddities(content, warnings);
    content.warnings = refusals_ + warnings.list();
    if (content.series.empty() && content.warnings.isEmpty() && (rows_ > 0 || !oddities_.empty()))
        content.warnings.append(tr("It has no column of numbers to chart."));
    return content;
}

} // namespace signalbox
