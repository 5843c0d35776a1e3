#include "core/logs/csv_cells.h"

#include "core/logs/cell_number.h"
#include "core/logs/limits.h"

#include <algorithm>
#include <array>

namespace signalbox {

void CsvCells::start(char delimiter) {
    text_.clear();
    ends_.clear();
    delimiter_ = delimiter;
    quoted_ = false;
}

bool CsvCells::addLine(std::string_view line) {
    bool blank = !quoted_; // A quote opens a cell only where nothing but padding comes before it.
    for (size_t i = 0; i < line.size() && ends_.size() <= limits::kColumns; ++i) {
        const char character = line[i];
        if (quoted_ && character == '"') {
            quoted_ = i + 1 < line.size() && line[i + 1] == '"';
            if (quoted_)
                text_ += line[++i];
        } else if (!quoted_ && character == delimiter_) {
            ends_.push_back(text_.size());
            blank = true;
        } else if (blank && character == '"') {
            quoted_ = true;
            blank = false;
        } else {
            text_ += character;
            blank = blank && (character == ' ' || character == '\t');
        }
    }
    if (quoted_)
        text_ += '\n';
    else
        ends_.push_back(text_.size());
    return !quoted_;
}

std::string_view CsvCells::operator[](size_t index) const {
    const size_t begin = index == 0 ? 0 : ends_[index - 1];
    return trimmed(std::string_view(text_).substr(begin, ends_[index] - begin));
}

size_t CsvCells::used() const {
    size_t count = size();
    while (count > 0 && (*this)[count - 1].empty())
        --count;
    return count;
}

char CsvCells::guessDelimiter(std::string_view line) {
    // A tie goes to the earlier, because names hold commas more often than semicolons.
    constexpr std::string_view kDelimiters = ";\t,|";
    std::array<size_t, kDelimiters.size()> counts{};
    bool quoted = false;
    for (const char character : line) {
        quoted = quoted != (character == '"');
        if (const size_t which = kDelimiters.find(character); !quoted && which != std::string_view::npos)
            ++counts[which];
    }
    const auto* most = std::ranges::max_element(counts);
    return *most == 0 ? ';' : kDelimiters[size_t(most - counts.data())];
}

} // namespace signalbox
