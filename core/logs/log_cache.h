#pragma once

#include "core/logs/discovery.h"

#include <QCoreApplication>

#include <atomic>
#include <mutex>

namespace signalbox {

/// The folder that keeps what was read from hosts, within a size limit. Any number of threads and processes may use
/// it. Nothing in it is precious: whatever is missing, damaged or from another release is fetched again.
class LogCache {
    Q_DECLARE_TR_FUNCTIONS(LogCache)

public:
    /// It touches no disk.
    LogCache(const QString& folder, int64_t limit) : folder_(folder.toStdString()), limit_(limit) {}
    [[nodiscard]] static QString defaultFolder();

    [[nodiscard]] int64_t limit() const { return limit_; }
    /// Takes effect with the next trim() or write.
    void setLimit(int64_t bytes) { limit_ = bytes; }
    /// Removes what was used longest ago until the rest is within the limit, and returns its size.
    int64_t trim();
    [[nodiscard]] Result<void> clear();
    /// "120 MiB of 4 GiB".
    [[nodiscard]] static QString describeUse(int64_t used, int64_t limit);

    /// Where the copy of a host's file belongs.
    [[nodiscard]] std::string placeOf(const QString& source, const std::string& path) const;
    /// Makes room for that many more bytes. False if there is none.
    [[nodiscard]] bool reserve(int64_t bytes);
    void createFolder() const;
    /// Takes the errno of a write that has failed.
    void noteFailure(int cause);
    /// Says so if the disk has been full in the last ten minutes.
    [[nodiscard]] std::optional<Error> problem() const;

    struct RunList {
        std::vector<FoundRun> runs; ///< Without stamps.
        double time = 0;            ///< When it was last known to be current, in seconds since 1970.
    };
    [[nodiscard]] std::optional<RunList> runList(const QString& source, const std::string& root) const;
    /// `saved` is what the last call for this location left in it, and saves writing the same again.
    void saveRunList(const QString& source, const std::string& root, const std::vector<FoundRun>& runs,
                     QByteArray& saved);

private:
    int64_t shrinkTo(int64_t bytes);

    std::string folder_;
    std::atomic<int64_t> limit_;
    std::atomic<double> fullAt_ = 0;
    std::mutex mutex_;
    std::optional<int64_t> used_; ///< As last measured, with what this process has written since.
};

} // namespace signalbox
