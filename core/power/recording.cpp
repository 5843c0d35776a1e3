#include "core/power/recording.h"

#include "core/base/clock.h"
#include "core/base/worker_pool.h"
#include "core/events/event_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <cmath>

namespace signalbox {

/// The event file for a BMC's samples. While its host is away they wait here, and each byte has its offset, so a write
/// that is repeated doubles nothing.
class Recording::BmcFile {
public:
    BmcFile(std::shared_ptr<Host> host, std::string path) : host_(std::move(host)), path_(std::move(path)) {}
    ~BmcFile() { closing_.cancel(); }

    void add(const std::string& records) {
        const std::lock_guard lock(mutex_);
        pending_ += records;
    }
    void flushSoon() {
        if (!queued_.exchange(true))
            writer_.post([this] {
                queued_ = false;
                std::ignore = flush(closing_);
            });
    }
    /// In pieces, so that neither a try nor the write that follows days without the host costs all that has piled up.
    Result<void> flush(const CancelToken& cancel) {
        constexpr size_t kPieceBytes = 256 << 10;
        const std::lock_guard writing(writing_);
        for (;;) {
            std::unique_lock lock(mutex_);
            const std::string bytes = pending_.substr(0, kPieceBytes);
            lock.unlock();
            if (const Result<void> written = host_->writeAt(path_, written_, bytes, cancel); !written)
                return failure(host_->located(written.error()));
            lock.lock();
            pending_.erase(0, bytes.size());
            written_ += int64_t(bytes.size());
            if (bytes.size() < kPieceBytes)
                return {};
        }
    }

private:
    std::shared_ptr<Host> host_;
    std::string path_;
    std::mutex mutex_; ///< Guards pending_.
    std::string pending_;
    std::mutex writing_; ///< Guards written_.
    int64_t written_ = 0;
    std::atomic<bool> queued_ = false;
    CancelToken closing_;
    WorkerPool writer_{1};
};

namespace {

bool isFromBmc(const Sensor& sensor) {
    return !sensor.details.contains(u"kind");
}

bool isNamedBy(const Sensor& gpu, const QString& word) {
    return word == QString::number(gpu.gpuIndex()) ||
           (word.startsWith(u"GPU-") && gpu.details["identity"].toString().startsWith(word));
}

} // namespace

Recording::Recording(std::shared_ptr<Host> host, RecordingInfo info) : host_(std::move(host)), info_(std::move(info)) {}

Recording::~Recording() {
    if (bmc_)
        bmc_->finish();
}

Result<std::shared_ptr<Recording>> Recording::start(std::shared_ptr<Host> host, const PowerSurvey& survey,
                                                    const RecordingPlan& plan, const CancelToken& cancel) {
    const QString id = QUuid::createUuid().toString(QUuid::Id128).left(8);
    auto recording =
        std::make_shared<Recording>(std::move(host), RecordingInfo{id, plan.folder, secondsSince1970(), plan.seconds});
    std::vector<Sensor>& chosen = recording->sensors_ = nodeSensorsAmong(survey.sensors, plan.nodeSensor);
    if (chosen.empty() && !plan.nodeSensor.isEmpty() && !survey.bmcIsAway)
        return failure(Error::Kind::NotFound, plan.nodeSensor,
                       tr("There is no such sensor. See signalbox power sensors."));
    const bool needsBmc = recording->info_.withBmc = chosen.empty() ? survey.bmcIsAway : isFromBmc(chosen.front());
    const QStringList gpus = plan.gpus.value_or(QStringList());
    for (const QString& word : gpus) {
        if (std::ranges::none_of(survey.sensors, [&](const Sensor& sensor) {
                return sensor.scope == Scope::Gpu && isNamedBy(sensor, word);
            }))
            return failure(Error::Kind::NotFound, "GPU " + word,
                           tr("There is no such sensor. See signalbox power sensors."));
    }
    std::ranges::copy_if(survey.sensors, std::back_inserter(chosen), [&](const Sensor& sensor) {
        const bool wanted = sensor.scope != Scope::Gpu || !plan.gpus ||
                            std::ranges::any_of(gpus, [&](const QString& word) { return isNamedBy(sensor, word); });
        return sensor.scope != Scope::Node && sensor.watts && wanted;
    });
    if (chosen.empty())
        return failure(Error::Kind::Unsupported, {},
                       tr("There is no usable source of power readings, so nothing was started."));

    std::vector<Sensor> onHost = chosen;
    std::erase_if(onHost, isFromBmc);
    Result<void> started = onHost.empty() ? Result<void>() : recording->startScript(onHost, plan, cancel);
    if (started && needsBmc)
        started = recording->startBmc(survey.bmc, plan, cancel);
    if (!started)
        std::ignore = recording->stop({});
    return started.map([&] { return recording; });
}

QString Recording::pathFor(const char* writer) const {
    return info_.folder + "/events.out.tfevents." + QString::number(qint64(info_.started)) + ".signalbox-" +
           QLatin1String(writer) + u'.' + info_.id;
}

QString Recording::note() const {
    QJsonArray sensors;
    for (const Sensor& sensor : sensors_) {
        QJsonObject json{{"scope", keyOf(sensor.scope)}, {"name", sensor.name}, {"source", sensor.source}};
        if (sensor.scope == Scope::Gpu) {
            json["model"] = sensor.model();
            json["id"] = sensor.details["identity"];
        }
        sensors.append(json);
    }
    return QJsonDocument(QJsonObject{{"version", kFormatVersion}, {"sensors", sensors}}).toJson(QJsonDocument::Compact);
}

Result<void> Recording::startScript(const std::vector<Sensor>& sensors, const RecordingPlan& plan,
                                    const CancelToken& cancel) {
    QJsonArray described;
    for (const Sensor& sensor : sensors) {
        QJsonObject json = sensor.details;
        const QString name =
            sensor.scope == Scope::Node ? nameOfSum(nodeSensorsAmong(sensors, plan.nodeSensor)) : sensor.name;
        json["tag"] = PowerTag{sensor.scope, name}.toString();
        if (sensor.scope == Scope::Gpu)
            json["system"] = "system/" + name + u'/';
        described.append(json);
    }
    const QJsonObject request{{"id", info_.id},
                              {"path", pathFor("power")},
                              {"started", info_.started},
                              {"seconds", plan.seconds},
                              {"interval", plan.interval},
                              {"owner", plan.endsWithThisProcess ? QCoreApplication::applicationPid() : 0},
                              {"bmc", info_.withBmc},
                              {"note", note()},
                              {"sensors", described}};
    return HostRecorder(*host_, cancel).ask("start", request).and_then([&](const QJsonValue& answer) -> Result<void> {
        script_ = answer["pid"].toInteger();
        if (script_ <= 0)
            return failure(host_->located(Error::fromErrno(answer["errno"].toInt(), plan.folder)));
        return {};
    });
}

Result<void> Recording::startBmc(const std::shared_ptr<BmcSampler>& bmc, const RecordingPlan& plan,
                                 const CancelToken& cancel) {
    // The run's own logs have the host's time.
    const double lead = host_->id() == kLocalId ? 0 : HostRecorder(*host_, cancel).clockLead();
    auto file = std::make_unique<BmcFile>(host_, pathFor("bmc").toStdString());
    file->add(versionRecord(secondsSince1970() + lead));
    if (!usesScript())
        file->add(textRecord(QStringLiteral("system/recording"), secondsSince1970() + lead, note()));
    if (Result<void> created = file->flush(cancel); !created)
        return created;
    file_ = std::move(file);
    bmc_ = bmc;
    const double end =
        plan.seconds > 0 ? secondsSince1970() + plan.seconds + plan.interval : std::numeric_limits<double>::infinity();
    bmc->record(plan.nodeSensor, plan.interval,
                [&file = *file_, lead, end, pause = 5 * plan.interval + 10, step = int64_t(0),
                 last = 0.0](const QString& name, double time, double watts) mutable {
                    if (time > end)
                        return;
                    const QString tag = PowerTag{Scope::Node, name}.toString();
                    // After a pause, as when this computer slept, a chart must not join the two sides.
                    if (step > 0 && time - last > pause)
                        file.add(scalarRecord(tag, step++, (last + time) / 2 + lead, NAN));
                    file.add(scalarRecord(tag, step++, time + lead, float(watts)));
                    file.flushSoon();
                    last = time;
                });
    return {};
}

bool Recording::wasStoppedElsewhere(const CancelToken& cancel) const {
    const auto isIn = [this](const std::vector<RecordingInfo>& running) {
        return std::ranges::count(running, info_.id, &RecordingInfo::id) > 0;
    };
    // Reading one file is far cheaper than the list, which settles any doubt.
    const auto look =
        usesScript()
            ? host_->run({{"grep", "-q", info_.id.toStdString(), "/proc/" + std::to_string(script_) + "/cmdline"}},
                         cancel)
            : CommandOutput();
    return look && look->status != 0 && !HostRecorder(*host_, cancel).list().map(isIn).value_or(true);
}

Result<void> Recording::stop(const CancelToken& cancel) {
    if (bmc_)
        bmc_->finish();
    const Result<void> written = file_ ? file_->flush(cancel) : Result<void>();
    const Result<void> stopped = usesScript() ? HostRecorder(*host_, cancel).stop(info_.id) : Result<void>();
    return stopped ? written : stopped;
}

} // namespace signalbox
