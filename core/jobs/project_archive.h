#pragma once

#include "core/config/project.h"

class QFile;

namespace signalbox {

/// Writes a project into `file` as a compressed tar. Files on this computer keep their permissions. On another host
/// those are not known, and a file is executable if it starts like a script or a program.
[[nodiscard]] Result<void> packProject(Host& host, const Project& project, QFile& file, const CancelToken& cancel);

} // namespace signalbox
