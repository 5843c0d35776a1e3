#include "core/jobs/job_specs.h"

#include "core/jobs/overrides.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace signalbox {
namespace {

QJsonObject objectOf(const NamedValues& values, QJsonObject object = {}) {
    for (const auto& [name, value] : values)
        object[name] = value;
    return object;
}

/// The last variable changes fastest.
std::vector<NamedValues> combinationsOf(const Training& training) {
    std::vector<NamedValues> all{{}};
    for (const auto& [name, values] : training.sweep) {
        for (const NamedValues& start : std::exchange(all, {})) {
            for (const QString& value : values)
                all.emplace_back(start).emplace_back(name, value);
        }
    }
    return all;
}

/// The text that would launch this one job of a sweep.
QString textFor(const NamedValues& combination, const QString& text, const QString& environmentKey) {
    Overrides overrides;
    if (!combination.empty()) {
        const bool isAlone = YamlDocument::parse(text).members({"launch"}).size() == 1;
        overrides.remove(isAlone ? QStringList{"launch"} : QStringList{"launch", "sweep"});
    }
    for (const auto& [name, value] : combination)
        overrides.set({environmentKey, name}, value);
    return overrides.appliedTo(text).value_or(text);
}

QString imageOf(const Training& training) {
    static const QRegularExpression formerOwner(QStringLiteral(R"(\Aabeja-inc/)"));
    return training.image == u"none" ? QString() : QString(training.image).replace(formerOwner, "abeja/");
}

} // namespace

QString newLaunchToken() {
    constexpr QStringView kLetters = u"23456789abcdefghjkmnpqrstuvwxyz";
    QString token(6, u' ');
    for (QChar& letter : token)
        letter = kLetters[QRandomGenerator::system()->bounded(int(kLetters.size()))];
    return token;
}

QString jobIdFor(const QString& name, const QString& token) {
    static const QRegularExpression others(QStringLiteral("[^a-z0-9]+"));
    const QStringList words = name.toLower().left(40).split(others, Qt::SkipEmptyParts);
    return (words.isEmpty() ? QStringLiteral("job") : words.join(u'-')) + u'-' + token;
}

QJsonObject merged(QJsonObject base, const QJsonObject& values) {
    for (auto value = values.begin(); value != values.end(); ++value)
        base[value.key()] = value.value();
    return base;
}

void applyProfile(QJsonObject& spec, const Profile& profile) {
    spec["runtime"] = profile.runtime;
    spec["setup"] = profile.setup;
    spec["shared"] = profile.shared;
    spec["power_sensor"] = profile.powerSensor;
    spec["power_sudo"] = profile.sudo;
}

std::vector<QJsonObject> jobSpecs(const Training& training, const QString& text, const Profile& profile,
                                  const QString& token) {
    QJsonObject common{
        {"name", training.name},
        {"experiment", training.experiment.isEmpty() ? training.name : training.experiment},
        {"nodes", training.nodes},
        {"cpus", training.cpus},
        {"memory", qint64(training.memory)},
        {"priority", training.priority},
        {"time_limit", qint64(training.timeLimit)},
        {"slurm", objectOf(training.slurm, {{"options", QJsonArray::fromStringList(training.slurmOptions)}})},
        {"image", imageOf(training)},
        {"prepare", training.prepare},
        {"toolkit", training.toolkit},
        {"handler", training.handler},
        {"command", training.command},
        {"config_file", training.configFile},
        {"arguments", training.arguments},
        {"parameter_servers", training.parameterServers},
        {"parameter_server_arguments", training.parameterServerArguments},
        {"datasets", objectOf(training.datasets)},
        {"staging", objectOf(training.staging)},
        {"inputs", objectOf(training.inputs)},
        {"outputs", objectOf(training.outputs)},
        {"stdout_dir", training.stdoutDir}};
    if (training.gpus)
        common["gpus"] = *training.gpus == Training::kAllGpus ? QJsonValue("all") : QJsonValue(*training.gpus);
    applyProfile(common, profile);

    const QString environmentKey = Training::environmentKey(YamlDocument::parse(text));
    const std::vector<NamedValues> combinations = combinationsOf(training);
    std::vector<QJsonObject> specs;
    for (const NamedValues& combination : combinations) {
        QJsonObject& spec = specs.emplace_back(common);
        const QString number =
            QString::number(specs.size()).rightJustified(QString::number(combinations.size()).size(), u'0');
        spec["id"] = jobIdFor(training.name, combination.empty() ? token : token + u'-' + number);
        spec["sweep"] = objectOf(combination);
        spec["environment"] = objectOf(combination, objectOf(training.environment));
        spec["config"] = textFor(combination, text, environmentKey);
    }
    return specs;
}

} // namespace signalbox
