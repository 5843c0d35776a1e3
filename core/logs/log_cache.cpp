#include "core/logs/log_cache.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/base/small_file.h"
#include "core/events/crc32c.h"
#include "core/host/descriptor.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace signalbox {
namespace {

/// Version 1 has no files of hyperparameters.
constexpr quint32 kRunListVersion = 2;

QByteArray pack(const std::vector<FoundRun>& runs) {
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    for (const FoundRun& run : runs) {
        out << QByteArray::fromStdString(run.name) << QByteArray::fromStdString(run.canonicalPath);
        for (const std::vector<FoundFile>* files : {&run.files, &run.hparamsFiles}) {
            out << quint32(files->size());
            for (const FoundFile& file : *files)
                out << QByteArray::fromStdString(file.path) << quint8(file.format) << file.mayBeDataset;
        }
    }
    QByteArray packed;
    QDataStream(&packed, QIODevice::WriteOnly) << kRunListVersion << quint32(crc32c(body.toStdString()));
    return packed + body;
}

std::optional<std::vector<FoundRun>> unpack(const QByteArray& packed) {
    QDataStream in(packed);
    const auto next = [&in]<typename T>(T value) {
        in >> value;
        return value;
    };
    const quint32 version = next(quint32());
    if (version < 1 || version > kRunListVersion || next(quint32()) != crc32c(packed.mid(8).toStdString()))
        return std::nullopt;
    std::vector<FoundRun> runs;
    while (!in.atEnd()) {
        FoundRun& run =
            runs.emplace_back(FoundRun{next(QByteArray()).toStdString(), next(QByteArray()).toStdString(), {}});
        for (std::vector<FoundFile>* files : {&run.files, &run.hparamsFiles}) {
            const bool isStored = files == &run.files || version > 1;
            for (quint32 left = isStored ? next(quint32()) : 0; left > 0 && !in.atEnd(); --left)
                files->push_back({next(QByteArray()).toStdString(), {}, LogFormat(next(quint8())), next(false)});
        }
    }
    return runs;
}

} // namespace

QString LogCache::defaultFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/signalbox/logs";
}

std::string LogCache::placeOf(const QString& source, const std::string& path) const {
    const QByteArray key = source.toUtf8() + ':' + QByteArray::fromStdString(path);
    return joinPath(folder_, QCryptographicHash::hash(key, QCryptographicHash::Sha256).first(16).toHex().toStdString());
}

void LogCache::createFolder() const {
    if (mkdir(folder_.c_str(), S_IRWXU) != 0 && errno == ENOENT) {
        QDir().mkpath(QString::fromStdString(parentOf(folder_)));
        mkdir(folder_.c_str(), S_IRWXU);
    }
}

void LogCache::noteFailure(int cause) {
    if (cause == ENOSPC || cause == EDQUOT)
        fullAt_ = secondsSince1970();
}

std::optional<Error> LogCache::problem() const {
    if (constexpr double kSecondsTold = 600; secondsSince1970() > fullAt_ + kSecondsTold)
        return std::nullopt;
    return Error{Error::Kind::Io, QString::fromStdString(folder_),
                 tr("The disk is full, so logs from hosts are not cached. They are read again at the next start.")};
}

int64_t LogCache::shrinkTo(int64_t bytes) {
    struct Kept {
        std::string path;
        int64_t size;
        std::pair<time_t, long> used;
    };
    std::vector<Kept> files;
    int64_t total = 0;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (struct stat status{}; stat(entry->path().c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
            files.push_back({entry->path(), status.st_size, {status.st_mtim.tv_sec, status.st_mtim.tv_nsec}});
            total += status.st_size;
        }
    }
    std::ranges::sort(files, {}, &Kept::used);
    for (auto file = files.begin(); total > bytes && file != files.end(); ++file) {
        // One that is locked is being written, and would hold its space all the same.
        const Descriptor opened(open(file->path.c_str(), O_RDONLY | O_CLOEXEC));
        if ((flock(opened.get(), LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK || bytes <= 0) &&
            unlink(file->path.c_str()) == 0)
            total -= file->size;
    }
    used_ = total;
    return total;
}

int64_t LogCache::trim() {
    const std::lock_guard lock(mutex_);
    return shrinkTo(limit_);
}

Result<void> LogCache::clear() {
    const std::lock_guard lock(mutex_);
    if (shrinkTo(0) > 0)
        return failure(Error::fromErrno(EACCES, QString::fromStdString(folder_)));
    return {};
}

QString LogCache::describeUse(int64_t used, int64_t limit) {
    if (limit == 0)
        return tr("Nothing is kept");
    // Qt does not inflect its word for bytes.
    const QString taken = used == 0 ? QStringLiteral("0") : sizeText(used);
    return tr("%1 of %2").arg(taken, sizeText(limit));
}

bool LogCache::reserve(int64_t bytes) {
    const int64_t limit = limit_;
    if (bytes > limit)
        return false;
    const std::lock_guard lock(mutex_);
    int64_t used = used_ ? *used_ : shrinkTo(limit);
    // A tenth goes at once, so that the folder is seldom measured.
    if (used + bytes > limit)
        used = shrinkTo(std::max<int64_t>(limit - limit / 10 - bytes, 1));
    if (used + bytes > limit)
        return false;
    used_ = used + bytes;
    return true;
}

std::optional<LogCache::RunList> LogCache::runList(const QString& source, const std::string& root) const {
    const QFile file(QString::fromStdString(placeOf(source, root) + ".runs"));
    auto runs = unpack(readSmallFile(file.fileName(), kMostStoredBytes).value_or(QByteArray()));
    if (!runs)
        return std::nullopt;
    return RunList{std::move(*runs), double(QFileInfo(file).lastModified().toMSecsSinceEpoch()) / 1000};
}

void LogCache::saveRunList(const QString& source, const std::string& root, const std::vector<FoundRun>& runs,
                           QByteArray& saved) {
    const std::string path = placeOf(source, root) + ".runs";
    const QByteArray packed = pack(runs);
    if (packed == saved && utimensat(AT_FDCWD, path.c_str(), nullptr, 0) == 0)
        return;
    saved = packed;
    if (runs.empty() || !reserve(packed.size())) {
        unlink(path.c_str());
        return;
    }
    // Not saveAtomically(), which waits for the disk: the checksum catches a list that a crash has cut.
    createFolder();
    QFile file(QString::fromStdString(path) + QString::number(getpid()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) ||
        file.write(packed) != packed.size() ||
        rename(QFile::encodeName(file.fileName()).constData(), path.c_str()) != 0)
        file.remove();
}

} // namespace signalbox
