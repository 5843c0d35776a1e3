#include "core/workspace/tag_groups.h"

#include "core/base/names.h"

#include <QSet>

#include <map>

namespace signalbox {
namespace {

bool isCounter(const QString& tag) {
    static const QStringList counters{"epoch",  "epochs",      "step",    "global_step", "iteration",
                                      "tokens", "tokens_seen", "samples", "hp_metric"};
    return counters.contains(tag, Qt::CaseInsensitive);
}

/// Loss curves should not sit below a thousand per-layer charts that start with "a", nor below a count of epochs.
int rankOf(const TagGroup& group) {
    static const QStringList first{"", "loss", "train", "training", "val", "valid", "validation", "eval", "test"};
    const qsizetype rank = std::ranges::all_of(group.tags, isCounter) ? -1 : first.indexOf(group.prefix.toLower());
    return int(rank < 0 ? first.size() : rank);
}

} // namespace

QString TagGroup::id() const {
    return kind == Kind::Prefix ? prefix + u'/' : QString::fromLatin1(kind == Kind::Pinned ? "pinned" : "ungrouped");
}

std::vector<TagGroup> groupTags(const std::vector<RunPtr>& runs, const QString& search, const QStringList& pinned) {
    QSet<QString> tags;
    const Run* previous = nullptr;
    for (const RunPtr& run : runs) {
        if (previous && previous->hasSameTags(*run))
            continue;
        previous = run.get();
        for (const SeriesPtr& series : run->series)
            tags.insert(series->tag);
    }

    std::vector<TagGroup> groups;
    TagGroup top{TagGroup::Kind::Pinned, {}, {}};
    for (const QString& tag : pinned) {
        if (tags.remove(tag))
            top.tags.append(tag);
    }
    if (!top.tags.isEmpty())
        groups.push_back(std::move(top));

    const NameSearch matcher(search);
    QHash<QString, std::vector<std::pair<QString, QString>>> byPrefix;
    for (const QString& tag : std::as_const(tags)) {
        if (matcher.matches(tag))
            byPrefix[tag.left(std::max<qsizetype>(tag.indexOf(u'/'), 0))].emplace_back(naturalKey(tag), tag);
    }
    std::map<std::pair<int, QString>, TagGroup> ordered;
    for (auto entry = byPrefix.begin(); entry != byPrefix.end(); ++entry) {
        TagGroup group{entry.key().isEmpty() ? TagGroup::Kind::Ungrouped : TagGroup::Kind::Prefix, entry.key(), {}};
        std::ranges::sort(*entry);
        for (const auto& [key, tag] : *entry)
            group.tags.append(tag);
        const int rank = rankOf(group);
        ordered[{rank, naturalKey(entry.key())}] = std::move(group);
    }
    for (auto& [order, group] : ordered)
        groups.push_back(std::move(group));
    return groups;
}

} // namespace signalbox
