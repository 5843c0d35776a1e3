#include "core/base/result.h"

#include "core/base/system_errors.h"

#include <QCoreApplication>

#include <cerrno>

namespace signalbox {

Error Error::fromErrno(int number, const QString& subject) {
    switch (number) {
    case ENOENT:
    case ENOTDIR:
        return {Kind::NotFound, subject, QCoreApplication::translate("Error", "There is no such file or folder.")};
    case EACCES:
    case EPERM: return {Kind::Denied, subject, QCoreApplication::translate("Error", "Permission is denied.")};
    case ENOSPC:
    case EDQUOT: return {Kind::Io, subject, QCoreApplication::translate("Error", "The disk is full.")};
    default: return {Kind::Io, subject, systemErrorText(number)};
    }
}

Error Error::cancelled() {
    return {Kind::Cancelled, {}, QCoreApplication::translate("Error", "Cancelled.")};
}

Error Error::exists(const QString& path) {
    return {Kind::Denied, path, QCoreApplication::translate("Error", "It exists already, and was left as it is.")};
}

QString Error::message() const {
    return subject.isEmpty() ? detail : subject + ": " + detail;
}

} // namespace signalbox
