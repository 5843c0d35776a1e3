#pragma once

#include "core/logs/csv_cells.h"
#include "core/logs/line_log.h"

namespace signalbox {

/// Finds a CSV file's header, below any title, and reads the rows under it.
class CsvRows final : public RowFormat {
    Q_DECLARE_TR_FUNCTIONS(CsvRows)

public:
    bool line(std::string_view text, int64_t number, bool provisional, Table& table) override;
    [[nodiscard]] QString problemAtEnd() const override;
    [[nodiscard]] std::unique_ptr<RowFormat> copy() const override { return std::make_unique<CsvRows>(*this); }

private:
    /// Until the first row of numbers, any line may turn out to be the header. False if this line is that row.
    bool takeAsHeader(std::string_view text, Table* table);
    void setHeader(const CsvCells& cells, char delimiter, Table* table);
    /// Keras appends to an old log without a new header, even if the metrics have changed. Rows that are wider than the
    /// header are kept under numbered names, because its names would be wrong. False if the row has no sure step.
    bool numberColumns(Table* table);
    void addRow(bool provisional, Table& table);

    std::vector<std::string> columns_;
    std::vector<std::string> numbered_;
    char delimiter_ = ',';
    bool headerNamesStep_ = false;
    bool skippedUnderHeader_ = false;
    bool hasRows_ = false;
    size_t linesBeforeRows_ = 0;
    DecimalMark mark_ = DecimalMark::Unknown;
    CsvCells cells_;
    int64_t recordLine_ = 0;
    bool quoteOpen_ = false;
};

} // namespace signalbox
