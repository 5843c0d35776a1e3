#include "core/attention/run_outputs.h"

#include "core/jobs/output_lines.h"

#include <QRegularExpression>

#include <deque>
#include <set>

namespace signalbox {
namespace {

constexpr int64_t kTailBytes = 16 << 10;

struct OutputFile {
    std::string path;
    FileStamp stamp;
};

std::string withoutSuffix(const std::string& name) {
    return name.substr(0, name.rfind('.'));
}

/// The output files of some folders, and which run each may belong to.
class OutputFolders {
public:
    OutputFolders(Folders folders, double clockLead) : folders_(std::move(folders)), clockLead_(clockLead) {}

    /// The newest, and the other of its pair if it has one, as in job.out and job.err.
    std::vector<OutputFile> of(const OutputQuery& query) {
        std::vector<OutputFile> found = usable(query, query.folder, all(query.folder));
        std::string folder = query.folder;
        std::vector<std::string> names;
        bool isAlone = true;
        for (size_t level = 0; level < query.isAlone.size() && found.empty() && folder.size() > 1; ++level) {
            names.push_back(nameOf(folder));
            folder = parentOf(folder);
            const FolderContents& contents = folders_[folder];
            isAlone = isAlone && query.isAlone.at(level).value_or(contents.folders.size() + contents.links.size() == 1);
            found = usable(query, folder, named(folder, names));
            if (found.empty() && isAlone)
                found = usable(query, folder, all(folder));
        }
        std::ranges::sort(found, std::greater(), [](const OutputFile& file) { return file.stamp.modifiedNs; });
        const std::string stem = found.empty() ? "" : withoutSuffix(found.front().path);
        std::erase_if(found, [&](const OutputFile& file) { return withoutSuffix(file.path) != stem; });
        return found;
    }

private:
    using Files = std::vector<const Listing::File*>;

    Files all(const std::string& folder) {
        Files files;
        for (const Listing::File& file : folders_[folder].files)
            files.push_back(&file);
        return files;
    }

    /// For the run "a" a.log and a-1234.out, and for "version_1234" slurm-1234.out.
    Files named(const std::string& folder, const std::vector<std::string>& names) {
        static const QRegularExpression number(QStringLiteral(R"(((?<=^version_)\d+|(?<!\d)\d{3,})(_\d+)?)"));
        const std::multimap<QString, const Listing::File*>& index = indexOf(folder);
        Files files;
        for (const std::string& name : names) {
            QStringList keys{QString::fromStdString(name)};
            for (const QRegularExpressionMatch& id : number.globalMatch(QString(keys.front())))
                keys.append("slurm-" + id.captured());
            for (const QString& key : keys) {
                for (auto [entry, end] = index.equal_range(key); entry != end; ++entry)
                    files.push_back(entry->second);
            }
        }
        return files;
    }

    const std::multimap<QString, const Listing::File*>& indexOf(const std::string& folder) {
        static const QRegularExpression id(QStringLiteral(R"([-_.]\d{3,}(_\d+)?$)"));
        const auto [index, isNew] = indexes_.try_emplace(folder);
        if (!isNew)
            return index->second;
        const FolderContents& contents = folders_[folder];
        const std::set<std::string> runs(contents.folders.begin(), contents.folders.end());
        for (const Listing::File& file : contents.files) {
            QString stem = QString::fromStdString(withoutSuffix(file.name));
            index->second.emplace(stem, &file);
            if (!runs.contains(withoutSuffix(file.name)) && stem.contains(id))
                index->second.emplace(stem.remove(id), &file);
        }
        return index->second;
    }

    [[nodiscard]] std::vector<OutputFile> usable(const OutputQuery& query, const std::string& folder,
                                                 const Files& files) const {
        constexpr double kStartingSeconds = 3600; // A quiet program may print only while it starts.
        std::vector<OutputFile> found;
        for (const Listing::File* file : files) {
            const std::string path = joinPath(folder, file->name);
            if (file->stamp.size > 0 && std::ranges::count(query.logs, path) == 0 &&
                double(file->stamp.modifiedNs) * 1e-9 - clockLead_ > query.startedAt - kStartingSeconds)
                found.push_back({path, file->stamp});
        }
        return found;
    }

