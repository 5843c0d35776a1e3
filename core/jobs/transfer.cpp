#include "core/jobs/transfer.h"

#include "core/base/atomic_file.h"
#include "core/jobs/patience.h"
#include "core/jobs/read_in_pieces.h"

#include <QCryptographicHash>
#include <QFile>

#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace signalbox {
namespace {

namespace fs = std::filesystem;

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
    }
    return {};
}

Result<void> appendTo(const fs::path& part, int64_t offset, const QByteArray& bytes) {
    QFile file;
    const int descriptor =
        open(part.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC | (offset == 0 ? O_TRUNC : 0), 0666);
    if (descriptor < 0 ||
        !file.open(descriptor, QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle) ||
        !file.seek(offset))
        return failure(errorAt(part, errno));
    return writeAll(file, bytes, QString::fromStdString(part));
}

} // namespace

std::string Transfer::File::partName() const {
    const std::string facts = name + '/' + std::to_string(stamp.size) + '/' + std::to_string(stamp.modifiedNs);
    const QByteArray digest = QCryptographicHash::hash(QByteArrayView(facts), QCryptographicHash::Sha256).toHex();
    return joinPath(parentOf(name), ".signalbox-" + digest.first(16).toStdString() + ".partial");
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
        return failure(place.error());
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

Result<void> Transfer::download(const QString& folder, Existing existing, const ReportProgress& report,
                                const CancelToken& cancel) const {
    constexpr int64_t kSecond = 1'000'000'000;
    const fs::path root = folder.toStdString();
    std::error_code problem;
    if (fs::create_directories(root, problem); problem)
        return failure(errorAt(root, problem.value()));
    Result<void> result;
    for (const std::string& name : folders_)
        result = result.and_then([&] { return makeFolders(root, name); });

    Progress progress{bytes(), bytes()};
    std::vector<WantedFile> wanted;
    std::vector<const File*> files;
    for (const File& file : files_) {
        result = result.and_then([&] { return makeFolders(root, parentOf(file.name)); });
        struct stat status {};
        if (lstat((root / file.name).c_str(), &status) == 0) {
            if (status.st_size == file.stamp.size && status.st_mtime == file.stamp.modifiedNs / kSecond)
                continue; // An earlier transfer has brought it.
            if (existing == Existing::Refuse)
                return failure(Error::exists(QString::fromStdString(root / file.name)));
        }
        const bool begun = lstat((root / file.partName()).c_str(), &status) == 0 && status.st_size <= file.stamp.size;
        wanted.push_back({file.path, file.stamp.size, begun ? status.st_size : 0});
        files.push_back(&file);
        progress.done -= file.stamp.size - wanted.back().from;
    }
    const auto take = [&](const WantedFile& one, int64_t offset, const QByteArray& piece) {
        const File& file = *files[size_t(&one - wanted.data())];
        const fs::path part = root / file.partName();
        return appendTo(part, offset, piece).and_then([&]() -> Result<void> {
            progress.done += piece.size();
            report(progress);
            if (offset + piece.size() < one.size)
                return {};
            const timespec time{file.stamp.modifiedNs / kSecond, file.stamp.modifiedNs % kSecond};
            utimensat(AT_FDCWD, part.c_str(), std::array{time, time}.data(), AT_SYMLINK_NOFOLLOW);
            return rename(part.c_str(), (root / file.name).c_str()) == 0 ? Result<void>()
                                                                         : failure(errorAt(root / file.name, errno));
        });
    };
    return result.and_then([&] { return readInPieces(*source_, wanted, take, cancel); });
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

    Progress progress{0, bytes()};
    std::vector<WantedFile> wanted;
    for (size_t i = 0; i < files_.size(); ++i) {
        if ((*present)[2 * i] && existing == Existing::Refuse)
            return failure(target.located(Error::exists(QString::fromStdString(paths[2 * i]))));
        const int64_t sent = (*present)[2 * i + 1].value_or(FileStamp()).size;
        wanted.push_back({files_[i].path, files_[i].stamp.size, sent <= files_[i].stamp.size ? sent : 0});
        progress.done += wanted.back().from;
    }
    Result<void> result;
    for (const std::string& name : folders_)
        result = result.and_then(
            [&] { return onTarget([&] { return target.makeFolder(joinPath(folder, name), cancel); }); });

    const auto take = [&](const WantedFile& file, int64_t offset, const QByteArray& piece) {
        const std::string& path = paths[2 * size_t(&file - wanted.data())];
        const std::string& part = paths[2 * size_t(&file - wanted.data()) + 1];
        progress.done += piece.size();
        return onTarget([&] {
                   return piece.size() == file.size
                              ? target.replaceFile(path, piece, cancel)
                              : target.writeAt(part, offset, {piece.constData(), size_t(piece.size())}, cancel);
               })
            .and_then([&] {
                report(progress);
                const bool completes = piece.size() < file.size && offset + piece.size() == file.size;
                return completes ? onTarget([&] { return target.moveFile(part, path, cancel); }) : Result<void>();
            });
    };
    return result.and_then([&] { return readInPieces(*source_, wanted, take, cancel); });
}

} // namespace signalbox
