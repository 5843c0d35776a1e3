#pragma once

#include "core/base/cancel_token.h"
#include "core/base/result.h"

#include <algorithm>
#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Paths are bytes, as hosts keep them, because a file's name need not be valid UTF-8.
namespace signalbox {

/// What tells whether a file has changed.
struct FileStamp {
    int64_t size = 0;
    int64_t modifiedNs = 0;
    uint64_t identity = 0; ///< Changes when another file takes the name. 0 where the source cannot tell.

    bool operator==(const FileStamp&) const = default;
};

struct ListRequest {
    std::string root;                  ///< A folder, or one file. It may start with ~.
    std::vector<std::string> patterns; ///< Globs for the names of the files wanted, matched without regard to case.
    int maxDepth = 0;
    size_t maxFolders = 0;
};

/// The wanted files below a root. Links are followed, and a folder reached twice is listed once.
struct Listing {
    struct File {
        std::string name;
        FileStamp stamp;
    };
    struct Folder {
        std::string relativePath; ///< From the root, which is "".
        std::string canonicalPath;
        std::vector<File> files;
    };

    std::vector<Folder> folders;
    bool rootIsFile = false;     ///< Then the one folder holds that file alone, whatever its name.
    std::vector<Error> problems; ///< What could not be listed. The rest is complete.
};

struct ByteRange {
    int64_t offset = 0;
    int64_t length = 0;
    /// The range is event records from its first byte, and the source may leave out whole ones that hold only media.
    bool mayOmitMedia = false;
    /// What the range probably holds. A source that finds it so need not carry the bytes. Valid during the read.
    std::string_view expected = {};
};

/// Receives one file's bytes, range after range.
class ByteSink {
public:
    virtual ~ByteSink() = default;
    /// `bytes` is valid during the call. It is empty only to mark where records that were left out end.
    /// Returning false gives up the rest of this file.
    virtual bool piece(size_t range, int64_t offset, std::string_view bytes) = 0;
    /// Called once, last. A range that reaches past the file's end is no error.
    virtual void done(const Result<void>& result) = 0;
};

struct ReadRequest {
    std::string path;
    std::vector<ByteRange> ranges;
    ByteSink* sink = nullptr;
};

/// Hints that something changed. Hints may be missed, so they only hurry polling.
class Watch {
public:
    /// Gets the path of a file that was written to, or "" if files or folders came or went. Any thread may call it.
    using Notify = std::function<void(const std::string& path)>;

    virtual ~Watch() = default;
    /// Watches exactly the listed folders. True if one was not watched before, and may have changed unseen.
    virtual bool follow(const Listing& listing) = 0;
};

/// How often a source may be polled. An interval is a multiple of what the poll costs, within the bounds.
struct Pace {
    struct Interval {
        int costs;
        std::chrono::milliseconds shortest;
        std::chrono::milliseconds longest;

        [[nodiscard]] std::chrono::nanoseconds after(std::chrono::nanoseconds cost) const {
            return std::clamp<std::chrono::nanoseconds>(cost * costs, shortest, longest);
        }
    };
    Interval recentFiles{200, std::chrono::milliseconds(250), std::chrono::seconds(2)};
    Interval listing{400, std::chrono::seconds(1), std::chrono::seconds(20)};
    Interval quietListing = listing; ///< What that grows to while listings find nothing new.
    int64_t smallestBatch = 0;       ///< Fewer bytes than this are not worth a read() call of their own.
};

/// All that reading logs needs from the place where they are. Calls are batched, so that a poll takes a fixed number
/// of round trips. They block, so they never run on the GUI thread, and several threads may call at once.
class FileSource {
public:
    virtual ~FileSource() = default;

    /// Never changes, because the keys of runs start with it.
    [[nodiscard]] virtual QString id() const = 0;
    /// What its files are cached under. Unlike id(), it changes when the source is pointed at another machine.
    [[nodiscard]] virtual QString cacheId() const { return id(); }
    /// How many read() calls are worth running at once.
    [[nodiscard]] virtual int lanes() const = 0;
    [[nodiscard]] virtual Pace pace() const { return {}; }
    /// What goes before a path in a message, such as "gpu1:".
    [[nodiscard]] virtual QString pathPrefix() const { return {}; }
    /// By how many seconds the times in stamps are ahead of the clock of this computer.
    [[nodiscard]] virtual double clockLead() const { return 0; }

    /// Starts connecting, unless it is connected. It returns at once, and the other calls wait for the outcome.
    virtual void connect() {}
    /// Waits for that outcome.
    [[nodiscard]] virtual Result<void> ready(const CancelToken& /*cancel*/) { return {}; }

    [[nodiscard]] virtual Result<Listing> list(const ListRequest& request, const CancelToken& cancel) = 0;
    /// For each path its stamp, or nothing where there is no such file.
    [[nodiscard]] virtual Result<std::vector<std::optional<FileStamp>>> stamps(std::span<const std::string> paths,
                                                                               const CancelToken& cancel) = 0;
    /// Each request's sink hears how its own file went.
    virtual void read(std::span<const ReadRequest> requests, const CancelToken& cancel) = 0;

    /// Null where the source gives no hints.
    [[nodiscard]] virtual std::unique_ptr<Watch> watch(const std::vector<std::string>& patterns,
                                                       Watch::Notify notify) = 0;

    /// The error with the prefix before the path that it names.
    [[nodiscard]] Error located(Error error) const {
        if (!error.isLinkFailure() && !error.subject.isEmpty())
            error.subject.prepend(pathPrefix());
        return error;
    }
};

[[nodiscard]] inline std::string joinPath(const std::string& folder, const std::string& name) {
    return folder.empty() || folder.back() == '/' ? folder + name : folder + '/' + name;
}

/// The folder that holds `path`: "/" for a name at the root, and "" for a bare name.
[[nodiscard]] inline std::string parentOf(const std::string& path) {
    const size_t slash = path.rfind('/');
    return slash == std::string::npos ? "" : path.substr(0, std::max<size_t>(slash, 1));
}

[[nodiscard]] inline std::string nameOf(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

} // namespace signalbox
