#include "core/workspace/config_draft.h"

#include "core/base/stored_file.h"

#include <QDir>
#include <QUuid>

namespace signalbox {
namespace {

Result<QJsonObject> loadDraft(const StoredFile& file) {
    return file.loadAlone().and_then([&](const QJsonObject& json) -> Result<QJsonObject> {
        for (const char* key : {"path", "text"}) {
            if (!json.isEmpty() && !json[QLatin1String(key)].isString())
                return failure(file.setAside(file.wrongValueAt(key)));
        }
        return json;
    });
}

} // namespace

bool ConfigDraft::lock(const QString& path) {
    lock_ = std::make_unique<QLockFile>(path + ".lock");
    lock_->setStaleLockTime(kAbandonedLockMs);
    return lock_->tryLock();
}

Result<std::optional<ConfigDraft::Content>> ConfigDraft::adopt() {
    // Taking and dropping a lock that was left without a draft removes it.
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json.lock"}, QDir::Files))
        std::ignore = lock(file.filePath().section(u'.', 0, -2));
    lock_.reset();
    std::optional<Error> passedOver;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        // On a full disk no lock can be made, and the text is no less wanted.
        if (!lock(file.filePath()) && lock_->error() == QLockFile::LockFailedError)
            continue;
        const Result<QJsonObject> json = loadDraft(StoredFile(file.filePath(), kVersion));
        if (!json || json->isEmpty()) {
            lock_.reset();
            if (!json && json.error().kind == Error::Kind::Corrupt)
                return failure(json.error()); // It has been moved aside, which is said only this once.
            if (!json)
                passedOver = json.error();
            continue;
        }
        path_ = file.filePath();
        const QJsonValue original = json->value(u"original");
        return Content{{json->value(u"host").toString(kLocalId), json->value(u"path").toString(), {}},
                       json->value(u"text").toString(),
                       original.isString() ? std::optional(QByteArray::fromBase64(original.toString().toLatin1()))
                                           : std::nullopt};
    }
    if (passedOver)
        return failure(*passedOver);
    return std::nullopt;
}

Result<void> ConfigDraft::write(const Content& content) {
    if (path_.isEmpty())
        path_ = folder_ + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json";
    if (!lock_ || !lock_->isLocked()) {
        // The text may hold a token, in a file that others cannot read.
        QDir().mkpath(folder_);
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        std::ignore = lock(path_); // Where no lock can be made, saving fails as well and says why.
    }
    return StoredFile(path_, kVersion)
        .save({{"host", content.location.host},
               {"path", content.location.path},
               {"text", content.text},
               {"original",
                content.original ? QJsonValue(QString::fromLatin1(content.original->toBase64())) : QJsonValue()}});
}

void ConfigDraft::remove() {
    if (!path_.isEmpty())
        QFile::remove(std::exchange(path_, {}));
    lock_.reset();
}

} // namespace signalbox
