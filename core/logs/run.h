#pragma once

#include "core/base/result.h"
#include "core/series/series.h"

#include <QVariantMap>

namespace signalbox {

/// What has been read from one log file.
struct FileContent {
    std::vector<SeriesPtr> series; ///< Sorted by tag.
    /// One-number tensors whose plugin this file never names. They are scalars if another file of the run says so.
    std::vector<SeriesPtr> unclaimed;
    QVariantMap hparams;
    QStringList warnings;
    bool isDataset = false; ///< A table with a log's name that does not look like one.
};

/// A snapshot of one training run.
struct Run {
    QString key;                    ///< Its source's id and canonical path: the same however it was opened.
    QString name;                   ///< Its path below the location, or "." for the location itself.
    std::vector<SeriesPtr> series;  ///< Sorted by tag.
    QVariantMap hparams;            ///< From every source, with dots between the parts of nested names.
    std::vector<std::string> paths; ///< Of its log files.
    size_t points = 0;
    double startTime = kNaN;   ///< Of its first point.
    double duration = kNaN;    ///< From the first point of its metrics to the last.
    double lastStep = kNaN;    ///< The furthest that a metric stands at.
    double modifiedTime = 0;   ///< Of its files.
    bool lossIsBroken = false; ///< The newest value of a loss is NaN or infinite.

    /// Its canonical path, or for a file that was opened alone, that of the file's folder.
    [[nodiscard]] std::string folder() const;
    /// Null if the run has no such tag.
    [[nodiscard]] SeriesPtr find(const QString& tag) const;
    [[nodiscard]] bool hasSameTags(const Run& other) const;

    /// Fills in everything that comes from the run's files, which are in name order.
    void gather(const std::vector<const FileContent*>& files);
};

using RunPtr = std::shared_ptr<const Run>;

/// A snapshot of everything below one location.
struct LogSnapshot {
    enum class Phase { Searching, Loading, Loaded, Cancelled };

    Phase phase = Phase::Searching;
    int64_t bytesRead = 0;
    int64_t bytesToRead = 0;
    std::vector<RunPtr> runs; ///< In natural order of their names.
    std::vector<Error> warnings;
    std::optional<Error> failure; ///< The location itself cannot be read.
    /// While its host cannot be reached: when the runs were last known to be current, in seconds since 1970, or 0.
    double syncedTime = 0;
    size_t unreadFiles = 0; ///< And how many of its files had not been read to their end.

    [[nodiscard]] bool isOffline() const { return failure && failure->isLinkFailure(); }
};

} // namespace signalbox
