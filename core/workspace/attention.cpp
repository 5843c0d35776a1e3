#include "core/workspace/attention.h"

#include "core/attention/sentry.h"
#include "core/base/clock.h"
#include "core/base/in_background.h"
#include "core/workspace/alert_log.h"
#include "core/workspace/host_alerts.h"
#include "core/workspace/workspace.h"

namespace signalbox {

/// Hands the sentry one scene at a time, and fetches the outputs that it asks for.
class Attention::Rounds : public QObject {
public:
    Rounds(Attention& owner, Workspace& workspace)
        : owner_(owner), workspace_(workspace), hostAlerts_(workspace, *owner.log_, owner.clock_),
          restored_(workspace.locations().all()) {
        next_.setSingleShot(true);
        connect(&next_, &QTimer::timeout, this, &Rounds::start);
        connect(&workspace.locations(), &OpenLocations::changed, this, &Rounds::ask);
        connect(&workspace.jobs(), &Jobs::changed, this, &Rounds::ask);
        connect(owner.log_.get(), &AlertLog::changed, this, &Rounds::ask);
        connect(&workspace.settings(), &Settings::changed, this, [this] {
            if (workspace_.runs().selected() != selected_)
                ask();
        });
        ask();
    }

    [[nodiscard]] bool isSettled() const { return !isAsked_ && !isBusy_ && reading_.empty(); }

    void ask() {
        constexpr int kGatheringMs = 50;
        if (!std::exchange(isAsked_, true) && !isBusy_)
            next_.start(kGatheringMs);
    }

    void finish() {
        closing_.cancel();
        if (!pool_)
            return;
        pool_.reset();
        if (!sentry_)
            return;
        Departure departure = sentry_->departure();
        departure.time = owner_.clock_();
        owner_.log_->depart(departure);
    }

private:
    struct Known {
        Location location;
        double openedAt = 0;
        bool wasLoaded = false;
    };

    [[nodiscard]] Reach reachOf(size_t index) const {
        const LogSnapshot::Phase phase = workspace_.locations().logs(index).phase;
        return workspace_.locations().isCutOff(index)   ? Reach::CutOff
               : phase == LogSnapshot::Phase::Loaded    ? Reach::Current
               : phase == LogSnapshot::Phase::Cancelled ? Reach::Cancelled
                                                        : Reach::Loading;
    }

    Scene takeScene() {
        const OpenLocations& locations = workspace_.locations();
        Hosts& hosts = workspace_.hosts();
        selected_ = workspace_.runs().selected();
        Scene scene{owner_.clock_(),
                    {},
                    workspace_.jobs().all(),
                    workspace_.jobs().known().outputs,
                    std::exchange(outputs_, {}),
                    selected_};
        std::vector<Known> open;
        for (size_t i = 0; i < locations.size(); ++i) {
            const Location& location = locations.location(i);
            const auto isSame = [&](const Location& other) { return other.samePlace(location); };
            const auto before = std::ranges::find_if(known_, isSame, &Known::location);
            Known& known = open.emplace_back(before == known_.end() ? Known{location, scene.now} : *before);
            const bool isUp =
                location.isLocal() || hosts.status(location.host).link.phase == LinkState::Phase::Connected;
            scene.logs.push_back({location.host, locations.logs(i).runs, reachOf(i),
                                  isUp ? hosts.monitor(location.host).host()->clockLead() : 0, isUp, known.openedAt,
                                  std::ranges::any_of(restored_, isSame), known.wasLoaded});
            known.wasLoaded = known.wasLoaded || reachOf(i) == Reach::Current;
        }
        known_ = std::move(open);
        return scene;
    }

    void start() {
        if (!pool_)
            return;
        if (!sentry_)
            sentry_ = std::make_shared<Sentry>(owner_.log_->book().departure, owner_.clock_());
        isAsked_ = false;
        isBusy_ = true;
        const auto take = [sentry = sentry_, scene = std::make_shared<Scene>(takeScene()),
                           rules = owner_.log_->settings().rules] {
            return std::make_shared<Sentry::Report>(sentry->take(std::move(*scene), rules));
        };
        inBackground(*pool_, this, take, [this](const std::shared_ptr<Sentry::Report>& report) { adopt(*report); });
    }

