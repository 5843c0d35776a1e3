#include "app/power_target.h"

#include "core/secrets/terminal_prompter.h"

namespace signalbox {

void PowerTarget::addHostOption(CommandLine& line) {
    line.addOption({"host"}, "NAME", tr("A profile or an address. The default is this computer."));
}

void PowerTarget::addSourceOptions(CommandLine& line) {
    line.addOption({"bmc"}, "HOST[:PORT]", tr("The host’s BMC, which this computer reads over the LAN."));
    line.addOption({"bmc-user"}, "USER",
                   tr("Its password comes from SIGNALBOX_BMC_PASSWORD, the keychain or a prompt."));
    line.addOption({"sensor"}, "NAME", tr("The sensor that stands for the whole node."));
    line.addOption({"sudo"}, {}, tr("Run the host’s IPMI tools with sudo -n."));
}

void PowerTarget::applySourceOptions(const CommandLine& line, Profile& profile) {
    for (const auto& [option, field] : {std::pair("bmc", &Profile::bmc), std::pair("bmc-user", &Profile::bmcUser),
                                        std::pair("sensor", &Profile::powerSensor)}) {
        if (line.isSet(option))
            profile.*field = line.value(option);
    }
    profile.sudo = profile.sudo || line.isSet("sudo");
}

Result<PowerTarget> PowerTarget::named(const QString& name, Hosts& hosts) {
    if (hosts.loadProblem())
        complainOfWarning(hosts.loadProblem()->message());
    return hosts.profiles().lookUp(name.isEmpty() ? kLocalId : name).map([&](const Profile& profile) {
        const std::shared_ptr<Host> host = hosts.monitor(profile.id).host();
        host->connect();
        return PowerTarget{profile, host};
    });
}

Result<PowerSurvey> PowerTarget::survey(PowerSurvey::Depth depth) const {
    Credentials credentials(terminalPrompter(), systemKeychain());
    return profile.validateBmc().and_then([&] { return PowerSurvey::of(*host, profile, credentials, depth, {}); });
}

} // namespace signalbox
