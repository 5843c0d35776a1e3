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

    /// With a `cache`, whatever is read is kept there, and whatever is there is not read again.
    LogTree(std::shared_ptr<FileSource> source, const QString& path, Progress progress = {},
            std::shared_ptr<LogCache> cache = {});

    [[nodiscard]] const ListRequest& listRequest() const { return request_; }

    /// Takes the runs that the cache has for this location, without asking the source.
    void restore(const CancelToken& cancel);
    /// Lists the location, and reads whatever is new.
    void refresh(const CancelToken& cancel);
    /// The same with a listing that the caller has made.
    void refresh(const Result<Listing>& listing, const CancelToken& cancel);
    /// Reads what is new in the given files, of which unknown ones are ignored. False if one of them is gone,
    /// or the link is.
    bool refreshFiles(const std::set<std::string>& paths, const CancelToken& cancel);

    /// The files written to in the last kRecentSeconds.
    [[nodiscard]] std::set<std::string> recentFiles() const;

    /// Grows whenever a poll finds a file that is new, gone, or written to after long lying still.
    [[nodiscard]] uint64_t surprises() const { return surprises_; }
    static constexpr double kRecentSeconds = 600;

    /// Whether snapshot() would differ from the last one taken.
    [[nodiscard]] bool changed() const { return changed_; }
    [[nodiscard]] LogSnapshot snapshot();

private:
    struct RunEntry;
    struct FileEntry {
        std::unique_ptr<FileTail> tail;
        RunEntry* run = nullptr;          ///< Null for a file of hyperparameters.
        std::vector<RunEntry*> described; ///< The other runs that take its hyperparameters.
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
        std::vector<FileEntry*> hparamsFiles;
        RunPtr run; ///< Null while there is nothing to show.
        std::vector<Error> warnings;
        bool stale = true;
        uint64_t listedIn = 0;
    };

    void adopt(const std::vector<FoundRun>& found);
    FileEntry& adopt(const FoundFile& file);
    /// Those of the runs in their order, then the files of hyperparameters.
    [[nodiscard]] std::vector<const FileEntry*> allFiles() const;
    static void addWarnings(const FileEntry& file, std::vector<Error>& warnings);
    void setFailure(const std::optional<Error>& failure);
    [[nodiscard]] bool isOffline() const { return failure_ && failure_->isLinkFailure(); }
    [[nodiscard]] double timeOf(const FileTail& file) const;
    void replayCopies(const CancelToken& cancel);
    void readChanges(const CancelToken& cancel);
    void readFiles(bool tables, const CancelToken& cancel);
    void markSupersededTables();
    [[nodiscard]] bool hasTrainerScalars(const std::string& folder) const;
    void assemble(RunEntry& entry) const;

    void bytesRead(int64_t count) override;
    void contentChanged(FileTail& file, FileContent content) override;
    void linkFailed(const Error& error) override;

    std::shared_ptr<FileSource> source_;
    ListRequest request_;
    Progress progress_;
    std::shared_ptr<LogCache> cache_;
    QString cacheId_ = source_->cacheId(); ///< As it was when this began, because what has been read is from there.
    QByteArray cachedRunList_;
    double syncedTime_ = 0;

    std::map<std::string, RunEntry> runs_;
    std::vector<RunEntry*> ordered_;
    std::unordered_map<std::string, FileEntry> files_;
    std::vector<const FileEntry*> hparamsFiles_;
    uint64_t listings_ = 0;
    uint64_t surprises_ = 0;
    std::vector<Error> listingProblems_;

    /// While files are being read, this guards the entries' content and all that follows.
    std::mutex mutex_;
    std::optional<Error> failure_;
    LogSnapshot::Phase phase_ = LogSnapshot::Phase::Searching;
    bool changed_ = true;
    int64_t bytesRead_ = 0;
    int64_t bytesToRead_ = 0;
    std::chrono::steady_clock::time_point nextProgress_;
};

} // namespace signalbox
