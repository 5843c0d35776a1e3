#pragma once

#include "core/logs/cell_number.h"
#include "core/logs/tag_table.h"

#include <bitset>
#include <map>
#include <span>

namespace signalbox {

/// One named cell. The text is valid until the row has been added.
struct Cell {
    std::string_view column;
    std::string_view text;
    CellNumber number;
};

/// Turns the rows of any table format into series: it picks the step and the wall time, and every other
/// column of numbers becomes a tag.
class Table {
    Q_DECLARE_TR_FUNCTIONS(Table)

public:
    explicit Table(bool mayBeDataset) : mayBeDataset_(mayBeDataset) {}

    [[nodiscard]] static bool isStepColumn(std::string_view name);

    /// A provisional row is a last line without a line end. It is in the next snapshot only, and its cells,
    /// which may be cut short, cause no warnings.
    void addRow(std::span<const Cell> cells, int64_t line, bool provisional);
    /// For a format that knows its tags, steps and times itself.
    void addPoint(std::string_view tagName, const Point& point, bool provisional);
    void warn(const QString& warning) { warnings_.add(warning); }

    /// The step column has turned out not to count steps. Call restarted() and add all rows again.
    [[nodiscard]] bool needsRestart() const { return needsRestart_; }
    [[nodiscard]] Table restarted() const;
    [[nodiscard]] bool isDataset() const { return isDataset_; }

    [[nodiscard]] FileContent content();

private:
    /// Cells of one column that are neither empty nor numbers.
    struct Oddities {
        CellNumber::Kind kind;
        int64_t line;
        QString text;
        int64_t count;
    };

    /// Nothing if the row cannot be placed. `column` is set to the cell that gave the step.
    std::optional<int64_t> findStep(std::span<const Cell> cells, int64_t line, bool provisional, const Cell*& column);
    void noteOddity(const Cell& cell, int64_t line);
    void describeOddities(const FileContent& content, Warnings& warnings) const;

    bool mayBeDataset_;
    bool isDataset_ = false;
    bool needsRestart_ = false;
    bool hasSteps_ = false;
    std::bitset<8> refusedSteps_;
    QStringList refusals_;
    int64_t rows_ = 0;
    TagTable tags_;
    Warnings warnings_;
    std::map<std::string, Oddities, std::less<>> oddities_;
};

} // namespace signalbox
