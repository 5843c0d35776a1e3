#pragma once

#include "core/host/descriptor.h"
#include "core/logs/log_cache.h"

namespace signalbox {

/// The cache's copy of one log file: the pieces that its parser was given, each with a checksum. Passes are only ever
/// appended, and each replaces whatever earlier ones hold from its first offset on. A copy that cannot be kept up,
/// because it was removed or another process is writing it, stays a true but older one.
class CachedFile {
public:
    CachedFile(LogCache& cache, const QString& source, const std::string& path)
        : cache_(cache), place_(cache.placeOf(source, path)) {}

    struct Copy {
        FileStamp stamp;       ///< Of the file, at the last pass.
        bool complete = false; ///< That pass reached the file's end.
    };
    /// Gives `feed` the pieces as one pass, until it returns false. Nothing if there is no copy or it is damaged,
    /// and what was fed must then be thrown away.
    [[nodiscard]] std::optional<Copy> replay(const std::function<bool(int64_t, std::string_view)>& feed,
                                             const CancelToken& cancel);

    void beginPass(int64_t offset);
    void add(int64_t offset, std::string_view bytes);
    /// `settled` is where the next pass will begin.
    void endPass(int64_t settled, const Copy& copy);

private:
    enum class Frame : uint32_t;

    void append(Frame kind, int64_t offset, std::string_view bytes);
    [[nodiscard]] bool continuesAt(int64_t offset) const;

    LogCache& cache_;
    std::string place_;
    Descriptor writing_; ///< Open and locked during a pass.
    /// If a kill has left a pass unfinished: the size that replay() saw, and how much of it was whole.
    std::optional<std::pair<int64_t, int64_t>> torn_;
    bool outOfStep_ = false; ///< The copy may be of a file that has since been replaced.
};

} // namespace signalbox
