#include "core/logs/csv_rows.h"

#include "core/logs/limits.h"

#include <unordered_set>

namespace signalbox {
namespace {

using Kind = CellNumber::Kind;

template <typename Test>
size_t countCells(const CsvCells& cells, Test test) {
    size_t count = 0;
    for (size_t i = 0; i < cells.size(); ++i)
        count += test(cells[i]) ? 1 : 0;
    return count;
}

bool isNumeric(std::string_view text) {
    const Kind kind = readCell(text).kind;
    return kind == Kind::Number || kind == Kind::Ambiguous;
}

/// A control character that no text has. Tabs, page breaks and terminal colours do occur.
bool isBinary(char byte) {
    return static_cast<unsigned char>(byte) < 0x20 && std::string_view("\t\f\x1b").find(byte) == std::string_view::npos;
}

/// NumPy writes its header as a comment.
std::string_view withoutCommentSign(std::string_view text) {
    return text.starts_with("# ") ? text.substr(2) : text;
}

} // namespace

bool CsvRows::line(std::string_view text, int64_t number, bool provisional, Table& table) {
    if (!quoteOpen_) {
        if (trimmed(text).empty() || (hasRows_ && text.starts_with('#')))
            return true;
        recordLine_ = number;
        // A header that goes on in the next line must be split rightly before it is known to be one.
        if (columns_.size() <= 1 && !hasRows_ && std::ranges::count(text, '"') % 2 != 0) {
            if (const char guess = CsvCells::guessDelimiter(text); text.find(guess) != std::string_view::npos)
                delimiter_ = guess;
        }
        cells_.start(delimiter_);
    }
    const bool continued = quoteOpen_;
    quoteOpen_ = !cells_.addLine(text);
    const auto refuse = [&](const QString& why) {
        if (!provisional)
            table.warn(why);
        return false;
    };
    if (cells_.bytes() > limits::kLineBytes)
        return refuse(tr("The row that starts on line %1 is longer than the limit of %L2 MiB, perhaps because a quote "
                         "is not closed. The file was not read beyond it.")
                          .arg(recordLine_)
                          .arg(limits::kLineBytes >> 20));
    if (!hasRows_ && std::ranges::any_of(text, isBinary))
        return refuse(tr("It is not a text file: line %1 holds binary data. If it is a spreadsheet or an archive, save "
                         "or unpack it as CSV.")
                          .arg(number));
    if (!hasRows_ && ++linesBeforeRows_ > limits::kLinesBeforeHeader)
        return refuse(
            tr("No header with numbers under it was found in the first %L1 lines.").arg(limits::kLinesBeforeHeader));

    Table* listener = provisional ? nullptr : &table;
    bool isHeader = false;
    if (!hasRows_ && !continued && !quoteOpen_)
        isHeader = takeAsHeader(text, listener);
    if (std::max(cells_.size(), columns_.size()) > limits::kColumns)
        return refuse(tr("Line %1 has more than %L2 columns. The file was not read beyond it.")
                          .arg(recordLine_)
                          .arg(limits::kColumns));
    if (quoteOpen_) {
        quoteOpen_ = !provisional;
        return true;
    }
    if (isHeader || cells_.used() == 0)
        return true;

    // A trainer that appends to an old log writes its header again, perhaps with other columns.
    const bool repeatsHeader = (!columns_.empty() && !columns_[0].empty() && cells_[0] == columns_[0]) ||
                               countCells(cells_, Table::isStepColumn) > 0;
    if ((repeatsHeader || (continued && !hasRows_)) && countCells(cells_, isNumeric) == 0)
        setHeader(cells_, delimiter_, listener);
    else if (!columns_.empty())
        addRow(provisional, table);
    return true;
}

bool CsvRows::takeAsHeader(std::string_view text, Table* table) {
    const char delimiter = CsvCells::guessDelimiter(text);
    CsvCells own;
    own.start(delimiter);
    own.addLine(withoutCommentSign(text));
    const bool namesStep = countCells(own, Table::isStepColumn) > 0;
    const bool hasText = countCells(own, [](std::string_view cell) { return !cell.empty() && !isNumeric(cell); }) > 0;

    // Under a header that names a step column, any numbers are data. Under another line they are
    // only if they fit it, because that line may be a title and this one a date.
    const bool fits = cells_.size() >= columns_.size() && cells_.used() <= columns_.size() && !namesStep;
    const bool mayBeRow = !columns_.empty() && !text.starts_with('#') && countCells(cells_, isNumeric) > 0;
    if (mayBeRow && (headerNamesStep_ || fits || (!hasText && columns_.size() > 1)))
        return false;
    if (namesStep || (hasText && !headerNamesStep_))
        setHeader(own, delimiter, table);
    else if (own.used() > 0)
        skippedUnderHeader_ = true;
    return true;
}

void CsvRows::setHeader(const CsvCells& cells, char delimiter, Table* table) {
    delimiter_ = delimiter;
    skippedUnderHeader_ = false;
    if (mark_ != DecimalMark::Comma)
        mark_ = delimiter == ';' && cells.size() > 1 ? DecimalMark::ProbablyComma : DecimalMark::Unknown;
    headerNamesStep_ = countCells(cells, Table::isStepColumn) > 0;
    columns_.clear();
    numbered_.clear();
    std::unordered_set<std::string> seen;
    for (size_t i = 0, used = cells.used(); i < used; ++i) {
        std::string name(cells[i]);
        if (!name.empty() && !seen.insert(name).second) {
            name += " (" + std::to_string(i + 1) + ')';
            if (table && headerNamesStep_)
                table->warn(tr("Line %1 names the column “%2” twice. The second is shown as “%3”.")
                                .arg(recordLine_)
                                .arg(Warnings::excerpt(cells[i]), Warnings::excerpt(name)));
        }
        columns_.push_back(std::move(name));
    }
}

bool CsvRows::numberColumns(Table* table) {
    // Columns may have been put in anywhere, so only a step in the very first one is sure to be where it was.
    const bool keepsStep =
        Table::isStepColumn(columns_[0]) && std::ranges::count_if(columns_, Table::isStepColumn) == 1;
    const size_t width = cells_.used();
    if (headerNamesStep_ && !keepsStep) {
        if (table)
            table->warn(tr("Line %1 has %L2 cells where the header has %L3, and was skipped.")
                            .arg(recordLine_)
                            .arg(width)
                            .arg(columns_.size()));
        return false;
    }
    if (width <= numbered_.size())
        return true;
    if (numbered_.empty() && keepsStep)
        numbered_.push_back(columns_[0]);
    while (numbered_.size() < width)
        numbered_.push_back("column " + std::to_string(numbered_.size() + 1));
    if (table)
        table->warn(
            tr("Line %1 has %L2 cells where the header has %L3. The header does not say what such rows hold, so they "
               "are shown as “%4” to “%5”.")
                .arg(recordLine_)
                .arg(width)
                .arg(columns_.size())
                .arg(QString::fromStdString(numbered_[keepsStep ? 1 : 0]), QString::fromStdString(numbered_.back())));
    return true;
}

void CsvRows::addRow(bool provisional, Table& table) {
    hasRows_ = true;
    if (provisional && cells_.size() < columns_.size())
        return;
    const bool tooWide = cells_.used() > columns_.size();
    if (tooWide && !numberColumns(provisional ? nullptr : &table))
        return;
    const std::vector<std::string>& names = tooWide ? numbered_ : columns_;
    std::vector<Cell> row;
    row.reserve(names.size());
    for (size_t i = 0; i < names.size(); ++i) {
        const std::string_view text = i < cells_.size() ? cells_[i] : std::string_view();
        row.push_back({names[i], text, readCell(text, mark_)});
    }
    // One plain decimal comma settles how the whole row, and the rest of the file, write numbers.
    if (mark_ != DecimalMark::Comma &&
        std::ranges::any_of(row, [](const Cell& cell) { return cell.number.decimalComma; })) {
        mark_ = DecimalMark::Comma;
        for (Cell& cell : row)
            cell.number = readCell(cell.text, mark_);
    }
    table.addRow(row, recordLine_, provisional);
}

QString CsvRows::problemAtEnd() const {
    if (quoteOpen_)
        return tr("The quotation mark that opens on line %1 is never closed, so the lines from there on were not read.")
            .arg(recordLine_);
    const bool onlyHeader = linesBeforeRows_ == 1 && !columns_.empty();
    if (!hasRows_ && linesBeforeRows_ > 0 && !onlyHeader && (!headerNamesStep_ || skippedUnderHeader_))
        return tr(
            "It has no header with rows of numbers under it. Columns must be separated by commas, semicolons or tabs.");
    return {};
}

} // namespace signalbox
