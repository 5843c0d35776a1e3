#include "core/logs/browsing.h"

#include "core/base/names.h"
#include "core/logs/discovery.h"

namespace signalbox {
namespace {

/// Browsing must not crawl a dataset on a shared file system.
constexpr int kLevels = 4;
constexpr size_t kFoldersPerLevel = 1000;

bool hasLogs(const std::string& path, const FolderContents& contents) {
    if (contents.files.empty())
        return false;
    return !findRuns(Listing{{{"", path, contents.files}}, false, {}}).empty();
}

/// A folder still to be looked at, and the subfolder of the view that it lies in.
struct Lead {
    size_t subfolder;
    std::string path;
};

/// Keeps a like number for each subfolder, so that one large tree does not use up the share of the others.
void thinOut(std::vector<Lead>& leads, size_t subfolders) {
    std::vector<size_t> taken(subfolders);
    std::vector<std::pair<size_t, Lead>> ranked;
    ranked.reserve(leads.size());
    for (Lead& lead : leads)
        ranked.emplace_back(taken[lead.subfolder]++, std::move(lead));
    std::ranges::stable_sort(ranked, {}, &std::pair<size_t, Lead>::first);
    leads.clear();
    for (auto& [rank, lead] : std::span(ranked).first(std::min(ranked.size(), kFoldersPerLevel)))
        leads.push_back(std::move(lead));
}

} // namespace

Result<FolderView> FolderView::of(Host& host, const QString& path, const CancelToken& cancel) {
    const Result<Place> place = host.resolve(path.toStdString(), cancel);
    auto folders = place.and_then([&](const Place& found) {
        return host.scan({{found.folder}, logListRequest({}).patterns}, cancel);
    });
    if (const auto problem = folders ? (*folders)[place->folder].failure : folders.error())
        return failure(host.located(*problem));
    const FolderContents& contents = (*folders)[place->folder];
    std::vector<std::string> names = contents.folders;
    std::ranges::transform(contents.links, std::back_inserter(names), &FolderContents::Link::name);
    std::map<std::tuple<bool, QString, std::string>, QString> ordered;
    for (const std::string& name : names)
        ordered[{name.starts_with('.'), naturalKey(QString::fromStdString(name)), name}] = QString::fromStdString(name);
    FolderView view{QString::fromStdString(place->folder), hasLogs(place->folder, contents), {}};
    for (const auto& [key, name] : ordered)
        view.subfolders.push_back({name});
    return view;
}

QString FolderView::fromHome(const QString& canonical) const {
    const bool inHome = home.size() > 1 && (canonical == home || canonical.startsWith(home + u'/'));
    return inHome ? u'~' + canonical.mid(home.size()) : canonical;
}

Result<FolderView> FolderView::marked(Host& host, const CancelToken& cancel) const {
    FolderView view = *this;
    ScanRequest request{{path.toStdString()}, logListRequest({}).patterns};
    Result<Folders> found = host.scan(request, cancel);
    std::unordered_map<std::string, std::string> targets;
    if (!found)
        return failure(found.error());
    for (const FolderContents::Link& link : (*found)[request.folders[0]].links)
        targets[link.name] = link.target;
    std::vector<Lead> leads;
    for (size_t i = 0; i < subfolders.size(); ++i) {
        const std::string name = subfolders[i].name.toStdString();
        if (!name.starts_with('.'))
            leads.push_back({i, targets.contains(name) ? targets[name] : joinPath(request.folders[0], name)});
    }
    for (int level = 0; level < kLevels && !leads.empty(); ++level) {
        if (level > 0)
            thinOut(leads, subfolders.size());
        request.folders.clear();
        std::ranges::transform(leads, std::back_inserter(request.folders), &Lead::path);
        found = host.scan(request, cancel);
        if (!found)
            return failure(found.error());
        for (const Lead& lead : std::exchange(leads, {})) {
            const FolderContents& contents = (*found)[lead.path];
            if (hasLogs(lead.path, contents))
                view.subfolders[lead.subfolder].logs = level == 0 ? Logs::Here : Logs::Below;
            for (const std::string& name : contents.folders)
                leads.push_back({lead.subfolder, joinPath(lead.path, name)});
        }
        std::erase_if(leads, [&](const Lead& lead) { return view.subfolders[lead.subfolder].logs != Logs::NoneSeen; });
    }
    return view;
}

} // namespace signalbox
