#pragma once

#include "core/base/stored_file.h"
#include "core/jobs/job.h"

#include <functional>
#include <map>

namespace signalbox {

/// What a job's logs said when they were last read.
struct JobFigures {
    QString tag; ///< Of its main metric. Empty if it has logged none.
    double value = 0;
    double joules = 0;
    QString scope;        ///< What that energy is of. Empty if none was recorded.
    double finalAsOf = 0; ///< The job's end, if they were read after it.

    bool operator==(const JobFigures&) const = default;
};

/// What this computer remembers of jobs, so that they are listed while their hosts are out of reach.
struct KnownJobs {
    JobList jobs;
    std::map<QString, JobFigures> figures; ///< By Job::key().
    QSet<QString> unopened;                ///< The keys of those whose runs the window has yet to open.
    std::map<QString, QString> outputs;    ///< The files that runs are linked to, by Run::key.

    /// Replaces what is known of a host's jobs with its listing.
    void adopt(const QString& host, const JobList& listed, double now);
    /// Adds jobs, or replaces those with their keys.
    void put(const JobList& some);
    void forget(const std::function<bool(const Job&)>& which);
    /// Null if there is none.
    [[nodiscard]] const Job* find(const QString& key) const;

    static constexpr int kVersion = 1;

    bool operator==(const KnownJobs&) const = default;
};

/// jobs.json, which the window and any number of subcommands may change at the same time.
class JobIndex {
public:
    /// Without a folder it stores nothing.
    explicit JobIndex(const QString& dataFolder);

    [[nodiscard]] const QString& path() const { return file_.path(); }
    [[nodiscard]] Result<KnownJobs> read() const;
    /// Applies `change` to what the file holds now, and saves it if that makes a difference.
    Result<void> change(const std::function<void(KnownJobs&)>& change) const;

private:
    StoredFile file_;
};

} // namespace signalbox
