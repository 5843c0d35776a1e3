#include "app/command_line.h"
#include "app/commands.h"
#include "app/connections.h"
#include "app/job_finder.h"
#include "app/progress_line.h"
#include "core/base/sentences.h"
#include "core/config/check.h"
#include "core/config/config_source.h"
#include "core/data/staging.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/launch.h"
#include "core/jobs/overrides.h"
#include "core/secrets/terminal_prompter.h"

#include <csignal>

namespace signalbox {
namespace {

/// Each flag, and the key that it overrides.
constexpr std::array<std::pair<const char*, const char*>, 18> kFlags{{{"name", "name"},
                                                                      {"experiment", "launch.experiment"},
                                                                      {"image", "image"},
                                                                      {"nodes", "launch.nodes"},
                                                                      {"gpus", "launch.gpus"},
                                                                      {"cpus", "launch.cpus"},
                                                                      {"memory", "launch.memory"},
                                                                      {"priority", "launch.priority"},
                                                                      {"time-limit", "launch.time_limit"},
                                                                      {"toolkit", "launch.toolkit"},
                                                                      {"config-file", "launch.config_file"},
                                                                      {"arguments", "launch.arguments"},
                                                                      {"stdout-dir", "launch.stdout_dir"},
                                                                      {"partition", "launch.slurm.partition"},
                                                                      {"sweep", "launch.sweep"},
                                                                      {"staging", "launch.staging"},
                                                                      {"input", "launch.inputs"},
                                                                      {"output", "launch.outputs"}}};

const Key& keyOf(const char* dottedPath) {
    return *Key::at(QString(dottedPath).split(u'.'));
}

std::atomic<int> interruption = 0;

/// Puts off the first SIGINT or SIGTERM, so that the host can be told to discard what it has got of an upload.
void deferInterruption() {
    struct sigaction action {};
    action.sa_handler = [](int number) { interruption = number; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGINT, SIGTERM}) {
        if (struct sigaction before{}; sigaction(number, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(number, &action, nullptr);
    }
}

class SubmitCommand {
    Q_DECLARE_TR_FUNCTIONS(SubmitCommand)

public:
    explicit SubmitCommand(CommandLine& line) : line_(line) {}

    int run(const QStringList& arguments) {
        line_.setDescription(tr("Launches a training.yaml or a Batch AI job.json, and prints the id of each job. "
                                "Flags override the file."));
        line_.addOption({"host"}, "NAME", tr("The host to run on, unless the file names one."));
        for (const auto& [flag, path] : kFlags) {
            const Key& key = keyOf(path);
            line_.addOption({flag},
                            key.kind == Key::Kind::Sweep      ? "NAME=A,B"
                            : key.kind == Key::Kind::Stagings ? "ALIAS=WAY"
                            : key.holdsMap()                  ? "ID=DIR"
                                                              : "VALUE",
                            key.help());
        }
        line_.addOption({"dry-run"}, {}, tr("Run the checks and print the plan, but launch nothing."));
        line_.addArguments({"FILE"});
        std::optional<int> status = line_.parse(arguments);
        status = status ? status : readFlags();
        if (status)
            return *status;

        JobFinder finder;
        const Result<Launch::Source> source = read(finder.hosts());
        if (!source)
            return failWith(source.error());
        const QString host =
            line_.isSet("host") ? line_.value("host") : Training::read(YamlDocument::parse(source->text)).host;
        if (host.isEmpty())
            return line_.refuse(tr("Name the host with --host. This computer is “local”."));
        const Result<Profile> profile = finder.profileNamed(host);
        const Result<Launch> launch = profile.and_then(
            [&](const Profile& found) { return Launch::of(*source, finder.hostOf(found.id), newLaunchToken(), {}); });
        if (!launch)
            return failWith(launch.error());
        if (line_.isSet("dry-run"))
            return printPlan(*launch, finder.staging(), host);
        const int launched = submitLaunch(*launch, finder);
        finder.keepProfile(*profile);
        return launched;
    }

private:
    std::optional<int> readFlags() {
        for (const auto& [flag, path] : kFlags) {
            const Key& key = keyOf(path);
            for (const QString& typed : line_.values(flag)) {
                const QString name = key.holdsMap() ? typed.section(u'=', 0, 0) : typed;
                const QString value = typed.section(u'=', 1);
                if (!key.matches(name) || (key.holdsMap() && value.isEmpty()) ||
                    (key.kind == Key::Kind::Stagings && !key.suggestions().contains(value)))
                    return line_.refuse(paragraphOf({tr("--%1 cannot be “%2”.").arg(flag, typed), key.help()}));
                if (!key.holdsMap())
                    overrides_.set(key.path(), typed);
                else
                    overrides_.set(key.path() << name,
                                   key.kind == Key::Kind::Sweep ? YamlValue(value.split(u',')) : value);
            }
        }
        return std::nullopt;
    }

    /// It prints the file's problems. An error that a flag mends is none.
    Result<Launch::Source> read(Hosts& hosts) const {
        const Result<HostPath> file = reach(hosts, line_.argument(0));
        const Result<ConfigSource> config =
            file.and_then([](const HostPath& found) { return ConfigSource::read(*found.host, found.path, {}); });
        const Result<Problems> problems =
            config.and_then([&](const ConfigSource& source) { return source.check(*file->host, {}); });
        if (!problems)
            return failure(problems.error());
        const Location location = Location::on(hosts.profile(file->host->id()), QString::fromStdString(config->path()));
        const std::optional<QString> text = overrides_.appliedTo(config->yaml);
        const bool isMended = problems->errors() > 0 && text && !overrides_.isEmpty() && config->isReadable() &&
                              !config->file->isGuessed() && Checked::of(YamlDocument::parse(*text)).isValid();
        if (!isMended)
            fputs(qUtf8Printable(problems->lines(location.fullPath())), stderr);
        if (problems->errors() > 0 && !isMended)
            return failure(Error::Kind::Corrupt, {}, tr("Fix %Ln error(s) to launch.", nullptr, problems->errors()));
        if (!text)
            return failure(Error::Kind::Unsupported, location.fullPath(),
                           tr("A flag cannot override a value that comes from an anchor. Change the file instead."));
        return Launch::Source{file->host, location, *text};
    }

    static int printPlan(const Launch& launch, const Staging& staging, const QString& host) {
        std::ranges::for_each(staging.warnings(launch), complainOfWarning);
        const Result<LaunchPlan> plan = staging.plan(launch, {});
        if (!plan)
            return failWith(plan.error());
        std::vector<QStringList> rows{{tr("Host"), host + " · " + plan->capacity.summary()}};
        for (LaunchPlan::Line line : plan->lines) {
            for (const QString& text : line.text.split(u'\n'))
                rows.push_back({std::exchange(line.label, {}), text});
        }
        for (const LaunchPlan::Data& data : plan->data) {
            QString label = data.alias;
            for (const QString& text : {data.facts, data.outlook, Prospect::recommendation(data)}) {
                if (!text.isEmpty())
                    rows.push_back({std::exchange(label, {}), text});
            }
        }
        const int status = print(inColumns(rows));
        if (!plan->warning.isEmpty())
            complainOfWarning(plan->warning);
        for (const Refusal& refusal : plan->refusals)
            complainOfError(host + ": " + refusal.message);
        return plan->refusals.empty() ? status : Failed;
    }

    CommandLine& line_;
    Overrides overrides_;
};

} // namespace

int submitLaunch(const Launch& launch, JobFinder& finder) {
    const Staging staging = finder.staging();
    std::ranges::for_each(staging.warnings(launch), complainOfWarning);
    const Launch::Outcome outcome = [&] {
        ProgressLine bar(SubmitCommand::tr("Uploading"));
        const CancelToken cancel;
        const auto report = [&](const Progress& now) {
            if (interruption != 0)
                cancel.cancel();
            else if (now.done > 0)
                deferInterruption();
            bar.show(now);
        };
        return staging.submit(launch, {terminalPrompter(), systemKeychain()}, finder.index(), report, cancel);
    }();
    QString ids;
    for (const Job& job : outcome.jobs)
        ids += job.id + u'\n';
    const int status = print(ids);
    if (interruption != 0)
        std::ignore = std::raise(interruption);
    for (const Error& error : outcome.errors)
        complainOfError(error.message());
    return outcome.errors.empty() ? status : Failed;
}

int jobSubmitCommand(CommandLine& line, const QStringList& arguments) {
    return SubmitCommand(line).run(arguments);
}

} // namespace signalbox
