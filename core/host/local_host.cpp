#include "core/host/local_host.h"

#include "core/base/worker_pool.h"
#include "core/host/channel.h"
#include "core/host/local_watch.h"
#include "core/host/tree_walk.h"

#include <QDir>
#include <QRandomGenerator>

#include <filesystem>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

/// Small enough to still be in the processor's cache when it is decoded.
constexpr size_t kPieceBytes = size_t(128) << 10;

/// What a chain of links leads to, which need not exist. It stays a link if they go in a circle.
std::filesystem::path behindLinks(std::filesystem::path path) {
    constexpr int kMostLinks = 40;
    std::error_code error;
    for (int i = 0; i < kMostLinks; ++i) {
        const std::filesystem::path target = std::filesystem::read_symlink(path, error);
        if (error)
            break;
        path = path.parent_path() / target;
    }
    return path;
}

/// Not valid where the system or the file system has no such files.
Descriptor unnamedFileBeside([[maybe_unused]] const std::filesystem::path& path, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0)
        return Descriptor(open(path.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
#endif
    return Descriptor();
}

bool giveName(const Descriptor& file, const std::filesystem::path& path) {
    const std::string link = "/proc/self/fd/" + std::to_string(file.get());
    return linkat(AT_FDCWD, link.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

/// Leaves errno set if it fails.
bool writeDurably(const Descriptor& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const ssize_t written = write(file.get(), bytes.data(), size_t(bytes.size()));
        if (written < 0 && errno != EINTR)
            return false;
        bytes = bytes.sliced(std::max<ssize_t>(written, 0));
    }
    return fsync(file.get()) == 0 || errno == EINVAL;
}

Result<void> readFile(const ReadRequest& request, std::span<char> buffer, const CancelToken& cancel) {
    const auto failed = [&] {
        const int cause = errno;
        return failure(Error::fromErrno(cause, QString::fromStdString(request.path)));
    };
    // O_NONBLOCK, in case a pipe has taken the name since it was listed.
    const Descriptor file(open(request.path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    if (!file.valid())
        return failed();
    for (size_t index = 0; index < request.ranges.size(); ++index) {
        const ByteRange& range = request.ranges[index];
        for (int64_t offset = range.offset, end = range.offset + range.length; offset < end;) {
            if (cancel.cancelled())
                return failure(Error::cancelled());
            const ssize_t count =
                pread(file.get(), buffer.data(), std::min(buffer.size(), size_t(end - offset)), offset);
            if (count < 0 && errno == EINTR)
                continue;
            if (count < 0)
                return failed();
            if (count == 0)
                break;
            if (!request.sink->piece(index, offset, {buffer.data(), size_t(count)}))
                return {};
            offset += count;
        }
    }
    return {};
}

std::string fromHome(const std::string& path) {
    return path == "~" || path.starts_with("~/") ? QDir::homePath().toStdString() + path.substr(1) : path;
}

FileStamp stampOf(const struct stat& status) {
    return {status.st_size, nanoseconds(status.st_mtim.tv_sec, status.st_mtim.tv_nsec), status.st_ino};
}

Result<std::string> canonicalOf(const std::string& path) {
    std::error_code error;
    std::string resolved = std::filesystem::canonical(path, error).string();
    if (error)
        return failure(Error::fromErrno(error.value(), QString::fromStdString(path)));
    return resolved;
}

void examine(const std::string& path, int directory, const dirent& entry, bool wanted, FolderContents& contents) {
    struct stat status {};
    if (fstatat(directory, entry.d_name, &status, 0) != 0) {
        if (const int cause = errno; cause == EACCES && entry.d_type != DT_LNK)
            contents.failure = Error::fromErrno(cause, QString::fromStdString(path));
        else if (wanted && (cause != ENOENT || entry.d_type == DT_LNK))
            contents.problems.push_back(Error::fromErrno(cause, QString::fromStdString(joinPath(path, entry.d_name))));
    } else if (S_ISREG(status.st_mode) && wanted) {
        contents.files.push_back({entry.d_name, stampOf(status)});
    } else if (S_ISDIR(status.st_mode)) {
        if (fstatat(directory, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode))
            contents.folders.emplace_back(entry.d_name);
        else if (auto target = canonicalOf(joinPath(path, entry.d_name)))
            contents.links.push_back({entry.d_name, std::move(*target)});
    }
}

FolderContents contentsOf(const std::string& path, const std::vector<std::string>& patterns,
                          const CancelToken& cancel) {
    FolderContents contents;
    const std::unique_ptr<DIR, int (*)(DIR*)> directory(opendir(path.c_str()), closedir);
    if (const int cause = errno; !directory) {
        contents.failure = Error::fromErrno(cause, QString::fromStdString(path));
        return contents;
    }
    for (const dirent* entry = nullptr; !cancel.cancelled() && (entry = readdir(directory.get())) != nullptr;) {
        if (isSkipped(entry->d_name))
            continue;
        if (entry->d_type == DT_DIR)
            contents.folders.emplace_back(entry->d_name);
        else if (const bool wanted = matchesAny(patterns, entry->d_name);
                 wanted || entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN)
            examine(path, dirfd(directory.get()), *entry, wanted, contents);
    }
    return contents;
}

std::filesystem::path saveNameBeside(const std::filesystem::path& target, uint64_t number) {
    return target.parent_path() / (".signalbox-save-" + std::to_string(number));
}

/// Names the file, with the same name at each save of `target` unless a living saver holds it, or else with `name`.
/// So what a kill has left between naming and renaming goes at the next save.
bool nameForSaving(const Descriptor& file, const std::filesystem::path& target, std::filesystem::path& name) {
    const std::filesystem::path usual = saveNameBeside(target, std::hash<std::string>()(target.filename()));
    const Descriptor left(open(usual.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
    if (left.valid() && flock(left.get(), LOCK_SH | LOCK_NB) == 0)
        unlink(usual.c_str());
    if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 || !giveName(file, usual))
        return giveName(file, name);
    name = usual;
    return true;
}

} // namespace

Result<Place> LocalHost::resolve(const std::string& path, const CancelToken& /*cancel*/) {
    const std::filesystem::path full = fromHome(path);
    struct stat status {};
    if (stat(full.c_str(), &status) != 0)
        return failure(Error::fromErrno(errno, QString::fromStdString(full.string())));
    if (S_ISDIR(status.st_mode))
        return canonicalOf(full).map([](const std::string& folder) { return Place{folder, {}}; });
    if (!S_ISREG(status.st_mode))
        return failure(neitherFolderNorFile(full));
    return canonicalOf(full.has_parent_path() ? full.parent_path() : ".").map([&](const std::string& folder) {
        return Place{folder, Listing::File{full.filename(), stampOf(status)}};
    });
}

Result<Folders> LocalHost::scan(const ScanRequest& request, const CancelToken& cancel) {
    Folders found;
    for (const std::string& path : request.folders) {
        found.emplace(path, contentsOf(path, request.patterns, cancel));
        if (cancel.cancelled())
            return failure(Error::cancelled());
    }
    return found;
}

Result<CommandOutput> LocalHost::run(const Command& command, const CancelToken& cancel) {
    return runLocally(command, cancel);
}

Result<Channel> LocalHost::openShell(const CancelToken& /*cancel*/) {
    return Channel::to({"sh"});
}

Result<void> LocalHost::writeAt(const std::string& path, int64_t offset, std::string_view bytes,
                                const CancelToken& /*cancel*/) {
    const std::filesystem::path full = fromHome(path);
    if (std::error_code error; offset == 0 && !std::filesystem::create_directories(full.parent_path(), error) && error)
        return failure(Error::fromErrno(error.value(), QString::fromStdString(full.parent_path())));
    const Descriptor file(open(full.c_str(), O_WRONLY | O_CLOEXEC | (offset == 0 ? O_CREAT : 0), 0666));
    const ssize_t written = file.valid() ? pwrite(file.get(), bytes.data(), bytes.size(), offset) : -1;
    if (const int cause = written < 0 ? errno : ENOSPC; written != std::ssize(bytes))
        return failure(Error::fromErrno(cause, QString::fromStdString(full)));
    return {};
}

Result<void> LocalHost::replaceFile(const std::string& path, QByteArrayView bytes, const CancelToken& /*cancel*/) {
    // QSaveFile cannot take a name that is not UTF-8, and neither keeps the group nor says why it failed.
    const std::filesystem::path target = behindLinks(fromHome(path));
    const auto failed = [&](int cause) { return failure(Error::fromErrno(cause, QString::fromStdString(path))); };
    struct stat former {};
    const bool exists = stat(target.c_str(), &former) == 0;
    if (exists && S_ISDIR(former.st_mode))
        return failed(EISDIR);
    if (exists && !S_ISREG(former.st_mode))
        return failure(neitherFolderNorFile(path));
    if (exists ? faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) != 0 : errno != ENOENT)
        return failed(errno);
    std::filesystem::path fresh = saveNameBeside(target, QRandomGenerator::global()->generate64());
    const mode_t mode = exists ? 0600 : 0666;
    // A file that has no name until it is whole leaves nothing in the user's project if the process is killed.
    Descriptor file = unnamedFileBeside(fresh, mode);
    const bool isUnnamed = file.valid();
    if (!isUnnamed)
        file = Descriptor(open(fresh.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!file.valid())
        return failed(errno);
    // Only root may give a file away, and some file systems have no owners or modes at all.
    if (exists && fchown(file.get(), former.st_uid, former.st_gid) != 0)
        std::ignore = fchown(file.get(), uid_t(-1), former.st_gid);
    if (exists)
        fchmod(file.get(), former.st_mode & ALLPERMS);
    if (writeDurably(file, bytes) && (!isUnnamed || nameForSaving(file, target, fresh)) &&
        rename(fresh.c_str(), target.c_str()) == 0)
        return {};
    const int cause = errno;
    unlink(fresh.c_str());
    return failed(cause);
}

int LocalHost::lanes() const {
    return WorkerPool::cores();
}

Result<std::vector<std::optional<FileStamp>>> LocalHost::stamps(std::span<const std::string> paths,
                                                                const CancelToken& cancel) {
    std::vector<std::optional<FileStamp>> found;
    found.reserve(paths.size());
    for (const std::string& path : paths) {
        if (cancel.cancelled())
            return failure(Error::cancelled());
        struct stat status {};
        const bool isFile = stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode);
        found.push_back(isFile ? std::optional(stampOf(status)) : std::nullopt);
    }
    return found;
}

void LocalHost::read(std::span<const ReadRequest> requests, const CancelToken& cancel) {
    const auto buffer = std::make_unique_for_overwrite<char[]>(kPieceBytes);
    for (const ReadRequest& request : requests)
        request.sink->done(cancel.cancelled() ? failure(Error::cancelled())
                                              : readFile(request, {buffer.get(), kPieceBytes}, cancel));
}

std::unique_ptr<Watch> LocalHost::watch(const std::vector<std::string>& patterns, Watch::Notify notify) {
    return watchLocalFolders(patterns, std::move(notify));
}

} // namespace signalbox
