#pragma once

#include "core/workspace/workspace.h"

#include <QMenu>

namespace signalbox {

/// What can be done to the chosen jobs. Whatever ends or deletes something asks first.
class JobMenu : public QMenu {
    Q_OBJECT

public:
    JobMenu(Workspace& workspace, QWidget* page);

    void setJobs(JobList jobs);
    /// Fetches its config. cloned() follows.
    void clone(const Job& job);
    [[nodiscard]] QAction* action(const char* name) const { return findChild<QAction*>(QLatin1String(name)); }

signals:
    /// A job's config, as the text of a new file, and the id of the host that it ran on.
    void cloned(const signalbox::Location& file, const QString& text, const QString& host);
    void chartsRequested();
    void searchRequested();

private:
    struct Wording {
        QString question;
        QString consequence;
        QString verb;
        QString refusal;
    };

    using Filter = std::function<bool(const Job&)>;

    /// Adds an action for those of the chosen jobs that it `suits`.
    void offer(const char* name, const QString& text, const QKeySequence& shortcut, const Filter& suits,
               const std::function<void(const JobList&)>& act);
    void confirm(const Wording& wording, const JobList& jobs, void (Jobs::*act)(const Job&));
    void confirmRemoval(const JobList& jobs);
    void listSharedFolders(QMenu& menu);
    void browseSharedFolder(const Profile& profile);

    Workspace& workspace_;
    JobList jobs_;
    std::vector<std::pair<QAction*, Filter>> offers_;
};

} // namespace signalbox
