#pragma once

#include "core/logs/file_tail.h"

#include <map>
#include <mutex>
#include <set>
#include <unordered_map>

namespace signalbox {

/// The runs below one location, kept in step with their files. One thread drives it, and its calls block.
class LogTree final : private FileTail::Listener {
public:
    /// Gets snapshots while a refresh takes long, on any of the reading threads, one call at a time.
    using Progress = std::function<void(LogSnapshot)>;

    LogTree(std::shared_ptr<FileSource> source, const QString& path, Progress progress = {});

    [[nodiscard]] const ListRequest& listRequest() const { return request_; }

    /// Lists the location, and reads whatever is new.
    void refresh(const CancelToken& cancel);
    /// The same with a listing that the caller has made.
    void refresh(const Result<Listing>& listing, const CancelToken& cancel);
    /// Reads what is new in the given files, of which unknown ones are ignored. False if one of them is gone.
    bool refreshFiles(const std::set<std::string>& paths, const CancelToken& cancel);

    /// The files written to since `time`, in seconds since 1970.
    [[nodiscard]] std::set<std::string> filesModifiedSince(double time) const;

    /// Whether snapshot() would differ from the last one taken.
    [[nodiscard]] bool changed() const { return changed_; }
    [[nodiscard]] LogSnapshot snapshot();

private:
    struct RunEntry;
    struct FileEntry {
        std::unique_ptr<FileTail> tail;
        RunEntry* run = nullptr;
        FileContent content;
        std::optional<Error> failure;
        bool superseded = false; ///< A table whose data is also in event files.
        uint64_t listedIn = 0;
    };
    struct RunEntry {
        QString key;
        QString name;
        QString order;
        std::vector<FileEntry*> files;
        RunPtr run; ///< Null while there is nothing to show.
        std::vector<Error> warnings;
        bool stale = true;
        uint64_t listedIn = 0;
    };

    void adopt(const std::vector<FoundRun>& found);
    void readChanges(const CancelToken& cancel);
    void readFiles(bool tables, const CancelToken& cancel);
    void markSupersededTables();
    [[nodiscard]] bool hasTrainerScalars(const std::string& folder) const;
    static void assemble(RunEntry& entry);

    void bytesRead(int64_t count) override;
    void contentChanged(FileTail& file, FileContent content) override;

    std::shared_ptr<FileSource> source_;
    ListRequest request_;
    Progress progress_;

    std::map<std::string, RunEntry> runs_;
    std::vector<RunEntry*> ordered_;
    std::unordered_map<std::string, FileEntry> files_;
    uint64_t listings_ = 0;
    std::vector<Error> listingProblems_;
    std::optional<Error> failure_;

    /// While files are being read, this guards the entries' content and all that follows.
    std::mutex mutex_;
    LogSnapshot::Phase phase_ = LogSnapshot::Phase::Searching;
    bool changed_ = true;
    int64_t bytesRead_ = 0;
    int64_t bytesToRead_ = 0;
    std::chrono::steady_clock::time_point nextProgress_;
};

} // namespace signalbox
