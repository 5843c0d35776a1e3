#include "core/host/local_listing.h"

#include <QCoreApplication>
#include <QDir>

#include <deque>
#include <filesystem>
#include <unordered_set>

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

FileStamp stampOf(const struct stat& status) {
    constexpr int64_t kLatestSecond = 9'000'000'000; // Nanoseconds beyond it overflow.
    const int64_t seconds = std::clamp<int64_t>(status.st_mtim.tv_sec, 0, kLatestSecond);
    return {status.st_size, seconds * 1'000'000'000 + status.st_mtim.tv_nsec, status.st_ino};
}

Result<std::string> resolve(const std::string& path) {
    std::error_code error;
    std::string resolved = std::filesystem::canonical(path, error).string();
    if (error)
        return failure(Error::fromErrno(error.value(), QString::fromStdString(path)));
    return resolved;
}

/// Lists breadth first, with one folder open at a time.
class TreeWalk {
    Q_DECLARE_TR_FUNCTIONS(TreeWalk)

public:
    TreeWalk(const ListRequest& request, const CancelToken& cancel) : request_(request), cancel_(cancel) {}

    Result<Listing> from(const std::string& root) {
        folders_.push_back({{"", root, {}}, 0});
        // Links wait until the real folders are done, so that a run keeps its own name and not that of "latest".
        while (!folders_.empty() || !links_.empty()) {
            auto& queue = folders_.empty() ? links_ : folders_;
            Pending next = std::move(queue.front());
            queue.pop_front();
            if (!seen_.insert(next.folder.canonicalPath).second)
                continue;
            if (seen_.size() > request_.maxFolders) {
                report(root, tr("It holds more than %L1 folders, and the rest were not searched. "
                                "Open a folder closer to the logs.")
                                 .arg(request_.maxFolders));
                break;
            }
            const Result<void> listed = list(next);
            if (cancel_.cancelled())
                return failure(Error::cancelled());
            if (listed)
                listing_.folders.push_back(std::move(next.folder));
            else if (next.depth == 0)
                return failure(listed.error());
            else if (listed.error().kind != Error::Kind::NotFound)
                listing_.problems.push_back(listed.error());
        }
        return std::move(listing_);
    }

private:
    struct Pending {
        Listing::Folder folder;
        int depth;
    };

    void report(const std::string& path, const QString& detail) {
        listing_.problems.push_back({Error::Kind::Unsupported, QString::fromStdString(path), detail});
    }

    Result<void> list(Pending& pending) {
        const std::string& path = pending.folder.canonicalPath;
        if (pending.depth > request_.maxDepth)
            return failure(Error::Kind::Unsupported, QString::fromStdString(path),
                           tr("It is more than %L1 folders deep, so it was not searched.").arg(request_.maxDepth));
        const std::unique_ptr<DIR, int (*)(DIR*)> directory(opendir(path.c_str()), closedir);
        if (!directory)
            return failure(Error::fromErrno(errno, QString::fromStdString(path)));
        std::vector<std::string> links;
        while (const dirent* entry = readdir(directory.get())) {
            if (cancel_.cancelled())
                break;
            const std::string_view name = entry->d_name;
            if (name == "." || name == ".." || name == ".git")
                continue;
            if (entry->d_type == DT_DIR)
                folders_.push_back(child(pending, entry->d_name));
            else if (auto examined = examine(dirfd(directory.get()), *entry, pending, links); !examined)
                return examined;
        }
        std::ranges::sort(links);
        for (const std::string& name : links) {
            Pending link = child(pending, name);
            if (auto target = resolve(link.folder.canonicalPath)) {
                link.folder.canonicalPath = std::move(*target);
                links_.push_back(std::move(link));
            }
        }
        return {};
    }

    Result<void> examine(int directory, const dirent& entry, Pending& parent, std::vector<std::string>& links) {
        const bool wanted = matchesAny(request_.patterns, entry.d_name);
        if (!wanted && entry.d_type != DT_LNK && entry.d_type != DT_UNKNOWN)
            return {};
        struct stat status {};
        if (fstatat(directory, entry.d_name, &status, 0) != 0) {
            if (errno == EACCES && entry.d_type != DT_LNK)
                return failure(Error::fromErrno(EACCES, QString::fromStdString(parent.folder.canonicalPath)));
            if (const int cause = errno; wanted && (cause != ENOENT || entry.d_type == DT_LNK))
                listing_.problems.push_back(Error::fromErrno(
                    cause, QString::fromStdString(joinPath(parent.folder.canonicalPath, entry.d_name))));
        } else if (S_ISREG(status.st_mode) && wanted) {
            parent.folder.files.push_back({entry.d_name, stampOf(status)});
        } else if (S_ISDIR(status.st_mode)) {
            const bool real =
                fstatat(directory, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISDIR(status.st_mode);
            if (real)
                folders_.push_back(child(parent, entry.d_name));
            else
                links.emplace_back(entry.d_name);
        }
        return {};
    }

    static Pending child(const Pending& parent, const std::string& name) {
        return {{joinPath(parent.folder.relativePath, name), joinPath(parent.folder.canonicalPath, name), {}},
                parent.depth + 1};
    }

    const ListRequest& request_;
    const CancelToken& cancel_;
    Listing listing_;
    std::deque<Pending> folders_;
    std::deque<Pending> links_;
    std::unordered_set<std::string> seen_;
};

} // namespace

bool matchesAny(const std::vector<std::string>& patterns, const char* name) {
    return std::ranges::any_of(
        patterns, [name](const std::string& pattern) { return fnmatch(pattern.c_str(), name, FNM_CASEFOLD) == 0; });
}

std::optional<FileStamp> localStamp(const std::string& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    return stampOf(status);
}

Result<Listing> listLocalTree(const ListRequest& request, const CancelToken& cancel) {
    const bool fromHome = request.root == "~" || request.root.starts_with("~/");
    const std::filesystem::path root =
        fromHome ? QDir::homePath().toStdString() + request.root.substr(1) : request.root;
    const QString subject = QString::fromStdString(root.string());
    struct stat status {};
    if (stat(root.c_str(), &status) != 0)
        return failure(Error::fromErrno(errno, subject));
    if (S_ISDIR(status.st_mode))
        return resolve(root).and_then([&](const std::string& path) { return TreeWalk(request, cancel).from(path); });
    if (!S_ISREG(status.st_mode))
        return failure(Error::Kind::Unsupported, subject,
                       QCoreApplication::translate("TreeWalk", "It is neither a folder nor an ordinary file."));
    // A link keeps its own name, which tells the format.
    return resolve(root.has_parent_path() ? root.parent_path() : ".").map([&](const std::string& folder) {
        return Listing{{{"", folder, {{root.filename(), stampOf(status)}}}}, true, {}};
    });
}

} // namespace signalbox
