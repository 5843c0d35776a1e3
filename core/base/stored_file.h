#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <functional>
#include <optional>

namespace signalbox {

/// A JSON file of Signalbox's own, with a format version. What cannot be understood is never overwritten:
/// a damaged file is renamed, and one that is unreadable or from a newer release blocks saving.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    StoredFile(QString path, int version) : path_(std::move(path)), version_(version) {}

    /// The stored object with its "version" key, or an empty one where there is no file yet.
    [[nodiscard]] Result<QJsonObject> read() const;
    /// The same, but it moves a damaged file out of the way.
    [[nodiscard]] Result<QJsonObject> load() const;
    [[nodiscard]] Result<void> save(QJsonObject object) const;

    /// Gets the stored object, and returns what to save, if anything.
    using Change = std::function<Result<std::optional<QJsonObject>>(const QJsonObject&)>;
    /// Loads and saves under a lock, for a file that several processes change.
    [[nodiscard]] Result<void> change(const Change& change) const;

private:
    QString path_;
    int version_;
};

} // namespace signalbox
