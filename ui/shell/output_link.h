#pragma once

#include <QString>

#include <functional>

class QAction;
class QWidget;

namespace signalbox {

class Workspace;

/// Asks for the file that holds the selected run's output, and lists the run among the jobs. `linked` gets its key
/// there.
[[nodiscard]] QAction* outputLinkAction(Workspace& workspace, QWidget* window,
                                        const std::function<void(const QString&)>& linked);

} // namespace signalbox
