#pragma once

#include "core/logs/line_log.h"

namespace signalbox {

struct JsonProblem {
    int64_t line;
    QString cause;
};

/// Adds the rows in JSON text to a table. A row is an object at the top level, in a top-level list, or in a
/// "log_history" list. Nested objects give names such as eval/loss. Python's NaN and Infinity are accepted.
[[nodiscard]] std::optional<JsonProblem> addJsonRows(std::string_view text, int64_t firstLine, bool provisional,
                                                     Table& table);

/// JSON Lines: one object on each line.
class JsonLineRows final : public RowFormat {
    Q_DECLARE_TR_FUNCTIONS(JsonLineRows)

public:
    bool line(std::string_view text, int64_t number, bool provisional, Table& table) override;
    [[nodiscard]] QString problemAtEnd() const override { return {}; }
    [[nodiscard]] std::unique_ptr<RowFormat> copy() const override { return std::make_unique<JsonLineRows>(); }
};

} // namespace signalbox
