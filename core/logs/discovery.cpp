#include "core/logs/discovery.h"

#include "core/logs/hparams_sources.h"
#include "core/logs/limits.h"

#include <QRegularExpression>

#include <charconv>
#include <map>

namespace signalbox {
namespace {

constexpr std::string_view kTrainerState = "trainer_state.json";

bool hasEventName(const std::string& name) {
    return name.find("tfevents") != std::string::npos;
}

/// What rsync, rclone and macOS leave beside a file. Reading it would double the file's points.
bool isStrayCopy(const std::string& name) {
    const bool rsyncTemporary = name.starts_with('.') && name.size() > 8 && name[name.size() - 7] == '.';
    return rsyncTemporary || name.starts_with("._") || name.ends_with(".partial");
}

std::optional<LogFormat> tableFormat(const QString& name) {
    const QString suffix = name.section(u'.', -1).toLower();
    if (suffix == u"csv" || suffix == u"tsv" || suffix == u"txt")
        return LogFormat::Csv;
    if (suffix == u"jsonl" || suffix == u"ndjson")
        return LogFormat::JsonLines;
    return suffix == u"json" ? std::optional(LogFormat::JsonDocument) : std::nullopt;
}

std::optional<FoundFile> classify(const Listing::Folder& folder, const Listing::File& file, bool openedDirectly) {
    FoundFile found{joinPath(folder.canonicalPath, file.name), file.stamp};
    if (!openedDirectly && isStrayCopy(file.name))
        return std::nullopt;
    if (hasEventName(file.name))
        return found;
    const QString name = QString::fromStdString(file.name);
    // An early PowerBoard left out the slash before the name, as in dataipmi_data.csv.
    if (name.endsWith(u"ipmi_data.csv", Qt::CaseInsensitive)) {
        found.format = LogFormat::PowerBoard;
        return found;
    }
    const std::optional<LogFormat> format = tableFormat(name);
    found.format = format.value_or(LogFormat::Events);
    static const QRegularExpression usual(QStringLiteral(R"(^((metrics|results|progress)\.csv|metrics\.jsonl)$)"),
                                          QRegularExpression::CaseInsensitiveOption);
    if (openedDirectly || file.name == kTrainerState || usual.match(name).hasMatch())
        return found;
    // A word also ends where a capital letter starts the next one, as in trainingLog.csv.
    static const QRegularExpression word(
        QStringLiteral(R"(((?<!\p{L})(?i:log|history)|(?<=\p{Ll})(Log|History))(?!\p{Ll}|(?<=\p{Lu})\p{Lu}))"));
    found.mayBeDataset = true;
    return format && word.match(name).hasMatch() ? std::optional(found) : std::nullopt;
}

/// N, for a folder named checkpoint-N.
std::optional<uint64_t> checkpointNumber(const std::string& path) {
    constexpr std::string_view kPrefix = "checkpoint-";
    const std::string_view name = std::string_view(path).substr(path.rfind('/') + 1);
    if (!name.starts_with(kPrefix))
        return std::nullopt;
    uint64_t number = 0;
    const auto [end, error] = std::from_chars(name.data() + kPrefix.size(), name.data() + name.size(), number);
    return error == std::errc() && end == name.data() + name.size() ? std::optional(number) : std::nullopt;
}

/// Adds the newest checkpoint's state, unless the run's own copy, saved when training ended, is as complete.
void addCheckpoint(FoundRun& run, FoundFile checkpoint) {
    const auto own = std::ranges::find(run.files, LogFormat::JsonDocument, &FoundFile::format);
    if (own == run.files.end())
        run.files.push_back(std::move(checkpoint));
    else if (own->stamp.size < checkpoint.stamp.size)
        *own = std::move(checkpoint);
}

/// By the relative path of the uploaded project.
using UploadTimes = std::map<std::string, int64_t>;

UploadTimes uploadsIn(const Listing& listing) {
    UploadTimes times;
    for (const Listing::Folder& folder : listing.folders) {
        if (const auto mark = std::ranges::find(folder.files, kUploadMark, &Listing::File::name);
            mark != folder.files.end())
            times[joinPath(folder.relativePath, "project")] = mark->stamp.modifiedNs;
    }
    return times;
}

/// -1 outside a job's project.
int64_t uploadTimeOf(std::string folder, const UploadTimes& uploads) {
    for (; !uploads.empty() && !folder.empty(); folder = parentOf(folder)) {
        if (const auto found = uploads.find(folder); found != uploads.end())
            return found->second;
    }
    return -1;
}

} // namespace

ListRequest logListRequest(const std::string& root) {
    std::vector<std::string> patterns{"*tfevents*",    "metrics.csv",    "results.csv", "progress.csv",
                                      "metrics.jsonl", "*ipmi_data.csv", kUploadMark,   std::string(kTrainerState)};
    for (const char* word : {"*log*", "*history*"}) {
        for (const char* suffix : {".[ct]sv", ".jsonl", ".ndjson"})
            patterns.push_back(std::string(word) + suffix);
    }
    patterns.insert(patterns.end(), kHparamsNames.begin(), kHparamsNames.end());
    return {root, patterns, limits::kFolderDepth, limits::kFolders};
}

std::vector<FoundRun> findRuns(const Listing& listing) {
    std::map<std::string, FoundRun> runs;
    std::map<std::string, std::pair<uint64_t, FoundFile>> checkpoints;
    const UploadTimes uploads = uploadsIn(listing);
    for (const Listing::Folder& folder : listing.folders) {
        const int64_t uploaded = uploadTimeOf(folder.relativePath, uploads);
        for (const Listing::File& file : folder.files) {
            std::optional<FoundFile> found = classify(folder, file, listing.rootIsFile);
            if (!found || file.stamp.modifiedNs <= uploaded)
                continue;
            if (listing.rootIsFile)
                return {{"", found->path, {*found}}};
            const auto checkpoint = file.name == kTrainerState ? checkpointNumber(folder.relativePath) : std::nullopt;
            const std::string name = checkpoint ? parentOf(folder.relativePath) : folder.relativePath;
            FoundRun& run = runs[name];
            run.name = name;
            if (!checkpoint) {
                run.canonicalPath = folder.canonicalPath;
                run.files.push_back(std::move(*found));
                continue;
            }
            if (run.canonicalPath.empty())
                run.canonicalPath = parentOf(folder.canonicalPath);
            if (auto& newest = checkpoints[name]; newest.first <= *checkpoint)
                newest = {*checkpoint, std::move(*found)};
        }
    }
    for (auto& [name, newest] : checkpoints)
        addCheckpoint(runs[name], std::move(newest.second));

    std::vector<FoundRun> result;
    result.reserve(runs.size());
    for (auto& [name, run] : runs) {
        std::ranges::sort(run.files, {}, &FoundFile::path);
        result.push_back(std::move(run));
    }
    findHparamsFiles(listing, result);
    return result;
}

} // namespace signalbox
