#include "core/base/small_file.h"

#include "core/base/plain_text.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>

#include <cerrno>

namespace signalbox {

Error largerThan(qint64 mostBytes, const QString& path) {
    return {Error::Kind::Unsupported, path,
            QCoreApplication::translate("SmallFile", "It is larger than the limit of %1.").arg(sizeText(mostBytes))};
}

Result<void> checkIsSmallFile(const QString& path, qint64 mostBytes) {
    const QFileInfo info(path);
    if (!info.exists() || info.isDir())
        return {};
    if (!info.isFile())
        return failure(Error::Kind::Unsupported, path,
                       QCoreApplication::translate("SmallFile", "It is a pipe or a device, not an ordinary file."));
    if (info.size() > mostBytes)
        return failure(largerThan(mostBytes, path));
    return {};
}

Result<QByteArray> readSmallFile(const QString& path, qint64 mostBytes) {
    return checkIsSmallFile(path, mostBytes).and_then([&]() -> Result<QByteArray> {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly))
            return file.read(qMin(file.size(), mostBytes));
        const QFileInfo info(path);
        const int cause = info.isDir() ? EISDIR : EACCES;
        return failure(Error::fromErrno(info.exists() ? cause : ENOENT, path));
    });
}

Result<void> checkValueCount(const QByteArray& text, qsizetype mostValues, const QString& path) {
    qsizetype values = 0;
    bool inString = false;
    for (qsizetype i = 0; i < text.size() && values <= mostValues; ++i) {
        const char c = text[i];
        if (c == '"')
            inString = !inString;
        else if (inString)
            i += c == '\\' ? 1 : 0;
        else if (c == ',' || c == '[' || c == '{')
            ++values;
    }
    if (values <= mostValues)
        return {};
    return failure(
        Error::Kind::Unsupported, path,
        QCoreApplication::translate("StoredFile", "It has more values than the limit of %L1.").arg(mostValues));
}

} // namespace signalbox
