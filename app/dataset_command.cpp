#include "app/command_line.h"
#include "app/commands.h"
#include "app/connections.h"
#include "app/job_finder.h"
#include "app/progress_line.h"
#include "app/verbs.h"
#include "core/base/plain_text.h"
#include "core/secrets/terminal_prompter.h"
#include "core/workspace/datasets.h"
#include "core/workspace/settings.h"

#include <QJsonDocument>

#include <thread>

namespace signalbox {
namespace {

class DatasetCommand {
    Q_DECLARE_TR_FUNCTIONS(DatasetCommand)

public:
    static int run(const QStringList& arguments) {
        const std::array verbs{
            Verb{"add", "ID LOCATION [--staging WAY] [--tier-cache SIZE] [--replace]",
                 QT_TR_NOOP("Registers a folder, host:folder or s3://bucket/prefix under an id."), add},
            Verb{"list", "[--json]", QT_TR_NOOP("Lists the registered datasets."), list},
            Verb{"remove", "ID", QT_TR_NOOP("Forgets an id. Its files and its copies stay."), remove},
            Verb{"advise", "ID --host NAME", QT_TR_NOOP("Recommends how a dataset should reach a host’s jobs."),
                 advise},
            Verb{"copy", "ID --host NAME [--follow] [--every SECONDS]",
                 QT_TR_NOOP("Copies what has changed to a host’s cache, ahead of any job."), copy},
            Verb{"cache", "--host NAME [--cap SIZE|none] [--evict ID] [--json]",
                 QT_TR_NOOP("Shows a host’s cache of datasets, sets its cap, or evicts a copy."), cache},
            Verb{"move", "ID s3://BUCKET/PREFIX [--yes]",
                 QT_TR_NOOP("Moves a folder to a bucket, and deletes it once the upload is verified."), move}};
        return runVerb("dataset", verbs, "DatasetCommand", QT_TR_NOOP("Say what to do with datasets."), arguments);
    }

private:
    static DatasetRegistry registry() { return DatasetRegistry(Settings::defaultDataFolder()); }
    static DatasetPlaces places(JobFinder& finder) { return placesOf(registry().read(), finder.hosts()); }

    static std::optional<int> parse(CommandLine& line, const QStringList& arguments, const QStringList& names,
                                    bool needsHost = false) {
        if (needsHost)
            line.addOption({"host"}, "NAME", tr("The host. This computer is “local”."));
        line.requireArguments(names);
        if (const auto status = line.parse(arguments))
            return status;
        if (needsHost && line.value("host").isEmpty())
            return line.refuse(tr("Name the host with --host. This computer is “local”."));
        return std::nullopt;
    }

    static Result<JobHost> hostIn(const CommandLine& line, JobFinder& finder) {
        return finder.profileNamed(line.value("host")).map([&](const Profile& found) {
            return finder.hostOf(found.id);
        });
    }

    static int add(CommandLine& line, const QStringList& arguments) {
        line.addOption({"staging"}, "WAY",
                       tr("How it reaches jobs: %1. Without this, each launch takes the recommended way.")
                           .arg(Way::all().join(u", ")));
        line.addOption({"tier-cache"}, "SIZE", tr("The most that a mount of it keeps on disk. The default is 10G."));
        line.addOption({"replace"}, {}, tr("Replace a dataset that has this id."));
        std::optional<int> status = parse(line, arguments, {"ID", "LOCATION"});
        status = status ? status : line.requireChoice("staging", Way::all());
        if (status)
            return *status;
        const Result<int64_t> bound = line.isSet("tier-cache") ? bytesTyped(line.value("tier-cache")) : 0;
        if (!bound)
            return line.refuse(bound.error().message());
        JobFinder finder;
        const auto complete = [&](Dataset dataset) {
            dataset.way = line.value("staging");
            dataset.tierCache = *bound;
            return dataset.check().and_then([&]() -> Result<Dataset> {
                if (dataset.isInBucket())
                    return dataset;
                const JobHost host = finder.hostOf(dataset.host);
                if (const Result<void> link = host.host().ready({}); !link) {
                    complainOfWarning(tr("The folder was not checked. %1").arg(link.error().message()));
                    return dataset;
                }
                return withFolderChecked(dataset, host.host(), {});
            });
        };
        using enum DatasetRegistry::Existing;
        return conclude(Dataset::at(line.argument(0), line.argument(1), finder.hosts().profiles())
                            .and_then(complete)
                            .and_then([&](const Dataset& dataset) {
                                return registry().put(dataset, line.isSet("replace") ? Replace : Refuse);
                            }));
    }

    static int list(CommandLine& line, const QStringList& arguments) {
        line.addJsonOption();
        if (const auto status = parse(line, arguments, {}))
            return *status;
        const Hosts hosts(hostSetup(AskIn::Terminal));
        return conclude(registry().read().map([&](const DatasetList& datasets) {
            QJsonArray json;
            std::vector<QStringList> rows;
            for (const Dataset& dataset : datasets) {
                const QString location = dataset.location(hosts.profiles());
                const QString way = dataset.way.isEmpty() ? QStringLiteral("recommended") : dataset.way;
                rows.push_back({dataset.id, way, printable(location)});
                json.append(QJsonObject{{"id", dataset.id}, {"location", location}, {"staging", way}});
            }
            return line.isSet("json") ? QString(QJsonDocument(json).toJson()) : inColumns(rows);
        }));
    }

    static int remove(CommandLine& line, const QStringList& arguments) {
        const std::optional<int> status = parse(line, arguments, {"ID"});
        return status ? *status : conclude(registry().remove(line.argument(0)));
    }

