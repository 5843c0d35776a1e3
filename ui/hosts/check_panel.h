#pragma once

#include "core/workspace/host_monitor.h"
#include "ui/widgets/section.h"

class QLabel;

namespace signalbox {

class Pill;

/// The steps of connecting, with the one that failed and what to do about it.
class CheckPanel : public Section {
    Q_OBJECT

public:
    explicit CheckPanel(QWidget* parent = nullptr);

    /// Hides itself if there is neither a test nor a failure to show.
    void present(const Profile& profile, const HostStatus& status);

private:
    std::vector<Pill*> steps_;
    QLabel* detail_;
};

} // namespace signalbox
