#pragma once

#include "ui/charts/readout.h"

#include <QCoreApplication>
#include <QFontMetrics>

namespace signalbox {

/// The text of a readout: which columns its rows need, and what is in them.
class ReadoutTable {
    Q_DECLARE_TR_FUNCTIONS(signalbox::ReadoutPopup)

public:
    ReadoutTable(const Frame& frame, const std::vector<ReadoutRow>& rows, const ReadoutRow& aimed);

    /// The place of the crosshair, and then the titles of the columns.
    [[nodiscard]] QStringList titles() const;
    /// The line's name, shortened for the font, and then its numbers.
    [[nodiscard]] QStringList cells(const ReadoutRow& row, const QFontMetrics& metrics) const;
    /// The column with the height of the line.
    [[nodiscard]] size_t strongColumn() const { return columns_.front() == Column::Step ? 2 : 1; }
    /// Whether the last column has values as they were logged. Their lengths differ, so their starts should line up.
    [[nodiscard]] bool endsRagged() const { return columns_.back() == Column::Value; }

private:
    enum class Column { Step, Smoothed, Value, Centre, Deviation, Range, Count, Difference };

    [[nodiscard]] QString heading() const;
    [[nodiscard]] QString nameOf(const ReadoutRow& row, const QFontMetrics& metrics) const;
    [[nodiscard]] QString cell(const ReadoutRow& row, Column column) const;

    const Frame& frame_;
    const ChartContent& content_;
    ReadoutRow aimed_;
    std::vector<Column> columns_;
};

} // namespace signalbox
