#include "core/config/template_project.h"

#include "core/config/config_source.h"
#include "core/config/yaml_edits.h"

#include <QFile>

namespace signalbox {
namespace {

QByteArray exampleFile(const QString& name) {
    QFile file(":/example/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString withValue(const QString& text, const QString& key, const QString& value) {
    return applied(text, YamlEdits(YamlDocument::parse(text)).set({key}, value));
}

} // namespace

Result<std::vector<std::string>> writeTemplate(Host& host, const std::string& folder, const CancelToken& cancel) {
    const Result<Project> project = host.makeFolder(folder, cancel).and_then([&] {
        return Project::scan(host, {folder, {}, QStringLiteral("train"), true}, cancel);
    });
    if (!project)
        return failure(host.located(project.error()));
    const std::string config = joinPath(project->request.folder, ConfigSource::kUsualName);
    if (host.resolve(config, cancel))
        return failure(host.located(Error::exists(QString::fromStdString(config))));
    const bool hasScript = project->fileOf(QStringLiteral("train"), false).has_value();
    const QString found = project->handlers().value(0, hasScript ? "train" : "");
    QString text = withValue(exampleFile(ConfigSource::kUsualName), "name",
                             project->name().isEmpty() ? "training" : project->name());
    std::vector<std::string> written{config};
    Result<void> result;
    if (found.isEmpty()) {
        written.push_back(joinPath(project->request.folder, "train.py"));
        result = host.replaceFile(written.back(), exampleFile("train.py"), cancel);
    } else {
        text = withValue(text, "handler", found);
        text = applied(text, YamlEdits(YamlDocument::parse(text)).remove({"environment"}));
    }
    return result.and_then([&] { return host.replaceFile(config, text.toUtf8(), cancel); })
        .map([&] { return written; })
        .map_error([&](const Error& error) { return host.located(error); });
}

} // namespace signalbox
