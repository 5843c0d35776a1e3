#include "core/config/project.h"

#include "core/host/whole_files.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

/// In the order in which Python tries them.
QStringList candidatesFor(const QString& module, bool asScript) {
    const QString base = QString(module).replace(u'.', u'/');
    return {base + (asScript ? "/__main__.py" : "/__init__.py"), base + ".py"};
}

QString moduleOf(const QString& file) {
    static const QRegularExpression ending(QStringLiteral(R"((/__init__|/__main__)?\.py\z)"));
    static const QRegularExpression importable(QStringLiteral(R"(\A[\w/-]+\z)"),
                                               QRegularExpression::UseUnicodePropertiesOption);
    QString module = QString(file).remove(ending);
    return module.contains(importable) ? module.replace(u'/', u'.') : QString();
}

void take(Project& project, const Ignores& ignores, const std::string& parent, const FolderContents& contents,
          std::vector<std::string>& next) {
    const auto keeps = [&](const std::string& name) {
        const bool left = ignores.leaveOut(QString::fromStdString(joinPath(parent, name)));
        project.ignored += int(left);
        return !left;
    };
    for (const Listing::File& file : contents.files) {
        if (keeps(file.name))
            project.files.push_back({joinPath(parent, file.name), file.stamp.size});
    }
    for (const FolderContents::Link& link : contents.links) {
        if (keeps(link.name))
            project.files.push_back({joinPath(parent, link.name), 0, true});
    }
    for (const std::string& name : contents.folders) {
        if (keeps(name))
            next.push_back(joinPath(parent, name));
    }
    if (contents.failure)
        project.problems.push_back(*contents.failure);
}

Result<void> walk(Host& host, Project& project, const CancelToken& cancel) {
    constexpr size_t kFoldersAtOnce = 500;
    const Project::Request& request = project.request;
    const size_t most = request.codeOnly ? 2000 : Project::kMostEntries;
    const Ignores ignores(request.ignores);
    std::vector<std::string>& queue = project.folders;
    queue = {""};
    for (size_t done = 0; done < queue.size() && project.isComplete;) {
        ScanRequest batch{{}, {request.codeOnly ? "*.py" : "*"}};
        for (size_t i = done; i < std::min(queue.size(), done + kFoldersAtOnce); ++i)
            batch.folders.push_back(i == 0 ? request.folder : joinPath(request.folder, queue[i]));
        Result<Folders> found = host.scan(batch, cancel);
        if (!found)
            return failure(found.error());
        for (const std::string& folder : batch.folders)
            take(project, ignores, std::string(queue[done++]), (*found)[folder], queue);
        project.isComplete = project.files.size() + queue.size() <= most;
    }
    queue.erase(queue.begin());
    std::ranges::sort(project.files, {}, &Project::File::path);
    return {};
}

void readModules(Host& host, Project& project, const CancelToken& cancel) {
    constexpr qsizetype kMostRead = 100;
    constexpr int64_t kLargest = 2 << 20;
    QStringList wanted;
    for (const Project::File& file : project.files) {
        if (file.path.ends_with(".py") && !file.isFolderLink)
            wanted.append(QString::fromStdString(file.path));
    }
    for (const QString& path : wanted)
        project.modules[path];
    std::ranges::stable_sort(wanted, {}, [](const QString& path) { return path.count(u'/'); });
    wanted = wanted.mid(0, kMostRead);
    if (!project.request.module.isEmpty())
        wanted += candidatesFor(project.request.module, false) + candidatesFor(project.request.module, true);
    wanted.removeDuplicates();
    std::vector<std::string> paths;
    for (const QString& path : wanted)
        paths.push_back(joinPath(project.request.folder, path.toStdString()));
    const std::vector<Result<QByteArray>> sources = readStarts(host, paths, kLargest, cancel);
    for (qsizetype i = 0; i < wanted.size(); ++i) {
        if (const Result<QByteArray>& source = sources[size_t(i)]; source && source->size() < kLargest)
            project.modules[wanted[i]] = PythonModule::read(QString::fromUtf8(*source));
        else if (source || source.error().kind == Error::Kind::Denied)
            project.modules[wanted[i]];
    }
}

/// A private key may have any name, but it is small and starts with a known line.
void findPrivateKeys(Host& host, Project& project, const CancelToken& cancel) {
    constexpr size_t kMostRead = 1000;
    std::vector<Project::File*> suspects;
    std::vector<std::string> paths;
    for (Project::File& file : project.files) {
        const std::string name = nameOf(file.path);
        const bool named = name.find('.', 1) == std::string::npos || name.ends_with(".txt") || name.ends_with(".pem");
        if (named && file.size > 100 && file.size < 16384 && paths.size() < kMostRead) {
            suspects.push_back(&file);
            paths.push_back(joinPath(project.request.folder, file.path));
        }
    }
    for (size_t i = 0; const Result<QByteArray>& start : readStarts(host, paths, 64, cancel))
        suspects[i++]->holdsPrivateKey = start && start->startsWith("-----BEGIN") && start->contains("PRIVATE KEY");
}

} // namespace

Result<Project> Project::scan(Host& host, Request request, const CancelToken& cancel) {
    Project project;
    const Result<void> walked = host.resolve(request.folder, cancel).and_then([&](const Place& place) {
        project.request = std::move(request);
        project.request.folder = place.folder;
        return walk(host, project, cancel);
    });
    if (!walked)
        return failure(host.located(walked.error()));
    readModules(host, project, cancel);
    if (!project.request.codeOnly)
        findPrivateKeys(host, project, cancel);
    // Otherwise a module that could not be read would pass for one that is not there.
    if (const Result<void> link = host.ready(cancel); !link || cancel.cancelled())
        return failure(link ? Error::cancelled() : link.error());
    return project;
}

QString Project::tooManyEntries() {
    return QCoreApplication::translate("Project",
                                       "The project has more than %L1 files and folders. Add its data to “ignores”.")
        .arg(kMostEntries);
}

int64_t Project::bytes() const {
    int64_t sum = 0;
    for (const File& file : files)
        sum += file.size;
    return sum;
}

std::optional<QString> Project::fileOf(const QString& module, bool asScript) const {
    for (const QString& path : candidatesFor(module, asScript)) {
        if (modules.contains(path))
            return path;
    }
    return std::nullopt;
}

QStringList Project::moduleNames() const {
    constexpr qsizetype kMost = 2000;
    QStringList names;
    for (auto module = modules.begin(); module != modules.end() && names.size() < kMost; ++module)
        names.append(moduleOf(module->first));
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

QStringList Project::handlers() const {
    std::vector<std::pair<qsizetype, QString>> ranked;
    for (const auto& [path, source] : modules) {
        const QString module = source ? moduleOf(path) : QString();
        if (module.isEmpty())
            continue;
        const qsizetype rank = 2 * module.count(u'.') + int(!module.contains(u"train"));
        for (const QString& function : source->handlers)
            ranked.emplace_back(rank + (function == u"handler" ? 0 : 100), module + u':' + function);
        if (source->isScript)
            ranked.emplace_back(rank + 200, module);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<qsizetype, QString>::first);
    QStringList names;
    for (const auto& [rank, name] : ranked)
        names.append(name);
    return names;
}

} // namespace signalbox
