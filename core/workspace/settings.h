#pragma once

#include "core/base/kept_file.h"
#include "core/workspace/workspace_state.h"

#include <QTimer>

namespace signalbox {

/// Holds the WorkspaceState, and saves it in the background shortly after each change.
class Settings : public QObject {
    Q_OBJECT

public:
    enum class Storage { None, ReadOnly, ReadWrite };

    /// Loads `path`, so it is made before the window.
    Settings(const QString& path, Storage storage, QString dataFolder = {});
    ~Settings() override;

    [[nodiscard]] static QString defaultPath();
    [[nodiscard]] static QString defaultDataFolder();

    /// For drafts and the like. Empty where none are kept.
    [[nodiscard]] const QString& dataFolder() const { return dataFolder_; }

    [[nodiscard]] const WorkspaceState& state() const { return state_; }
    /// What kept the file from being loaded.
    [[nodiscard]] const std::optional<Error>& loadProblem() const { return loadProblem_; }

    /// Sets one member, as in set(&WorkspaceState::theme, ThemeChoice::Dark).
    template <typename T>
    void set(T WorkspaceState::*member, const std::type_identity_t<T>& value) {
        if (state_.*member != value)
            edit([&](WorkspaceState& state) { state.*member = value; });
    }
    void edit(const std::function<void(WorkspaceState&)>& change);

    /// Saves what has changed, and waits until it is on disk. Later changes are not saved.
    void finish();

signals:
    void changed();
    void saveFailed(const signalbox::Error& error);
    /// That failure is over.
    void resolved(const signalbox::Error& error);

private:
    void save();

    QString dataFolder_;
    WorkspaceState state_;
    std::optional<Error> loadProblem_;
    QTimer delay_;
    std::optional<KeptFile> file_;
};

} // namespace signalbox
