#include "tests/support/log_folder.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cerrno>
#include <filesystem>

namespace signalbox::testing {
namespace {

void require(bool done, const QString& path) {
    if (!done)
        qFatal("The test could not prepare %s: %s", qPrintable(path), qPrintable(qt_error_string(errno)));
}

void makeParent(const QString& path) {
    require(QDir().mkpath(QFileInfo(path).path()), path);
}

} // namespace

LogFolder::LogFolder() : root_(QFileInfo(directory_.path()).canonicalFilePath()) {
    require(directory_.isValid(), QDir::tempPath());
}

QString LogFolder::path(const QString& name) const {
    return name.isEmpty() ? root_ : root_ + u'/' + name;
}

void LogFolder::put(const QString& name, std::string_view bytes, QIODevice::OpenMode mode) {
    makeParent(path(name));
    lastWriteMs_ = std::max(lastWriteMs_ + 1, QDateTime::currentMSecsSinceEpoch());
    QFile file(path(name));
    require(file.open(mode | QIODevice::Unbuffered) &&
                (bytes.empty() || file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size())) &&
                file.setFileTime(QDateTime::fromMSecsSinceEpoch(lastWriteMs_), QFile::FileModificationTime),
            path(name));
}

void LogFolder::write(const QString& name, std::string_view bytes) {
    put(name, bytes, QIODevice::WriteOnly | QIODevice::Truncate);
}

void LogFolder::append(const QString& name, std::string_view bytes) {
    put(name, bytes, QIODevice::Append);
}

void LogFolder::overwriteUnnoticed(const QString& name, int64_t offset, std::string_view bytes) {
    const std::filesystem::path target = path(name).toStdString();
    const auto time = std::filesystem::last_write_time(target);
    QFile file(path(name));
    require(file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) && file.seek(offset) &&
                file.write(bytes.data(), qint64(bytes.size())) == qint64(bytes.size()),
            path(name));
    std::filesystem::last_write_time(target, time);
}

void LogFolder::rename(const QString& from, const QString& to) const {
    makeParent(path(to));
    std::filesystem::rename(path(from).toStdString(), path(to).toStdString());
}

void LogFolder::remove(const QString& name) const {
    require(std::filesystem::remove_all(path(name).toStdString()) > 0, path(name));
}

void LogFolder::link(const QString& name, const QString& target) const {
    makeParent(path(name));
    std::filesystem::create_symlink(target.toStdString(), path(name).toStdString());
}

QByteArray LogFolder::read(const QString& name) const {
    QFile file(path(name));
    require(file.open(QIODevice::ReadOnly), path(name));
    return file.readAll();
}

QString eventFile(const QString& run, int number) {
    const QString name = QStringLiteral("events.out.tfevents.%1.box").arg(number);
    return run.isEmpty() ? name : run + u'/' + name;
}

} // namespace signalbox::testing
