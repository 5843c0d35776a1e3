#pragma once

#include "core/host/location.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>
#include <vector>

namespace signalbox {

/// What was last heard of one job. Its folder on the host is the truth.
struct Job {
    Q_DECLARE_TR_FUNCTIONS(Job)

public:
    enum class State { Preparing, Queued, Running, Succeeded, Failed, Cancelled, Unknown };
    enum class Origin {
        Signalbox,
        Slurm,     ///< The user has submitted it some other way, so it has no folder.
        LinkedRun, ///< Only a run, and the file that the user says holds its output.
    };

    QString host; ///< The id of its profile.
    Origin origin = Origin::Signalbox;
    QString id;
    QString name;
    QString experiment;
    State state = State::Unknown;
    std::optional<int> exitCode;
    QString reason; ///< One of the codes in docs/jobs.md.
    QString detail;
    QStringList lastLines;
    double created = 0; ///< In seconds since 1970, and 0 until it has happened, like the next two.
    double started = 0;
    double ended = 0;
    int nodes = 1;
    int gpus = 0; ///< Per node.
    int attempt = 1;
    QString machine;
    QString slurmId;
    QString folder;
    QString output;
    QJsonObject outputs; ///< The paths of its output folders, by their ids.
    QJsonObject sweep;   ///< The values that set it apart from the rest of its sweep.
    QString source;      ///< The file that it was launched from.
    QString gitCommit;
    bool gitDirty = false;
    bool isElsewhere = false; ///< `host` only shares its folder with the machine or cluster that has it.

    /// From the answer of the host's script, whose keys the index keeps too.
    [[nodiscard]] static Job fromJson(const QString& host, const QJsonObject& json);
    [[nodiscard]] QJsonObject toJson() const;

    [[nodiscard]] QString key() const { return host + u':' + id; }
    [[nodiscard]] bool isFinished() const { return state >= State::Succeeded && state != State::Unknown; }
    [[nodiscard]] QString result() const { return folder + "/result"; }
    /// Its name, and its values in a sweep.
    [[nodiscard]] QString title() const;
    /// The same job while its host cannot be asked. Only a finished one keeps its state.
    [[nodiscard]] Job outOfReach() const;
    /// How long it has run, or nothing if that is not known.
    [[nodiscard]] std::optional<double> elapsed(double now) const;

    /// For programs.
    [[nodiscard]] QString stateKey() const;
    [[nodiscard]] QString stateWord() const;
    /// Why it waits, has stopped or cannot be followed. Empty if there is nothing to say.
    [[nodiscard]] QString explanation() const;

    bool operator==(const Job&) const = default;

    /// The reason of a job that was sent to a host whose answer never came.
    static constexpr const char* kUnconfirmed = "unconfirmed";

private:
    [[nodiscard]] QString slurmExplanation() const;
};

using JobList = std::vector<Job>;

/// Hosts that share a home folder list each other's jobs. This keeps each once, under its own host if that is there.
[[nodiscard]] JobList withoutDoubles(JobList jobs);

} // namespace signalbox
