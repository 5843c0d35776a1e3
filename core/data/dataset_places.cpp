#include "core/data/dataset_places.h"

#include "core/jobs/job_specs.h"

namespace signalbox {
namespace {

/// Whether one prefix lies within the other, whichever profiles the addresses name.
bool overlap(const QString& url, const StorageUrl& other) {
    const Result<StorageUrl> one = StorageUrl::parse(url);
    const QString first = one ? one->path() + u'/' : url;
    const QString second = other.path() + u'/';
    return first.startsWith(second) || second.startsWith(first);
}

} // namespace

Result<Dataset> withFolderChecked(Dataset dataset, Host& host, const CancelToken& cancel) {
    const Result<Place> place = host.resolve(dataset.path.toStdString(), cancel);
    if (!place && !place.error().isLinkFailure())
        return failure(host.located(place.error()));
    if (place && place->file)
        return failure(Error::Kind::Unsupported, host.pathPrefix() + dataset.path,
                       DatasetPlaces::tr("This is a file. Name the folder that holds the dataset."));
    // A link such as `latest` is followed anew for each job.
    if (place && dataset.path.startsWith(u'~'))
        dataset.path = QString::fromStdString(place->folder);
    return dataset;
}

Result<Dataset> DatasetPlaces::find(const QString& id) const {
    return datasets.and_then([&](const DatasetList& list) -> Result<Dataset> {
        const auto found = std::ranges::find(list, id, &Dataset::id);
        return found == list.end() ? Result<Dataset>(failure(DatasetRegistry::noSuchDataset(id))) : *found;
    });
}

const JobHost& DatasetPlaces::host(const QString& id) const {
    const JobHost& found = hosts.at(id);
    found.host().connect();
    return found;
}

Result<DatasetCopy> DatasetPlaces::copyOf(const Dataset& dataset, const JobHost& target,
                                          const CancelToken& cancel) const {
    if (!dataset.isInBucket())
        return DatasetCopy{dataset.id, DataHost(host(dataset.host)), {{"folder", dataset.path}}, DataHost(target)};
    return storage->reach(dataset.path, cancel).and_then([&](const BucketAccess& access) {
        const DataHost there(target, access);
        return there.call("look", {}, cancel).map([&](const QJsonObject& look) {
            return DatasetCopy{dataset.id, look["lacks"] == "rclone" ? DataHost(host(kLocalId), access) : there,
                               there.bucket(), there};
        });
    });
}

Result<DatasetCopy::Done> DatasetPlaces::copy(const QString& id, const JobHost& target, const ReportProgress& report,
                                              const CancelToken& cancel) const {
    return find(id)
        .and_then([&](const Dataset& dataset) { return copyOf(dataset, target, cancel); })
        .and_then([&](const DatasetCopy& copy) { return copy.run({}, report, cancel); });
}

Result<int64_t> DatasetPlaces::moveToBucket(const QString& id, const QString& url, const DatasetRegistry& registry,
                                            const std::vector<JobHost>& working, const ReportProgress& report,
                                            const CancelToken& cancel) const {
    const Result<Dataset> dataset = find(id);
    if (!dataset)
        return failure(dataset.error());
    if (dataset->isInBucket())
        return failure(Error::Kind::Unsupported, id, tr("It is in a bucket already."));
    const Result<BucketAccess> access = storage->reach(url, cancel);
    if (const Result<void> writable = access.and_then(&BucketAccess::checkWritable); !writable)
        return failure(writable.error());
    QJsonObject others;
    for (const Dataset& other : *datasets) {
        if (other.isInBucket() && overlap(other.path, access->url))
            return failure(Error::Kind::Denied, url,
                           tr("This would mix it with the dataset %1. Choose another place.").arg(other.id));
        const auto sharesFolder = [this](const Dataset& one) { return !hosts.at(one.host).profile().shared.isEmpty(); };
        if (other.id != id && !other.isInBucket() &&
            (other.host == dataset->host || sharesFolder(other) || sharesFolder(*dataset)))
            others[other.id] = other.path;
    }
    const auto checkUnused = [&] {
        Result<QJsonObject> answer;
        for (auto other = working.begin(); answer && other != working.end(); ++other) {
            other->host().connect();
            answer = DataHost(*other).call("unused", {{"folder", dataset->path}}, cancel);
        }
        return answer;
    };

    const DataHost owner(host(dataset->host), *access);
    QJsonObject request{{"folder", dataset->path}, {"bucket", owner.bucket()}, {"others", others}};
    report({0, 0, DatasetCopy::tr("Listing %1").arg(id)});
    const Result<QJsonObject> begun =
        checkUnused().and_then([&](const QJsonObject&) { return owner.call("move", request, cancel); });
    if (!begun)
        return failure(begun.error());
    request["version"] = (*begun)["version"];
    const auto upload = [&](const QJsonValue& pieces) {
        return owner.call("upload", merged(request, {{"pieces", pieces}}), cancel);
    };
    const auto repoint = [&](Dataset& moved) {
        moved.host.clear();
        moved.path = access->url.text();
        if (moved.way != Way::kCopy)
            moved.way.clear();
    };
    const Result<void> uploaded =
        forEachBatch((*begun)["batches"].toArray(), tr("Uploading %1").arg(id), report, cancel, upload)
            .and_then([&] {
                report({0, 0, DatasetCopy::tr("Verifying %1").arg(id)});
                return owner.call("confirm", request, cancel);
            })
            .and_then([&](const QJsonObject&) { return checkUnused(); })
            .and_then([&](const QJsonObject&) { return registry.edit(id, repoint); });
    if (!uploaded)
        return failure(uploaded.error());
    if (const Result<QJsonObject> freed = owner.call("free", request, {}); !freed)
        return failure(Error::Kind::Io, id,
                       tr("It is in the bucket now, but its folder was not deleted. %1").arg(freed.error().message()));
    return (*begun)["bytes"].toInteger();
}

} // namespace signalbox
