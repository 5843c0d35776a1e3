#pragma once

#include "app/connections.h"
#include "core/power/survey.h"

namespace signalbox {

/// The host that a power command is about, with its profile as the command's options amend it.
class PowerTarget {
    Q_DECLARE_TR_FUNCTIONS(PowerTarget)

public:
    static void addHostOption(CommandLine& line);
    /// For the BMC, the sensor and sudo. `host add` has them too.
    static void addSourceOptions(CommandLine& line);
    static void applySourceOptions(const CommandLine& line, Profile& profile);

    /// `name` is a profile or an address, or empty for this computer. It starts to connect.
    [[nodiscard]] static Result<PowerTarget> named(const QString& name, Hosts& hosts);

    /// It may ask for the BMC's password on the terminal.
    [[nodiscard]] Result<PowerSurvey> survey(PowerSurvey::Depth depth) const;

    Profile profile;
    std::shared_ptr<Host> host;
};

} // namespace signalbox