    Folders folders_;
    double clockLead_;
    std::unordered_map<std::string, std::multimap<QString, const Listing::File*>> indexes_;
};

/// As a.out is. Zeros alone prove nothing, since a node that crashes leaves them in a file on NFS.
bool isProgram(const QByteArray& bytes) {
    return bytes.contains('\0') && (bytes.contains('\x01') || bytes.contains('\x7f'));
}

/// Turns the last bytes of a file into a run's output.
class TailSink final : public ByteSink {
public:
    TailSink(OutputFile file, double clockLead) : file_(std::move(file)), clockLead_(clockLead) {}

    [[nodiscard]] ReadRequest request() { return {file_.path, {{start(), kTailBytes}}, this}; }

    bool piece(size_t /*range*/, int64_t /*offset*/, std::string_view bytes) override {
        bytes_.append(bytes.data(), qsizetype(bytes.size()));
        return true;
    }

    void done(const Result<void>& result) override {
        const QByteArray bytes = std::exchange(bytes_, {});
        if (!result)
            problem = result.error();
        if (!result || isProgram(bytes))
            return;
        OutputLines terminal;
        terminal.feed(bytes);
        QStringList lines;
        for (const OutputLines::Line& line : terminal.lines()) {
            if (constexpr qsizetype kLongest = 500; !line.text.trimmed().isEmpty())
                lines.append(line.text.left(kLongest));
        }
        if (start() > 0 && lines.size() > 1)
            lines.removeFirst();
        output = {QString::fromStdString(file_.path), file_.stamp, double(file_.stamp.modifiedNs) * 1e-9 - clockLead_,
                  lines.mid(std::max<qsizetype>(lines.size() - RunOutput::kLines, 0)), RunEnding::in(lines)};
    }

    RunOutput output;
    std::optional<Error> problem;

private:
    [[nodiscard]] int64_t start() const { return std::max<int64_t>(file_.stamp.size - kTailBytes, 0); }

    OutputFile file_;
    double clockLead_;
    QByteArray bytes_;
};

Result<std::vector<std::vector<OutputFile>>> findOutputs(Host& host, std::span<const OutputQuery> queries,
                                                         const CancelToken& cancel) {
    std::set<std::string> folders;
    std::vector<std::string> paths;
    for (const OutputQuery& query : queries) {
        if (query.path.empty())
            folders.insert({query.folder, parentOf(query.folder), parentOf(parentOf(query.folder))});
        else
            paths.push_back(query.path);
    }
    folders.erase("");
    const ScanRequest request{{folders.begin(), folders.end()},
                              {"*.out", "*.err", "*.log", "stdout", "stderr", "stdout.txt", "stderr.txt"}};
    Result<Folders> scanned = folders.empty() ? Folders() : host.scan(request, cancel);
    const auto stamps = paths.empty() ? std::vector<std::optional<FileStamp>>() : host.stamps(paths, cancel);
    if (!scanned || !stamps)
        return failure(scanned ? stamps.error() : scanned.error());
    OutputFolders outputs(std::move(*scanned), host.clockLead());
    std::vector<std::vector<OutputFile>> found;
    for (auto stamp = stamps->begin(); const OutputQuery& query : queries) {
        found.push_back(query.path.empty() ? outputs.of(query) : std::vector<OutputFile>());
        if (const auto named = query.path.empty() ? std::nullopt : *stamp++)
            found.back().push_back({query.path, *named});
    }
    return found;
}

} // namespace

Result<std::vector<RunOutput>> readOutputs(Host& host, std::span<const OutputQuery> queries,
                                           const CancelToken& cancel) {
    const auto files = findOutputs(host, queries, cancel);
    if (!files)
        return failure(files.error());
    std::vector<RunOutput> outputs(queries.size());
    std::deque<std::pair<size_t, TailSink>> sinks;
    std::vector<ReadRequest> requests;
    for (size_t i = 0; i < queries.size(); ++i) {
        const RunOutput& known = queries[i].known;
        const std::vector<OutputFile>& own = (*files)[i];
        if (!own.empty() && own.front().stamp == known.stamp && own.front().path == known.path.toStdString()) {
            outputs[i] = known;
            continue;
        }
        for (const OutputFile& file : own)
            requests.push_back(sinks.emplace_back(i, TailSink(file, host.clockLead())).second.request());
    }
    if (!requests.empty())
        host.read(requests, cancel);
    for (auto& [i, sink] : sinks) {
        if (sink.problem && (sink.problem->isLinkFailure() || sink.problem->kind == Error::Kind::Cancelled))
            return failure(*sink.problem);
        if (outputs[i].path.isEmpty() || (!outputs[i].ending && sink.output.ending))
            outputs[i] = std::move(sink.output);
    }
    return outputs;
}

} // namespace signalbox
