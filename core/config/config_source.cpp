#include "core/config/config_source.h"

#include "core/config/batch_ai.h"
#include "core/config/limits.h"
#include "core/host/whole_files.h"

#include <QRegularExpression>

namespace signalbox {

Result<ConfigSource> ConfigSource::read(Host& host, const std::string& path, const CancelToken& cancel) {
    return host.resolve(path, cancel)
        .and_then([&](const Place& place) {
            const std::string found = place.file ? place.file->name : kUsualName;
            return readStart(host, joinPath(place.folder, found), config_limits::kBytes + 1, cancel)
                .map([&](const QByteArray& content) { return of(place.folder, found, content); });
        })
        .map_error([&](const Error& error) { return host.located(error); });
}

ConfigSource ConfigSource::of(std::string folder, std::string name, const QByteArray& bytes) {
    ConfigSource source{std::move(folder), std::move(name), bytes, {}, {}, false, {}};
    const auto decoded = TextFile::decode(bytes);
    if (!decoded) {
        source.problems.add(decoded.error());
        return source;
    }
    source.file = *decoded;
    source.yaml = decoded->text();
    source.isImported = BatchAiImport::recognises(QString::fromStdString(source.name), source.yaml);
    if (source.isImported) {
        const QString folderName = QString::fromStdString(nameOf(source.folder));
        BatchAiImport imported = BatchAiImport::of(decoded->text(), folderName.isEmpty() ? "job" : folderName);
        source.yaml = std::move(imported.yaml);
        source.problems = std::move(imported.problems);
    }
    if (const std::optional<Problem> problem = decoded->encodingProblem(decoded->text()))
        source.problems.add(*problem);
    source.problems.locateIn(decoded->text());
    return source;
}

bool ConfigSource::isConfigName(const QString& path) {
    static const QRegularExpression name(QStringLiteral(R"((\.ya?ml|(\A|[/._-])job\.json)\z)"),
                                         QRegularExpression::CaseInsensitiveOption);
    return path.contains(name);
}

Result<Problems> ConfigSource::check(Host& host, const CancelToken& cancel) const {
    if (!file || isImported)
        return problems;
    YamlDocument document = YamlDocument::parse(yaml);
    if (!document.root)
        return Checked::of(std::move(document)).problems;
    const Training training = Training::read(document);
    return Project::scan(host, {folder, training.ignores, training.module(), true}, cancel)
        .map([&](const Project& project) {
            Checked checked = Checked::of(std::move(document), &project);
            checked.add(file->encodingProblem(yaml));
            return checked.problems;
        });
}

} // namespace signalbox
