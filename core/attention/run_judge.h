#pragma once

#include "core/attention/run_facts.h"

#include <QHash>

namespace signalbox {

/// What is open at one moment.
struct Scene {
    struct Logs {
        QString host;
        std::vector<RunPtr> runs;
        Reach reach = Reach::Current;
        double clockLead = 0;
        bool hasOutputs = false; ///< Its host can be asked for them.
        double openedAt = 0;
        bool isRestored = false; ///< It was open when Signalbox last quit.
        bool wasLoaded = false;  ///< In an earlier scene.
    };

    double now = 0;
    std::vector<Logs> logs;
    JobList jobs = {};
    std::map<QString, QString> linkedOutputs = {}; ///< By Run::key.
    /// The answers to earlier queries. Nothing for one that has failed.
    std::vector<std::pair<QString, std::optional<RunOutput>>> outputs = {};
    QString selected = {}; ///< Its output is followed closely.
};

/// Keeps the status of every run up to date, on one thread at a time. It touches no file: it asks for outputs, and
/// gets them with a later scene. A run costs only a look-up unless it has changed or one of its times has come.
class RunJudge {
public:
    struct Verdict {
        RunFacts facts;
        RunStatus status;
        size_t logs = 0;       ///< Its place in the scene.
        bool hasGrown = false; ///< Its metrics, since the last verdict. The first never has.
        bool isFinal = false;  ///< Its output is not being waited for.
    };

    struct Round {
        std::vector<const Verdict*> verdicts;                ///< Those made anew. Valid until the next round.
        std::map<QString, std::vector<OutputQuery>> queries; ///< By host.
        bool differs = false;                                ///< A status does.
        double nextDue = kInfinity;
    };

    /// `running` are the keys of the runs that were last seen running.
    explicit RunJudge(QSet<QString> running = {}) : running_(std::move(running)) {}

    [[nodiscard]] Round judge(const Scene& scene);
    [[nodiscard]] const QHash<QString, RunStatus>& statuses() const { return statuses_; }
    /// Null if there is no such run.
    [[nodiscard]] const Verdict* find(const QString& key) const;

private:
    struct Entry : Verdict {
        QString jobKey; ///< Of the job whose folder it would be in.
        uint64_t round = 0;
        bool isStale = true;
        double dueAt = 0;
        double answeredAt = -kInfinity;
        bool isAsking = false;
        QString linked;
    };

    void observe(Entry& entry, const RunPtr& run, const Scene& scene, const QHash<QString, const Job*>& jobs);
    [[nodiscard]] static double outputDue(const Entry& entry, const Scene& scene);
    void decide(Entry& entry, const Scene& scene, Round& round);

    QSet<QString> running_;
    std::unordered_map<QString, Entry> entries_;
    QHash<QString, RunStatus> statuses_;
    uint64_t round_ = 0;
    QString selected_;
};

/// Whether a run's name or key ends as Keras's `validation` does, which the same program writes as `train`.
[[nodiscard]] bool isBesideTraining(const QString& run);

/// The statuses at once, for a subcommand. `hostOf` may give null.
[[nodiscard]] QHash<QString, RunStatus> judgeOnce(Scene scene,
                                                  const std::function<std::shared_ptr<Host>(const QString&)>& hostOf);

} // namespace signalbox
