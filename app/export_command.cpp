#include "app/command_line.h"
#include "app/commands.h"
#include "app/loading.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

class Export {
    Q_DECLARE_TR_FUNCTIONS(Export)

public:
    static int run(const QStringList& arguments) {
        CommandLine line("signalbox export LOCATION... [--run RE] [--tag RE] [--format csv|jsonl] [-o FILE]");
        line.setDescription(tr("Prints every point, with the columns run, tag, step, wall_time and value."));
        line.addOption({"run"}, "RE", tr("Only runs in whose name this regular expression is found."));
        line.addOption({"tag"}, "RE", tr("Only tags in which this regular expression is found."));
        line.addOption({"format"}, "csv|jsonl", tr("The default is csv."));
        line.addOption({"o", "output"}, "FILE", tr("Write to this file."));
        line.requireLocations();
        if (const auto status = line.parse(arguments))
            return *status;
        if (const auto status = line.requireChoice("format", {"csv", "jsonl"}))
            return *status;
        const QRegularExpression runs(line.value("run"));
        const QRegularExpression tags(line.value("tag"));
        for (const QRegularExpression& pattern : {runs, tags}) {
            if (!pattern.isValid())
                return line.refuse(tr("“%2” is not a regular expression: %3 (character %1).")
                                       .arg(pattern.patternErrorOffset() + 1)
                                       .arg(pattern.pattern(), pattern.errorString()));
        }

        LoadedLogs logs = loadLogs(line);
        if (logs.failed && pointsIn(logs.runs, {}) == 0)
            return Failed;
        const QString output = line.value("output");
        if (const auto allowed = checkIsNoLog(output, logs.runs); !allowed)
            return failWith(allowed.error());
        std::erase_if(logs.runs, [&](const NamedRun& run) { return !runs.match(run.name).hasMatch(); });
        if (pointsIn(logs.runs, tags) == 0)
            complainOfWarning(line.isSet("run") || line.isSet("tag") ? tr("No point matches --run and --tag.")
                                                                     : tr("These logs hold no scalars."));

        const auto format = line.value("format") == u"jsonl" ? ExportFormat::JsonLines : ExportFormat::Csv;
        const auto wanted = [&](const QString& tag) { return tags.match(tag).hasMatch(); };
        const bool written =
            writeOutput(output, [&](QIODevice& out) { return exportPoints(logs.runs, wanted, format, out); });
        exitAtOnce(written && !logs.failed ? Done : Failed);
    }

private:
    static size_t pointsIn(const std::vector<NamedRun>& runs, const QRegularExpression& tags) {
        size_t points = 0;
        for (const NamedRun& named : runs) {
            for (const SeriesPtr& series : named.run->series)
                points += tags.match(series->tag).hasMatch() ? series->size() : 0;
        }
        return points;
    }
};

} // namespace

int exportCommand(const QStringList& arguments) {
    return Export::run(arguments);
}

} // namespace signalbox
