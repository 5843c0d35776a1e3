#include "core/config/upload_summary.h"

#include <QRegularExpression>

namespace signalbox {
namespace {

using Item = UploadSummary::Item;
using Flag = UploadSummary::Flag;

bool isNamedLikeASecret(const QString& path) {
    static const QRegularExpression names(
        QStringLiteral(
            R"((\A|/)(\.env(\.(?!example|sample|template|dist)[^/]+)?|[^/]+\.(env|key|p12|pfx|ppk|jks)|)"
            R"(id_(rsa|dsa|ecdsa|ed25519)(_sk)?|\.(netrc|pypirc|npmrc|git-credentials)|kaggle\.json|rclone\.conf|)"
            R"((credentials|secrets?|service[-_]account)(\.(json|ya?ml|toml|txt))?|[^/]*(key|priv)[^/]*\.pem)\z)"),
        QRegularExpression::CaseInsensitiveOption);
    return path.contains(names);
}

/// Files come in the order of their paths, so all those of a folder come together.
void add(Item& folder, const QString& path, int64_t bytes) {
    for (Item* item = &folder;; item = &item->children.back()) {
        item->bytes += bytes;
        ++item->files;
        if (!item->isFolder)
            return;
        const qsizetype slash = path.indexOf(u'/', item->path.size() + 1);
        if (const QString next = path.left(slash);
            item->children.empty() || item->children.back().path != next || slash < 0)
            item->children.push_back({slash < 0 ? path : next, 0, 0, slash >= 0});
    }
}

void sortBySize(Item& folder) {
    std::ranges::stable_sort(folder.children, std::greater(), &Item::bytes);
    std::ranges::for_each(folder.children, sortBySize);
}

/// The deepest item that holds nearly all of a large one, so that ignoring it takes no code along.
const Item& heartOf(const Item& item) {
    const bool byBytes = item.bytes >= UploadSummary::kLargeBytes;
    for (const Item& child : item.children) {
        if (byBytes ? child.bytes >= item.bytes / 10 * 9 : child.files >= item.files / 10 * 9)
            return child.isFolder || item.files > 1 ? heartOf(child) : item;
    }
    return item;
}

} // namespace

UploadSummary UploadSummary::of(const Project& project) {
    UploadSummary summary{{{}, 0, 0, true}, {}};
    for (const Project::File& file : project.files) {
        const QString path = QString::fromStdString(file.path);
        add(summary.root, path, file.size);
        if (file.holdsPrivateKey || (!file.isFolderLink && isNamedLikeASecret(path)))
            summary.flags.push_back({Flag::Kind::Secret, path, file.size, 1});
    }
    sortBySize(summary.root);
    for (const Item& item : summary.root.children) {
        if (item.bytes >= kLargeBytes || item.files >= kManyFiles) {
            const bool holdsCode = std::ranges::any_of(
                project.modules, [&](const auto& module) { return module.first.startsWith(item.path + u'/'); });
            // A hidden folder with code in it is an environment, which goes whole.
            const Item& large =
                holdsCode && !item.path.startsWith(u'.') && !item.path.contains(u"env") ? heartOf(item) : item;
            summary.flags.push_back({Flag::Kind::Large, large.path, large.bytes, large.files});
        }
    }
    return summary;
}

} // namespace signalbox
