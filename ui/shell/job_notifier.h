#pragma once

#include "core/workspace/workspace.h"

namespace signalbox {

/// Tells the desktop when jobs end. This is the one place that knows how a platform shows notifications.
class JobNotifier : public QObject {
    Q_OBJECT

public:
    explicit JobNotifier(Workspace& workspace);

    /// One line for the window.
    [[nodiscard]] static QString headline(const JobList& jobs);

private:
    WorkerPool pool_{1};
};

} // namespace signalbox
