#include "app/command_line.h"
#include "app/commands.h"
#include "app/foreground.h"
#include "app/job_finder.h"
#include "app/verbs.h"
#include "core/base/plain_text.h"
#include "core/boards/tunnel.h"
#include "core/jobs/patience.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

class BoardCommand {
    Q_DECLARE_TR_FUNCTIONS(BoardCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{
            Verb{"start", "[NAME] --host NAME --logdir DIR",
                 QT_TR_NOOP("Starts a TensorBoard on a host, and prints its name when it is up."), start},
            Verb{"list", "[--host NAME] [--json]", QT_TR_NOOP("Lists your instances, and those that others share."),
                 list},
            Verb{"open", "NAME [--port N]",
                 QT_TR_NOOP("Prints a URL on this computer, and holds the tunnel until Ctrl+C."), open},
            Verb{"stop", "NAME", QT_TR_NOOP("Stops an instance, and keeps its settings."), stop},
            Verb{"restart", "NAME", QT_TR_NOOP("Starts an instance afresh with its settings."), restart},
            Verb{"remove", "NAME", QT_TR_NOOP("Stops an instance and forgets it. The logs stay."), remove}};
        return runVerb("board", verbs, "BoardCommand", QT_TR_NOOP("Say what to do with TensorBoard instances."),
                       arguments);
    }

private:
    /// Of the host that --host names, or else of all, of which one that cannot be asked gets a warning.
    static Result<BoardList> listed(JobFinder& finder, const CommandLine& line) {
        if (line.isSet("host"))
            return finder.profileNamed(line.value("host")).and_then([&](const Profile& profile) {
                return BoardHost(finder.hostOf(profile.id)).list({});
            });
        std::vector<BoardHost> hosts;
        for (const Profile& profile : finder.hosts().profiles().all())
            hosts.emplace_back(finder.hostOf(profile.id));
        std::vector<Result<BoardList>> answers(hosts.size());
        WorkerPool(std::min(int(hosts.size()), 16)).forEach(hosts.size(), [&](size_t i) {
            answers[i] = hosts[i].list({});
        });
        BoardList boards;
        for (const Result<BoardList>& answer : answers) {
            if (answer)
                boards.insert(boards.end(), answer->begin(), answer->end());
            else if (answer.error().kind != Error::Kind::Unsupported)
                complainOfWarning(answer.error().message());
        }
        return withoutDoubles(std::move(boards));
    }

    /// A bare name means the user's own instance, or else a colleague's.
    static Result<Board> named(BoardList boards, const QString& name) {
        const bool isTitle = std::ranges::count(boards, name, &Board::title) > 0;
        std::erase_if(boards, [&](const Board& board) { return (isTitle ? board.title() : board.spec.name) != name; });
        if (boards.size() == 1)
            return boards.front();
        return failure(Error::Kind::NotFound, name,
                       boards.empty() ? tr("There is no instance with this name. See signalbox board list.")
                                      : tr("Several instances have this name. Add --host, or write OWNER/NAME."));
    }

    enum class Whose { Own, Anyones };
    using Action = std::function<Result<int>(JobFinder&, const BoardHost&, const Board&)>;

    static int withBoard(CommandLine& line, const QStringList& arguments, Whose whose, const Action& action) {
        line.addArguments({"NAME"});
        line.addOption({"host"}, "NAME", tr("Ask only this host."));
        if (const auto status = line.parse(arguments))
            return *status;
        bool isPort = true;
        if (whose == Whose::Anyones && line.isSet("port"))
            std::ignore = line.value("port").toUShort(&isPort);
        if (!isPort)
            return line.refuse(tr("“%1” is not a port.").arg(line.value("port")));
        JobFinder finder;
        return conclude(listed(finder, line)
                            .and_then([&](const BoardList& boards) { return named(boards, line.argument(0)); })
                            .and_then([&](const Board& board) -> Result<int> {
                                if (whose == Whose::Own && !board.isOwn)
                                    return failure(Error::Kind::Denied, board.title(),
                                                   tr("Only its owner can change this instance."));
                                return action(finder, BoardHost(finder.hostOf(board.host)), board);
                            }));
    }

