#pragma once

#include "core/logs/log_parser.h"
#include "core/logs/table.h"
#include "core/logs/text_decoder.h"

namespace signalbox {

/// Turns the lines of one format into a table's rows.
class RowFormat {
public:
    virtual ~RowFormat() = default;

    /// `text` has no line end. False if the rest of the file is of no use.
    virtual bool line(std::string_view text, int64_t number, bool provisional, Table& table) = 0;
    /// What is wrong if the file ends here, or an empty string.
    [[nodiscard]] virtual QString problemAtEnd() const = 0;
    [[nodiscard]] virtual std::unique_ptr<RowFormat> copy() const = 0;
};

/// Reads a table that grows line by line.
class LineLog final : public LogParser {
    Q_DECLARE_TR_FUNCTIONS(LineLog)

public:
    LineLog(std::unique_ptr<RowFormat> format, bool mayBeDataset);

    [[nodiscard]] int64_t resumeOffset() const override { return state_.offset; }
    bool feed(int64_t offset, std::string_view bytes) override;
    Next endPass(bool complete) override;
    [[nodiscard]] std::vector<Probe> probes() const override;
    [[nodiscard]] FileContent content() override;

private:
    void consume(std::string_view bytes);
    void addText(std::string_view text);
    [[nodiscard]] bool wantsMore() const { return !state_.refused && !table_.isDataset() && !table_.needsRestart(); }

    struct State {
        std::unique_ptr<RowFormat> format;
        TextDecoder decoder{};
        int64_t offset = 0;
        std::string lastBytes{};
        std::string line{}; ///< The line that has no end yet.
        int64_t lineNumber = 1;
        bool afterCarriageReturn = false;
        bool refused = false;
    };

    std::unique_ptr<RowFormat> blankFormat_;
    State state_;
    Table table_;
    int64_t heldZeros_ = 0; ///< Zero bytes that end the pass so far. They are consumed only if text follows.
    bool inPass_ = false;
};

} // namespace signalbox
