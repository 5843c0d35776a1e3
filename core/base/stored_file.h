#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace signalbox {

/// The stale time for every QLockFile. It frees a lock whose process was killed before it had written its id, or whose
/// id is in use again. Qt never takes one from a living holder.
inline constexpr int kAbandonedLockMs = 3000;

/// A JSON file of Signalbox's own, with a format version. What cannot be understood is never overwritten:
/// a damaged file is kept under another name, and one that is unreadable or from a newer release blocks saving.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    /// `shape` is JSON that gives the types of values by example, for a format whose reader passes over wrong ones.
    /// In it the key "*" stands for all others, null for any type, and a key that ends in "!" must be there.
    StoredFile(QString path, int version, const char* shape = "{}")
        : path_(std::move(path)), version_(version), shape_(shape) {}

    [[nodiscard]] const QString& path() const { return path_; }

    /// The stored object with its "version" key, or an empty one where there is no file yet.
    [[nodiscard]] Result<QJsonObject> read() const;
    /// The same, but it sets a damaged file aside, and fails to say so. Values that fit the shape stay in the file.
    [[nodiscard]] Result<QJsonObject> load() const;
    /// load() for a caller that holds the lock.
    [[nodiscard]] Result<QJsonObject> loadAlone() const;
    /// Renames the file, and returns `damage` with the new name.
    [[nodiscard]] Error setAside(const Error& damage) const;
    [[nodiscard]] Error wrongValueAt(const QString& place) const;

    /// Gets the stored object, and returns what to save, if anything.
    using Change = std::function<Result<std::optional<QJsonObject>>(const QJsonObject&)>;
    /// Loads and saves under a lock, for a file that several processes change.
    [[nodiscard]] Result<void> change(const Change& change) const;
    /// Replaces a file that only this process changes.
    [[nodiscard]] Result<void> save(const QJsonObject& object) const;

private:
    [[nodiscard]] Result<QJsonObject> parse() const;
    [[nodiscard]] Result<void> write(QJsonObject object) const;

    QString path_;
    int version_;
    const char* shape_;
};

} // namespace signalbox