    /// Prints its name once it is up, or else what TensorBoard has said.
    static Result<int> awaitStart(const BoardHost& host, Result<Board> board, bool waits) {
        for (QString told; waits && board && board->state == Board::State::Starting;) {
            if (const QString why = board->explanation(); !why.isEmpty() && std::exchange(told, why) != why)
                complain(board->title() + ": " + why);
            std::this_thread::sleep_for(std::chrono::milliseconds(host.profile().isCluster() ? 1500 : 250));
            board = patiently(host.host(), {}, [&] { return host.list({}); }).and_then([&](const BoardList& boards) {
                return named(boards, board->title());
            });
        }
        return board.and_then([](const Board& now) -> Result<int> {
            if (now.state == Board::State::Connected || now.state == Board::State::Starting)
                return print(now.spec.name + u'\n');
            for (const QString& text : now.output.split(u'\n', Qt::SkipEmptyParts))
                fputs(qUtf8Printable("  " + printable(text) + u'\n'), stderr);
            return failure(Error::Kind::Io, now.title(), now.explanation());
        });
    }

    static int start(CommandLine& line, const QStringList& arguments) {
        struct Option {
            const char* name;
            const char* value;
            QString BoardSpec::*field;
            QString help;
        };
        const std::array options{
            Option{"logdir", "DIR", &BoardSpec::logdir, tr("A folder on the host, or s3://bucket/prefix.")},
            Option{"description", "TEXT", &BoardSpec::description, tr("What it is for.")},
            Option{"idle", "TIME", &BoardSpec::idle, tr("Stop after this long unused: 1h by default, or “never”.")},
            Option{"duration", "TIME", &BoardSpec::duration, tr("Stop after running this long.")},
            Option{"stop-at", "HH:MM", &BoardSpec::stopAt, tr("Stop at this time of day, by this computer’s clock.")},
            Option{"image", "IMAGE", &BoardSpec::image, tr("Use this container, even if the host has TensorBoard.")},
            Option{"partition", "NAME", &BoardSpec::partition, tr("Slurm’s partition.")},
            Option{"cpus", "N", &BoardSpec::cpus, tr("CPUs to reserve on Slurm.")},
            Option{"memory", "SIZE", &BoardSpec::memory, tr("Memory to reserve on Slurm.")}};
        line.addArguments({"[NAME]"});
        line.addOption({"host"}, "NAME", tr("The host to run it on."));
        for (const Option& option : options)
            line.addOption({option.name}, option.value, option.help);
        line.addOption({"access"}, "individual|shared", tr("Whether the users of the shared folder may open it."));
        line.addOption({"parameter"}, "NAME=VALUE", tr("A flag for TensorBoard. It may be repeated."));
        line.addOption({"bucket"}, "URL", tr("Show this bucket’s logs too, read-only. It may be repeated."));
        line.addOption({"writable-bucket"}, "URL", tr("The same for a bucket that plugins may write to."));
        line.addOption({"no-wait"}, {}, tr("Return without waiting until it is up."));
        if (const auto status = line.parse(arguments))
            return *status;
        if (const auto status = line.requireChoice("access", {"individual", "shared"}))
            return *status;
        for (const char* needed : {"host", "logdir"}) {
            if (line.value(needed).isEmpty())
                return line.refuse(CommandLine::tr("%1 is missing.").arg(QStringLiteral("--") + needed));
        }
        BoardSpec spec;
        spec.name = line.argument(0).isEmpty() ? BoardSpec::unusedName({}) : line.argument(0);
        for (const Option& option : options) {
            if (line.isSet(option.name))
                spec.*option.field = line.value(option.name);
        }
        spec.shared = line.value("access") == u"shared";
        for (const QString& pair : line.values("parameter"))
            spec.parameters[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
        for (const bool readOnly : {true, false}) {
            for (const QString& url : line.values(readOnly ? "bucket" : "writable-bucket"))
                spec.buckets.push_back({url, readOnly});
        }
        JobFinder finder;
        const Result<Profile> profile = finder.profileNamed(line.value("host"));
        if (!profile)
            return failWith(profile.error());
        if (const auto problem = spec.check(*profile))
            return line.refuse(problem->message);
        if (profile->isLocal() && !spec.logdir.contains(u"://") && !spec.logdir.startsWith(u'~'))
            spec.logdir = QFileInfo(spec.logdir).absoluteFilePath();
        const BoardHost host(finder.hostOf(profile->id));
        if (line.argument(0).isEmpty()) {
            QStringList taken;
            for (const Board& board : host.list({}).value_or(BoardList()))
                taken.append(board.title());
            spec.name = BoardSpec::unusedName(taken);
        }
        return conclude(
            awaitStart(host, host.start(spec, false, *finder.hosts().storage(), {}), !line.isSet("no-wait")));
    }

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addOption({"host"}, "NAME", tr("Ask only this host."));
        line.addJsonOption();
        if (const auto status = line.parse(arguments))
            return *status;
        JobFinder finder;
        return conclude(listed(finder, line).map([&](const BoardList& boards) {
            QJsonArray json;
            std::vector<QStringList> rows;
            for (const Board& board : boards) {
                const QString host = finder.hosts().profile(board.host).name;
                json.append(board.toJson(host));
                rows.push_back({board.title(), host, board.stateWord(),
                                board.spec.shared ? tr("Shared") : tr("Individual"), board.spec.logdir,
                                board.explanation()});
            }
            return print(line.isSet("json") ? QString(QJsonDocument(json).toJson()) : inColumns(rows));
        }));
    }

