#include "core/jobs/transfer.h"

#include "core/base/atomic_file.h"
#include "core/host/tree_walk.h"
#include "core/jobs/patience.h"
#include "core/jobs/read_in_pieces.h"

#include <QCryptographicHash>
#include <QFile>

#include <filesystem>
#include <set>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace signalbox {
namespace {

namespace fs = std::filesystem;

constexpr int64_t kSecond = 1'000'000'000;
constexpr std::string_view kPartSuffix = ".partial";
constexpr size_t kDigestLetters = 12;

std::string digestOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256)
        .toHex()
        .first(kDigestLetters)
        .toStdString();
}

bool isPlainName(const std::string& name) {
    return !name.empty() && name != "." && name != ".." && name.find_first_of(std::string_view("/\0", 2)) == name.npos;
}

Error errorAt(const fs::path& path, int number) {
    return Error::fromErrno(number, QString::fromStdString(path));
}

/// Makes the folders of `name` below `root`. A link on the way could lead anywhere, so it is refused.
Result<void> makeFolders(fs::path root, const fs::path& name) {
    for (const fs::path& part : name) {
        root /= part;
        struct stat status {};
        if (mkdir(root.c_str(), 0777) != 0 && (errno != EEXIST || lstat(root.c_str(), &status) != 0))
            return failure(errorAt(root, errno));
        if (S_ISLNK(status.st_mode))
            return failure(Error::Kind::Denied, QString::fromStdString(root),
                           QCoreApplication::translate("Transfer", "It is a link, and a download follows none."));
        if (status.st_mode != 0 && !S_ISDIR(status.st_mode))
            return failure(errorAt(root, ENOTDIR));
    }
    return {};
}

Result<void> appendTo(const fs::path& part, int64_t offset, const QByteArray& bytes) {
    if (offset == 0)
        unlink(part.c_str());
    QFile file;
    const int descriptor =
        open(part.c_str(), O_WRONLY | O_NOFOLLOW | O_CLOEXEC | (offset == 0 ? O_CREAT | O_EXCL : 0), 0666);
    if (descriptor < 0 ||
        !file.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle) ||
        !file.seek(offset))
        return failure(errorAt(part, errno));
    return writeAll(file, bytes, QString::fromStdString(part));
}

