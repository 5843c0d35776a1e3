#pragma once

#include <string>
#include <vector>

namespace signalbox {

/// Splits a CSV record into trimmed cells. It can be given one line after another while a quoted cell stays open.
class CsvCells {
public:
    void start(char delimiter);
    /// True if the record is complete, and false if it goes on in the next line.
    bool addLine(std::string_view line);

    [[nodiscard]] size_t size() const { return ends_.size(); }
    [[nodiscard]] size_t bytes() const { return text_.size(); }
    [[nodiscard]] std::string_view operator[](size_t index) const;
    /// The number of cells up to the last one that is not empty.
    [[nodiscard]] size_t used() const;

    /// Whichever of comma, semicolon, tab and bar the line has most of outside quotes.
    [[nodiscard]] static char guessDelimiter(std::string_view line);

private:
    std::string text_;
    std::vector<size_t> ends_;
    char delimiter_ = ',';
    bool quoted_ = false;
};

} // namespace signalbox
