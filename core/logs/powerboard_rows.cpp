#include "core/logs/powerboard_rows.h"

#include "core/logs/limits.h"

#include <array>
#include <cmath>

namespace signalbox {
namespace {

CsvCells cellsOf(std::string_view text, char delimiter) {
    CsvCells cells;
    cells.start(delimiter);
    cells.addLine(text);
    return cells;
}

/// A row that a spreadsheet's user has added below the readings.
bool isSummary(const CsvCells& cells) {
    return cells.size() > 1 && cells[1].empty() &&
           std::ranges::any_of(std::array{"total", "sum", "average", "mean"},
                               [&](const char* word) { return equalsIgnoringCase(cells[0], word); });
}

/// An early release wrote the time after every cell but the first.
bool repeatsItsTime(const CsvCells& cells) {
    for (size_t i = 4; i < cells.used(); i += 2) {
        if (cells[i] != cells[2])
            return false;
    }
    return cells.used() > 4 && readCell(cells[2], DecimalMark::Comma).kind == CellNumber::Kind::Number;
}

std::string sensorTag(std::string_view sensor) {
    const QByteArray name =
        QByteArray(sensor.data(), std::ssize(sensor)).replace("\u00a0", " ").replace('/', '_').simplified();
    return "power/node/" + (name.isEmpty() ? "IPMI" : name.toStdString());
}

} // namespace

std::optional<PowerBoardRows::Header> PowerBoardRows::headerIn(std::string_view text) {
    const char delimiter = CsvCells::guessDelimiter(text);
    const CsvCells cells = cellsOf(text, delimiter);
    const auto column = [&](std::string_view name) {
        size_t index = 0;
        while (index < cells.used() && !equalsIgnoringCase(cells[index], name))
            ++index;
        return index;
    };
    const Header header{delimiter, cells.used(), column("sensor_id"), column("sensor_reading"), column("time_elapsed")};
    return header.reading < header.width && header.time < header.width ? std::optional(header) : std::nullopt;
}

bool PowerBoardRows::line(std::string_view text, int64_t number, bool provisional, Table& table) {
    if (const std::optional<Header> header = headerIn(text)) {
        header_ = header;
        return true;
    }
    if (!header_ && !trimmed(text).empty() && ++linesBeforeHeader_ > limits::kLinesBeforeHeader && !provisional) {
        table.warn(problemAtEnd());
        return false;
    }
    const CsvCells cells = cellsOf(text, header_ ? header_->delimiter : ',');
    if (!header_ || cells.used() == 0 || isSummary(cells))
        return true;
    auto [delimiter, width, sensor, reading, time] = *header_;
    if (time + 1 == width && reading > 0 && repeatsItsTime(cells) && (provisional || cells.used() == 2 * width - 3)) {
        if (cells.used() != 2 * width - 3)
            return true; // Half of such a row can be as wide as the header.
        reading = 2 * reading - 1;
        time = 2;
        width = cells.used();
    }
    const auto numberIn = [&](size_t column) {
        // Neither watts nor seconds are written in thousands here, so a comma is a decimal one.
        const std::string_view written = column < cells.size() ? cells[column] : "";
        const CellNumber cell =
            readCell(written, written.find(',') == std::string_view::npos ? DecimalMark::Unknown : DecimalMark::Comma);
        return cell.kind == CellNumber::Kind::Number && std::isfinite(cell.value) ? cell.value : kNaN;
    };
    const double seconds = numberIn(time);
    if (cells.used() > width || !(seconds >= lastTime_)) {
        if (!provisional)
            table.warn(cells.used() > width
                           ? tr("Line %1 has %L2 cells where the header has %L3, and was skipped.")
                                 .arg(number)
                                 .arg(cells.used())
                                 .arg(width)
                           : tr("Line %1 was skipped, because its Time_elapsed is missing or goes back.").arg(number));
        return true;
    }
    const double watts = numberIn(reading);
    table.addPoint(sensorTag(sensor < header_->width && sensor < cells.size() ? cells[sensor] : ""),
                   {samples_++, seconds, watts > 0 ? watts : kNaN}, provisional);
    lastTime_ = seconds;
    return true;
}

QString PowerBoardRows::problemAtEnd() const {
    return header_ || linesBeforeHeader_ == 0
               ? QString()
               : tr("It has no header with the columns Sensor_Reading and Time_elapsed, as PowerBoard writes.");
}

} // namespace signalbox
