#include "core/workspace/workspace.h"

#include "core/base/atomic_file.h"
#include "core/demo/demo.h"
#include "core/workspace/attention.h"
#include "core/workspace/boards.h"
#include "core/workspace/clusters.h"
#include "core/workspace/comparison.h"
#include "core/workspace/datasets.h"
#include "core/workspace/point_export.h"
#include "core/workspace/storages.h"
#include "core/workspace/views.h"

#include <QBuffer>
#include <QStandardPaths>

namespace signalbox {
namespace {

std::vector<NamedRun> shownRuns(const RunSelection& runs) {
    std::vector<NamedRun> named;
    named.reserve(runs.shown().size());
    for (const RunItem* item : runs.shown())
        named.push_back({item->exportName, item->run});
    return named;
}

} // namespace

Workspace::Workspace(Settings& settings, Hosts::Setup hosts, SourceLookup sources)
    : settings_(settings), hosts_(std::move(hosts)), storages_(std::make_unique<Storages>(hosts_)),
      locations_(settings, hosts_, std::move(sources)), runs_(locations_, settings),
      demoReports_([this](const Result<QString>& folder) {
          demoIsStarting_ = false;
          if (folder)
              locations_.open(Location::local(*folder, QStringLiteral("demo")), OpenLocations::Memory::Forget);
          else
              emit failed(folder.error());
      }),
      datasets_(std::make_unique<Datasets>(settings, hosts_, checker_, jobs_, launcher_)),
      boards_(std::make_unique<Boards>(hosts_)), clusters_(std::make_unique<Clusters>(settings, hosts_, jobs_)) {
    // These use the services above, and each those before it.
    attention_ = std::make_unique<Attention>(*this);
    comparison_ = std::make_unique<Comparison>(*this);
    views_ = std::make_unique<Views>(*this);
    const auto relay = [this]<typename Service>(const std::unique_ptr<Service>& service) {
        connect(service.get(), &Service::done, this, &Workspace::done);
        connect(service.get(), &Service::failed, this, &Workspace::failed);
    };
    relay(storages_);
    relay(datasets_);
    relay(boards_);
    relay(clusters_);
    relay(attention_);
    relay(comparison_);
    relay(views_);
    connect(&settings, &Settings::saveFailed, this, &Workspace::failed);
    connect(&hosts_, &Hosts::failed, this, &Workspace::failed);
    connect(&recordings_, &Recordings::failed, this, &Workspace::failed);
    connect(&jobs_, &Jobs::failed, this, &Workspace::failed);
    connect(&config_, &ConfigFile::failed, this, &Workspace::failed);
}

Workspace::~Workspace() {
    finish();
}

void Workspace::startDemo(int headStart) {
    demoIsStarting_ = true;
    const QString parent = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/signalbox";
    // Only the writer's thread touches demo_, because ending a demo waits for the disk.
    writer_->post([this, parent, headStart, report = demoReports_.sender()] {
        demo_.reset();
        demo_ = std::make_unique<Demo>(parent, headStart, report);
    });
}

void Workspace::connectUsualHosts() {
    hosts_.reload();
    for (const QString& id : QStringList(settings_.state().watchedHosts)) {
        if (hosts_.profiles().withId(id) && hosts_.status(id).link.phase == LinkState::Phase::Idle)
            hosts_.monitor(id).connectHost();
    }
}

void Workspace::showRecording(const Location& folder) {
    HostMonitor& monitor = hosts_.monitor(folder.host);
    finding_.emplace(monitor.pool(), [this, folder](const Result<Place>& place) {
        const QString path = place ? QString::fromStdString(place->folder) : folder.path;
        const QString key = folder.host + u':' + path;
        const auto holds = [&](const Location& open) {
            return open.host == folder.host &&
                   ((path + u'/').startsWith(open.path + u'/') || (folder.path + u'/').startsWith(open.path + u'/'));
        };
        if (runs_.find(key) || std::ranges::any_of(locations_.all(), holds))
            locations_.reload();
        else
            locations_.open(folder);
        comparison_->reveal(key);
        emit recordingShown();
    });
    finding_->request([host = monitor.host(), path = folder.path.toStdString()](const CancelToken& cancel) {
        return host->resolve(path, cancel);
    });
}

void Workspace::saveFile(const QString& path, std::function<Result<void>(QIODevice&)> write) {
    std::vector<NamedRun> open;
    open.reserve(runs_.items().size());
    for (const RunItem& item : runs_.items())
        open.push_back({item.exportName, item.run});
    writer_->post([this, path, open = std::move(open), write = std::move(write)] {
        const Result<void> result = checkIsNoLog(path, open).and_then([&] { return saveAtomically(path, write); });
        QMetaObject::invokeMethod(this, [this, path, result] {
            if (result)
                emit saved(path);
            else
                emit failed(result.error());
        });
    });
}

void Workspace::saveCsv(const QString& path, std::function<bool(const QString&)> wanted, PlaceColumn places) {
    saveFile(path, [runs = shownRuns(runs_), wanted = std::move(wanted), places = std::move(places)](QIODevice& file) {
        return exportPoints(runs, wanted, ExportFormat::Csv, file, places);
    });
}

void Workspace::makeCsv(const QStringList& tags, PlaceColumn places,
                        std::function<void(std::optional<QByteArray>)> receive) {
    size_t points = 0;
    for (const RunItem* item : runs_.shown()) {
        for (const QString& tag : tags) {
            if (const SeriesPtr series = item->run->find(tag))
                points += series->size();
        }
    }
    if (points > kMaxCopiedPoints) {
        receive(std::nullopt);
        return;
    }
    pool_.post([this, tags, runs = shownRuns(runs_), places = std::move(places), receive = std::move(receive)] {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const auto wanted = [&](const QString& tag) { return tags.contains(tag); };
        if (exportPoints(runs, wanted, ExportFormat::Csv, buffer, places))
            QMetaObject::invokeMethod(this, [receive, csv = buffer.data()] { receive(csv); });
    });
}

void Workspace::finish() {
    attention_->finish();
    comparison_->finish();
    views_->finish();
    config_.finish();
    jobs_.finish();
    storages_->finish();
    datasets_->finish();
    boards_->finish();
    writer_.reset();
    demo_.reset();
    hosts_.finish();
    settings_.finish();
}

} // namespace signalbox
