#include "app/commands.h"
#include "app/power_target.h"
#include "app/verbs.h"
#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "core/host/ssh_aliases.h"
#include "core/jobs/secret_variables.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class HostCommand {
    Q_DECLARE_TR_FUNCTIONS(HostCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{
            Verb{"add",
                 "NAME ADDRESS [--transport auto|libssh2|openssh] [--key FILE] [--jump ADDRESS] [--scheduler "
                 "none|slurm] [--runtime none|docker|podman|apptainer] [--workdir DIR] [--shared DIR]",
                 QT_TR_NOOP("Saves a profile."), add},
            Verb{"set", "NAME [--scheduler none|slurm] [--runtime RUNTIME] [--setup LINE]... …",
                 QT_TR_NOOP("Changes a profile. This computer’s is “local”."), set},
            Verb{"secret", "NAME VARIABLE [--remove]", QT_TR_NOOP("Keeps a secret variable for a host’s jobs."),
                 hostSecretCommand},
            Verb{"import", "", QT_TR_NOOP("Saves a profile for each host in ssh_config that has none."), import},
            Verb{"list", "[--json]", QT_TR_NOOP("Lists the profiles, without connecting."), list},
            Verb{"check", "NAME [--json]", QT_TR_NOOP("Tests a host step by step, and shows its GPUs."),
                 hostCheckCommand},
            Verb{"nodes", "NAME [--json]", QT_TR_NOOP("Shows a host’s nodes by state, and what they cost."),
                 hostNodesCommand},
            Verb{"scale", "NAME NODES [--after-jobs | --end-jobs ID,…]",
                 QT_TR_NOOP("Sets how many of a host’s nodes are on."), hostScaleCommand},
            Verb{"remove", "NAME", QT_TR_NOOP("Removes a profile. Nothing on the host changes."), remove}};
        return runVerb("host", verbs, "HostCommand", QT_TR_NOOP("Say what to do with hosts."), arguments);
    }

