#pragma once

#include "core/logs/run.h"

namespace signalbox {

/// The cache stores these numbers, so a new one goes last.
enum class LogFormat { Events, Csv, JsonLines, JsonDocument, PowerBoard, HparamsYaml, HparamsJson, JobConfig };

[[nodiscard]] constexpr bool holdsOnlyHparams(LogFormat format) {
    return format == LogFormat::HparamsYaml || format == LogFormat::HparamsJson || format == LogFormat::JobConfig;
}

[[nodiscard]] constexpr bool growsByLines(LogFormat format) {
    return format == LogFormat::Csv || format == LogFormat::JsonLines || format == LogFormat::PowerBoard;
}

/// Bytes that a file must still hold if it has only been appended to.
struct Probe {
    int64_t offset = 0;
    std::string bytes;
};

/// Turns the bytes of one growing file into series. It is given passes: the pieces from resumeOffset() to the
/// file's end, then endPass(). However the file is cut into passes and pieces, the series come out the same.
class LogParser {
public:
    virtual ~LogParser() = default;

    [[nodiscard]] virtual int64_t resumeOffset() const = 0;
    /// False if the rest of the pass is of no use.
    virtual bool feed(int64_t offset, std::string_view bytes) = 0;

    enum class Next {
        WaitForChange,
        RetrySoon, ///< The file has bytes that may be filled in without any sign in its size or time.
        ReadAgain, ///< The parser has started over, and wants another pass at once.
    };
    /// `complete` is false if the pass stopped before the file's end.
    virtual Next endPass(bool complete) = 0;

    [[nodiscard]] virtual std::vector<Probe> probes() const = 0;
    [[nodiscard]] virtual FileContent content() = 0;
};

/// With `mayBeDataset`, a table that does not look like a training log is left unread.
[[nodiscard]] std::unique_ptr<LogParser> makeParser(LogFormat format, bool mayBeDataset = false);

} // namespace signalbox
