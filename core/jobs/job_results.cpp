#include "core/jobs/job_results.h"

#include "core/logs/discovery.h"
#include "core/logs/log_tree.h"
#include "core/power/run_power.h"

namespace signalbox {

Result<Transfer> resultsOf(const Job& job, const std::shared_ptr<Host>& host, const CancelToken& cancel) {
    const std::string folder = job.folder.toStdString();
    const std::array paths{job.output.toStdString(), joinPath(folder, kUploadMark)};
    return host->stamps(paths, cancel).and_then([&](const std::vector<std::optional<FileStamp>>& stamps) {
        std::vector<Transfer::Item> items;
        if (stamps[0])
            items.push_back({paths[0], "output.log"});
        if (job.origin == Job::Origin::Signalbox && !folder.empty())
            items.push_back({job.result().toStdString(), ""});
        if (stamps[1] && !folder.empty())
            items.push_back({folder + "/project", "project", stamps[1]->modifiedNs});
        for (auto output = job.outputs.begin(); output != job.outputs.end() && job.started > 0; ++output) {
            if (!(output->toString() + u'/').startsWith(job.result() + u'/'))
                items.push_back({output->toString().toStdString(), "outputs/" + output.key().toStdString()});
        }
        return Transfer::of(host, items, cancel);
    });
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