/// How much of a file an earlier download has left. A link of either kind could lead out of the folder.
int64_t sizeOfPart(const fs::path& part) {
    struct stat status {};
    return lstat(part.c_str(), &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1 ? status.st_size : 0;
}

/// Gives an uploaded file its time, and deletes the parts of its earlier versions. Neither is worth failing for.
void settle(Host& host, const std::string& path, int64_t timeNs, const std::string& partPrefix,
            const CancelToken& cancel) {
    // BusyBox takes only whole seconds.
    constexpr const char* kScript = R"(touch -c -d "@$2.${3#1}" "$1" || touch -c -d "@$2" "$1"; rm -f "$4"*)";
    std::ignore = host.run({{"sh", "-c", kScript, "sh", path, std::to_string(timeNs / kSecond),
                             std::to_string(kSecond + timeNs % kSecond), partPrefix}},
                           cancel);
}

} // namespace

std::string Transfer::File::partPrefix() const {
    return joinPath(parentOf(name), ".signalbox-" + digestOf(nameOf(name)) + '-');
}

std::string Transfer::File::partName() const {
    return partPrefix() + digestOf(std::to_string(stamp.size) + '/' + std::to_string(stamp.modifiedNs)) +
           std::string(kPartSuffix);
}

bool Transfer::File::hasCopyIn(const FileStamp& other) const {
    // Some hosts and file systems have only whole seconds.
    const int64_t unit = stamp.modifiedNs % kSecond == 0 || other.modifiedNs % kSecond == 0 ? kSecond : 1'000'000;
    return stamp.size == other.size && stamp.modifiedNs / unit == other.modifiedNs / unit;
}

Result<Transfer> Transfer::of(std::shared_ptr<Host> source, const std::vector<Item>& items, const CancelToken& cancel) {
    Transfer transfer;
    transfer.source_ = std::move(source);
    for (const Item& item : items) {
        if (const Result<void> added = transfer.add(item, cancel); !added)
            return failure(transfer.source_->located(added.error()));
    }
    return transfer;
}

Result<void> Transfer::add(const Item& item, const CancelToken& cancel) {
    const auto refuse = [&](const std::string& path) {
        return failure(Error::Kind::Corrupt, QString::fromStdString(path), tr("No file here can have this name."));
    };
    if (!std::ranges::all_of(fs::path(item.name), isPlainName))
        return refuse(item.name);
    const Result<Place> place = source_->resolve(item.path, cancel);
    if (!place)
        return item.mayBeMissing && place.error().kind == Error::Kind::NotFound ? Result<void>()
                                                                                : failure(place.error());
    if (place->file) {
        files_.push_back({joinPath(place->folder, place->file->name), item.name, place->file->stamp});
        return {};
    }
    for (std::vector<std::pair<std::string, std::string>> level{{place->folder, item.name}}; !level.empty();) {
        ScanRequest request{{}, {"*"}};
        for (const auto& [path, name] : level)
            request.folders.push_back(path);
        Result<Folders> found = source_->scan(request, cancel);
        if (!found)
            return failure(found.error());
        for (const auto& [path, name] : std::exchange(level, {})) {
            const FolderContents& contents = (*found)[path];
            if (contents.failure)
                return failure(*contents.failure);
            if (!name.empty() && item.newerThanNs == 0)
                folders_.push_back(name);
            for (const Listing::File& file : contents.files) {
                if (!isPlainName(file.name))
                    return refuse(joinPath(path, file.name));
                if (item.newerThanNs == 0 || file.stamp.modifiedNs > item.newerThanNs)
                    files_.push_back({joinPath(path, file.name), joinPath(name, file.name), file.stamp});
            }
            for (const std::string& folder : contents.folders) {
                if (!isPlainName(folder))
                    return refuse(joinPath(path, folder));
                if (item.newerThanNs == 0 || folder != "__pycache__")
                    level.emplace_back(joinPath(path, folder), joinPath(name, folder));
            }
        }
    }
    return {};
}

int64_t Transfer::bytes() const {
    int64_t sum = 0;
    for (const File& file : files_)
        sum += file.stamp.size;
    return sum;
}

Result<void> Transfer::confirm(const File& file, const CancelToken& cancel) const {
    if (file.stamp.size < WantedFile::kSmall)
        return {};
    return patiently(*source_, cancel,
                     [&] {
                         return source_->stamps({&file.path, 1}, cancel);
                     })
        .and_then([&](const std::vector<std::optional<FileStamp>>& stamps) -> Result<void> {
            const FileStamp now = stamps.front().value_or(file.stamp);
            if (now != file.stamp && (now.identity != file.stamp.identity || now.size <= file.stamp.size))
                return failure(changedWhileRead(*source_, file.path));
            return {};
        });
}

void Transfer::dropStaleParts(const std::string& root) const {
    std::set<std::string> folders;
    std::map<std::string, std::string> parts;
    for (const File& file : files_) {
        folders.insert(joinPath(root, parentOf(file.name)));
        parts[joinPath(root, file.partPrefix())] = joinPath(root, file.partName());
    }
    for (const std::string& folder : folders) {
        std::error_code problem;
        for (fs::directory_iterator entry(folder, problem); !problem && entry != fs::directory_iterator();
             entry.increment(problem)) {
            const std::string& path = entry->path().native();
            const auto current = parts.find(path.substr(0, path.rfind('-') + 1));
            if (current != parts.end() && path != current->second && path.ends_with(kPartSuffix))
                unlink(path.c_str());
        }
    }
}

Result<void> Transfer::download(const QString& folder, Existing existing, const ReportProgress& report,
                                const CancelToken& cancel) const {
    const fs::path root = folder.toStdString();
    std::error_code problem;
    if (fs::create_directories(root, problem); problem)
        return failure(errorAt(root, problem.value()));
    std::set<std::string> folders(folders_.begin(), folders_.end());
    for (const File& file : files_)
        folders.insert(parentOf(file.name));
    for (const std::string& name : folders) {
        if (Result<void> made = makeFolders(root, name); !made)
            return made;
    }
    dropStaleParts(root);

    Progress progress{bytes(), bytes()};
    std::vector<WantedFile> wanted;
    std::vector<const File*> files;
    for (const File& file : files_) {
        struct stat status {};
        if (lstat((root / file.name).c_str(), &status) == 0) {
            if (S_ISREG(status.st_mode) &&
                file.hasCopyIn({status.st_size, nanoseconds(status.st_mtim.tv_sec, status.st_mtim.tv_nsec)}))
                continue;
            if (existing == Existing::Keep)
                continue;
            if (existing == Existing::Refuse)
                return failure(Error::exists(QString::fromStdString(root / file.name)));
        }
        const int64_t begun = sizeOfPart(root / file.partName());
        wanted.push_back({file.path, file.stamp.size, begun <= file.stamp.size ? begun : 0});
        files.push_back(&file);
        progress.done -= file.stamp.size - wanted.back().from;
    }
    const auto take = [&](const WantedFile& one, int64_t offset, const QByteArray& piece) {
        const File& file = *files[size_t(&one - wanted.data())];
        const fs::path part = root / file.partName();
        return appendTo(part, offset, piece).and_then([&]() -> Result<void> {
            progress.done += std::min<int64_t>(piece.size(), one.size);
            report(progress);
            if (offset + piece.size() < one.size)
                return {};
            if (Result<void> same = confirm(file, cancel); !same)
                return same;
            const timespec time{file.stamp.modifiedNs / kSecond, file.stamp.modifiedNs % kSecond};
            utimensat(AT_FDCWD, part.c_str(), std::array{time, time}.data(), AT_SYMLINK_NOFOLLOW);
            return rename(part.c_str(), (root / file.name).c_str()) == 0 ? Result<void>()
                                                                         : failure(errorAt(root / file.name, errno));
        });
    };
    return readInPieces(*source_, wanted, take, cancel);
}

Result<void> Transfer::upload(Host& target, const std::string& folder, Existing existing, const ReportProgress& report,
                              const CancelToken& cancel) const {
    const auto onTarget = [&](const auto& step) {
        return patiently(target, cancel, step).map_error([&](const Error& error) { return target.located(error); });
    };
    std::vector<std::string> paths;
    for (const File& file : files_)
        paths.insert(paths.end(), {joinPath(folder, file.name), joinPath(folder, file.partName())});
    const auto present = onTarget([&] { return target.stamps(paths, cancel); });
    if (!present)
        return failure(present.error());

    Progress progress{bytes(), bytes()};
    std::vector<WantedFile> wanted;
    std::vector<const File*> files;
    for (size_t i = 0; i < files_.size(); ++i) {
        const File& file = files_[i];
        if (const std::optional<FileStamp>& there = (*present)[2 * i]) {
            if (file.hasCopyIn(*there) || existing == Existing::Keep)
                continue;
            if (existing == Existing::Refuse)
                return failure(target.located(Error::exists(QString::fromStdString(paths[2 * i]))));
        }
        const int64_t sent = (*present)[2 * i + 1].value_or(FileStamp()).size;
        wanted.push_back({file.path, file.stamp.size, sent <= file.stamp.size ? sent : 0});
        files.push_back(&file);
        progress.done -= file.stamp.size - wanted.back().from;
    }
    Result<void> result;
    for (const std::string& name : folders_)
        result = result.and_then(
            [&] { return onTarget([&] { return target.makeFolder(joinPath(folder, name), cancel); }); });

    const auto take = [&](const WantedFile& one, int64_t offset, const QByteArray& piece) -> Result<void> {
        const File& file = *files[size_t(&one - wanted.data())];
        const std::string path = joinPath(folder, file.name);
        const std::string part = joinPath(folder, file.partName());
        const bool isSmall = offset == 0 && one.size < WantedFile::kSmall;
        Result<void> sent = onTarget([&] {
            return isSmall ? target.replaceFile(path, piece, cancel)
                           : target.writeAt(part, offset, {piece.constData(), size_t(piece.size())}, cancel);
        });
        if (!sent)
            return sent;
        progress.done += std::min<int64_t>(piece.size(), one.size);
        report(progress);
        if (offset + piece.size() < one.size)
            return {};
        const auto move = [&] { return onTarget([&] { return target.moveFile(part, path, cancel); }); };
        return (isSmall ? sent : confirm(file, cancel).and_then(move)).map([&] {
            settle(target, path, file.stamp.modifiedNs, joinPath(folder, file.partPrefix()), cancel);
        });
    };
    return result.and_then([&] { return readInPieces(*source_, wanted, take, cancel); });
}

} // namespace signalbox
