#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace signalbox {

/// The file that SIGNALBOX_SSH_CONFIG names, to be used as `ssh -F` would. Empty for the usual ones.
[[nodiscard]] QString chosenSshConfig();

/// The first plain name on each Host line of the user's ssh_config and the files that it includes. OpenSSH cannot
/// list them. What a name stands for is left to `ssh -G`.
[[nodiscard]] Result<QStringList> sshAliases(QString configFile = chosenSshConfig());

} // namespace signalbox
