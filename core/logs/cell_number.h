#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace signalbox {

/// What one cell of a table holds.
struct CellNumber {
    enum class Kind {
        Empty, ///< Nothing, or a word for nothing such as None.
        Number,
        Ambiguous,    ///< 1,234 where the comma may be a decimal or a thousands separator.
        AlmostNumber, ///< 85% or tensor(0.5): the user will miss it.
        Text,
    };

    Kind kind = Kind::Empty;
    double value = 0;
    std::optional<int64_t> integer; ///< Exact, where the number is whole or an ambiguous one would be.
    bool decimalComma = false;
};

/// What is known about how a file writes decimals.
enum class DecimalMark { Unknown, ProbablyComma, Comma };

/// Reads a number as programs and spreadsheets write it, whatever the locale.
[[nodiscard]] CellNumber readCell(std::string_view text, DecimalMark mark = DecimalMark::Unknown);

/// Without spaces, tabs and no-break spaces at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);
[[nodiscard]] bool equalsIgnoringCase(std::string_view text, std::string_view lowerCase);

} // namespace signalbox
