#include "core/host/tree_walk.h"

#include <QCoreApplication>

#include <unordered_set>

#include <fnmatch.h>

namespace signalbox {
namespace {

/// Lists level by level, and asks the host only for the folders that it has not sent yet.
class TreeWalk {
    Q_DECLARE_TR_FUNCTIONS(TreeWalk)

public:
    TreeWalk(Host& host, const ListRequest& request, const CancelToken& cancel)
        : host_(host), request_(request), cancel_(cancel) {}

    Result<Listing> from(const std::string& root) {
        folders_.push_back({{"", root, {}}, 0});
        // Links wait until the real folders are done, so that a run keeps its own name and not that of "latest".
        while ((!folders_.empty() || !links_.empty()) && seen_.size() <= request_.maxFolders) {
            std::vector<Pending> level = admit(std::exchange(folders_.empty() ? links_ : folders_, {}), root);
            if (const auto fetched = fetch(level); !fetched)
                return failure(fetched.error());
            for (Pending& pending : level) {
                FolderContents& contents = scanned_[pending.folder.canonicalPath];
                if (!contents.failure)
                    add(pending, std::exchange(contents, {}));
                else if (pending.depth == 0)
                    return failure(*contents.failure);
                else if (contents.failure->kind != Error::Kind::NotFound)
                    listing_.problems.push_back(*contents.failure);
            }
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

    /// Those that are new and within the limits.
    std::vector<Pending> admit(std::vector<Pending> candidates, const std::string& root) {
        std::vector<Pending> level;
        for (Pending& pending : candidates) {
            if (!seen_.insert(pending.folder.canonicalPath).second)
                continue;
            if (seen_.size() > request_.maxFolders) {
                report(root, tr("It holds more than %L1 folders, and the rest were not searched. "
                                "Open a folder closer to the logs.")
                                 .arg(request_.maxFolders));
                break;
            }
            if (pending.depth > request_.maxDepth)
                report(pending.folder.canonicalPath,
                       tr("It is more than %L1 folders deep, so it was not searched.").arg(request_.maxDepth));
            else
                level.push_back(std::move(pending));
        }
        return level;
    }

    Result<void> fetch(const std::vector<Pending>& level) {
        ScanRequest scan{{}, request_.patterns, 0, request_.maxFolders - std::min(seen_.size(), request_.maxFolders)};
        for (const Pending& pending : level) {
            if (scanned_.contains(pending.folder.canonicalPath))
                continue;
            scan.folders.push_back(pending.folder.canonicalPath);
            scan.extraDepth = std::max(scan.extraDepth, request_.maxDepth - pending.depth);
        }
        if (scan.folders.empty())
            return {};
        return host_.scan(scan, cancel_).map([this](Folders found) { scanned_.merge(found); });
    }

    void add(Pending& pending, FolderContents contents) {
        const Listing::Folder& folder = pending.folder;
        std::ranges::sort(contents.folders);
        for (const std::string& name : contents.folders)
            folders_.push_back(
                {{joinPath(folder.relativePath, name), joinPath(folder.canonicalPath, name), {}}, pending.depth + 1});
        std::ranges::sort(contents.links, {}, &FolderContents::Link::name);
        for (FolderContents::Link& link : contents.links)
            links_.push_back(
                {{joinPath(folder.relativePath, link.name), std::move(link.target), {}}, pending.depth + 1});
        listing_.problems.insert(listing_.problems.end(), contents.problems.begin(), contents.problems.end());
        pending.folder.files = std::move(contents.files);
        listing_.folders.push_back(std::move(pending.folder));
    }

    Host& host_;
    const ListRequest& request_;
    const CancelToken& cancel_;
    Listing listing_;
    Folders scanned_;
    std::vector<Pending> folders_;
    std::vector<Pending> links_;
    std::unordered_set<std::string> seen_;
};

} // namespace

Result<Listing> Host::list(const ListRequest& request, const CancelToken& cancel) {
    return resolve(request.root, cancel).and_then([&](const Place& place) -> Result<Listing> {
        if (place.file)
            return Listing{{{"", place.folder, {*place.file}}}, true, {}};
        return TreeWalk(*this, request, cancel).from(place.folder);
    });
}

bool matchesAny(const std::vector<std::string>& patterns, const char* name) {
    return std::ranges::any_of(
        patterns, [name](const std::string& pattern) { return fnmatch(pattern.c_str(), name, FNM_CASEFOLD) == 0; });
}

bool isSkipped(std::string_view name) {
    return name.empty() || name == "." || name == ".." || name == ".git";
}

int64_t nanoseconds(int64_t seconds, int64_t fraction) {
    constexpr int64_t kLatestSecond = 9'000'000'000; // Nanoseconds beyond it overflow.
    constexpr int64_t kSecond = 1'000'000'000;
    return std::clamp<int64_t>(seconds, 0, kLatestSecond) * kSecond + std::clamp<int64_t>(fraction, 0, kSecond);
}

Error neitherFolderNorFile(const std::string& path) {
    return {Error::Kind::Unsupported, QString::fromStdString(path),
            QCoreApplication::translate("TreeWalk", "It is neither a folder nor an ordinary file.")};
}

} // namespace signalbox
