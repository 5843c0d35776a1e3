#include "core/storage/bucket_source.h"

#include "core/base/clock.h"
#include "core/base/worker_pool.h"
#include "core/host/tree_walk.h"
#include "core/storage/object_reader.h"
#include "core/storage/rclone.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace signalbox {
namespace {

using namespace std::chrono_literals;

FileStamp stampOf(const QJsonObject& object) {
    // Some services give fractions of a second in a listing, and none for one object.
    const qint64 second = QDateTime::fromString(object["ModTime"].toString(), Qt::ISODate).toSecsSinceEpoch();
    // An object is only ever replaced. That may happen again within its second, so it is looked at once more later.
    const bool isFresh = secondsSince1970() < double(second + 2);
    return {object["Size"].toInteger(), nanoseconds(second, 0), uint64_t(second) * 2 + uint64_t(isFresh)};
}

/// As one regular expression. With globs or --ignore-case, rclone makes a request for each folder.
std::string filterFor(const std::vector<std::string>& patterns) {
    QStringList choices;
    for (const std::string& pattern : patterns)
        choices.append(QString::fromStdString(pattern).replace(u'.', "\\.").replace(u'?', u'.').replace(u'*', "[^/]*"));
    return "--include={{(?i)" + choices.join(u'|').toStdString() + "}}";
}

/// The deepest prefix that holds both.
std::string commonFolder(std::string folder, const std::string& path) {
    while (folder.size() > 1 && !path.starts_with(folder + '/'))
        folder = parentOf(folder);
    return folder;
}

/// LogTree puts the source's prefix before the subject of all but a link's failure.
Error about(const std::string& path, Error error) {
    if (!error.isLinkFailure() && error.kind != Error::Kind::Cancelled) {
        if (!StorageUrl::isOne(error.subject))
            error.detail = error.message();
        error.subject = QString::fromStdString(path);
    }
    return error;
}

} // namespace

Pace BucketSource::pace() const {
    // Each poll starts a process, and services charge for requests.
    return {{10, 2s, 10s}, {10, 5s, 60s}, {100, 30s, 120s}};
}

Result<BucketAccess> BucketSource::reach(const std::string& path, const CancelToken& cancel) const {
    return storage_->reach(id_ + QString::fromStdString(path).mid(1), cancel);
}

Result<BucketSource::Objects> BucketSource::lsjson(const std::string& path, std::vector<std::string> flags,
                                                   const std::string& input, const CancelToken& cancel) const {
    const auto run = [&](const BucketAccess& access) {
        // Without the first two, it would make a request for each object.
        flags.insert(flags.begin(),
                     {"lsjson", "--no-mimetype", "--use-server-modtime", "--timeout=10s", access.remote});
        // Its retries would keep a silent service from being noticed for minutes. Only a listing may take that long.
        const bool isListing = input.empty() && flags.back() != "--stat";
        return runRclone(access, {flags, input, isListing ? 600s : 20s}, cancel);
    };
    const auto parse = [](const std::string& text) -> Result<Objects> {
        const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(text));
        if (json.isNull())
            return failure(Error::Kind::Corrupt, {},
                           QCoreApplication::translate("BucketSource", "rclone’s list of objects cannot be read."));
        Objects objects;
        for (const auto& entry : json.isArray() ? json.array() : QJsonArray{json.object()}) {
            if (const QJsonObject object = entry.toObject(); !object["IsDir"].toBool())
                objects[object["Path"].toString().toStdString()] = stampOf(object);
        }
        return objects;
    };
    return reach(path, cancel).and_then(run).and_then(parse).map_error([&](const Error& error) {
        return about(path, error);
    });
}

Result<Listing> BucketSource::list(const ListRequest& request, const CancelToken& cancel) {
    const std::string& root = request.root;
    if (!rootIsPrefix_ && root.rfind('/') > 0) {
        const Result<Objects> itself = lsjson(root, {"--stat"}, {}, cancel);
        // A key may be allowed to list below a prefix, and not beside it.
        if (!itself && itself.error().kind != Error::Kind::Denied)
            return failure(itself.error());
        if (itself && !itself->empty())
            return Listing{{{{}, parentOf(root), {{nameOf(root), itself->begin()->second}}}}, true, {}};
    }
    const Result<Objects> objects =
        lsjson(root, {"--recursive", "--files-only", "--fast-list", filterFor(request.patterns)}, {}, cancel);
    rootIsPrefix_ = objects && !objects->empty();
    if (!objects)
        return failure(objects.error());

    std::map<std::string, std::vector<Listing::File>> folders;
    for (const auto& [path, stamp] : *objects) {
        const std::string name = nameOf(path);
        if (matchesAny(request.patterns, name.c_str()) &&
            std::ranges::none_of(QByteArray::fromStdString(path).split('/'),
                                 [](const QByteArray& part) { return isSkipped(part.toStdString()); }))
            folders[parentOf(path)].push_back({name, stamp});
    }
    Listing listing;
    for (auto& [folder, files] : folders)
        listing.folders.push_back({folder, folder.empty() ? root : joinPath(root, folder), std::move(files)});
    return listing;
}

Result<std::vector<std::optional<FileStamp>>> BucketSource::stamps(std::span<const std::string> paths,
                                                                   const CancelToken& cancel) {
    std::vector<std::optional<FileStamp>> stamps;
    if (paths.empty())
        return stamps;
    const std::string folder = std::accumulate(paths.begin(), paths.end(), paths.front(), commonFolder);
    std::vector<std::string> flags{"--recursive", "--files-only", "--fast-list"};
    std::string names;
    // A request for each, unless a listing, with a thousand objects to a request, is likely to take fewer.
    if (constexpr size_t kFew = 16; paths.size() <= kFew) {
        flags.insert(flags.end(), {"--no-traverse", "--files-from-raw=-"});
        for (const std::string& path : paths)
            names += path.substr(folder.size() + 1) + '\n';
    }
    return lsjson(folder, flags, names, cancel).map([&](const Objects& objects) {
        for (const std::string& path : paths) {
            const auto found = objects.find(path.substr(folder.size() + 1));
            stamps.push_back(found == objects.end() ? std::nullopt : std::optional(found->second));
        }
        return stamps;
    });
}

void BucketSource::read(std::span<const ReadRequest> requests, const CancelToken& cancel) {
    if (requests.empty())
        return;
    std::string folder = requests.front().path;
    for (const ReadRequest& request : requests)
        folder = commonFolder(folder, request.path);
    const Result<BucketAccess> access = reach(folder, cancel);
    if (!access) {
        for (const ReadRequest& request : requests)
            request.sink->done(failure(about(request.path, access.error())));
        return;
    }
    // A process opens one object at a time, which takes a round trip in each new folder.
    constexpr size_t kMostProcesses = 4;
    constexpr size_t kWorthAProcess = 64;
    const size_t parts = std::min(requests.size() / kWorthAProcess + 1, kMostProcesses);
    WorkerPool(int(parts) - 1).forEach(parts, [&](size_t i) {
        const size_t first = requests.size() * i / parts;
        readObjects(*access, requests.subspan(first, requests.size() * (i + 1) / parts - first), cancel);
    });
}

} // namespace signalbox
