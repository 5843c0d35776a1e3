#include "app/command_line.h"
#include "app/commands.h"
#include "app/secret_input.h"
#include "core/host/hosts_file.h"
#include "core/jobs/secret_variables.h"

namespace signalbox {
namespace {

class HostSecretCommand {
    Q_DECLARE_TR_FUNCTIONS(HostSecretCommand)

public:
    static int run(CommandLine& line, const QStringList& arguments) {
        line.setDescription(tr("Keeps a secret variable for the host’s jobs in the keychain. Its value is read from "
                               "standard input."));
        line.addOption({"remove"}, {}, tr("Forget the variable and its value."));
        line.addArguments({"NAME", "VARIABLE"});
        if (const auto status = line.parse(arguments))
            return *status;
        const QString host = line.argument(0);
        const QString variable = line.argument(1);
        const bool removes = line.isSet("remove");
        const auto edit = [&](HostSettings& settings) -> Result<void> {
            if (!settings.profiles.named(host))
                return failure(Profiles::noSuchProfile(host));
            Profile profile = *settings.profiles.named(host);
            profile.secretNames.removeAll(variable);
            if (!removes)
                profile.secretNames.append(variable);
            return settings.profiles.put(profile).map([](const QString&) {});
        };

        const SecretVariables secrets(nullptr, systemKeychain());
        Result<HostSettings> tried = HostsFile().read();
        const Result<HostSettings> saved =
            tried.and_then(edit)
                .and_then([&] {
                    const Profile& profile = *tried->profiles.named(host);
                    const Question question{Question::Kind::Variable, variable, {}, profile.name};
                    if (removes)
                        secrets.forget(profile, {variable});
                    return removes ? Result<void>() : readSecret(question).and_then([&](const QString& value) {
                        return secrets.store(profile, variable, value);
                    });
                })
                .and_then([&] { return HostsFile().change(edit); });
        return saved ? Done : failWith(saved.error());
    }
};

} // namespace

int hostSecretCommand(CommandLine& line, const QStringList& arguments) {
    return HostSecretCommand::run(line, arguments);
}

} // namespace signalbox