    void adopt(Sentry::Report& report) {
        for (auto& [host, queries] : report.queries) {
            const bool isIdle = !reading_.contains(host);
            std::ranges::move(queries, std::back_inserter(reading_[host]));
            if (isIdle)
                read(host);
        }
        // Often enough to tell a sleep of the computer from a rest.
        const double rest = std::clamp(report.nextDue - owner_.clock_(), 0.25, Lookout::kLongestRest / 4);
        isBusy_ = false;
        next_.start(isAsked_ ? 100 : int(rest * 1000) + 1);
        if (report.statuses) {
            owner_.statuses_ = std::move(*report.statuses);
            emit owner_.changed();
        }
        if (report.departure)
            owner_.log_->depart(*report.departure);
        for (Alert& alert : report.alerts)
            alert.time = owner_.clock_();
        owner_.log_->addNews(named(std::move(report.news)));
        owner_.log_->raise(named(std::move(report.alerts)));
        hostAlerts_.checkDisks(report.busyFolders);
    }

    [[nodiscard]] Alerts named(Alerts alerts) const {
        if (alerts.empty())
            return alerts;
        QHash<QString, QString> labels;
        for (const RunItem& item : workspace_.runs().items())
            labels.insert(item.run->key, item.fullLabel);
        for (Alert& alert : alerts) {
            // The folder of a job holds only its power.
            const Job* job = alert.kind == Alert::Kind::GpuIdle ? workspace_.jobs().find(alert.job) : nullptr;
            alert.subject = job ? job->title() : labels.value(alert.run, alert.run.section(u'/', -1));
        }
        return alerts;
    }

    /// In batches, one at a time, so that other calls to the host go in between.
    void read(const QString& id) {
        constexpr size_t kBatch = 500;
        std::vector<OutputQuery>& waiting = reading_[id];
        if (waiting.empty() || !pool_) {
            reading_.erase(id);
            return;
        }
        const auto end = waiting.begin() + std::ptrdiff_t(std::min(waiting.size(), kBatch));
        auto batch =
            std::make_shared<std::vector<OutputQuery>>(std::move_iterator(waiting.begin()), std::move_iterator(end));
        waiting.erase(waiting.begin(), end);
        HostMonitor& monitor = workspace_.hosts().monitor(id);
        const auto fetch = [host = monitor.host(), batch, cancel = closing_] {
            return readOutputs(*host, *batch, cancel);
        };
        inBackground(monitor.pool(), this, fetch, [this, id, batch](const Result<std::vector<RunOutput>>& outputs) {
            for (size_t i = 0; i < batch->size(); ++i)
                outputs_.emplace_back((*batch)[i].key, outputs ? std::optional((*outputs)[i]) : std::nullopt);
            ask();
            read(id);
        });
    }

    Attention& owner_;
    Workspace& workspace_;
    HostAlerts hostAlerts_;
    std::vector<Location> restored_;
    std::vector<Known> known_;
    std::map<QString, std::vector<OutputQuery>> reading_; ///< The hosts that are being asked, with what waits.
    std::vector<std::pair<QString, std::optional<RunOutput>>> outputs_;
    QString selected_;
    bool isAsked_ = false;
    bool isBusy_ = false;
    QTimer next_;
    CancelToken closing_;
    std::shared_ptr<Sentry> sentry_; ///< Only the pool's thread touches it, until that has ended.
    std::unique_ptr<WorkerPool> pool_ = std::make_unique<WorkerPool>(1);
};

Attention::Attention(Workspace& workspace)
    : clock_(secondsSince1970), log_(std::make_unique<AlertLog>(workspace.settings().dataFolder())),
      rounds_(std::make_unique<Rounds>(*this, workspace)) {
    connect(log_.get(), &AlertLog::failed, this, &Attention::failed);
}

Attention::~Attention() = default;

bool Attention::isSettled() const {
    return rounds_->isSettled();
}

void Attention::setClock(std::function<double()> clock) {
    clock_ = std::move(clock);
    rounds_->ask();
}

void Attention::finish() {
    rounds_->finish();
    log_->finish();
}

} // namespace signalbox