    static int advise(CommandLine& line, const QStringList& arguments) {
        if (const auto status = parse(line, arguments, {"ID"}, true))
            return *status;
        JobFinder finder;
        const DatasetPlaces known = places(finder);
        const Result<Prospect> prospect = known.find(line.argument(0)).and_then([&](Dataset dataset) {
            dataset.way.clear();
            return hostIn(line, finder).and_then([&](const JobHost& host) {
                return Prospect::of(known, dataset, {}, host, false, Prospect::For::Plan, {});
            });
        });
        return conclude(prospect.map([](const Prospect& found) -> QString {
            const LaunchPlan::Data row = found.row({});
            const std::optional<Refusal> refusal = found.refusal();
            return row.recommended + ": " + row.reason + u'\n' + row.facts + u'\n' +
                   (refusal ? printable(refusal->message) : row.outlook) + u'\n';
        }));
    }

    static int copy(CommandLine& line, const QStringList& arguments) {
        line.addOption({"follow"}, {}, tr("Keep the copy in step with its source until interrupted."));
        line.addOption({"every"}, "SECONDS", tr("How long to rest between looks at the source. The default is 30."));
        if (const auto status = parse(line, arguments, {"ID"}, true))
            return *status;
        const double rest = line.isSet("every") ? line.value("every").toDouble() : 30;
        if (!(rest >= 0.1 && rest <= 1e6) || (line.isSet("every") && !line.isSet("follow")))
            return line.refuse(tr("--every takes a number of seconds from 0.1, and needs --follow."));
        JobFinder finder;
        const QString id = line.argument(0);
        const Result<JobHost> host = hostIn(line, finder);
        for (bool isFirst = true;; isFirst = false) {
            const Result<DatasetCopy::Done> done = host.and_then([&](const JobHost& target) {
                ProgressLine bar({});
                return places(finder).copy(id, target, [&](const Progress& now) { bar.show(now); }, {});
            });
            const auto words = [&](const DatasetCopy::Done& copied) {
                return isFirst || !copied.wasThere ? copied.sentence(id, line.value("host")) + u'\n' : QString();
            };
            // A source that is being written to may be still at the next look.
            const bool goesOn = line.isSet("follow") && (done || !isFirst || done.error().kind == Error::Kind::Corrupt);
            if (const int status = conclude(done.map(words)); !goesOn)
                return status;
            std::this_thread::sleep_for(std::chrono::duration<double>(rest));
        }
    }

    static int cache(CommandLine& line, const QStringList& arguments) {
        line.addOption({"cap"}, "SIZE", tr("Evict the least recently used copies beyond this size, or “none”."));
        line.addOption({"evict"}, "ID", tr("Delete the copies of this dataset that no job needs."));
        line.addJsonOption();
        if (const auto status = parse(line, arguments, {}, true))
            return *status;
        QJsonObject change;
        if (line.isSet("cap")) {
            const Result<int64_t> cap = line.value("cap") == u"none" ? 0 : bytesTyped(line.value("cap"));
            if (!cap)
                return line.refuse(cap.error().message());
            change["cap"] = qint64(*cap);
        }
        if (line.isSet("evict"))
            change["evict"] = line.value("evict");
        JobFinder finder;
        const Result<CacheUse> use =
            hostIn(line, finder).and_then([&](const JobHost& host) { return DataHost(host).cache(change, {}); });
        return conclude(use.map([&](const CacheUse& found) -> QString {
            std::vector<QStringList> rows;
            rows.reserve(found.copies.size());
            for (const CacheUse::Copy& one : found.copies)
                rows.push_back(
                    {printable(one.id), sizeText(one.bytes), tr("%Ln file(s)", nullptr, one.files), one.state()});
            if (line.isSet("json"))
                return QJsonDocument(found.json).toJson();
            return found.summary() + u'\n' + inColumns(rows);
        }));
    }

    static int move(CommandLine& line, const QStringList& arguments) {
        line.addOption({"yes"}, {}, tr("Do not ask first."));
        if (const auto status = parse(line, arguments, {"ID", "URL"}))
            return *status;
        JobFinder finder;
        const DatasetPlaces known = places(finder);
        const QString id = line.argument(0);
        const Result<int64_t> freed = known.find(id).and_then([&](const Dataset& dataset) -> Result<int64_t> {
            const QString folder = dataset.location(finder.hosts().profiles());
            const std::shared_ptr<Prompter> user = terminalPrompter();
            const Question question{Question::Kind::Confirm, "Signalbox",
                                    tr("Delete %1 once it is in the bucket?").arg(folder)};
            if (!dataset.isInBucket() && !line.isSet("yes") && !(user && user->ask(question, [] { return false; })))
                return failure(Error::Kind::Cancelled, folder, tr("It was not moved. Confirm, or add --yes."));
            ProgressLine bar({});
            return known.moveToBucket(id, line.argument(1), registry(),
                                      hostsWorkingOn(finder.index().read().value_or(KnownJobs()).jobs, finder.hosts()),
                                      [&](const Progress& now) { bar.show(now); }, {});
        });
        return conclude(freed.map([&](int64_t bytes) -> QString {
            return Datasets::tr("%1 is in the bucket, and %2 were freed.").arg(id, sizeText(bytes)) + u'\n';
        }));
    }
};

} // namespace

int datasetCommand(const QStringList& arguments) {
    return DatasetCommand::run(arguments);
}

} // namespace signalbox