private:
    static int add(CommandLine& line, const QStringList& arguments) {
        line.setDescription(tr("Saves a profile. ADDRESS is [user@]host[:port], or an alias from ssh_config."));
        if (const auto status = parseProfile(line, arguments, {"NAME", "ADDRESS"}))
            return *status;
        Profile profile;
        profile.name = line.argument(0);
        profile.address = line.argument(1);
        return change([&](HostSettings& settings) { return put(line, profile, settings); });
    }

    static int set(CommandLine& line, const QStringList& arguments) {
        if (const auto status = parseProfile(line, arguments, {"NAME"}))
            return *status;
        return change([&](HostSettings& settings) {
            const Profile* profile = settings.profiles.named(line.argument(0));
            return profile ? put(line, *profile, settings) : failure(Profiles::noSuchProfile(line.argument(0)));
        });
    }

    static int import(CommandLine& line, const QStringList& arguments) {
        if (const auto status = line.parse(arguments))
            return *status;
        int count = 0;
        const int status = change([&](HostSettings& settings) {
            return sshAliases().map([&](const QStringList& aliases) { count = settings.profiles.addAliases(aliases); });
        });
        return status == Done ? print(tr("Imported %Ln host(s).", nullptr, count) + u'\n') : status;
    }

    static int remove(CommandLine& line, const QStringList& arguments) {
        line.addArguments({"NAME"});
        if (const auto status = line.parse(arguments))
            return *status;
        return change([name = line.argument(0)](HostSettings& settings) {
            const Profile* profile = settings.profiles.named(name);
            if (profile && !profile->isLocal())
                SecretVariables(nullptr, systemKeychain()).forget(*profile, profile->secretNames);
            return profile ? settings.profiles.remove(QString(profile->id)) : failure(Profiles::noSuchProfile(name));
        });
    }

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        if (const auto status = line.parse(arguments))
            return *status;
        const Result<HostSettings> settings = HostsFile().read();
        if (!settings)
            return failWith(settings.error());
        if (line.isSet("json"))
            return print(QJsonDocument(settings->profiles.toJson()).toJson());
        std::vector<QStringList> rows;
        for (const Profile& profile : settings->profiles.all()) {
            QStringList notes;
            if (!profile.region.isEmpty())
                notes << profile.region;
            if (!profile.hourlyPrice.isEmpty())
                notes << tr("%1 per hour").arg(profile.hourlyPrice);
            if (profile.isCloudBox())
                notes << tr("starts and stops");
            QStringList row(profile.name);
            if (profile.isLocal())
                row << tr("This computer");
            else
                row << profile.address << profile.transport;
            if (!notes.isEmpty())
                row << notes.join(u" · ");
            rows.push_back(row);
        }
        return print(inColumns(rows));
    }

    static std::optional<int> parseProfile(CommandLine& line, const QStringList& arguments, const QStringList& names) {
        line.addOption({"transport"}, Profile::transports().join(u'|'), tr("Which SSH client to use."));
        line.addOption({"key"}, "FILE", tr("A private key to try before those of ssh_config."));
        line.addOption({"jump"}, "ADDRESS", tr("A jump host to go through."));
        line.addOption({"scheduler"}, Profile::schedulers().join(u'|'), tr("What queues jobs on the host."));
        line.addOption({"runtime"}, Profile::runtimes().join(u'|'), tr("What runs containers on the host."));
        line.addOption({"workdir"}, "DIR", tr("The folder for jobs on the host."));
        line.addOption({"shared"}, "DIR", tr("A folder that all the host’s nodes share."));
        line.addOption({"setup"}, "LINE", tr("A shell line to run before each job, such as “module load cuda”."));
        line.addOption({"secret"}, "VARIABLE", tr("A secret variable for jobs. Its value is asked for at launch."));
        line.addOption({"region"}, "LABEL", tr("A label that groups hosts, such as “eu-west”."));
        line.addOption({"price"}, "PRICE", tr("What one node costs per hour, such as “2.50 USD”."));
        line.addOption({"start-command"}, "LINE",
                       tr("A shell line that starts a cloud machine, run on this computer."));
        line.addOption({"stop-command"}, "LINE", tr("A shell line that stops it, run on this computer."));
        PowerTarget::addSourceOptions(line);
        line.addArguments(names);
        std::optional<int> status = line.parse(arguments);
        status = status ? status : line.requireChoice("transport", Profile::transports());
        status = status ? status : line.requireChoice("scheduler", Profile::schedulers());
        return status ? status : line.requireChoice("runtime", Profile::runtimes());
    }

    /// Stores the profile with what the options say.
    static Result<void> put(const CommandLine& line, Profile profile, HostSettings& settings) {
        for (const auto& [option, field] :
             {std::pair("transport", &Profile::transport), std::pair("key", &Profile::keyFile),
              std::pair("jump", &Profile::jumpHost), std::pair("scheduler", &Profile::scheduler),
              std::pair("runtime", &Profile::runtime), std::pair("workdir", &Profile::workdir),
              std::pair("shared", &Profile::shared), std::pair("region", &Profile::region),
              std::pair("price", &Profile::hourlyPrice), std::pair("start-command", &Profile::startCommand),
              std::pair("stop-command", &Profile::stopCommand)}) {
            if (line.isSet(option))
                profile.*field = line.value(option);
        }
        if (line.isSet("setup"))
            profile.setup = line.values("setup").join(u'\n');
        profile.secretNames += line.values("secret");
        profile.secretNames.removeDuplicates();
        PowerTarget::applySourceOptions(line, profile);
        if (!profile.keyFile.isEmpty())
            profile.keyFile = Location::local(profile.keyFile).path;
        return settings.profiles.put(profile).map([](const QString&) {});
    }

    static int change(const HostsFile::Change& edit) {
        const Result<HostSettings> saved = HostsFile().change(edit);
        return saved ? Done : failWith(saved.error());
    }
};

} // namespace

int hostCommand(const QStringList& arguments) {
    return HostCommand::run(arguments);
}

} // namespace signalbox
