#include "app/commands.h"
#include "app/connections.h"
#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "core/config/config_source.h"
#include "core/config/keys.h"
#include "core/config/template_project.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace signalbox {
namespace {

QByteArray asJson(const Problems& problems) {
    QJsonArray all;
    for (const Problem& problem : problems.all())
        all.append(QJsonObject{{"severity", problem.severityKey()},
                               {"code", problem.code},
                               {"line", problem.line},
                               {"column", problem.column},
                               {"message", problem.message}});
    return QJsonDocument(QJsonObject{{"valid", problems.errors() == 0}, {"problems", all}}).toJson();
}

class ConfigCommands {
    Q_DECLARE_TR_FUNCTIONS(ConfigCommands)

public:
    static int check(const QStringList& arguments) {
        CommandLine line("signalbox check FILE [--json]");
        line.setDescription(tr("Validates a training.yaml or a Batch AI job.json, here or on a host. It exits with 1 "
                               "if there are errors."));
        line.addJsonOption();
        line.requireArguments({"FILE"});
        if (const auto status = line.parse(arguments))
            return *status;
        Hosts hosts(hostSetup(AskIn::Terminal));
        QString shown = line.argument(0);
        Result<Problems> problems = reach(hosts, shown).and_then([&](const HostPath& file) {
            return ConfigSource::read(*file.host, file.path, {}).and_then([&](const ConfigSource& source) {
                shown = shownPath(shown, source.name);
                return source.check(*file.host, {});
            });
        });
        if (!problems) {
            complainOfError(problems.error().message());
            Problems unread;
            unread.add(Problem::error("unreadable", {}, problems.error().message()));
            std::ignore = line.isSet("json") ? print(asJson(unread)) : Failed;
            return Failed;
        }
        const int status = print(line.isSet("json") ? QString(asJson(*problems)) : problems->lines(shown));
        return problems->errors() > 0 ? Failed : status;
    }

    static int init(const QStringList& arguments) {
        CommandLine line("signalbox init [DIR]");
        line.setDescription(
            tr("Writes a training.yaml, and a small train.py unless the folder has a handler. It replaces no file."));
        line.addArguments({"[DIR]"});
        if (const auto status = line.parse(arguments))
            return *status;
        Hosts hosts(hostSetup(AskIn::Terminal));
        const auto lines =
            reach(hosts, line.argument(0).isEmpty() ? "." : line.argument(0)).and_then([](const HostPath& folder) {
                return writeTemplate(*folder.host, folder.path, {}).map([&](const std::vector<std::string>& paths) {
                    QString text;
                    for (const std::string& path : paths)
                        text += printable(folder.host->pathPrefix() + QString::fromStdString(path)) + u'\n';
                    return text;
                });
            });
        return conclude(lines);
    }

    static int schema(const QStringList& arguments) {
        CommandLine line("signalbox schema");
        line.setDescription(tr("Prints the JSON Schema of training.yaml, for other editors."));
        const std::optional<int> status = line.parse(arguments);
        return status ? *status : print(QJsonDocument(trainingSchema()).toJson());
    }

    static int import(const QStringList& arguments) {
        CommandLine line("signalbox import JOB.json [-o FILE]");
        line.setDescription(
            tr("Prints a Batch AI job.json as a training.yaml, and warns of what it could not carry over."));
        line.addOption({"o", "output"}, "FILE", tr("Write to this file, which must be new."));
        line.requireArguments({"JOB.json"});
        if (const auto status = line.parse(arguments))
            return *status;
        Hosts hosts(hostSetup(AskIn::Terminal));
        Result<ConfigSource> source = reach(hosts, line.argument(0)).and_then([](const HostPath& file) {
            const Result<Place> place = file.host->resolve(file.path, {});
            const bool isFolder = place && !place->file;
            return ConfigSource::read(*file.host, isFolder ? joinPath(place->folder, "job.json") : file.path, {});
        });
        if (source && source->file && !source->isImported)
            source = failure(Error::Kind::Unsupported, line.argument(0), tr("This is no Batch AI job.json."));
        if (source && QFileInfo(line.value("output")).isFile())
            source = failure(Error::exists(line.value("output")));
        if (!source)
            return failWith(source.error());
        fputs(qUtf8Printable(source->problems.lines(shownPath(line.argument(0), source->name))), stderr);
        const bool written = source->isReadable() && writeOutput(line.value("output"), [&](QIODevice& file) {
                                 return writeAll(file, source->yaml.toUtf8());
                             });
        return written && source->problems.errors() == 0 ? Done : Failed;
    }

private:
    /// As it was typed, with the file's name after a folder's.
    static QString shownPath(const QString& typed, const std::string& name) {
        const QString file = QString::fromStdString(name);
        return typed.endsWith(file) ? typed : typed + (typed.endsWith(u'/') || typed.endsWith(u':') ? "" : "/") + file;
    }
};

} // namespace

int checkCommand(const QStringList& arguments) {
    return ConfigCommands::check(arguments);
}

int initCommand(const QStringList& arguments) {
    return ConfigCommands::init(arguments);
}

int schemaCommand(const QStringList& arguments) {
    return ConfigCommands::schema(arguments);
}

int importCommand(const QStringList& arguments) {
    return ConfigCommands::import(arguments);
}

} // namespace signalbox
