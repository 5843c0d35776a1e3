#pragma once

#include "core/workspace/host_monitor.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>

namespace signalbox {

/// How a host is named and described, the same in the list and on its page.
class HostWords {
    Q_DECLARE_TR_FUNCTIONS(HostWords)

public:
    struct Status {
        QString word;
        QColor Theme::*colour = &Theme::muted;
    };

    [[nodiscard]] static QString title(const Profile& profile);
    [[nodiscard]] static Status link(const LinkState& link);
    [[nodiscard]] static QColor Theme::*toneOf(Availability level);
    [[nodiscard]] static Status availability(const GpuReport& gpus);
};

} // namespace signalbox
