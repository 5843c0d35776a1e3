#pragma once

#include "core/host/command.h"

#include <QStringList>

namespace signalbox {

/// The command that runs a script from resources/node in memory, with any host's python3. `modules` are named without
/// .py, each after those that it imports, and the last is the main one. Only `arguments` show in the process list.
[[nodiscard]] Command nodeScript(const QStringList& modules, const std::vector<std::string>& arguments);

/// The Python source that this command runs.
[[nodiscard]] std::string nodeProgram(const QStringList& modules);

/// Those that resources/node/FAMILY_modules.txt lists, in its order.
[[nodiscard]] QStringList nodeModules(const QString& family);

} // namespace signalbox
