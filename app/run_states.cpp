#include "app/run_states.h"

#include "core/attention/run_judge.h"
#include "core/base/clock.h"
#include "core/jobs/job_host.h"
#include "core/jobs/job_index.h"
#include "core/workspace/settings.h"

namespace signalbox {
namespace {

/// The host is asked only if a run lies in the folder of a job that was under way when last heard of.
void refreshJobs(JobList& jobs, const Scene::Logs& logs, Hosts& hosts) {
    const auto isUnderWay = [&](const Job& job) {
        const QString part = "/jobs/" + job.id + u'/';
        return job.host == logs.host && !job.isFinished() &&
               std::ranges::any_of(logs.runs, [&](const RunPtr& run) { return (run->key + u'/').contains(part); });
    };
    if (std::ranges::none_of(jobs, isUnderWay))
        return;
    const JobHost host(hosts.monitor(logs.host).host(), hosts.profile(logs.host));
    const JobList listed = logs.hasOutputs ? host.list({}).value_or(JobListing()).jobs : JobList();
    for (Job& job : jobs) {
        const auto now = std::ranges::find(listed, job.key(), &Job::key);
        if (job.host == logs.host)
            job = now == listed.end() ? job.outOfReach() : *now;
    }
}

} // namespace

QHash<QString, RunStatus> statusesOf(const LoadedLogs& logs) {
    const KnownJobs known = JobIndex(Settings::defaultDataFolder()).read().value_or(KnownJobs());
    Scene scene{secondsSince1970(), {}, known.jobs, known.outputs};
    for (const auto& tree : logs.trees) {
        const LogSnapshot snapshot = tree->snapshot();
        if (snapshot.runs.empty())
            continue;
        const QString& key = snapshot.runs.front()->key;
        Scene::Logs& one = scene.logs.emplace_back(key.section(u':', 0, 0), snapshot.runs);
        one.reach = snapshot.isOffline() ? Reach::CutOff : Reach::Current;
        one.hasOutputs = !snapshot.isOffline() && !Location::isStorageId(key);
        one.clockLead = one.hasOutputs ? logs.hosts->monitor(one.host).host()->clockLead() : 0;
        refreshJobs(scene.jobs, one, *logs.hosts);
    }
    return judgeOnce(std::move(scene), [&](const QString& id) { return logs.hosts->monitor(id).host(); });
}

} // namespace signalbox
