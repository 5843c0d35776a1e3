#include "core/data/staging.h"

#include "core/base/clock.h"
#include "core/base/plain_text.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/patience.h"

#include <QJsonDocument>

namespace signalbox {
namespace {

/// Keeps the copies that are made under its name from eviction while it lasts.
class Lease {
public:
    explicit Lease(const JobHost& host) : host_(host) {}
    ~Lease() {
        if (!name_.isEmpty() && host_.host().linkState().isUp())
            std::ignore = DataHost(host_).call("release", {{"lease", name_}}, {});
    }
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;

    const QString& name() { return name_.isEmpty() ? name_ = newLaunchToken() : name_; }

private:
    const JobHost& host_;
    QString name_;
};

QJsonObject objectIn(const Launch& launch, const char* key) {
    return launch.specs().front()[QLatin1String(key)].toObject();
}

} // namespace

QStringList Staging::warnings(const Launch& launch) const {
    QStringList sentences;
    const QJsonObject ids = objectIn(launch, "datasets");
    for (const QString& alias : ids.keys()) {
        if (places_.datasets && !places_.find(ids[alias].toString()) && !objectIn(launch, "staged").contains(alias))
            sentences.append(tr("The dataset %1 (“%2”) is not registered, so the job gets its id but no folder.")
                                 .arg(ids[alias].toString(), alias));
    }
    return sentences;
}

Result<Staging::Prospects> Staging::prospectsOf(const Launch& launch, Prospect::For purpose,
                                                const CancelToken& cancel) const {
    const QJsonObject ids = objectIn(launch, "datasets");
    if (!ids.isEmpty() && !places_.datasets)
        return failure(places_.datasets.error());
    const bool hasImage = !launch.specs().front()["image"].toString().isEmpty();
    Prospects prospects;
    for (const QString& alias : ids.keys()) {
        const Result<Dataset> dataset = places_.find(ids[alias].toString());
        if (!dataset)
            continue;
        const QString way = objectIn(launch, "staging").value(alias).toString();
        const QString key =
            QStringList{dataset->id, way, QString::number(int(hasImage)), launch.target().profile().id}.join(u' ');
        const double began = secondsSince1970();
        std::unique_lock lock(memory_->mutex);
        std::erase_if(memory_->prospects,
                      [&](const auto& known) { return known.second.first < began || purpose != Prospect::For::Plan; });
        if (const auto known = memory_->prospects.find(key); known != memory_->prospects.end()) {
            prospects.emplace(alias, known->second.second);
            continue;
        }
        lock.unlock();
        const Result<Prospect> prospect =
            Prospect::of(places_, *dataset, way, launch.target(), hasImage, purpose, cancel);
        if (!prospect)
            return failure(prospect.error());
        prospects.emplace(alias, *prospect);
        constexpr double kRestPerWork = 30;
        lock.lock();
        if (purpose == Prospect::For::Plan)
            memory_->prospects.emplace(key, std::pair(began + (secondsSince1970() - began) * kRestPerWork, *prospect));
    }
    return prospects;
}

Result<LaunchPlan> Staging::planWith(Launch launch, const Prospects& prospects, const CancelToken& cancel) const {
    QJsonObject staged = objectIn(launch, "staged");
    for (const auto& [alias, prospect] : prospects)
        staged[alias] = prospect.staged();
    launch.amend({{"staged", staged}});
    return launch.plan(cancel).map([&](LaunchPlan plan) {
        const QJsonObject ids = objectIn(launch, "datasets");
        QStringList lines;
        for (const QString& alias : ids.keys()) {
            const auto found = prospects.find(alias);
            if (found == prospects.end()) {
                plan.data.push_back({alias, printable(ids[alias].toString())});
                lines.append(tr("%1: only its id, %2").arg(alias, plan.data.back().id));
                continue;
            }
            plan.data.push_back(found->second.row(alias));
            lines.append(alias + ": " + plan.data.back().id + " · " + Way::title(found->second.way()));
            if (const std::optional<Refusal> refusal = found->second.refusal())
                plan.refusals.push_back(*refusal);
        }
        // The last line has the variables that the window shows only on request.
        if (!lines.isEmpty() && !plan.lines.empty())
            plan.lines.insert(plan.lines.end() - 1, {tr("Data"), lines.join(u'\n')});
        return plan;
    });
}

Result<LaunchPlan> Staging::plan(Launch launch, const CancelToken& cancel) const {
    return prospectsOf(launch, Prospect::For::Plan, cancel).and_then([&](const Prospects& prospects) {
        return planWith(std::move(launch), prospects, cancel);
    });
}

Result<QJsonObject> Staging::secretsFor(const QJsonObject& staged, const CancelToken& cancel) const {
    QJsonObject variables;
    for (const QString& alias : staged.keys()) {
        if (staged[alias]["way"] != Way::kTier)
            continue;
        const Result<BucketAccess> access = places_.storage->reach(staged[alias]["url"].toString(), cancel);
        if (!access)
            return failure(access.error());
        variables[alias] = access->environmentJson();
    }
    return variables.isEmpty()
               ? variables
               : QJsonObject{{"SIGNALBOX_STORAGE", QString(QJsonDocument(variables).toJson(QJsonDocument::Compact))}};
}

Launch::Outcome Staging::submit(Launch launch, const SecretVariables& secrets, const JobIndex& index,
                                const ReportProgress& report, const CancelToken& cancel) const {
    const JobHost host = launch.target();
    const Result<Prospects> prospects = prospectsOf(launch, Prospect::For::Launch, cancel);
    if (!prospects)
        return {{}, {prospects.error()}};
    // Nobody should wait for a copy and then hear that the job cannot run.
    if (std::ranges::any_of(*prospects, [](const auto& one) { return one.second.sends() || one.second.refusal(); })) {
        const Result<LaunchPlan> plan =
            patiently(host.host(), cancel, [&] { return planWith(launch, *prospects, cancel); });
        if (!plan)
            return {{}, {plan.error()}};
        Launch::Outcome refused;
        for (const Refusal& refusal : plan->refusals)
            refused.errors.push_back(host.errorOf(refusal));
        if (!refused.errors.empty())
            return refused;
    }
    Lease lease(host);
    QJsonObject staged = objectIn(launch, "staged");
    for (const auto& [alias, prospect] : *prospects) {
        const Result<QJsonObject> entry =
            prospect.stage(prospect.way() == Way::kCopy ? lease.name() : QString(), report, cancel);
        if (!entry)
            return {{}, {entry.error()}};
        staged[alias] = *entry;
    }
    const Result<QJsonObject> storage = secretsFor(staged, cancel);
    if (!storage)
        return {{}, {storage.error()}};
    launch.amend({{"staged", staged}}, *storage);
    if (!prospects->empty())
        report({});
    return launch.submit(secrets, index, report, cancel);
}

Result<void> Staging::restore(const QJsonObject& copy, const JobHost& host, const QString& lease,
                              const ReportProgress& report, const CancelToken& cancel) const {
    const QString id = copy["id"].toString();
    const Result<QJsonObject> there = DataHost(host).call("hold", {{"path", copy["path"]}, {"lease", lease}}, cancel);
    if (!there || (*there)["held"].toBool())
        return there.map([](const QJsonObject&) {});
    const Result<DatasetCopy> again =
        places_.find(id).and_then([&](const Dataset& dataset) { return places_.copyOf(dataset, host, cancel); });
    const Result<QJsonObject> scan = again.and_then([&](const DatasetCopy& found) { return found.scan(cancel); });
    if (!scan)
        return failure(scan.error());
    const Error changed{Error::Kind::NotFound, id,
                        tr("The copy that the job used is no longer in the cache as it was, and cannot be made again. "
                           "Relaunch the job to use the dataset as it is now.")};
    if (!copy["path"].toString().endsWith((*scan)["version"].toString() + "/files"))
        return failure(changed);
    return again->run(lease, report, cancel, *scan).and_then([&](const DatasetCopy::Done& done) {
        return done.path == copy["path"].toString() ? Result<void>() : failure(changed);
    });
}

Result<void> Staging::resume(const Job& job, const JobHost& host, const SecretVariables& secrets,
                             const ReportProgress& report, const CancelToken& cancel) const {
    const Result<QJsonObject> spec = patiently(host.host(), cancel, [&] { return host.spec(job, cancel); });
    if (!spec)
        return failure(spec.error());
    const QJsonObject staged = (*spec)["staged"].toObject();
    Lease lease(host);
    for (const auto& entry : staged) {
        if (entry[u"way"] != Way::kCopy)
            continue;
        if (Result<void> restored = restore(entry.toObject(), host, lease.name(), report, cancel); !restored)
            return restored;
    }
    return secretsFor(staged, cancel).and_then([&](const QJsonObject& storage) {
        return secrets.of(host.profile(), cancel).and_then([&](const QJsonObject& values) {
            return patiently(host.host(), cancel, [&] { return host.resume(job, merged(values, storage), cancel); });
        });
    });
}

} // namespace signalbox
