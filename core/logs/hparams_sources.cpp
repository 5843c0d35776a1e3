#include "core/logs/hparams_sources.h"

#include <map>

namespace signalbox {
namespace {

/// By the relative path of the folder whose runs they describe.
using FilesByFolder = std::multimap<std::string, FoundFile>;

/// PyTorch's add_hparams() writes into a folder of its own, named by the time: 1700000000.123.
bool isNamedByTime(const std::string& name) {
    constexpr size_t kDigits = 10;
    return name.size() > kDigits && name.find('.') == kDigits &&
           name.find_first_not_of("0123456789.") == std::string::npos;
}

void lendEvents(const FoundRun& lender, const std::string& folder, FilesByFolder& files) {
    for (const FoundFile& file : lender.files) {
        if (file.format == LogFormat::Events)
            files.emplace(folder, file);
    }
}

} // namespace

void findHparamsFiles(const Listing& listing, std::vector<FoundRun>& runs) {
    const auto runAt = [&](const std::string& name) {
        const auto found = std::ranges::lower_bound(runs, name, {}, &FoundRun::name);
        return found != runs.end() && found->name == name ? &*found : nullptr;
    };
    FilesByFolder inherited;
    for (const Listing::Folder& folder : listing.folders) {
        for (const Listing::File& file : folder.files) {
            const auto offer = [&](const std::string& described, LogFormat format) {
                inherited.emplace(described, FoundFile{joinPath(folder.canonicalPath, file.name), file.stamp, format});
            };
            // Away from any log, a file with one of the first two names is a project's source, and no record of a run.
            if (file.name == "hparams.yaml" && runAt(folder.relativePath))
                offer(folder.relativePath, LogFormat::HparamsYaml);
            else if (file.name == "params.json" && runAt(folder.relativePath))
                offer(folder.relativePath, LogFormat::HparamsJson);
            else if (file.name == "config.yaml" && nameOf(folder.relativePath) == ".hydra")
                offer(parentOf(folder.relativePath), LogFormat::HparamsYaml);
            else if (file.name == "training.yaml" &&
                     std::ranges::count(folder.files, kUploadMark, &Listing::File::name))
                offer(folder.relativePath, LogFormat::JobConfig);
        }
    }
    FilesByFolder lent;
    for (const FoundRun& run : runs) {
        const std::string name = nameOf(run.name);
        const FoundRun* parent = run.name.empty() ? nullptr : runAt(parentOf(run.name));
        if (parent && isNamedByTime(name))
            lendEvents(run, parent->name, lent);
        else if (parent && (name == "train" || name == "validation")) // Keras logs them one folder up.
            lendEvents(*parent, run.name, lent);
    }
    if (inherited.empty() && lent.empty())
        return;
    for (FoundRun& run : runs) {
        const auto take = [&run](const FilesByFolder& files, const std::string& folder) {
            const auto [first, last] = files.equal_range(folder);
            for (auto file = first; file != last; ++file)
                run.hparamsFiles.push_back(file->second);
        };
        take(inherited, "");
        for (size_t end = 0; end < run.name.size();) {
            end = std::min(run.name.find('/', end + 1), run.name.size());
            take(inherited, run.name.substr(0, end));
        }
        take(lent, run.name);
    }
}

} // namespace signalbox
