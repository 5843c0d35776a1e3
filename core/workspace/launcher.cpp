#include "core/workspace/launcher.h"

#include "core/base/in_background.h"
#include "core/jobs/job_specs.h"
#include "core/workspace/datasets.h"

namespace signalbox {

Launcher::Launcher(Settings& settings, Hosts& hosts, ConfigFile& file, ConfigChecker& checker, Jobs& jobs,
                   WorkerPool& pool)
    : settings_(settings), hosts_(hosts), file_(file), checker_(checker), jobs_(jobs), token_(newLaunchToken()),
      reports_([this](const Progress& progress) {
          progress_ = progress_ ? std::optional(progress) : std::nullopt;
          emit changed();
      }),
      checking_(pool, [this](std::shared_ptr<const Checked> checked) {
          checked_ = std::move(checked);
          schedulePlan();
      }) {
    nextPlan_.setSingleShot(true);
    connect(&nextPlan_, &QTimer::timeout, this, &Launcher::makePlan);
    connect(&nextLook_, &QTimer::timeout, this, [this] {
        askHosts(true);
        if (!planning_ || !planning_->busy())
            makePlan();
    });
    connect(&file, &ConfigFile::opened, this, [this] {
        chosenHost_.clear();
        plan_.reset();
        dropOverrides();
    });
    connect(&file, &ConfigFile::changed, this, &Launcher::followFile);
    connect(&checker, &ConfigChecker::scannedChanged, this, [this] {
        planned_.reset();
        check();
    });
    connect(&hosts, &Hosts::profilesChanged, this, &Launcher::schedulePlan);
    connect(&hosts, &Hosts::statusChanged, this, [this](const QString& id) {
        if (!hosts_.status(id).link.isUp())
            capacities_.erase(id);
        else if (id == host() && plan_ && !*plan_ && plan_->error().isLinkFailure())
            planned_.reset();
        askHosts(false);
        schedulePlan();
    });
}

Launcher::~Launcher() {
    launching_.cancel();
}

std::vector<const Key*> Launcher::keys() {
    std::vector<const Key*> keys;
    for (const char* path : {"launch.nodes", "launch.gpus", "launch.priority", "launch.time_limit", "launch.sweep",
                             "name", "launch.experiment", "launch.cpus", "launch.memory", "launch.toolkit",
                             "launch.slurm.partition", "image", "launch.command", "launch.config_file",
                             "launch.arguments", "launch.inputs", "launch.outputs", "launch.stdout_dir"})
        keys.push_back(Key::at(QString(path).split(u'.')));
    return keys;
}

void Launcher::followFile() {
    if (!watching_ || std::exchange(base_, file_.text()) == file_.text())
        return;
    text_ = overrides_.appliedTo(file_.text()).value_or(file_.text());
    check();
}

void Launcher::setText(const QString& text) {
    text_ = text;
    std::vector<const Key*> overridden = keys();
    overridden.push_back(Key::at({"launch", "staging"}));
    overrides_ = Overrides::between(file_.text(), text, overridden);
    check();
}

void Launcher::dropOverrides() {
    overrides_ = {};
    base_.reset();
    followFile();
}

void Launcher::runWithoutImage() {
    Overrides overrides;
    overrides.set({"image"}, QStringLiteral("none"));
    setText(overrides.appliedTo(text_).value_or(text_));
}

void Launcher::stage(const QString& alias, const QString& way) {
    Overrides overrides;
    overrides.set({"launch", "staging", alias}, way);
    setText(overrides.appliedTo(text_).value_or(text_));
}

void Launcher::replan() {
    planned_.reset();
    schedulePlan();
}

void Launcher::check() {
    if (!watching_)
        return;
    checking_.request([text = text_, form = file_.form(), scanned = checker_.scanned()](const CancelToken&) {
        auto checked =
            std::make_shared<Checked>(Checked::of(YamlDocument::parse(text), scanned ? &scanned->project : nullptr));
        checked->add(form.encodingProblem(text));
        return checked;
    });
    emit changed();
}

QString Launcher::host() const {
    const std::vector<Profile> listed = hosts_.listed();
    const auto isListed = [&listed](const QString& id) { return std::ranges::count(listed, id, &Profile::id) > 0; };
    if (isListed(chosenHost_))
        return chosenHost_;
    if (const QString& named = checked_->training.host; !named.isEmpty()) {
        const auto found = std::ranges::find(listed, named, &Profile::name);
        return found == listed.end() ? QString() : found->id;
    }
    if (const QString& last = settings_.state().launchHost; isListed(last))
        return last;
    return isListed(file_.location().host) ? file_.location().host : kLocalId;
}

void Launcher::chooseHost(const QString& id) {
    if (id != host())
        plan_.reset();
    chosenHost_ = id;
    hosts_.monitor(id).connectHost();
    if (plan_ && !*plan_)
        planned_.reset();
    schedulePlan();
}

std::optional<Result<Capacity>> Launcher::capacity(const QString& host) const {
    const auto found = capacities_.find(host);
    return found == capacities_.end() ? std::nullopt : std::optional(found->second);
}

void Launcher::watch(bool watching) {
    watching_ = watching;
    if (!watching) {
        nextLook_.stop();
        return;
    }
    nextLook_.start(std::chrono::seconds(10));
    planned_.reset();
    base_.reset();
    followFile();
    askHosts(true);
}

void Launcher::askHosts(bool again) {
    for (const Profile& profile : watching_ ? hosts_.listed() : std::vector<Profile>()) {
        const QString id = profile.id;
        // The plan brings that of the chosen host.
        if ((!profile.isLocal() && !hosts_.status(id).link.isUp()) || asking_.contains(id) ||
            (capacities_.contains(id) && (!again || (id == host() && isReady()))))
            continue;
        asking_.insert(id);
        inBackground(
            hosts_.monitor(id).pool(), this, [target = jobs_.hostOf(id)] { return target.capacity({}, {}); },
            [this, id](const Result<Capacity>& capacity) {
                asking_.remove(id);
                capacities_.insert_or_assign(id, capacity);
                emit changed();
            });
    }
}

Launcher::Choices Launcher::choices() const {
    return {file_.location().fullPath(), text_, hosts_.profile(host())};
}

Launch::Source Launcher::source() const {
    return {hosts_.monitor(file_.location().host).host(), file_.location(), text_};
}

void Launcher::schedulePlan() {
    if (tried_ && tried_ != choices() && !progress_) {
        tried_.reset();
        errors_.clear();
        token_ = newLaunchToken();
    }
    if (watching_ && planned_ != choices() && !nextPlan_.isActive())
        nextPlan_.start(plan_ ? 300 : 0);
    emit changed();
}

void Launcher::makePlan() {
    const auto scanned = checker_.scanned();
    if (!watching_ || !file_.isOpen() || checked_->document.text != text_ || progress_)
        return;
    const bool isSame = planned_ == choices();
    if (!checked_->isValid() || host().isEmpty() || !scanned) {
        plan_.reset();
        if (checker_.scanProblem())
            plan_ = failure(*checker_.scanProblem());
        planning_.reset();
        emit changed();
        return;
    }
    HostMonitor& monitor = hosts_.monitor(host());
    if (!isSame && monitor.status().link.phase == LinkState::Phase::Idle)
        monitor.connectHost();
    planning_.emplace(monitor.pool(), [this, asked = choices(), id = host()](Result<LaunchPlan> plan) {
        if (plan && plan->refusals.empty())
            capacities_.insert_or_assign(id, plan->capacity);
        plan_ = std::move(plan);
        planned_ = asked;
        schedulePlan();
    });
    planning_->request([source = source(), target = jobs_.hostOf(host()), token = token_, scanned,
                        staging = jobs_.datasets().staging()](const CancelToken& cancel) {
        return Launch::of(source, target, token, cancel, &scanned->project).and_then([&](const Launch& launch) {
            return staging.plan(launch, cancel);
        });
    });
}

bool Launcher::isSettled() const {
    return !checking_.busy() && !nextPlan_.isActive() && !(planning_ && planning_->busy()) && asking_.isEmpty();
}

bool Launcher::isReady() const {
    return watching_ && !progress_ && planned_ == choices() && plan_ && *plan_ && (*plan_)->refusals.empty();
}

void Launcher::launch() {
    if (!isReady())
        return;
    tried_ = choices();
    errors_.clear();
    progress_ = Progress();
    launching_ = {};
    settings_.set(&WorkspaceState::launchHost, host());
    const auto work = [source = source(), target = jobs_.hostOf(host()), token = token_, secrets = jobs_.secrets(),
                       index = jobs_.index(), report = reports_.sender(), cancel = launching_,
                       staging = jobs_.datasets().staging()] {
        const Result<Launch> launch = Launch::of(source, target, token, cancel);
        return launch ? staging.submit(*launch, secrets, index, report, cancel) : Launch::Outcome{{}, {launch.error()}};
    };
    inBackground(pool_, this, work, [this](const Launch::Outcome& outcome) {
        progress_.reset();
        if (outcome.jobs.empty()) {
            std::ranges::copy_if(outcome.errors, std::back_inserter(errors_),
                                 [](const Error& error) { return error.kind != Error::Kind::Cancelled; });
        } else {
            tried_.reset();
            planned_.reset();
            token_ = newLaunchToken();
            // Without a profile, the host and its jobs would be forgotten once its logs are closed.
            if (const QString& id = outcome.jobs.front().host; !hosts_.profiles().withId(id))
                hosts_.save(hosts_.profiles().editable(hosts_.profile(id)), this, [this](const Result<QString>& saved) {
                    if (!saved)
                        emit hosts_.failed(saved.error());
                });
        }
        // The panel says why a launch has failed, if it is still in view.
        if (!outcome.jobs.empty() || !watching_)
            jobs_.take(outcome);
        schedulePlan();
    });
    emit changed();
}

} // namespace signalbox