    static int open(CommandLine& line, const QStringList& arguments) {
        line.addOption({"port"}, "N", tr("The port on this computer. By default any that is free."));
        return withBoard(line, arguments, Whose::Anyones, [&](JobFinder&, const BoardHost& host, const Board& board) {
            return Tunnel::open(host, board, line.value("port").toUShort(), {})
                .and_then([&](const std::shared_ptr<Tunnel>& tunnel) -> Result<int> {
                    Foreground foreground;
                    if (const int status = print(tunnel->url() + u'\n'); status != Done)
                        return status;
                    std::optional<Error> end;
                    while (!end && !foreground.poll())
                        end = tunnel->end();
                    if (end && end->kind != Error::Kind::NotFound)
                        return failure(*end);
                    if (end)
                        complain(tr("The instance %1 has stopped.").arg(board.title()));
                    return Done;
                });
        });
    }

    static int stop(CommandLine& line, const QStringList& arguments) {
        return withBoard(line, arguments, Whose::Own, [](JobFinder&, const BoardHost& host, const Board& board) {
            if (board.hasEnded())
                complainOfWarning(tr("%1 had already ended.").arg(board.title()));
            return host.stop(board.spec.name, {}).map([](const Board&) { return int(Done); });
        });
    }

    static int restart(CommandLine& line, const QStringList& arguments) {
        line.addOption({"no-wait"}, {}, tr("Return without waiting until it is up."));
        return withBoard(line, arguments, Whose::Own,
                         [&](JobFinder& finder, const BoardHost& host, const Board& board) -> Result<int> {
                             if (board.state == Board::State::Unknown)
                                 return failure(Error::Kind::Corrupt, board.title(), board.explanation());
                             return awaitStart(host, host.start(board.spec, true, *finder.hosts().storage(), {}),
                                               !line.isSet("no-wait"));
                         });
    }

    static int remove(CommandLine& line, const QStringList& arguments) {
        return withBoard(line, arguments, Whose::Own, [](JobFinder&, const BoardHost& host, const Board& board) {
            return host.remove(board.spec.name, {}).map([] { return int(Done); });
        });
    }
};

} // namespace

int boardCommand(const QStringList& arguments) {
    return BoardCommand::run(arguments);
}

} // namespace signalbox
