#include "core/workspace/datasets.h"

#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/base/plain_text.h"
#include "core/workspace/launcher.h"

namespace signalbox {

DatasetPlaces placesOf(Result<DatasetList> datasets, Hosts& hosts) {
    QSet<QString> ids{kLocalId};
    for (const Dataset& dataset : datasets.value_or(DatasetList()))
        ids.insert(dataset.isInBucket() ? kLocalId : dataset.host);
    DatasetPlaces places{std::move(datasets), {}, hosts.storage()};
    for (const QString& id : ids)
        places.hosts.emplace(id, JobHost(hosts.monitor(id).host(), hosts.profile(id)));
    return places;
}

std::vector<JobHost> hostsWorkingOn(const JobList& jobs, Hosts& hosts) {
    std::vector<JobHost> working;
    for (const Profile& profile : hosts.profiles().all()) {
        if (std::ranges::any_of(jobs, [&](const Job& job) { return job.host == profile.id && !job.isFinished(); }))
            working.emplace_back(hosts.monitor(profile.id).host(), profile);
    }
    return working;
}

Datasets::Datasets(Settings& settings, Hosts& hosts, ConfigChecker& checker, Jobs& jobs, Launcher& launcher)
    : hosts_(hosts), checker_(checker), jobs_(jobs), launcher_(launcher), registry_(settings.dataFolder()) {
    jobs.setDatasets(*this);
    adopt(registry_.read());
    connect(&hosts, &Hosts::profilesChanged, this, &Datasets::forget);
    connect(&jobs, &Jobs::launched, this, &Datasets::outdated);
    connect(&jobs, &Jobs::ended, this, &Datasets::outdated);
    connect(&ticking_, &QTimer::timeout, this, [this] {
        reload();
        catchUp();
    });
    ticking_.start(std::chrono::seconds(2));
}

Datasets::~Datasets() {
    finish();
}

void Datasets::finish() {
    ticking_.stop();
    closing_.cancel();
    advising_.cancel();
    for (const auto& [id, task] : tasks_)
        task.cancel.cancel();
    disk_.reset();
}

template <typename Job, typename Then>
void Datasets::ask(WorkerPool& pool, Job job, Then then) {
    ++pending_;
    inBackground(pool, this, std::move(job), [this, then](const auto& result) {
        --pending_;
        then(result);
        emit changed();
    });
}

Staging Datasets::staging() const {
    return Staging(placesOf(all_, hosts_), memory_);
}

ReportProgress Datasets::restagingReporter() const {
    const std::shared_ptr<ReportProgress> send(
        new ReportProgress(restagingReports_.sender()),
        [](ReportProgress* last) { (*std::unique_ptr<ReportProgress>(last))({}); });
    return [send](Progress now) { (*send)(std::move(now)); };
}

JobHost Datasets::connected(const QString& host) {
    hosts_.monitor(host).connectHost();
    return {hosts_.monitor(host).host(), hosts_.profile(host)};
}

void Datasets::forget() {
    memory_ = std::make_shared<Staging::Memory>();
    launcher_.replan();
    emit outdated();
}

void Datasets::reload() {
    if (!disk_ || std::exchange(isReloading_, true))
        return;
    inBackground(
        *disk_, this, [registry = registry_] { return registry.read(); },
        [this](const Result<DatasetList>& all) {
            isReloading_ = false;
            adopt(all);
        });
}

void Datasets::adopt(const Result<DatasetList>& all) {
    if (std::exchange(all_, all) == all)
        return;
    QStringList ids;
    std::ranges::transform(all.value_or(DatasetList()), std::back_inserter(ids), &Dataset::id);
    checker_.setDatasetIds(ids);
    emit changed();
    forget();
}

void Datasets::change(const std::function<Result<void>()>& change) {
    const auto work = [change, registry = registry_] {
        const Result<void> outcome = change();
        return std::pair(outcome, registry.read());
    };
    if (disk_)
        ask(*disk_, work, [this](const auto& result) {
            adopt(result.second);
            catchUp();
            if (!result.first)
                emit failed(result.first.error());
        });
}

void Datasets::save(const Dataset& dataset, DatasetRegistry::Existing existing, QObject* context,
                    const std::function<void(const Result<void>&)>& then) {
    const JobHost host = connected(dataset.isInBucket() ? kLocalId : dataset.host);
    const auto work = [=, registry = registry_, cancel = closing_] {
        const Result<void> saved =
            dataset.check()
                .and_then(
                    [&] { return dataset.isInBucket() ? dataset : withFolderChecked(dataset, host.host(), cancel); })
                .and_then([&](const Dataset& checked) { return registry.put(checked, existing); });
        return std::pair(saved, registry.read());
    };
    ask(hosts_.monitor(host.profile().id).pool(), work, [this, then, alive = QPointer(context)](const auto& result) {
        adopt(result.second);
        if (alive)
            then(result.first);
    });
}

void Datasets::remove(const QString& id) {
    problems_.remove(id);
    change([id, registry = registry_] { return registry.remove(id); });
}

void Datasets::keepInStep(const QString& id, const QString& host, bool keep) {
    nextStep_.erase({id, host});
    change([=, registry = registry_] {
        return registry.edit(id, [&](Dataset& dataset) {
            dataset.inStep.removeAll(host);
            if (keep)
                dataset.inStep.append(host);
        });
    });
}

void Datasets::catchUp() {
    const auto isUp = [this](const QString& id) {
        return id.isEmpty() || id == kLocalId || hosts_.status(id).link.isUp();
    };
    for (const Dataset& dataset : all_.value_or(DatasetList())) {
        for (const QString& host : dataset.inStep) {
            if (hosts_.profiles().withId(host) && isUp(host) && isUp(dataset.host) &&
                nextStep_[{dataset.id, host}] < secondsSince1970())
                startCopy(dataset.id, host, true);
        }
    }
}

const Datasets::Task* Datasets::task(const QString& id) const {
    const auto found = tasks_.find(id);
    return found == tasks_.end() ? nullptr : &found->second;
}

void Datasets::start(const QString& id, bool isQuiet, const Work& work) {
    const auto reports = std::make_shared<Mailbox<Progress>>([this, id](const Progress& progress) {
        Task& running = tasks_.at(id);
        running.progress = progress;
        if (progress.total > 0 && running.tellStart)
            std::exchange(running.tellStart, {})({});
        emit changed();
    });
    const Task& task = tasks_[id] = {{0, 0, tr("Waiting")}, {}, reports};
    const auto job = [work, report = reports->sender(), cancel = task.cancel] { return work(report, cancel); };
    ask(work_, job, [this, id, isQuiet, began = secondsSince1970()](const Result<QString>& said) {
        const auto tellStart = tasks_.at(id).tellStart;
        tasks_.erase(id);
        const bool isTold = tellStart && tellStart(said.map([](const QString&) {}));
        // A dataset that takes long to list is listed seldom.
        const double rest = std::clamp(10 * (secondsSince1970() - began), 30.0, 3600.0);
        for (auto& [copy, due] : nextStep_)
            due = copy.first == id && std::isinf(due) ? secondsSince1970() + rest : due;
        const bool hasFailed = !said && !isTold && said.error().kind != Error::Kind::Cancelled;
        problems_[id] = hasFailed ? printable(said.error().message()) : QString();
        if (!isQuiet && said)
            emit done(*said);
        if (!isQuiet && hasFailed)
            emit failed(said.error());
        change([] { return Result<void>(); });
        if (!said || !said->isEmpty())
            forget();
    });
    emit changed();
}

void Datasets::startCopy(const QString& id, const QString& host, bool isQuiet) {
    if (task(id))
        return;
    nextStep_[{id, host}] = std::numeric_limits<double>::infinity();
    start(id, isQuiet,
          [=, places = placesOf(all_, hosts_), target = connected(host)](const ReportProgress& report,
                                                                         const CancelToken& cancel) {
              return places.copy(id, target, report, cancel).map([&](const DatasetCopy::Done& done) {
                  return isQuiet && done.wasThere ? QString() : done.sentence(id, printable(target.profile().name));
              });
          });
}

void Datasets::copy(const QString& id, const QString& host) {
    startCopy(id, host, false);
}

void Datasets::moveToBucket(const QString& id, const QString& url, QObject* context,
                            const std::function<void(const Result<void>&)>& begun) {
    if (task(id)) {
        begun(failure(Error::Kind::Denied, id, tr("It is being copied. Try again when that has ended.")));
        return;
    }
    start(id, false,
          [=, places = placesOf(all_, hosts_), registry = registry_,
           working = hostsWorkingOn(jobs_.known().jobs, hosts_)](const ReportProgress& report,
                                                                 const CancelToken& cancel) {
              return places.moveToBucket(id, url, registry, working, report, cancel).map([&](int64_t bytes) {
                  return tr("%1 is in the bucket, and %2 were freed.").arg(id, sizeText(bytes));
              });
          });
    tasks_.at(id).tellStart = [alive = QPointer(context), begun](const Result<void>& outcome) {
        if (!alive)
            return false;
        begun(outcome);
        return true;
    };
}

std::optional<Result<CacheUse>> Datasets::cache(const QString& host) const {
    const auto found = caches_.find(host);
    return found == caches_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Result<LaunchPlan::Data>> Datasets::advice(const QString& id, const QString& host) const {
    const auto found = advice_.find({id, host});
    return found == advice_.end() ? std::nullopt : std::optional(found->second);
}

void Datasets::askCache(const QString& host, const QJsonObject& change) {
    const auto work = [change, target = DataHost(connected(host)), cancel = closing_] {
        return target.cache(change, cancel);
    };
    ask(hosts_.monitor(host).pool(), work, [this, host, isChange = !change.isEmpty()](const Result<CacheUse>& use) {
        if (use || !isChange)
            caches_.insert_or_assign(host, use);
        else
            emit failed(use.error());
        if (isChange)
            forget();
    });
}

void Datasets::askAdvice(const QString& id, const QString& host) {
    std::exchange(advising_, {}).cancel();
    const auto work = [id, places = placesOf(all_, hosts_), target = connected(host), cancel = advising_] {
        return places.find(id)
            .and_then([&](const Dataset& dataset) {
                return Prospect::of(places, dataset, {}, target, false, Prospect::For::Plan, cancel);
            })
            .map([](const Prospect& prospect) {
                LaunchPlan::Data row = prospect.row({});
                if (const std::optional<Refusal> refusal = prospect.refusal())
                    row.outlook = printable(refusal->message);
                return row;
            });
    };
    ask(hosts_.monitor(host).pool(), work, [this, id, host, cancel = advising_](const Result<LaunchPlan::Data>& row) {
        if (!cancel.cancelled())
            advice_.insert_or_assign({id, host}, row);
    });
}

} // namespace signalbox
