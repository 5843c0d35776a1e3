#include "core/workspace/config_draft.h"

#include "core/base/stored_file.h"

#include <QDir>
#include <QUuid>

namespace signalbox {

bool ConfigDraft::lock(const QString& path) {
    lock_ = std::make_unique<QLockFile>(path + ".lock");
    lock_->setStaleLockTime(0); // Only the death of its process frees it.
    const bool locked = lock_->tryLock();
    path_ = locked ? path : QString();
    return locked;
}

Result<std::optional<ConfigDraft::Content>> ConfigDraft::adopt() {
    std::optional<Error> passedOver;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (!lock(file.filePath()))
            continue;
        const Result<QJsonObject> json = StoredFile(path_, kVersion).load();
        if (!json || json->value(u"path").toString().isEmpty()) {
            path_.clear();
            lock_.reset();
            if (!json && json.error().kind == Error::Kind::Corrupt)
                return failure(json.error()); // It has been moved aside, which is said only this once.
            if (!json)
                passedOver = json.error();
            continue;
        }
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
    if (path_.isEmpty()) {
        // The text may hold a token, in a file that others cannot read.
        QDir().mkpath(folder_);
        QFile::setPermissions(folder_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString path = folder_ + u'/' + QUuid::createUuid().toString(QUuid::Id128) + ".json";
        std::ignore = lock(path); // Where no lock can be made, saving fails as well and says why.
        path_ = path;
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
