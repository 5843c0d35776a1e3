#include "core/data/prospect.h"

#include "core/base/plain_text.h"
#include "core/base/sentences.h"
#include "core/jobs/job_specs.h"

namespace signalbox {

Result<Prospect> Prospect::of(const DatasetPlaces& places, const Dataset& dataset, const QString& way,
                              const JobHost& target, bool hasImage, For purpose, const CancelToken& cancel) {
    const QString asked = way.isEmpty() ? dataset.way : way;
    const Profile& profile = target.profile();
    const QJsonObject question{{"folder", dataset.isInBucket() ? QString() : dataset.path},
                               {"clones", asked == Way::kClone},
                               {"runtime", hasImage ? profile.runtime : QString()}};
    const Result<QJsonObject> look =
        dataset.checkWay(asked).and_then([&] { return DataHost(target).call("look", question, cancel); });
    if (!look)
        return failure(look.error());
    // Elsewhere, a folder with the same path may hold other files.
    const bool isShared = !profile.shared.isEmpty() && (dataset.path + u'/').startsWith(profile.shared + u'/');
    const bool isReached = (*look)["reaches"].toBool() && (dataset.host == profile.id || isShared);
    const bool staysInPlace = Way::readsInPlace(asked) || (asked.isEmpty() && isReached);
    const Result<DatasetCopy> copy =
        staysInPlace ? DatasetCopy{dataset.id, DataHost(target), {{"folder", dataset.path}}, DataHost(target)}
                     : places.copyOf(dataset, target, cancel);
    if (!copy)
        return failure(copy.error());

    Prospect prospect(dataset, *copy);
    prospect.look_ = *look;
    prospect.way_ = asked;
    const bool mayCopy = !staysInPlace && (asked != Way::kTier || purpose == For::Plan);
    const bool checksBucket = dataset.isInBucket() && (*look)["lacks"].toString().isEmpty();
    if (mayCopy || checksBucket || (purpose == For::Plan && (*look)["reaches"].toBool())) {
        constexpr int kSecondsForASize = 2;
        const Result<QJsonObject> scan = copy->scan(cancel, mayCopy ? 0 : kSecondsForASize);
        if (!scan && (mayCopy || checksBucket))
            return failure(scan.error());
        prospect.scan_ = scan.value_or(QJsonObject());
    }
    if (mayCopy) {
        const Result<QJsonObject> closer =
            copy->target.call("look", merged(merged(question, prospect.scan_), {{"id", dataset.id}}), cancel);
        if (!closer)
            return failure(closer.error());
        prospect.look_ = *closer;
    }
    prospect.recommend(isReached);
    if (asked.isEmpty())
        prospect.way_ = prospect.recommended_;
    return prospect;
}

QString Prospect::hostName() const {
    return copy_.target.profile().isLocal() ? tr("this computer") : printable(copy_.target.profile().name);
}

QString Prospect::tierObstacle() const {
    const QString lacks = look_["lacks"].toString();
    return lacks == u"rclone" ? tr("The host has no rclone, so it cannot mount the bucket.")
           : lacks == u"fuse" ? tr("The host has no usable FUSE (fusermount and /dev/fuse), so it cannot mount the "
                                   "bucket.")
           : lacks.isEmpty()  ? QString()
                             : tr("Docker cannot read a mount unless the host’s /etc/fuse.conf has user_allow_other.");
}

void Prospect::recommend(bool isReached) {
    const int64_t cap = look_["cap"].toInteger();
    const int64_t room = cap > 0 ? std::min<int64_t>(cap, look_["free"].toInteger()) : look_["free"].toInteger();
    const bool isLarge = look_.contains(u"problem") || look_["missing"].toInteger() > room / 2;
    std::tie(recommended_, reason_) = [&]() -> std::pair<QString, QString> {
        if (isReached)
            return {Way::kInPlace, tr("The host already reaches it, so a copy would only take space.")};
        if (look_["cached"].toBool())
            return {Way::kCopy, tr("The host has a copy.")};
        if (!dataset_.isInBucket())
            return {Way::kCopy, look_.contains(u"problem")
                                    ? tr("It is on another machine. If it cannot fit, move it to a bucket and tier it.")
                                    : tr("It is on another machine, and later jobs can use the same copy.")};
        if (!tierObstacle().isEmpty())
            return {Way::kCopy, tierObstacle()};
        if (isLarge)
            return {Way::kTier,
                    tr("A copy would take more than half of the %1 that the cache has room for.").arg(sizeText(room))};
        return {Way::kCopy, tr("It fits easily, and a copy reads faster than a bucket.")};
    }();
}

std::optional<Refusal> Prospect::refusal() const {
    if (way_ == Way::kTier && !tierObstacle().isEmpty())
        return Refusal{
            "cannot_tier",
            tr("The dataset %1 cannot be tiered. %2 Stage it as “copy” instead.").arg(dataset_.id, tierObstacle())};
    if (Way::readsInPlace(way_) && !look_["reaches"].toBool())
        return Refusal{"not_in_place",
                       (dataset_.host == copy_.target.profile().id
                            ? tr("The folder of the dataset %1 does not exist: %2")
                            : tr("The host does not reach the dataset %1 at %2. Stage it as “copy” instead."))
                           .arg(dataset_.id, dataset_.path)};
    if (way_ == Way::kCopy && look_.contains(u"problem"))
        return Refusal::fromJson(look_["problem"].toObject());
    return std::nullopt;
}

QString Prospect::outlook() const {
    const int64_t missing = look_["missing"].toInteger();
    if (refusal())
        return {};
    if (way_ == Way::kClone)
        return look_["reflinks"].toBool()
                   ? tr("The job gets a clone by reflink, which takes no space until it is changed.")
                   : tr("The job gets a full copy to change, since the file system makes no reflinks here.");
    if (way_ == Way::kTier)
        return tr("Files are fetched when first read, into a cache of at most %1.")
            .arg(sizeText(staged()["cache_bytes"].toInteger()));
    if (way_ != Way::kCopy)
        return Way::help(way_);
    if (!sends())
        return tr("Already there. Nothing to send.");
    const QStringList evicted = look_["evicts"].toVariant().toStringList();
    return paragraphOf(
        {(missing < scan_["bytes"].toInteger() ? tr("%1 to send. The rest is already there.") : tr("%1 to send."))
             .arg(sizeText(missing)),
         evicted.isEmpty() ? QString() : tr("To make room, these leave the cache: %1.").arg(evicted.join(u", "))});
}

LaunchPlan::Data Prospect::row(const QString& alias) const {
    const Profile& reader = copy_.reader.profile();
    const QString bytes = sizeText(scan_["bytes"].toInteger());
    const QString size = scan_["whole"].toBool() ? bytes : tr("More than %1").arg(bytes);
    const QString free = sizeText(look_["free"].toInteger());
    const bool namesHost = !scan_.isEmpty() && !dataset_.isInBucket() && reader.id == copy_.target.profile().id;
    QStringList facts{namesHost ? tr("%1 free").arg(free) : tr("%1 free on %2").arg(free, hostName())};
    if (!scan_.isEmpty())
        facts.prepend(dataset_.isInBucket() ? tr("%1 in a bucket").arg(size)
                      : reader.isLocal()    ? tr("%1 on this computer").arg(size)
                                            : tr("%1 on %2").arg(size, printable(reader.name)));
    const bool isReady = !refusal() && (way_ == Way::kInPlace || (way_ == Way::kCopy && !sends()));
    return {alias,   dataset_.id,     way_,   facts.join(u" · "), printable(outlook()), recommended_,
            reason_, dataset_.ways(), isReady};
}

QString Prospect::recommendation(const LaunchPlan::Data& row) {
    return row.way.isEmpty() ? QString() : tr("Recommended: %1. %2").arg(Way::title(row.recommended), row.reason);
}

QJsonObject Prospect::staged() const {
    const QJsonObject common{{"id", dataset_.id}, {"way", way_}};
    if (way_ == Way::kTier)
        return merged(common,
                      {{"url", dataset_.path},
                       {"remote", copy_.source["remote"]},
                       {"cache_bytes", qint64(dataset_.tierCache > 0 ? dataset_.tierCache : Dataset::kTierCache)}});
    return merged(common, {{"path", way_ == Way::kCopy ? look_["path"].toString() : dataset_.path}, {"planned", true}});
}

Result<QJsonObject> Prospect::stage(const QString& lease, const ReportProgress& report,
                                    const CancelToken& cancel) const {
    QJsonObject entry = staged();
    entry.remove(u"planned");
    if (way_ != Way::kCopy)
        return entry;
    return copy_.run(lease, report, cancel, scan_).map([&](const DatasetCopy::Done& done) {
        return merged(entry, {{"path", done.path}});
    });
}

} // namespace signalbox
