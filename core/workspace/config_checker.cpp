#include "core/workspace/config_checker.h"

namespace signalbox {

ConfigChecker::ConfigChecker(ConfigFile& file, Hosts& hosts, WorkerPool& pool)
    : file_(file), hosts_(hosts), checking_(pool, [this](std::shared_ptr<const Checked> checked) {
          checked_ = std::move(checked);
          if (scanAsked_ != wanted() && (checked_->document.root || !scanAsked_))
              nextScan_.start(scanAsked_ ? 250 : 0);
          emit checkedChanged();
      }) {
    nextScan_.setSingleShot(true);
    connect(&nextScan_, &QTimer::timeout, this, &ConfigChecker::scan);
    connect(&file, &ConfigFile::changed, this, &ConfigChecker::follow);
}

bool ConfigChecker::isSettled() const {
    return !file_.isBusy() && !checking_.busy() && !nextScan_.isActive() && !(scanning_ && scanning_->busy());
}

Project::Request ConfigChecker::wanted() const {
    return {file_.folder(), checked_->training.ignores, checked_->training.module()};
}

void ConfigChecker::setDatasetIds(const QStringList& ids) {
    if (std::exchange(datasetIds_, ids) != ids && file_.isOpen())
        check();
}

void ConfigChecker::refresh() {
    asked_.reset();
    scanAsked_.reset();
    follow();
}

void ConfigChecker::follow() {
    if (!place_.samePlace(file_.location())) {
        place_ = file_.location();
        checking_.abandon();
        scanning_.reset();
        nextScan_.stop();
        scanned_.reset();
        scanProblem_.reset();
        scanAsked_.reset();
        asked_.reset();
        emit scannedChanged();
    }
    if (file_.isOpen() && asked_ != std::pair(file_.text(), file_.form().isGuessed()))
        check();
}

void ConfigChecker::check() {
    asked_ = {file_.text(), file_.form().isGuessed()};
    checking_.request([text = file_.text(), form = file_.form(), scanned = scanned_,
                       ids = datasetIds_](const CancelToken&) {
        auto checked =
            std::make_shared<Checked>(Checked::of(YamlDocument::parse(text), scanned ? &scanned->project : nullptr));
        checked->add(form.encodingProblem(text));
        checked->noteUnknownDatasets(ids);
        return checked;
    });
}

void ConfigChecker::scan() {
    HostMonitor& monitor = hosts_.monitor(place_.host);
    scanAsked_ = wanted();
    scanning_.emplace(monitor.pool(), [this](const Result<std::shared_ptr<const Scanned>>& scanned) {
        scanned_ = scanned.value_or(nullptr);
        scanProblem_ = scanned ? std::nullopt : std::optional(scanned.error());
        check();
        emit scannedChanged();
    });
    scanning_->request([host = monitor.host(), request = wanted()](const CancelToken& cancel) {
        return Project::scan(*host, request, cancel).map([](Project project) {
            UploadSummary upload = UploadSummary::of(project);
            return std::make_shared<const Scanned>(Scanned{std::move(project), std::move(upload)});
        });
    });
}

} // namespace signalbox
