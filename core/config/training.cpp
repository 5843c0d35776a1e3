#include "core/config/training.h"

#include "core/config/amounts.h"
#include "core/config/keys.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

QString textAt(const YamlDocument& document, const QString& dottedPath) {
    const QStringList path = dottedPath.split(u'.');
    const YamlMember member = document.find(path);
    const bool valid =
        member && member.value().kind == YamlNode::Kind::Scalar && Key::at(path)->matches(member.value().text);
    return valid ? member.value().text : QString();
}

NamedValues valuesAt(const YamlDocument& document, const QStringList& path) {
    const Key& key = *Key::at(path);
    NamedValues values;
    for (const YamlMember& member : document.members(path)) {
        if (member.entry->key && !member.value().isCollection() && key.matches(member.name()))
            values.emplace_back(member.name(),
                                key.kind == Key::Kind::Variables ? member.value().passedText() : member.value().text);
    }
    return values;
}

QStringList itemsAt(const YamlDocument& document, const QStringList& path) {
    QStringList items;
    for (const YamlMember& member : document.members(path)) {
        if (!member.entry->key && member.value().kind == YamlNode::Kind::Scalar)
            items.append(member.value().text);
    }
    return items;
}

/// Split at spaces, except between quotes.
QStringList wordsIn(const QString& line) {
    static const QRegularExpression word(QStringLiteral(R"((?:"[^"]*+"|'[^']*+'|\S)++)"));
    static const QRegularExpression quoted(QStringLiteral(R"((["'])(.*?)\1)"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(line))
        words.append(match.captured().replace(quoted, QStringLiteral("\\2")));
    return words;
}

std::optional<int> gpusIn(const YamlDocument& document) {
    if (const QString gpus = textAt(document, "launch.gpus"); !gpus.isEmpty())
        return gpus == u"all" ? Training::kAllGpus : gpus.toInt();
    if (const QString type = textAt(document, "instance_type"); !type.isEmpty())
        return type.startsWith(u"gpu") ? int(std::ceil(type.section(u'-', -1).toDouble())) : 0;
    return std::nullopt;
}

} // namespace

QString Training::environmentKey(const YamlDocument& document) {
    return document.find({"params"}) && !document.find({"environment"}) ? "params" : "environment";
}

Training Training::read(const YamlDocument& document) {
    Training training;
    for (const auto& [path, field] : std::initializer_list<std::pair<const char*, QString Training::*>>{
             {"name", &Training::name},
             {"handler", &Training::handler},
             {"image", &Training::image},
             {"launch.host", &Training::host},
             {"launch.experiment", &Training::experiment},
             {"launch.priority", &Training::priority},
             {"launch.toolkit", &Training::toolkit},
             {"launch.command", &Training::command},
             {"launch.config_file", &Training::configFile},
             {"launch.arguments", &Training::arguments},
             {"launch.prepare", &Training::prepare},
             {"launch.parameter_server_arguments", &Training::parameterServerArguments},
             {"launch.stdout_dir", &Training::stdoutDir}})
        training.*field = textAt(document, path);
    if (training.priority.isEmpty())
        training.priority = QStringLiteral("normal");
    if (training.toolkit.isEmpty())
        training.toolkit = training.command.isEmpty() && !training.configFile.isEmpty() ? "cntk" : "python";
    training.environment = valuesAt(document, {environmentKey(document)});
    training.datasets = valuesAt(document, {"datasets"});
    training.ignores = itemsAt(document, {"ignores"});
    training.nodes = std::max(textAt(document, "launch.nodes").toInt(), 1);
    training.gpus = gpusIn(document);
    training.cpus = textAt(document, "launch.cpus").toInt();
    training.memory = bytesIn(textAt(document, "launch.memory"));
    training.timeLimit = secondsIn(textAt(document, "launch.time_limit"));
    training.parameterServers = textAt(document, "launch.parameter_servers").toInt();
    training.staging = valuesAt(document, {"launch", "staging"});
    training.inputs = valuesAt(document, {"launch", "inputs"});
    training.outputs = valuesAt(document, {"launch", "outputs"});
    for (const YamlMember& variable : document.members({"launch", "sweep"})) {
        QStringList values;
        for (const YamlMember& item : variable.value().members()) {
            if (!item.entry->key && !item.value().isCollection())
                values.append(item.value().passedText());
        }
        if (!values.isEmpty() && Key::at({"launch", "sweep"})->matches(variable.name()))
            training.sweep.emplace_back(variable.name(), values);
    }
    for (const Key* key : Key::below({"launch", "slurm"})) {
        const QString text = textAt(document, key->dottedPath);
        if (key->holdsList())
            training.slurmOptions = itemsAt(document, key->path()) + wordsIn(text);
        else if (!text.isEmpty())
            training.slurm.emplace_back(key->name(), text);
    }
    return training;
}

} // namespace signalbox
