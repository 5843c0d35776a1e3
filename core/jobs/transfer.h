#pragma once

#include "core/host/host.h"
#include "core/jobs/progress.h"

#include <QCoreApplication>

namespace signalbox {

/// A copy of files and folders between a host and this computer. A file gets its name only when it is whole; until
/// then it is a hidden part, from which a later transfer of the same file goes on. Links to folders are left out.
/// A copy gets its source's time, by which a later transfer knows to skip it.
class Transfer {
    Q_DECLARE_TR_FUNCTIONS(Transfer)

public:
    /// A file, or a folder with all that is in it.
    struct Item {
        std::string path;
        std::string name;        ///< Its path below the destination. Empty for a folder's contents alone.
        int64_t newerThanNs = 0; ///< If set, only files changed after it are taken: no empty folders, no Python caches.
        bool mayBeMissing = false;
    };
    enum class Existing { Refuse, Replace, Keep };

    /// Lists what is to be copied.
    [[nodiscard]] static Result<Transfer> of(std::shared_ptr<Host> source, const std::vector<Item>& items,
                                             const CancelToken& cancel);

    /// Nothing is written outside `folder`, whatever the host calls its files and whatever links lie there.
    [[nodiscard]] Result<void> download(const QString& folder, Existing existing, const ReportProgress& report,
                                        const CancelToken& cancel) const;
    [[nodiscard]] Result<void> upload(Host& target, const std::string& folder, Existing existing,
                                      const ReportProgress& report, const CancelToken& cancel) const;

    [[nodiscard]] int count() const { return int(files_.size()); }
    /// Whether it was refused only because a file exists.
    [[nodiscard]] static bool isAboutExisting(const Error& error) { return error == Error::exists(error.subject); }

private:
    struct File {
        std::string path;
        std::string name;
        FileStamp stamp;

        /// Its name holds the size and the time, so a file that has changed starts anew.
        [[nodiscard]] std::string partName() const;
        /// How the names of its parts start, whatever its size and time were.
        [[nodiscard]] std::string partPrefix() const;
        [[nodiscard]] bool hasCopyIn(const FileStamp& other) const;
    };

    [[nodiscard]] Result<void> add(const Item& item, const CancelToken& cancel);
    [[nodiscard]] int64_t bytes() const;
    /// Fails if a file that was just read has been rewritten since it was listed. One that only grew is a log.
    [[nodiscard]] Result<void> confirm(const File& file, const CancelToken& cancel) const;
    void dropStaleParts(const std::string& root) const;

    std::shared_ptr<Host> source_;
    std::vector<File> files_;
    std::vector<std::string> folders_; ///< Their names, each after its parent.
};

} // namespace signalbox
