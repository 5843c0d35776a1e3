#include "core/data/dataset.h"

#include "core/config/amounts.h"
#include "core/config/keys.h"
#include "core/storage/storage_profiles.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace signalbox {

QString Way::title(const QString& way) {
    return way == kCopy         ? tr("Copy")
           : way == kInPlace    ? tr("In place")
           : way == kClone      ? tr("Clone")
           : way == kLocalCache ? tr("Local cache")
           : way == kTier       ? tr("Tier")
                                : tr("As recommended");
}

QString Way::help(const QString& way) {
    return way == kCopy      ? tr("It is copied to the host’s cache before the job starts. Only changed files move.")
           : way == kInPlace ? tr("The job uses it where it is, and can change it unless it runs in a container.")
           : way == kClone   ? tr("The job gets a clone that it may change.")
           : way == kLocalCache ? tr("Each node copies what has changed to its own disk when the job starts.")
           : way == kTier       ? tr("Files are fetched from the bucket when the job first reads them.")
                          : tr("Each launch chooses from where the data is, its size and the host’s free space.");
}

Result<int64_t> bytesTyped(const QString& size) {
    const int64_t bytes = Key::at({"launch", "memory"})->matches(size.trimmed()) ? bytesIn(size) : 0;
    if (bytes <= 0)
        return failure(Error::Kind::Corrupt, {}, Dataset::tr("“%1” is no size. Write it like “200G”.").arg(size));
    return bytes;
}

Result<Dataset> Dataset::at(const QString& id, const QString& location, const Profiles& profiles) {
    if (location.isEmpty())
        return failure(Error::Kind::Corrupt, {}, tr("Say where the dataset is: a folder, host:folder or s3://bucket."));
    if (StorageUrl::isOne(location))
        return StorageUrl::parse(location).map([&](const StorageUrl& url) { return Dataset{id, {}, url.text()}; });
    return Location::parse(location, profiles).map([&](const Location& at) { return Dataset{id, at.host, at.path}; });
}

QString Dataset::location(const Profiles& profiles) const {
    return isInBucket() ? path : Location::on(profiles.recall(host), path).fullPath();
}

QStringList Dataset::ways() const {
    return isInBucket() ? QStringList{Way::kCopy, Way::kTier}
                        : QStringList{Way::kCopy, Way::kInPlace, Way::kClone, Way::kLocalCache};
}

Result<void> Dataset::checkWay(const QString& wanted) const {
    if (wanted.isEmpty() || ways().contains(wanted))
        return {};
    return failure(Error::Kind::Unsupported, id,
                   (isInBucket() ? tr("A dataset in a bucket cannot be staged as “%1”. Choose one of: %2.")
                                 : tr("A dataset in a folder cannot be staged as “%1”. Choose one of: %2."))
                       .arg(wanted, ways().join(u", ")));
}

Result<void> Dataset::check() const {
    static const QRegularExpression form(QStringLiteral(R"(\A[A-Za-z0-9][A-Za-z0-9_.@+-]{0,127}\z)"));
    if (!id.contains(form))
        return failure(Error::Kind::Corrupt, {},
                       tr("“%1” cannot be an id. Use up to 128 of the letters A to Z, digits and “_.@+-”, and start "
                          "with a letter or a digit.")
                           .arg(id.left(140)));
    if (isInBucket() ? !StorageUrl::isOne(path) : !path.startsWith(u'/') && !path.startsWith(u'~'))
        return failure(Error::Kind::Corrupt, id, tr("Say where the dataset is: a folder, host:folder or s3://bucket."));
    return checkWay(way);
}

DatasetRegistry::DatasetRegistry(const QString& dataFolder)
    : path_(dataFolder.isEmpty() ? QString() : dataFolder + "/datasets.json"), file_(path_, kVersion) {}

Error DatasetRegistry::noSuchDataset(const QString& id) {
    return {Error::Kind::NotFound, id, tr("No dataset has this id. See signalbox dataset list.")};
}

Result<DatasetList> DatasetRegistry::fromJson(const QJsonObject& json) const {
    if (!json.isEmpty() && !json["datasets"].isArray())
        return failure(Error::Kind::Corrupt, path_, tr("It is damaged: it has no list of datasets."));
    DatasetList list;
    for (const auto& value : json["datasets"].toArray()) {
        const QJsonObject entry = value.toObject();
        const Dataset dataset{entry["id"].toString(),
                              entry["host"].toString(),
                              entry["path"].toString(),
                              entry["staging"].toString(),
                              std::max<qint64>(entry["tier_cache"].toInteger(), 0),
                              entry["in_step"].toVariant().toStringList()};
        const Result<void> checked = std::ranges::count(list, dataset.id, &Dataset::id) > 0
                                         ? failure(Error::Kind::Corrupt, dataset.id, tr("An earlier one has this id."))
                                         : dataset.check();
        if (!checked)
            return failure(Error::Kind::Corrupt, path_,
                           tr("Dataset %L1 in it is damaged. %2").arg(list.size() + 1).arg(checked.error().message()));
        list.push_back(dataset);
    }
    std::ranges::sort(list, {}, &Dataset::id);
    return list;
}

Result<DatasetList> DatasetRegistry::read() const {
    return path_.isEmpty() ? DatasetList()
                           : file_.read().and_then([this](const QJsonObject& json) { return fromJson(json); });
}

Result<void> DatasetRegistry::change(const std::function<Result<void>(DatasetList&)>& change) const {
    if (path_.isEmpty())
        return failure(Error::Kind::Unsupported, {}, tr("This window saves nothing, so it cannot register datasets."));
    return file_.change([&](const QJsonObject& json) -> Result<std::optional<QJsonObject>> {
        Result<DatasetList> list = fromJson(json);
        if (const Result<void> changed = list.and_then(change); !changed)
            return failure(changed.error());
        QJsonArray entries;
        for (const Dataset& dataset : *list) {
            if (const Result<void> checked = dataset.check(); !checked)
                return failure(checked.error());
            entries.append(QJsonObject{{"id", dataset.id},
                                       {"host", dataset.host},
                                       {"path", dataset.path},
                                       {"staging", dataset.way},
                                       {"tier_cache", qint64(dataset.tierCache)},
                                       {"in_step", QJsonArray::fromStringList(dataset.inStep)}});
        }
        return QJsonObject{{"datasets", entries}};
    });
}

Result<void> DatasetRegistry::put(const Dataset& dataset, Existing existing) const {
    return change([&](DatasetList& list) -> Result<void> {
        if (std::erase_if(list, [&](const Dataset& one) { return one.id == dataset.id; }) > 0 &&
            existing == Existing::Refuse)
            return failure(Error::Kind::Denied, dataset.id, tr("A dataset has this id already."));
        list.push_back(dataset);
        return {};
    });
}

Result<void> DatasetRegistry::edit(const QString& id, const std::function<void(Dataset&)>& edit) const {
    return change([&](DatasetList& list) -> Result<void> {
        const auto found = std::ranges::find(list, id, &Dataset::id);
        if (found == list.end())
            return failure(noSuchDataset(id));
        edit(*found);
        return {};
    });
}

Result<void> DatasetRegistry::remove(const QString& id) const {
    return change([&](DatasetList& list) -> Result<void> {
        if (std::erase_if(list, [&](const Dataset& one) { return one.id == id; }) == 0)
            return failure(noSuchDataset(id));
        return {};
    });
}

} // namespace signalbox
