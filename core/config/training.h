#pragma once

#include "core/config/yaml_document.h"

namespace signalbox {

/// Names and their values, in the order of the file.
using NamedValues = std::vector<std::pair<QString, QString>>;

/// What a training.yaml asks for. A value that is wrong reads as if it were missing.
struct Training {
    QString name;
    QString handler;
    QString image;
    NamedValues environment;
    NamedValues datasets;
    QStringList ignores;

    QString host;
    QString experiment;
    int nodes = 1;
    std::optional<int> gpus; ///< Per node, or kAllGpus. Nothing leaves it to the host.
    int cpus = 0;            ///< 0 where it is not set, like the next two.
    int64_t memory = 0;      ///< In bytes.
    int64_t timeLimit = 0;   ///< In seconds.
    std::vector<std::pair<QString, QStringList>> sweep;
    QString priority;
    QString toolkit;
    QString command;
    QString configFile;
    QString arguments;
    QString prepare;
    int parameterServers = 0;
    QString parameterServerArguments;
    NamedValues staging; ///< By alias.
    NamedValues inputs;
    NamedValues outputs;
    QString stdoutDir;
    NamedValues slurm; ///< Its keys that hold text.
    QStringList slurmOptions;

    static constexpr int kAllGpus = -1;

    [[nodiscard]] static Training read(const YamlDocument& document);
    /// "environment", or "params" in a file that has only that.
    [[nodiscard]] static QString environmentKey(const YamlDocument& document);

    /// Neither a command nor a config file takes the handler's place.
    [[nodiscard]] bool callsHandler() const { return command.isEmpty() && configFile.isEmpty(); }
    /// The module whose file must be in the project, if there is one.
    [[nodiscard]] QString module() const { return callsHandler() ? handler.section(u':', 0, 0) : QString(); }
};

} // namespace signalbox
