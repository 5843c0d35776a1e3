#include "core/base/stored_file.h"

#include "core/base/atomic_file.h"
#include "core/base/sentences.h"
#include "core/base/small_file.h"
#include "core/base/system_errors.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace signalbox {
namespace {

constexpr qsizetype kMostStoredValues = 2'000'000;

/// What of `value` fits `shape`, or undefined. `misfit` gets the place of the first value that does not.
QJsonValue fitting(const QJsonValue& value, const QJsonValue& shape, const QString& place, QString& misfit) {
    const auto refuse = [&](const QString& at) {
        if (misfit.isEmpty())
            misfit = at;
        return QJsonValue(QJsonValue::Undefined);
    };
    if (shape.isNull() || shape.isUndefined())
        return value;
    if (value.type() != shape.type())
        return refuse(place);
    if (shape.isArray()) {
        QJsonArray kept;
        const QJsonArray items = value.toArray();
        for (qsizetype i = 0; i < items.size(); ++i) {
            const QString at = place + u'/' + QString::number(i + 1);
            if (const QJsonValue item = fitting(items[i], shape[0], at, misfit); !item.isUndefined())
                kept.append(item);
        }
        return kept;
    }
    if (!shape.isObject())
        return value;
    QJsonObject kept = value.toObject();
    const QJsonObject members = shape.toObject();
    const auto below = [&](const QString& key) { return place.isEmpty() ? key : place + u'/' + key; };
    for (const QString& key : kept.keys()) {
        const QString example = members.contains(key) ? key : members.contains(key + u'!') ? key + u'!' : "*";
        if (const QJsonValue member = fitting(kept.value(key), members[example], below(key), misfit); !misfit.isEmpty())
            kept.insert(key, member); // Undefined removes it.
    }
    for (const QString& key : members.keys()) {
        if (key.endsWith(u'!') && !kept.contains(key.chopped(1)))
            return refuse(below(key.chopped(1)));
    }
    return kept;
}

QString unusedNameFor(const QString& damaged) {
    QString kept = damaged + ".damaged";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = damaged + ".damaged" + QString::number(number);
    return kept;
}

template <typename Work>
std::invoke_result_t<Work> underLock(const QString& path, const Work& work) {
    QDir().mkpath(QFileInfo(path).path());
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(kAbandonedLockMs);
    // In short tries, since Qt's own pauses double until a busy file is never found free. Where no lock file can be
    // made, saving fails as well and says why.
    for (const QDeadlineTimer deadline(std::chrono::seconds(20));
         !lock.tryLock(20) && lock.error() == QLockFile::LockFailedError;) {
        if (deadline.hasExpired())
            return failure(Error::Kind::Io, path, StoredFile::tr("Another Signalbox is changing it. Try again."));
    }
    // Qt takes these further locks to remove an abandoned one, so a kill can leave them too.
    QDir folder = QFileInfo(path).dir();
    for (const QString& name : folder.entryList({QFileInfo(path).fileName() + ".lock.rmlock*"}, QDir::Files))
        folder.remove(name);
    return work();
}

} // namespace

Result<QJsonObject> StoredFile::parse() const {
    QFile file(path_);
    if (!file.exists())
        return QJsonObject();
    const auto leave = [this](const Error& cause) {
        return failure(Error::Kind::Denied, path_,
                       paragraphOf({cause.detail, tr("It is left as it is, and changes are not saved.")}));
    };
    if (const Result<void> small = checkIsSmallFile(path_, kMostStoredBytes); !small)
        return leave(small.error());
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return failure(
            Error::Kind::Denied, path_,
            tr("It cannot be read (%1), so changes are not saved.").arg(systemErrorText(file.errorString())));
    if (const Result<void> few = checkValueCount(text, kMostStoredValues, path_); !few)
        return leave(few.error());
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

Error StoredFile::wrongValueAt(const QString& place) const {
    return {Error::Kind::Corrupt, path_, tr("It is damaged: “%1” is missing or has the wrong type.").arg(place)};
}

Result<QJsonObject> StoredFile::read() const {
    return parse().and_then([this](const QJsonObject& object) -> Result<QJsonObject> {
        QString misfit;
        fitting(object, QJsonDocument::fromJson(shape_).object(), {}, misfit);
        if (!misfit.isEmpty())
            return failure(wrongValueAt(misfit));
        return object;
    });
}

Error StoredFile::setAside(const Error& damage) const {
    const QString kept = unusedNameFor(path_);
    if (!QFile::rename(path_, kept))
        return {Error::Kind::Denied, path_, tr("It is damaged and cannot be moved, so changes are not saved.")};
    return {Error::Kind::Corrupt, path_, damage.detail + u' ' + tr("It was kept as %1.").arg(kept)};
}

Result<QJsonObject> StoredFile::loadAlone() const {
    Result<QJsonObject> object = parse();
    if (!object)
        return failure(object.error().kind == Error::Kind::Corrupt ? setAside(object.error()) : object.error());
    QString misfit;
    const QJsonObject rest = fitting(*object, QJsonDocument::fromJson(shape_).object(), {}, misfit).toObject();
    if (misfit.isEmpty())
        return object;
    // A copy, so that the rest is in its place at every instant.
    const QString kept = unusedNameFor(path_);
    if (!QFile::copy(path_, kept) || !write(rest)) {
        QFile::remove(kept);
        return failure(Error::Kind::Denied, path_, tr("It is damaged and cannot be moved, so changes are not saved."));
    }
    return failure(Error::Kind::Corrupt, path_,
                   wrongValueAt(misfit).detail + u' ' + tr("It was kept as %1.").arg(kept));
}

Result<QJsonObject> StoredFile::load() const {
    if (Result<QJsonObject> object = read(); object || object.error().kind != Error::Kind::Corrupt)
        return object;
    // Another process may be setting it aside too, and saving a good one.
    return underLock(path_, [this] { return loadAlone(); });
}

Result<void> StoredFile::write(QJsonObject object) const {
    object.insert(u"version", version_);
    QDir().mkpath(QFileInfo(path_).path());
    const QByteArray text = QJsonDocument(object).toJson();
    if (text.size() > kMostStoredBytes)
        return failure(largerThan(kMostStoredBytes, path_));
    return checkValueCount(text, kMostStoredValues, path_).and_then([&] {
        return saveAtomically(path_, [&](QIODevice& file) { return writeAll(file, text); });
    });
}

Result<void> StoredFile::save(const QJsonObject& object) const {
    if (const auto present = loadAlone(); !present && present.error().kind != Error::Kind::Corrupt)
        return failure(present.error());
    return write(object);
}

Result<void> StoredFile::change(const Change& change) const {
    return underLock(path_, [&] {
        return loadAlone().and_then(change).and_then(
            [this](const std::optional<QJsonObject>& changed) { return changed ? write(*changed) : Result<void>(); });
    });
}

} // namespace signalbox
