#include "app/command_line.h"
#include "app/commands.h"
#include "app/job_follower.h"
#include "app/progress_line.h"
#include "app/verbs.h"
#include "core/base/plain_text.h"
#include "core/data/staging.h"
#include "core/jobs/job_results.h"
#include "core/jobs/job_specs.h"
#include "core/jobs/launch.h"
#include "core/secrets/terminal_prompter.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class JobCommand {
    Q_DECLARE_TR_FUNCTIONS(JobCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{
            Verb{"submit",
                 "FILE --host NAME [--nodes N] [--gpus N] [--image IMAGE] [--sweep NAME=A,B]... [--dry-run] …",
                 QT_TR_NOOP("Launches a training.yaml or a Batch AI job.json."), jobSubmitCommand},
            Verb{"list", "[--host NAME] [--json]", QT_TR_NOOP("Lists the jobs on all hosts."), list},
            Verb{"logs", "ID [-f]", QT_TR_NOOP("Prints a job’s output."), logs},
            Verb{"wait", "ID", QT_TR_NOOP("Waits for a job’s end, and exits with 0 only if it succeeded."), wait},
            Verb{"cancel", "ID [--no-wait]", QT_TR_NOOP("Ends all of a job’s processes, gently and then by force."),
                 cancel},
            Verb{"fetch", "ID DIR", QT_TR_NOOP("Downloads a job’s results and output into a folder."), fetch},
            Verb{"resume", "ID", QT_TR_NOOP("Runs a job that has ended again, in the same result folder."), resume},
            Verb{"relaunch", "ID", QT_TR_NOOP("Launches a new job from a job’s snapshot, and prints its id."),
                 relaunch},
            Verb{"remove", "ID [--yes]", QT_TR_NOOP("Deletes the folder of a job that has ended."), remove}};
        return runVerb("job", verbs, "JobCommand", QT_TR_NOOP("Say what to do with jobs."), arguments);
    }

