#include "core/base/system_errors.h"

#include <QCoreApplication>

#include <array>
#include <cerrno>

namespace signalbox {
namespace {

constexpr auto kSystemErrors = std::to_array<std::pair<int, const char*>>({
    {EPERM, QT_TRANSLATE_NOOP("SystemError", "Operation not permitted")},
    {EIO, QT_TRANSLATE_NOOP("SystemError", "Input/output error")},
    {ENXIO, QT_TRANSLATE_NOOP("SystemError", "No such device or address")},
    {ENOEXEC, QT_TRANSLATE_NOOP("SystemError", "Exec format error")},
    {EAGAIN, QT_TRANSLATE_NOOP("SystemError", "Resource temporarily unavailable")},
    {ENOMEM, QT_TRANSLATE_NOOP("SystemError", "Cannot allocate memory")},
    {EBUSY, QT_TRANSLATE_NOOP("SystemError", "Device or resource busy")},
    {EEXIST, QT_TRANSLATE_NOOP("SystemError", "File exists")},
    {EXDEV, QT_TRANSLATE_NOOP("SystemError", "Invalid cross-device link")},
    {ENODEV, QT_TRANSLATE_NOOP("SystemError", "No such device")},
    {ENOTDIR, QT_TRANSLATE_NOOP("SystemError", "Not a directory")},
    {EISDIR, QT_TRANSLATE_NOOP("SystemError", "Is a directory")},
    {EINVAL, QT_TRANSLATE_NOOP("SystemError", "Invalid argument")},
    {ENFILE, QT_TRANSLATE_NOOP("SystemError", "Too many open files in system")},
    {ETXTBSY, QT_TRANSLATE_NOOP("SystemError", "Text file busy")},
    {EFBIG, QT_TRANSLATE_NOOP("SystemError", "File too large")},
    {EROFS, QT_TRANSLATE_NOOP("SystemError", "Read-only file system")},
    {EPIPE, QT_TRANSLATE_NOOP("SystemError", "Broken pipe")},
    {ENAMETOOLONG, QT_TRANSLATE_NOOP("SystemError", "File name too long")},
    {ENOTEMPTY, QT_TRANSLATE_NOOP("SystemError", "Directory not empty")},
    {ELOOP, QT_TRANSLATE_NOOP("SystemError", "Too many levels of symbolic links")},
    {ENOTSUP, QT_TRANSLATE_NOOP("SystemError", "Operation not supported")},
    {EADDRINUSE, QT_TRANSLATE_NOOP("SystemError", "Address already in use")},
    {ENETUNREACH, QT_TRANSLATE_NOOP("SystemError", "Network is unreachable")},
    {ECONNRESET, QT_TRANSLATE_NOOP("SystemError", "Connection reset by peer")},
    {ENOTCONN, QT_TRANSLATE_NOOP("SystemError", "Transport endpoint is not connected")},
    {ETIMEDOUT, QT_TRANSLATE_NOOP("SystemError", "Connection timed out")},
    {ECONNREFUSED, QT_TRANSLATE_NOOP("SystemError", "Connection refused")},
    {EHOSTUNREACH, QT_TRANSLATE_NOOP("SystemError", "No route to host")},
    {ESTALE, QT_TRANSLATE_NOOP("SystemError", "Stale file handle")},
    {EDQUOT, QT_TRANSLATE_NOOP("SystemError", "Disk quota exceeded")},
    {EACCES, QT_TRANSLATE_NOOP("SystemError", "Permission denied")},
    {ENOENT, QT_TRANSLATE_NOOP("SystemError", "No such file or directory")},
    {EMFILE, QT_TRANSLATE_NOOP("SystemError", "Too many open files")},
    {ENOSPC, QT_TRANSLATE_NOOP("SystemError", "No space left on device")},
});

} // namespace

QString systemErrorText(int number) {
    for (const auto& [known, text] : kSystemErrors) {
        if (known == number)
            return QCoreApplication::translate("SystemError", text);
    }
    return qt_error_string(number);
}

QString systemErrorText(const QString& errorString) {
    for (const auto& [number, text] : kSystemErrors) {
        if (errorString == qt_error_string(number))
            return QCoreApplication::translate("SystemError", text);
    }
    return errorString;
}

} // namespace signalbox
