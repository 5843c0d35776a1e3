#include "core/base/stored_file.h"

#include "core/base/atomic_file.h"
#include "core/base/sentences.h"
#include "core/base/system_errors.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLockFile>

namespace signalbox {

Result<QJsonObject> StoredFile::read() const {
    QFile file(path_);
    if (!file.exists())
        return QJsonObject();
    if (!file.open(QIODevice::ReadOnly))
        return failure(
            Error::Kind::Denied, path_,
            tr("It cannot be read (%1), so changes are not saved.").arg(systemErrorText(file.errorString())));
    const QByteArray text = file.readAll();
    QJsonParseError syntax{};
    const QJsonObject object = QJsonDocument::fromJson(text, &syntax).object();
    if (syntax.error != QJsonParseError::NoError)
        return failure(Error::Kind::Corrupt, path_,
                       tr("It is damaged: line %1 is not valid JSON.").arg(text.left(syntax.offset).count('\n') + 1));
    const int version = object.value(u"version").toInt();
    if (version < 1)
        return failure(Error::Kind::Corrupt, path_, tr("It is damaged: it has no version number."));
    if (version > version_)
        return failure(Error::Kind::Unsupported, path_,
                       tr("A newer Signalbox wrote it. It is left as it is, and changes are not saved."));
    return object;
}

Result<QJsonObject> StoredFile::load() const {
    auto object = read();
    if (object || object.error().kind != Error::Kind::Corrupt)
        return object;
    QString kept = path_ + ".damaged";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = path_ + ".damaged" + QString::number(number);
    if (!QFile::rename(path_, kept))
        return failure(Error::Kind::Denied, path_, tr("It is damaged and cannot be moved, so changes are not saved."));
    return failure(Error::Kind::Corrupt, path_,
                   paragraphOf({object.error().detail, tr("It was kept as %1.").arg(kept)}));
}

Result<void> StoredFile::save(QJsonObject object) const {
    // Another release may have written the file since it was loaded.
    if (const auto present = load(); !present && present.error().kind != Error::Kind::Corrupt)
        return failure(present.error());
    object.insert(u"version", version_);
    QDir().mkpath(QFileInfo(path_).path());
    return saveAtomically(path_, [&](QIODevice& file) { return writeAll(file, QJsonDocument(object).toJson()); });
}

Result<void> StoredFile::change(const Change& change) const {
    QDir().mkpath(QFileInfo(path_).path());
    QLockFile lock(path_ + ".lock");
    // Where no lock file can be made, saving fails as well and says why.
    if (constexpr int kWaitMs = 10'000; !lock.tryLock(kWaitMs) && lock.error() == QLockFile::LockFailedError)
        return failure(Error::Kind::Io, path_, tr("Another Signalbox is changing it. Try again."));
    return load().and_then(change).and_then(
        [this](const std::optional<QJsonObject>& changed) { return changed ? save(*changed) : Result<void>(); });
}

} // namespace signalbox