private:
    using Action = std::function<Result<int>(JobFinder&, const Job&)>;

    static int withJob(CommandLine& line, const QStringList& arguments, const Action& action,
                       const QStringList& names = {"ID"}) {
        line.requireArguments(names);
        if (const auto status = line.parse(arguments))
            return *status;
        JobFinder finder;
        const Result<int> status =
            finder.find(line.argument(0)).and_then([&](const Job& job) { return action(finder, job); });
        return conclude(status);
    }

    static int done() { return Done; }

    static Result<void> requireOwn(const Job& job) {
        if (job.origin != Job::Origin::Signalbox)
            return failure(Error::Kind::Unsupported, job.id,
                           tr("Signalbox did not launch this job, so it has no snapshot."));
        return {};
    }

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addOption({"host"}, "NAME", tr("Ask only this host."));
        line.addJsonOption();
        if (const auto status = line.parse(arguments))
            return *status;
        JobFinder finder;
        const Result<Profile> only = line.isSet("host") ? finder.profileNamed(line.value("host")) : Profile();
        if (!only)
            return failWith(only.error());
        QJsonArray json;
        std::vector<QStringList> rows;
        for (const Job& job : finder.list(only->id)) {
            const Profile host = finder.hosts().profile(job.host);
            rows.push_back({job.id, job.title(), host.name, job.stateWord(), job.explanation()});
            QJsonObject entry = job.toJson();
            entry["host"] = host.name;
            entry["logs"] = job.folder.isEmpty() ? QString() : Location::on(host, job.folder).fullPath();
            entry["reason"] = job.explanation();
            entry["reason_code"] = job.reason;
            entry["by_signalbox"] = job.origin == Job::Origin::Signalbox;
            json.append(entry);
        }
        return print(line.isSet("json") ? QString(QJsonDocument(json).toJson()) : inColumns(rows));
    }

    static int logs(CommandLine& line, const QStringList& arguments) {
        line.addOption({"f", "follow"}, {}, tr("Go on printing until the job ends."));
        return withJob(line, arguments, [&](JobFinder& finder, const Job& job) {
            return printJobOutput(finder, job, line.isSet("follow")).map(done);
        });
    }

    static int wait(CommandLine& line, const QStringList& arguments) {
        return withJob(line, arguments, [](JobFinder& finder, const Job& job) {
            return awaitJobEnd(finder, job).map([](const Job& ended) -> int {
                if (ended.state == Job::State::Succeeded)
                    return Done;
                for (const QString& text : ended.lastLines)
                    fputs(qUtf8Printable("  " + printable(text) + u'\n'), stderr);
                complain(ended.id + ": " + ended.explanation());
                return Failed;
            });
        });
    }

    static int cancel(CommandLine& line, const QStringList& arguments) {
        line.addOption({"no-wait"}, {}, tr("Return without waiting for the job to end."));
        return withJob(line, arguments, [&](JobFinder& finder, const Job& job) -> Result<int> {
            if (job.isFinished()) {
                complainOfWarning(tr("%1 had already ended.").arg(job.id));
                return Done;
            }
            // Nobody may be there to end one whose state is not known.
            const bool waits =
                !line.isSet("no-wait") && job.state != Job::State::Unknown && job.origin == Job::Origin::Signalbox;
            return finder.hostOf(job.host).cancel(job, {}).and_then(
                [&] { return waits ? awaitJobEnd(finder, job).map([](const Job&) { return done(); }) : Done; });
        });
    }

    static int fetch(CommandLine& line, const QStringList& arguments) {
        const auto download = [&](JobFinder& finder, const Job& job) {
            ProgressLine bar(tr("Downloading"));
            return resultsOf(job, finder.hosts().monitor(job.host).host(), {}).and_then([&](const Transfer& results) {
                return results
                    .download(Location::local(line.argument(1)).path, Transfer::Existing::Replace,
                              [&](const Progress& now) { bar.show(now); }, {})
                    .map(done);
            });
        };
        return withJob(line, arguments, download, {"ID", "DIR"});
    }

    static int resume(CommandLine& line, const QStringList& arguments) {
        return withJob(line, arguments, [](JobFinder& finder, const Job& job) {
            const JobHost host = finder.hostOf(job.host);
            return requireOwn(job)
                .and_then([&] {
                    ProgressLine bar({});
                    return finder.staging().resume(job, host, {terminalPrompter(), systemKeychain()},
                                                   [&](const Progress& now) { bar.show(now); }, {});
                })
                .and_then([&] { return finder.find(job.id); })
                .map([](const Job&) { return done(); });
        });
    }

    static int relaunch(CommandLine& line, const QStringList& arguments) {
        return withJob(line, arguments, [](JobFinder& finder, const Job& job) {
            return requireOwn(job)
                .and_then([&] { return Launch::again(job, finder.hostOf(job.host), newLaunchToken(), {}); })
                .map([&](const Launch& launch) { return submitLaunch(launch, finder); });
        });
    }

    static int remove(CommandLine& line, const QStringList& arguments) {
        line.addOption({"yes"}, {}, tr("Do not ask first."));
        return withJob(line, arguments, [&](JobFinder& finder, const Job& job) {
            const JobHost host = finder.hostOf(job.host);
            return requireOwn(job).and_then([&]() -> Result<int> {
                const QString folder = Location::on(host.profile(), job.folder).fullPath();
                const std::shared_ptr<Prompter> user = terminalPrompter();
                const Question question{Question::Kind::Confirm, "Signalbox",
                                        tr("Delete %1 with the job’s results?").arg(folder)};
                if (job.isFinished() && !line.isSet("yes") && !(user && user->ask(question, [] { return false; })))
                    return failure(Error::Kind::Cancelled, folder, tr("It was not deleted. Confirm, or add --yes."));
                return host.remove(job, {}).map([&] {
                    std::ignore = finder.list(job.host);
                    return done();
                });
            });
        });
    }
};

} // namespace

int jobCommand(const QStringList& arguments) {
    return JobCommand::run(arguments);
}

} // namespace signalbox
