#pragma once

#include "core/host/location.h"
#include "core/logs/run.h"
#include "core/series/x_column.h"

#include <QIODevice>

namespace signalbox {

/// A run under the name that exports and summaries give it.
struct NamedRun {
    QString name;
    RunPtr run;
};

/// For each location, what goes before its runs' names. One location without a name of its own needs nothing.
[[nodiscard]] QStringList runPrefixes(const std::vector<Location>& locations);
[[nodiscard]] QString prefixedName(const QString& prefix, const QString& name);

/// By code point, as most other programs sort. QString's own order differs beyond U+D7FF.
[[nodiscard]] bool codePointLess(const QString& left, const QString& right);
[[nodiscard]] std::vector<SeriesPtr> seriesByCodePoint(const Run& run);

/// Fails if saving to `path` would replace a log of one of the runs. It looks at the disk.
[[nodiscard]] Result<void> checkIsNoLog(const QString& path, const std::vector<NamedRun>& runs);

enum class ExportFormat { Csv, JsonLines };

/// A sixth column of a CSV file, with the x that a chart gives each point.
struct PlaceColumn {
    QString name;
    /// Null where the points have no place, which leaves their cells empty.
    std::function<XColumnPtr(const Run&, const SeriesPtr&)> of;
};

/// Writes every point of the tags that `wanted` accepts: sorted by run, then tag, then the order of writing.
[[nodiscard]] Result<void> exportPoints(std::vector<NamedRun> runs, const std::function<bool(const QString&)>& wanted,
                                        ExportFormat format, QIODevice& out, const PlaceColumn& places = {});

} // namespace signalbox
