#pragma once

#include "core/workspace/workspace.h"
#include "ui/widgets/banner.h"

#include <QSet>

namespace signalbox {

/// Tells what could not be read or saved. A message that was dismissed stays away.
class ProblemBanner : public Banner {
    Q_OBJECT

public:
    explicit ProblemBanner(Workspace& workspace, QWidget* parent = nullptr);

    void report(const Error& error);
    /// Brings back what was dismissed. False if there is nothing to show.
    bool showAgain();

private:
    void refresh();

    Workspace& workspace_;
    std::vector<Error> reported_;
    std::vector<Error> ofConfig_;
    std::vector<Error> fromLogs_;
    QSet<QString> dismissed_;
};

} // namespace signalbox
