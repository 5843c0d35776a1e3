#include "app/command_line.h"
#include "app/commands.h"
#include "core/host/hosts_file.h"
#include "core/jobs/secret_variables.h"
#include "core/secrets/terminal_prompter.h"

#include <iostream>

#include <unistd.h>

namespace signalbox {
namespace {

class HostSecretCommand {
    Q_DECLARE_TR_FUNCTIONS(HostSecretCommand)

public:
    static int run(const QStringList& arguments) {
        CommandLine line("signalbox host secret NAME VARIABLE [--remove]");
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
                    if (removes)
                        secrets.forget(profile, {variable});
                    return removes ? Result<void>() : valueOf(profile, variable).and_then([&](const QString& value) {
                        return secrets.store(profile, variable, value);
                    });
                })
                .and_then([&] { return HostsFile().change(edit); });
        if (!saved)
            complainOfError(saved.error().message());
        return saved ? Done : Failed;
    }

private:
    static Result<QString> valueOf(const Profile& profile, const QString& variable) {
        QString value;
        if (const std::shared_ptr<Prompter> user = isatty(STDIN_FILENO) != 0 ? terminalPrompter() : nullptr) {
            const Question question{Question::Kind::Variable, variable, {}, profile.name};
            value = user->ask(question, [] { return false; }).value_or(Answer()).text;
        } else {
            value = QString::fromStdString({std::istreambuf_iterator(std::cin), {}});
            while (value.endsWith(u'\n') || value.endsWith(u'\r'))
                value.chop(1);
        }
        if (value.isEmpty())
            return failure(Error::Kind::Cancelled, variable, tr("No value was given."));
        return value;
    }
};

} // namespace

int hostSecretCommand(const QStringList& arguments) {
    return HostSecretCommand::run(arguments);
}

} // namespace signalbox
