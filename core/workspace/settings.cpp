#include "core/workspace/settings.h"

#include <QStandardPaths>

namespace signalbox {

Settings::Settings(const QString& path, Storage storage, QString dataFolder)
    : file_(path, WorkspaceState::kVersion), dataFolder_(std::move(dataFolder)), failures_([this](const Error& error) {
          if (std::exchange(reported_, error) != error)
              emit saveFailed(error);
      }) {
    if (storage != Storage::None) {
        if (const auto json = storage == Storage::ReadOnly ? file_.read() : file_.load())
            state_ = WorkspaceState::fromJson(*json);
        else
            reported_ = loadProblem_ = json.error();
    }
    if (storage == Storage::ReadWrite)
        writer_ = std::make_unique<WorkerPool>(1);
    delay_.setSingleShot(true);
    delay_.setInterval(700);
    connect(&delay_, &QTimer::timeout, this, &Settings::save);
}

Settings::~Settings() {
    finish();
}

QString Settings::defaultDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/signalbox";
}

QString Settings::defaultPath() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/signalbox/workspace.json";
}

void Settings::edit(const std::function<void(WorkspaceState&)>& change) {
    change(state_);
    if (writer_ && !delay_.isActive())
        delay_.start();
    emit changed();
}

void Settings::save() {
    writer_->post([file = file_, state = state_, fail = failures_.sender()] {
        if (const auto saved = file.save(state.toJson()); !saved)
            fail(saved.error());
    });
}

void Settings::finish() {
    if (delay_.isActive())
        save();
    delay_.stop();
    writer_.reset();
}

} // namespace signalbox
