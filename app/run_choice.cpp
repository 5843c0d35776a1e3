#include "app/run_choice.h"

#include "app/run_states.h"
#include "core/base/clock.h"
#include "core/compare/run_notes.h"
#include "core/workspace/settings.h"

namespace signalbox {

RunRows runRowsOf(const LoadedLogs& logs) {
    const Result<RunNotes> stored = NotesFile(Settings::defaultDataFolder()).read();
    if (!stored)
        complainOfWarning(stored.error().message());
    const RunNotes notes = stored.value_or(RunNotes());
    const QHash<QString, RunStatus> statuses = statusesOf(logs);
    std::vector<RunPtr> runs;
    std::ranges::transform(logs.runs, std::back_inserter(runs), &NamedRun::run);
    const PowerIndex index(runs);
    std::vector<RunPowerPtr> powers;
    RunRows rows;
    for (const auto& [name, run] : logs.runs) {
        const QString source = run->key.section(u':', 0, 0);
        const auto profile = logs.hosts->profiles().withId(source);
        rows.push_back({run,
                        name,
                        name,
                        name,
                        profile ? profile->name : source,
                        statuses.value(run->key).state,
                        notes.value(run->key),
                        index.of(run->key),
                        {},
                        0,
                        {}});
        if (rows.back().power)
            powers.push_back(rows.back().power);
    }
    const Scope scope = usualScope(powers);
    for (RunRow& row : rows)
        row.scope = scope;
    return rows;
}

void RunChoice::addOptions(CommandLine& line) {
    line.addOption({"filter"}, "TEXT", tr("Only the runs that this filter keeps, as in the window."));
    line.addOption({"csv"}, {}, tr("Print the table of the Runs page as CSV."));
    line.addOption({"metric"}, "METRIC",
                   tr("A column of that table: last(TAG), min(TAG) or max(TAG). It may be repeated."));
    line.addOption({"differing"}, {}, tr("Leave out the columns that are the same for all runs."));
}

std::optional<int> RunChoice::read(const CommandLine& line) {
    if (line.isSet("csv") && line.isSet("json"))
        return line.refuse(tr("Give --csv or --json, not both."));
    if (!line.isSet("csv") && (line.isSet("metric") || line.isSet("differing")))
        return line.refuse(tr("--metric and --differing need --csv."));
    if (line.isSet("metric"))
        layout_.metrics.emplace();
    for (const QString& id : line.values("metric")) {
        const std::optional<RunField> field = fieldWithId(id);
        layout_.metrics->push_back(field && field->isMetric() ? *field : RunField{RunField::Kind::Last, id});
    }
    layout_.onlyDiffering = line.isSet("differing");
    return std::nullopt;
}

std::optional<int> RunChoice::apply(const CommandLine& line, LoadedLogs& logs) {
    if (!line.isSet("filter") && !line.isSet("csv"))
        return std::nullopt;
    const RunRows all = runRowsOf(logs);
    const RunFilter filter(line.value("filter"));
    const RunFilter::Outcome outcome = filter.apply(all, true, secondsSince1970());
    if (outcome.problem)
        return line.refuse(tr("Character %L1 of the filter: %2")
                               .arg(filter.text().left(outcome.problem->begin).toUcs4().size() + 1)
                               .arg(outcome.problem->message));
    vocabulary_ = RunVocabulary::of(all);
    for (const RunField& metric : layout_.metrics.value_or(std::vector<RunField>())) {
        if (!vocabulary_.tags.contains(metric.name))
            complainOfWarning(tr("No run has the tag “%1”.").arg(metric.name));
    }
    if (const std::optional<FilterRanking> ranking = filter.ranking()) {
        layout_.sortedBy = ranking->subject.field;
        layout_.descending = !ranking->lowestFirst;
    }
    logs.runs.clear();
    for (size_t i = 0; i < all.size(); ++i) {
        if (outcome.kept[i]) {
            logs.runs.push_back({all[i].exportName, all[i].run});
            rows_.push_back(all[i]);
        }
    }
    return std::nullopt;
}

Result<void> RunChoice::writeCsv(QIODevice& out) const {
    return RunTable::make(rows_, layout_, vocabulary_).writeCsv(out);
}

} // namespace signalbox
