#pragma once

#include "core/logs/cached_file.h"

#include <chrono>

namespace signalbox {

/// Follows one log file: knows what to read next, and tells an append from a rewrite.
class FileTail final : public ByteSink {
public:
    class Listener {
    public:
        virtual ~Listener() = default;
        /// All are called on the thread that reads.
        virtual void bytesRead(int64_t count) = 0;
        virtual void contentChanged(FileTail& file, FileContent content) = 0;
        virtual void linkFailed(const Error& error) = 0;
    };

    /// `copy` may be null.
    FileTail(const FoundFile& file, Listener& listener, std::unique_ptr<CachedFile> copy);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] LogFormat format() const { return format_; }
    [[nodiscard]] const FileStamp& stamp() const { return stamp_; }
    /// Why the last read failed.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    /// Tells what a poll found. With `retry`, a file that failed or ended in an unfinished record is read again.
    void observe(const FileStamp& stamp, bool retry);
    [[nodiscard]] bool needsRead() const { return needsRead_; }
    [[nodiscard]] bool needsReplay() const { return copy_ && !replayed_; }
    /// Takes what the cache has, so that only the rest needs reading.
    void replay(const CancelToken& cancel);
    /// Starts a pass. The request's last range is the new bytes.
    [[nodiscard]] ReadRequest nextRead();

    bool piece(size_t range, int64_t offset, std::string_view bytes) override;
    void done(const Result<void>& result) override;

private:
    void startOver();
    bool feed(int64_t offset, std::string_view bytes);
    /// False if the parser wants the file again from its start.
    bool endPass(bool complete);

    std::string path_;
    LogFormat format_;
    bool mayBeDataset_;
    Listener& listener_;
    std::unique_ptr<LogParser> parser_;
    std::unique_ptr<CachedFile> copy_;
    bool replayed_ = false;
    FileStamp stamp_;
    std::optional<Error> failure_;
    std::string head_; ///< The file's first bytes, as far as the parser has consumed them.
    bool needsRead_ = true;
    unsigned pollsUnfinished_ = 0; ///< 0 unless the file has bytes that may yet be filled in.

    std::vector<Probe> probes_;
    size_t unmatchedBytes_ = 0;      ///< Of probes_. New bytes count only once this is 0.
    std::optional<int64_t> reached_; ///< By the new bytes, once there are any.
    std::chrono::steady_clock::time_point nextReport_;
};

} // namespace signalbox
