#include "core/logs/log_tree.h"

#include "core/base/clock.h"
#include "core/base/names.h"
#include "core/base/worker_pool.h"

namespace signalbox {
namespace {

using Clock = std::chrono::steady_clock;
using Phase = LogSnapshot::Phase;

constexpr auto kProgressInterval = std::chrono::milliseconds(100);

int64_t newBytes(const ReadRequest& request) {
    return request.ranges.back().length;
}

/// Reads in a fixed number of calls, each with a like share of the bytes, on as many threads as the source can use.
void readInLanes(FileSource& source, std::vector<ReadRequest> requests, int64_t total, const CancelToken& cancel) {
    constexpr int64_t kWorthAThread = 256 << 10;
    constexpr int64_t kBatchesPerLane = 16;
    if (total < kWorthAThread || requests.size() == 1 || source.lanes() == 1) {
        source.read(requests, cancel);
        return;
    }
    const int64_t share = std::max(total / (kBatchesPerLane * source.lanes()) + 1, source.pace().smallestBatch);
    // Large files go first, so that none is left for one thread at the end. The rest keep the list's order.
    std::ranges::stable_sort(requests, std::greater(), [share](const ReadRequest& r) { return newBytes(r) / share; });
    std::vector<std::span<const ReadRequest>> batches;
    for (auto first = requests.begin(), last = first; first != requests.end(); first = last) {
        for (int64_t bytes = 0; last != requests.end() && bytes < share; ++last)
            bytes += newBytes(*last);
        batches.emplace_back(first, last);
    }
    WorkerPool(source.lanes() - 1).forEach(batches.size(), [&](size_t i) { source.read(batches[i], cancel); });
}

} // namespace

LogTree::LogTree(std::shared_ptr<FileSource> source, const QString& path, Progress progress,
                 std::shared_ptr<LogCache> cache)
    : source_(std::move(source)), request_(logListRequest(path.toStdString())), progress_(std::move(progress)),
      cache_(std::move(cache)) {}

void LogTree::restore(const CancelToken& cancel) {
    const auto cached = cache_ ? cache_->runList(cacheId_, request_.root) : std::nullopt;
    if (!cached)
        return;
    syncedTime_ = cached->time;
    adopt(cached->runs);
    replayCopies(cancel);
    markSupersededTables();
    phase_ = Phase::Searching;
    changed_ = true;
}

void LogTree::refresh(const CancelToken& cancel) {
    refresh(source_->list(request_, cancel), cancel);
}

void LogTree::refresh(const Result<Listing>& listing, const CancelToken& cancel) {
    if (listing || listing.error().kind != Error::Kind::Cancelled) {
        setFailure(listing ? std::nullopt : std::optional(source_->located(listing.error())));
        const auto problems = listing ? listing->problems : std::vector<Error>();
        changed_ = std::exchange(listingProblems_, problems) != problems || changed_;
        // A location that cannot be reached keeps its runs. One that is gone does not.
        if (listing || listing.error().kind == Error::Kind::NotFound) {
            const std::vector<FoundRun> found = listing ? findRuns(*listing) : std::vector<FoundRun>();
            adopt(found);
            syncedTime_ = secondsSince1970();
            if (cache_)
                cache_->saveRunList(cacheId_, request_.root, found, cachedRunList_);
        }
    }
    readChanges(cancel);
}

void LogTree::setFailure(const std::optional<Error>& failure) {
    changed_ = std::exchange(failure_, failure) != failure || changed_;
}

void LogTree::linkFailed(const Error& error) {
    const std::lock_guard lock(mutex_);
    setFailure(error);
}

double LogTree::timeOf(const FileTail& file) const {
    return double(file.stamp().modifiedNs) * 1e-9 - source_->clockLead();
}

LogTree::FileEntry& LogTree::adopt(const FoundFile& file) {
    FileEntry& entry = files_[file.path];
    if (std::exchange(entry.listedIn, listings_) == listings_)
        return entry;
    surprises_ += uint64_t(!entry.tail || (entry.tail->stamp() != file.stamp &&
                                           timeOf(*entry.tail) < secondsSince1970() - kRecentSeconds));
    if (entry.tail)
        entry.tail->observe(file.stamp, true);
    else
        entry.tail =
            std::make_unique<FileTail>(file, static_cast<FileTail::Listener&>(*this),
                                       cache_ ? std::make_unique<CachedFile>(*cache_, cacheId_, file.path) : nullptr);
    entry.described.clear();
    if (holdsOnlyHparams(file.format))
        hparamsFiles_.push_back(&entry);
    return entry;
}

void LogTree::adopt(const std::vector<FoundRun>& found) {
    ++listings_;
    hparamsFiles_.clear();
    bool reorder = false;
    for (const FoundRun& source : found) {
        const auto [place, isNew] = runs_.try_emplace(source.name);
        RunEntry& run = place->second;
        run.listedIn = listings_;
        std::vector<FileEntry*> files;
        std::vector<FileEntry*> hparamsFiles;
        files.reserve(source.files.size());
        for (const FoundFile& file : source.files)
            files.emplace_back(&adopt(file))->run = &run;
        for (const FoundFile& file : source.hparamsFiles)
            hparamsFiles.emplace_back(&adopt(file))->described.push_back(&run);
        if (files == run.files && hparamsFiles == run.hparamsFiles)
            continue;
        run.files = std::move(files);
        run.hparamsFiles = std::move(hparamsFiles);
        run.key = source_->id() + u':' + QString::fromStdString(source.canonicalPath);
        run.name = source.name.empty() ? QStringLiteral(".") : QString::fromStdString(source.name);
        run.order = naturalKey(QString::fromStdString(source.name));
        run.stale = changed_ = true;
        reorder = reorder || isNew;
    }
    const auto gone = [this](const auto& entry) { return entry.second.listedIn != listings_; };
    surprises_ += std::erase_if(files_, gone);
    if (std::erase_if(runs_, gone) == 0 && !reorder)
        return;
    changed_ = true;
    ordered_.clear();
    for (auto& [name, run] : runs_)
        ordered_.push_back(&run);
    std::ranges::sort(ordered_, {}, &RunEntry::order);
}

bool LogTree::refreshFiles(const std::set<std::string>& paths, const CancelToken& cancel) {
    std::vector<std::string> known;
    std::ranges::copy_if(paths, std::back_inserter(known), [this](const auto& path) { return files_.contains(path); });
    if (known.empty() || isOffline())
        return true;
    const auto stamps = source_->stamps(known, cancel);
    if (!stamps || std::ranges::count(*stamps, std::optional<FileStamp>()) > 0)
        return false;
    syncedTime_ = secondsSince1970();
    bool anyChanged = false;
    for (size_t i = 0; i < known.size(); ++i) {
        FileTail& tail = *files_.at(known[i]).tail;
        anyChanged = anyChanged || tail.stamp() != *(*stamps)[i];
        tail.observe(*(*stamps)[i], false);
    }
    if (anyChanged)
        readChanges(cancel);
    return !isOffline();
}

std::vector<const LogTree::FileEntry*> LogTree::allFiles() const {
    std::vector<const FileEntry*> all;
    all.reserve(files_.size());
    for (const RunEntry* run : ordered_)
        all.insert(all.end(), run->files.begin(), run->files.end());
    all.insert(all.end(), hparamsFiles_.begin(), hparamsFiles_.end());
    return all;
}

void LogTree::replayCopies(const CancelToken& cancel) {
    std::vector<FileTail*> tails;
    for (const FileEntry* file : allFiles()) {
        if (file->tail->needsReplay())
            tails.push_back(file->tail.get());
    }
    if (!tails.empty())
        WorkerPool(int(std::min(tails.size(), size_t(WorkerPool::cores()))) - 1).forEach(tails.size(), [&](size_t i) {
            tails[i]->replay(cancel);
        });
}

void LogTree::readChanges(const CancelToken& cancel) {
    bytesRead_ = bytesToRead_ = 0;
    // The first load shows its run list at once. Later reads count as loading only if they take long.
    nextProgress_ = Clock::now() + (phase_ == Phase::Loaded ? 5 : 0) * kProgressInterval;
    replayCopies(cancel);
    readFiles(false, cancel);
    markSupersededTables();
    readFiles(true, cancel);
    const Phase phase = cancel.cancelled() ? Phase::Cancelled : Phase::Loaded;
    changed_ = std::exchange(phase_, phase) != phase || changed_;
}

void LogTree::readFiles(bool tables, const CancelToken& cancel) {
    // A file wants a further round when it turns out to be rewritten, or a table's step column is refused.
    constexpr int kRounds = 8;
    for (int round = 0; round < kRounds && !cancel.cancelled() && !isOffline(); ++round) {
        std::vector<ReadRequest> requests;
        int64_t total = 0;
        for (const FileEntry* file : allFiles()) {
            const bool isTable = file->run && file->tail->format() != LogFormat::Events;
            if (!file->tail->needsRead() || file->superseded || isTable != tables)
                continue;
            requests.push_back(file->tail->nextRead());
            total += newBytes(requests.back());
        }
        if (requests.empty())
            return;
        bytesToRead_ += total;
        readInLanes(*source_, std::move(requests), total, cancel);
    }
}

bool LogTree::hasTrainerScalars(const std::string& folder) const {
    const auto hasScalars = [](const RunEntry& run) {
        return std::ranges::any_of(run.files, [](const FileEntry* file) {
            return file->tail->format() == LogFormat::Events &&
                   std::ranges::any_of(file->content.series, [](const SeriesPtr& series) {
                       return !isMachineTag(series->tag) && series->tag != u"hp_metric";
                   });
        });
    };
    if (hasScalars(runs_.at(folder)))
        return true;
    const std::string below = joinPath(folder, "runs");
    for (auto run = runs_.lower_bound(below); run != runs_.end() && run->first.starts_with(below); ++run) {
        if ((run->first == below || run->first[below.size()] == '/') && hasScalars(run->second))
            return true;
    }
    return false;
}

void LogTree::markSupersededTables() {
    for (auto& [name, run] : runs_) {
        for (FileEntry* file : run.files) {
            const bool repeatsEvents =
                file->tail->format() != LogFormat::Events && file->tail->format() != LogFormat::PowerBoard;
            if (repeatsEvents && file->superseded != hasTrainerScalars(name)) {
                file->superseded = !file->superseded;
                run.stale = changed_ = true;
            }
        }
    }
}

std::set<std::string> LogTree::recentFiles() const {
    const double time = secondsSince1970() - kRecentSeconds;
    std::set<std::string> paths;
    for (const auto& [path, file] : files_) {
        if (timeOf(*file.tail) >= time)
            paths.insert(path);
    }
    return paths;
}

void LogTree::bytesRead(int64_t count) {
    const std::lock_guard lock(mutex_);
    bytesRead_ += count;
    if (!progress_ || Clock::now() < nextProgress_)
        return;
    phase_ = Phase::Loading;
    progress_(snapshot());
    nextProgress_ = Clock::now() + kProgressInterval;
}

void LogTree::contentChanged(FileTail& file, FileContent content) {
    const std::lock_guard lock(mutex_);
    FileEntry& entry = files_.at(file.path());
    const bool same = content.series == entry.content.series && content.unclaimed == entry.content.unclaimed &&
                      content.warnings == entry.content.warnings && content.hparams == entry.content.hparams &&
                      content.isDataset == entry.content.isDataset && file.failure() == entry.failure;
    for (RunEntry* run : content.hparams == entry.content.hparams ? std::span<RunEntry*>() : entry.described)
        run->stale = true;
    entry.content = std::move(content);
    entry.failure = file.failure();
    changed_ = changed_ || !same;
    if (entry.run && (!same || (entry.run->run && entry.run->run->modifiedTime < timeOf(file))))
        entry.run->stale = changed_ = true;
}

void LogTree::addWarnings(const FileEntry& file, std::vector<Error>& warnings) {
    if (file.failure && file.failure->kind != Error::Kind::NotFound)
        warnings.push_back(*file.failure);
    for (const QString& warning : file.content.warnings)
        warnings.push_back({Error::Kind::Corrupt, QString::fromStdString(file.tail->path()), warning});
}

void LogTree::assemble(RunEntry& entry) const {
    auto run = std::make_shared<Run>();
    run->key = entry.key;
    run->name = entry.name;
    entry.warnings.clear();
    std::vector<const FileContent*> contents;
    bool isRun = false;
    for (const FileEntry* file : entry.files) {
        run->paths.push_back(file->tail->path());
        if (file->superseded || file->content.isDataset)
            continue;
        contents.push_back(&file->content);
        isRun = isRun || file->tail->format() == LogFormat::Events || !file->content.series.empty();
        run->modifiedTime = std::max(run->modifiedTime, timeOf(*file->tail));
        addWarnings(*file, entry.warnings);
    }
    for (const FileEntry* file : entry.hparamsFiles) {
        if (run->hparams.isEmpty())
            run->hparams = file->content.hparams; // Shared, and not copied.
        else
            run->hparams.insert(file->content.hparams);
    }
    run->gather(contents);
    entry.run = isRun ? std::move(run) : nullptr;
    entry.stale = false;
}

LogSnapshot LogTree::snapshot() {
    LogSnapshot snapshot{phase_, bytesRead_, bytesToRead_, {}, listingProblems_, failure_};
    if (const std::optional<Error> full = cache_ ? cache_->problem() : std::nullopt)
        snapshot.warnings.push_back(*full);
    snapshot.runs.reserve(ordered_.size());
    std::vector<RunEntry*> stale;
    std::ranges::copy_if(ordered_, std::back_inserter(stale), &RunEntry::stale);
    // While files are being read, the other cores are busy.
    constexpr size_t kWorthThreads = 256;
    const bool isShared = stale.size() >= kWorthThreads && phase_ != Phase::Loading;
    WorkerPool(isShared ? WorkerPool::cores() - 1 : 0).forEach(stale.size(), [&](size_t i) { assemble(*stale[i]); });
    for (const RunEntry* entry : ordered_) {
        if (entry->run)
            snapshot.runs.push_back(entry->run);
        snapshot.warnings.insert(snapshot.warnings.end(), entry->warnings.begin(), entry->warnings.end());
    }
    for (const FileEntry* file : hparamsFiles_)
        addWarnings(*file, snapshot.warnings);
    for (Error& warning : snapshot.warnings)
        warning = source_->located(warning);
    // Only between reads, when no other thread is changing the files.
    if (isOffline() && phase_ != Phase::Loading) {
        snapshot.syncedTime = syncedTime_;
        snapshot.unreadFiles = size_t(std::ranges::count_if(
            files_, [](const auto& file) { return file.second.tail->needsRead() && !file.second.superseded; }));
    }
    changed_ = false;
    return snapshot;
}

} // namespace signalbox
