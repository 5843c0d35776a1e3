#pragma once

#include "core/base/mailbox.h"
#include "core/workspace/config_checker.h"
#include "core/workspace/energy.h"
#include "core/workspace/job_runs.h"
#include "core/workspace/launcher.h"
#include "core/workspace/point_export.h"
#include "core/workspace/recordings.h"
#include "core/workspace/transfers.h"

#include <QIODevice>

namespace signalbox {

class Attention;
class Boards;
class Clusters;
class Comparison;
class Datasets;
class Demo;
class Storages;
class Views;

/// The services that the window's pages share. It outlives the window, which is rebuilt when the language changes.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `sources`, if there is one, serves locations in place of the hosts.
    Workspace(Settings& settings, Hosts::Setup hosts, SourceLookup sources = {});
    ~Workspace() override;

    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] Hosts& hosts() { return hosts_; }
    [[nodiscard]] OpenLocations& locations() { return locations_; }
    [[nodiscard]] RunSelection& runs() { return runs_; }
    [[nodiscard]] Energy& energy() { return energy_; }
    [[nodiscard]] Recordings& recordings() { return recordings_; }
    [[nodiscard]] ConfigFile& config() { return config_; }
    [[nodiscard]] ConfigChecker& checker() { return checker_; }
    [[nodiscard]] Jobs& jobs() { return jobs_; }
    [[nodiscard]] JobRuns& jobRuns() { return jobRuns_; }
    [[nodiscard]] Launcher& launcher() { return launcher_; }
    [[nodiscard]] Transfers& transfers() { return transfers_; }
    [[nodiscard]] Storages& storages() { return *storages_; }
    [[nodiscard]] Datasets& datasets() { return *datasets_; }
    [[nodiscard]] Boards& boards() { return *boards_; }
    [[nodiscard]] Clusters& clusters() { return *clusters_; }
    [[nodiscard]] Comparison& comparison() { return *comparison_; }
    [[nodiscard]] Attention& attention() { return *attention_; }
    [[nodiscard]] Views& views() { return *views_; }
    /// For computing, never for waiting on a disk.
    [[nodiscard]] WorkerPool& pool() { return pool_; }

    /// Trains the demo's models anew and opens their folder. The first `headStart` steps run at full speed.
    void startDemo(int headStart = 200);
    /// The demo has not logged its first steps yet.
    [[nodiscard]] bool demoIsStarting() const { return demoIsStarting_; }

    /// Connects the hosts that have been connected before without needing the user.
    void connectUsualHosts();

    /// Selects the run in a recording's folder as soon as there is one, and opens the folder if no location holds it.
    void showRecording(const Location& folder);

    /// Replaces `path` atomically, in the background, with what `write` writes. saved() or failed() follows.
    /// An open log is never replaced.
    void saveFile(const QString& path, std::function<Result<void>(QIODevice&)> write);
    /// Saves as CSV every point of the shown runs, for the tags that `wanted` accepts on another thread.
    void saveCsv(const QString& path, std::function<bool(const QString&)> wanted, PlaceColumn places = {});
    /// The same CSV, handed to `receive` on this thread. Nothing if it would have more than kMaxCopiedPoints rows.
    void makeCsv(const QStringList& tags, PlaceColumn places, std::function<void(std::optional<QByteArray>)> receive);
    static constexpr size_t kMaxCopiedPoints = 1'000'000;

    /// Ends the demo and waits for files that are being saved. After this the process may exit without destructors.
    void finish();

signals:
    void recordingShown();
    /// A short confirmation from one of the services.
    void done(const QString& message);
    void saved(const QString& path);
    void failed(const signalbox::Error& error);

private:
    Settings& settings_;
    Hosts hosts_;
    std::unique_ptr<Storages> storages_;
    OpenLocations locations_;
    RunSelection runs_;
    Mailbox<Result<QString>> demoReports_;
    bool demoIsStarting_ = false;
    std::unique_ptr<Demo> demo_;
    WorkerPool pool_;
    Energy energy_{runs_, settings_, pool_};
    Recordings recordings_{hosts_};
    ConfigFile config_{settings_, hosts_};
    ConfigChecker checker_{config_, hosts_, pool_};
    Jobs jobs_{settings_, hosts_};
    JobRuns jobRuns_{jobs_, hosts_, locations_};
    Launcher launcher_{settings_, hosts_, config_, checker_, jobs_, pool_};
    Transfers transfers_{hosts_};
    std::unique_ptr<Datasets> datasets_;
    std::unique_ptr<Boards> boards_;
    std::unique_ptr<Clusters> clusters_;
    std::unique_ptr<Attention> attention_;
    std::unique_ptr<Comparison> comparison_;
    std::unique_ptr<Views> views_;
    std::optional<LatestJob<Result<Place>>> finding_; ///< The canonical path of that folder.
    std::unique_ptr<WorkerPool> writer_ = std::make_unique<WorkerPool>(1);
};

} // namespace signalbox
