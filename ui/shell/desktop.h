#pragma once

#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notifier.h"

namespace signalbox {

/// The window with everything that it stands on. It replaces the window when the language changes.
class Desktop : public QObject {
    Q_OBJECT

public:
    /// The window is made, but not yet shown.
    Desktop(Settings& settings, Hosts::Setup hosts, SourceLookup sources = {});

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] MainWindow& window() { return *window_; }

private:
    void replaceWindow();

    Appearance appearance_;
    Workspace workspace_;
    Notifier notifier_{workspace_};
    std::unique_ptr<MainWindow> window_;
};

} // namespace signalbox
