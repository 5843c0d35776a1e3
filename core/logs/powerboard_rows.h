#pragma once

#include "core/logs/csv_cells.h"
#include "core/logs/line_log.h"

namespace signalbox {

/// The rows of PowerBoard's ipmi_data.csv, as the tag power/node/SENSOR. The file has only the seconds since its start,
/// and those stand in for the wall time.
class PowerBoardRows final : public RowFormat {
    Q_DECLARE_TR_FUNCTIONS(PowerBoardRows)

public:
    bool line(std::string_view text, int64_t number, bool provisional, Table& table) override;
    [[nodiscard]] QString problemAtEnd() const override;
    [[nodiscard]] std::unique_ptr<RowFormat> copy() const override { return std::make_unique<PowerBoardRows>(*this); }

private:
    struct Header {
        char delimiter;
        size_t width;
        size_t sensor; ///< Each of these is `width` if there is no such column.
        size_t reading;
        size_t time;
    };

    [[nodiscard]] static std::optional<Header> headerIn(std::string_view text);

    std::optional<Header> header_;
    size_t linesBeforeHeader_ = 0;
    int64_t samples_ = 0;
    double lastTime_ = 0;
};

} // namespace signalbox
