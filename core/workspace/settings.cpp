#include "core/workspace/settings.h"

#include <QStandardPaths>

namespace signalbox {
namespace {

constexpr const char* kWorkspaceShape = R"({"locations": [{"path!": "", "*": ""}], "recent": [{"path!": "", "*": ""}],
    "runs": {"*": {"colour": 0, "custom_colour": "", "alias": "", "hidden": true}}, "watched_hosts": [""],
    "recent_configs": [{"path!": "", "*": ""}], "run_table": {}, "pinned_tags": [""], "collapsed_groups": [""],
    "charts": {"smoothing": 0, "grouping": {}, "cards": {"*": {}}}, "theme": "", "language": "",
    "power": {"price": 0, "currency": "", "grams_per_kwh": 0, "pue": 0}})";

} // namespace

Settings::Settings(const QString& path, Storage storage, QString dataFolder) : dataFolder_(std::move(dataFolder)) {
    const StoredFile stored(path, WorkspaceState::kVersion, kWorkspaceShape);
    if (storage == Storage::ReadWrite) {
        const auto tidy = [](const QJsonObject& json) { return WorkspaceState::fromJson(json).toJson(); };
        state_ = WorkspaceState::fromJson(file_.emplace(stored, tidy, KeptFile::Others::Leave).loaded());
        loadProblem_ = file_->loadProblem();
        connect(&*file_, &KeptFile::failed, this, &Settings::saveFailed);
        connect(&*file_, &KeptFile::resolved, this, &Settings::resolved);
    } else if (storage == Storage::ReadOnly) {
        if (const auto json = stored.read())
            state_ = WorkspaceState::fromJson(*json);
        else
            loadProblem_ = json.error();
    }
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
    if (file_ && !delay_.isActive())
        delay_.start();
    emit changed();
}

void Settings::save() {
    if (file_)
        file_->save([state = state_] { return state.toJson(); });
}

void Settings::finish() {
    if (delay_.isActive())
        save();
    delay_.stop();
    if (file_)
        file_->finish();
}

} // namespace signalbox
