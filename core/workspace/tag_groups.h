#pragma once

#include "core/logs/run.h"

namespace signalbox {

/// Tags that are shown under one heading.
struct TagGroup {
    enum class Kind { Pinned, Prefix, Ungrouped };

    Kind kind = Kind::Prefix;
    QString prefix; ///< What the tags have before their first slash.
    QStringList tags;

    /// Unique among the groups, and stored for those that are collapsed.
    [[nodiscard]] QString id() const;

    bool operator==(const TagGroup&) const = default;
};

/// The tags of the runs that `search` finds, in natural order: pinned ones first, whatever the search,
/// then those without a prefix, then the groups, with those that are about the training itself in front.
[[nodiscard]] std::vector<TagGroup> groupTags(const std::vector<RunPtr>& runs, const QString& search,
                                              const QStringList& pinned);

} // namespace signalbox
