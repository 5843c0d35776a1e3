#include "core/base/atomic_file.h"

#include "core/base/system_errors.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace signalbox {
namespace {

Result<void> writeTo(QFileDevice& file, const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    if (!file.open(QIODevice::WriteOnly))
        return failure(cannotWrite(path, file));
    if (const auto written = write(file); !written)
        return failure(written.error().kind, path, written.error().detail);
    if (!file.flush())
        return failure(cannotWrite(path, file));
    return {};
}

} // namespace

Error cannotWrite(const QString& subject, const QIODevice& device) {
    return {
        Error::Kind::Io, subject,
        QCoreApplication::translate("Error", "It cannot be written (%1).").arg(systemErrorText(device.errorString()))};
}

Result<void> saveAtomically(const QString& path, const std::function<Result<void>(QIODevice&)>& write) {
    // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        QFile special(path);
        return writeTo(special, path, write);
    }
    QSaveFile file(path);
    if (auto written = writeTo(file, path, write); !written)
        return written;
    if (!file.commit())
        return failure(cannotWrite(path, file));
    return {};
}

Result<void> writeAll(QIODevice& device, QByteArrayView bytes, const QString& subject) {
    if (device.write(bytes.data(), bytes.size()) != bytes.size())
        return failure(cannotWrite(subject, device));
    return {};
}

} // namespace signalbox
