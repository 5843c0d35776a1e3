#include "app/command_line.h"
#include "app/commands.h"
#include "app/loading.h"
#include "app/run_choice.h"
#include "app/run_states.h"
#include "core/base/atomic_file.h"
#include "core/base/plain_text.h"
#include "core/base/worker_pool.h"
#include "core/logs/masked_value.h"

#include <QLocale>

#include <charconv>
#include <cmath>
#include <future>

namespace signalbox {
namespace {

class Summary {
    Q_DECLARE_TR_FUNCTIONS(Summary)

public:
    static std::string json(const LoadedLogs& logs) {
        std::string out = R"({"points": )" + std::to_string(pointsIn(logs)) + R"(, "warnings": [)";
        appendList(out, logs.warnings, ", ", [&](const QString& warning) { out += jsonString(warning); });
        out += R"(], "runs": [)";
        // The tags are most of the text. They are written while this thread finds the states.
        std::vector<std::string> tags(logs.runs.size());
        std::future<void> written = std::async(std::launch::async, [&] {
            WorkerPool(WorkerPool::cores() - 1).forEach(tags.size(), [&](size_t i) {
                appendList(tags[i], seriesByCodePoint(*logs.runs[i].run), ",",
                           [&](const SeriesPtr& series) { appendTag(tags[i], *series); });
            });
        });
        const QHash<QString, RunStatus> statuses = statusesOf(logs);
        written.get();
        auto nextTags = tags.begin();
        appendList(out, logs.runs, ",", [&](const NamedRun& named) {
            const RunStatus status = statuses.value(named.run->key);
            out += "\n {\"name\": " + jsonString(named.name) + R"(, "state": )" + jsonString(idOf(status.state));
            out += R"(, "cause": )" + jsonString(status.cause.text()) + R"(, "hparams": {)";
            appendList(out, named.run->hparams.keys(), ", ", [&](const QString& name) {
                out += jsonString(name) + ": ";
                appendHparam(out, unmasked(named.run->hparams[name]));
            });
            out += R"(}, "tags": [)";
            out += std::exchange(*nextTags++, {});
            out += "]}";
        });
        out += "]}\n";
        return out;
    }

    // With std::string before its name, lupdate would file these strings under "std".
    static auto text(const LoadedLogs& logs) {
        std::string out;
        const QStringList titles{tr("points"), tr("first step"), tr("last step"), tr("min"), tr("max"), tr("last")};
        for (const auto& [name, run] : logs.runs) {
            qsizetype width = columnsOf(name);
            for (const SeriesPtr& series : run->series)
                width = std::max(width, columnsOf(series->tag) + 2);
            width = std::min<qsizetype>(width, 60);
            appendName(out, name, width);
            for (qsizetype i = 0; i < titles.size() && !run->series.empty(); ++i)
                appendCell(out, titles[i].toStdString(), columnsOf(titles[i]));
            out += run->series.empty() ? "  " + tr("(no scalars)").toStdString() + '\n' : "\n";
            for (const SeriesPtr& series : seriesByCodePoint(*run)) {
                out += "  ";
                appendName(out, series->tag, width - 2);
                appendFigures(out, *series);
            }
            out += '\n';
        }
        out += tr("Runs: %L1. Points: %L2.").arg(logs.runs.size()).arg(pointsIn(logs)).toStdString() + '\n';
        return out;
    }

private:
    static size_t pointsIn(const LoadedLogs& logs) {
        size_t points = 0;
        for (const NamedRun& named : logs.runs)
            points += named.run->points;
        return points;
    }

    template <typename List, typename Append>
    static void appendList(std::string& out, const List& list, const char* separator, Append append) {
        const char* before = "";
        for (const auto& element : list) {
            out += std::exchange(before, separator);
            append(element);
        }
    }

    static void appendHparam(std::string& out, const QVariant& value) {
        if (value.typeId() == QMetaType::Double)
            appendJsonNumber(out, value.toDouble());
        else if (value.typeId() == QMetaType::Bool)
            out += value.toBool() ? "true" : "false";
        else
            out += value.isValid() ? jsonString(value.toString()) : "null";
    }

    static void appendTag(std::string& out, const Series& series) {
        out += "\n  {\"name\": ";
        out += jsonString(series.tag);
        appendInteger(out += R"(, "points": )", int64_t(series.size()));
        appendInteger(out += R"(, "first_step": )", series.first().step);
        appendInteger(out += R"(, "last_step": )", series.last().step);
        if (const Interval values = series.finiteValues(); values.empty()) {
            out += R"(, "min": null, "max": null)";
        } else {
            appendJsonNumber(out += R"(, "min": )", values.low);
            appendJsonNumber(out += R"(, "max": )", values.high);
        }
        appendJsonNumber(out += R"(, "last": )", series.last().value);
        out += '}';
    }

    static void appendName(std::string& out, const QString& name, qsizetype width) {
        out += printable(name).toStdString();
        out.append(size_t(std::max<qsizetype>(width - columnsOf(name), 0)), ' ');
    }

    static void appendCell(std::string& out, std::string_view text, qsizetype columns) {
        constexpr qsizetype kWidth = 13;
        out.append(size_t(std::max<qsizetype>(kWidth - columns, 1)), ' ');
        out += text;
    }

    static void appendFigures(std::string& out, const Series& series) {
        std::array<char, 32> buffer{};
        const auto cell = [&](auto... number) {
            const char* end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number...).ptr;
            appendCell(out, {buffer.data(), end}, end - buffer.data());
        };
        cell(series.size());
        cell(series.first().step);
        cell(series.last().step);
        const Interval values = series.finiteValues();
        for (const double value :
             {values.empty() ? kNaN : values.low, values.empty() ? kNaN : values.high, series.last().value})
            cell(std::isnan(value) ? kNaN : value, std::chars_format::general, 6);
        out += '\n';
    }
};

} // namespace

int summaryCommand(const QStringList& arguments) {
    CommandLine line(
        "signalbox summary LOCATION... [--filter TEXT] [--json | --csv [--metric METRIC]... [--differing]]");
    line.setDescription(
        QCoreApplication::translate("Summary", "Loads every point, and lists the runs and their tags."));
    line.addJsonOption();
    RunChoice::addOptions(line);
    line.requireLocations();
    if (const auto status = line.parse(arguments))
        return *status;
    RunChoice choice;
    if (const auto status = choice.read(line))
        return *status;
    const bool json = line.isSet("json");

    LoadedLogs logs = loadLogs(line);
    if (logs.runs.empty() && !json)
        return Failed;
    if (const auto status = choice.apply(line, logs))
        return *status;
    if (line.isSet("csv"))
        exitAtOnce(writeOutput({}, [&](QIODevice& out) { return choice.writeCsv(out); }) && !logs.failed ? Done
                                                                                                         : Failed);
    const std::string text = json ? Summary::json(logs) : Summary::text(logs);
    exitAtOnce(writeOutput({}, [&](QIODevice& out) { return writeAll(out, text); }) && !logs.failed ? Done : Failed);
}

} // namespace signalbox
