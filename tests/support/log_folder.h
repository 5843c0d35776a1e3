#pragma once

#include <QIODevice>
#include <QString>
#include <QTemporaryDir>

#include <cstdint>
#include <string_view>

namespace signalbox::testing {

/// A temporary folder to write logs into. Names are relative to it, and missing folders are made.
/// Each write gives its file a later time than the one before, which the kernel's coarse clock would not.
/// A failure ends the program, because no test could go on after it.
class LogFolder {
public:
    LogFolder();

    /// Canonical. Without a name, the folder itself.
    [[nodiscard]] QString path(const QString& name = {}) const;

    /// Truncates the file and writes it anew.
    void write(const QString& name, std::string_view bytes);
    void append(const QString& name, std::string_view bytes);
    /// Changes bytes in place and keeps the file's time, as a late page on NFS does.
    void overwriteUnnoticed(const QString& name, int64_t offset, std::string_view bytes);
    /// Replaces `to`, if it exists.
    void rename(const QString& from, const QString& to) const;
    /// A file, or a folder with all that is in it.
    void remove(const QString& name) const;
    /// `target` is stored as given.
    void link(const QString& name, const QString& target) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

private:
    void put(const QString& name, std::string_view bytes, QIODevice::OpenMode mode);

    QTemporaryDir directory_;
    QString root_;
    qint64 lastWriteMs_ = 0;
};

/// The name of a run's event file, such as "a/events.out.tfevents.1.box". The run "" is the folder itself.
[[nodiscard]] QString eventFile(const QString& run = {}, int number = 1);

} // namespace signalbox::testing
