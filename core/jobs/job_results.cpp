#include "core/jobs/job_results.h"

#include "core/logs/discovery.h"
#include "core/logs/log_tree.h"
#include "core/power/run_power.h"

namespace signalbox {

Result<Transfer> resultsOf(const Job& job, const std::shared_ptr<Host>& host, const CancelToken& cancel) {
    const std::string folder = job.folder.toStdString();
    const std::string result = job.result().toStdString();
    std::vector<Transfer::Item> items{{job.output.toStdString(), "output.log", 0, true}};
    if (job.origin != Job::Origin::Signalbox || folder.empty())
        return Transfer::of(host, job.output.isEmpty() ? decltype(items)() : items, cancel);

    Result<Folders> found = host->scan({{folder, result}, {kUploadMark, "*tfevents*", "output.log"}}, cancel);
    if (!found)
        return failure(found.error());
    if (std::ranges::count((*found)[result].files, "output.log", &Listing::File::name) > 0)
        items.front().name = job.id.toStdString() + ".log";
    items.push_back({result, ""});
    for (const Listing::File& file : (*found)[folder].files) {
        if (file.name == kUploadMark)
            items.push_back({folder + "/project", "project", file.stamp.modifiedNs, true});
        else if (file.name != "output.log")
            items.push_back({joinPath(folder, file.name), file.name});
    }
    // A job that fails early has not made them.
    for (auto output = job.outputs.begin(); output != job.outputs.end() && job.started > 0; ++output) {
        if (!(output->toString() + u'/').startsWith(job.result() + u'/'))
            items.push_back({output->toString().toStdString(), "outputs/" + output.key().toStdString(), 0, true});
    }
    return Transfer::of(host, items, cancel);
}

JobFigures figuresOf(const std::vector<RunPtr>& runs) {
    JobFigures figures;
    const auto rank = [](const Series& series) {
        return std::pair(series.tag.contains(u"loss", Qt::CaseInsensitive), series.size());
    };
    SeriesPtr main;
    RunPtr recording;
    for (const RunPtr& run : runs) {
        for (const SeriesPtr& series : run->series) {
            if (!isMachineTag(series->tag) && (!main || rank(*series) > rank(*main)))
                main = series;
        }
        if (PowerIndex::holdsRecording(*run) && (!recording || run->key.size() < recording->key.size()))
            recording = run;
    }
    if (main) {
        figures.tag = main->tag;
        figures.value = main->newest().value;
    }
    if (const RunPowerPtr power = recording ? PowerIndex({recording}).of(recording->key) : nullptr) {
        const Scope scope = usualScope({power});
        if (const double joules = power->figures(scope).joules; power->has(scope) && std::isfinite(joules)) {
            figures.joules = joules;
            figures.scope = keyOf(scope);
        }
    }
    return figures;
}

Result<JobFigures> readFigures(const Job& job, std::shared_ptr<Host> host, const CancelToken& cancel) {
    LogTree tree(std::move(host), job.folder);
    tree.refresh(cancel);
    const LogSnapshot logs = tree.snapshot();
    if (logs.failure || cancel.cancelled())
        return failure(logs.failure.value_or(Error::cancelled()));
    JobFigures figures = figuresOf(logs.runs);
    figures.finalAsOf = job.isFinished() ? job.ended : 0;
    return figures;
}

} // namespace signalbox
