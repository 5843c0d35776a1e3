#pragma once

#include "core/logs/log_parser.h"

#include <string>
#include <string_view>
#include <vector>

// Ways to check a reader against another reading of the same bytes. The fuzzers use them too.
namespace signalbox::testing {

[[nodiscard]] std::vector<Point> pointsOf(const Series& series);

/// Reads `bytes` as a file that had each of `sizes` in turn before it was whole, in pieces of `pieceBytes`.
[[nodiscard]] FileContent readAsItGrows(LogFormat format, std::string_view bytes, std::vector<size_t> sizes = {},
                                        size_t pieceBytes = std::string_view::npos);

/// Every tag, segment and point, exactly.
[[nodiscard]] std::string spelledOut(const FileContent& content);

enum class Agreement { LeftToProtobuf, Same, Different };
/// What the wire decoder makes of a payload, compared with the protobuf classes.
[[nodiscard]] Agreement compareDecoders(std::string_view payload);

} // namespace signalbox::testing
