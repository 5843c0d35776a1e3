#pragma once

#include <QString>

namespace signalbox {

class Workspace;

/// A report for a bug, in English. It is made of versions, counts and fixed words alone: no name, address, path or
/// message is copied into it, since any of those can hold a secret.
[[nodiscard]] QString diagnosticsOf(Workspace& workspace);

} // namespace signalbox
