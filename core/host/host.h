#pragma once

#include "core/host/command.h"
#include "core/host/file_source.h"
#include "core/host/link_state.h"
#include "core/host/profile.h"

#include <unordered_map>

namespace signalbox {

struct Channel;

/// What a path leads to.
struct Place {
    std::string folder;                ///< Canonical.
    std::optional<Listing::File> file; ///< In that folder. A link keeps its own name, which tells the format.
};

/// One folder's wanted files and its subfolders, in no order.
struct FolderContents {
    struct Link {
        std::string name;
        std::string target; ///< A canonical folder.
    };

    std::vector<Listing::File> files;
    std::vector<std::string> folders;
    std::vector<Link> links;
    std::vector<Error> problems;  ///< Wanted files that could not be examined.
    std::optional<Error> failure; ///< The folder itself cannot be listed.
};

/// By canonical path.
using Folders = std::unordered_map<std::string, FolderContents>;

struct ScanRequest {
    std::vector<std::string> folders; ///< Canonical. Each of them is in the answer.
    std::vector<std::string> patterns;
    /// How many levels below them, and how many folders in all, a host may send along to save round trips.
    int extraDepth = 0;
    size_t extraFolders = 0;
};

/// A computer: its files, and commands on it. One test suite holds every kind to the same behaviour.
class Host : public FileSource {
public:
    /// `path` may start with ~.
    [[nodiscard]] virtual Result<Place> resolve(const std::string& path, const CancelToken& cancel) = 0;
    [[nodiscard]] virtual Result<Folders> scan(const ScanRequest& request, const CancelToken& cancel) = 0;
    [[nodiscard]] Result<Listing> list(const ListRequest& request, const CancelToken& cancel) final;

    /// Runs a command. Its failing is no error, but passing its time limit is.
    [[nodiscard]] virtual Result<CommandOutput> run(const Command& command, const CancelToken& cancel) = 0;

    /// Starts a `sh` that reads from the channel and writes to it, perhaps after a login script has. It is for what
    /// goes on talking, such as a tunnel, and holds no other call up.
    [[nodiscard]] virtual Result<Channel> openShell(const CancelToken& cancel) = 0;

    /// Writes into a file, which at offset 0 is made along with its folder. Repeating it changes nothing.
    [[nodiscard]] virtual Result<void> writeAt(const std::string& path, int64_t offset, std::string_view bytes,
                                               const CancelToken& cancel);

    /// Replaces a file atomically, or makes it. Its permissions stay, and so does a link that leads to it.
    [[nodiscard]] virtual Result<void> replaceFile(const std::string& path, QByteArrayView bytes,
                                                   const CancelToken& cancel);
    /// Renames a file, over any that has the new name. Repeating it changes nothing.
    [[nodiscard]] Result<void> moveFile(const std::string& from, const std::string& to, const CancelToken& cancel);
    /// With the folders above it. One that exists is no error.
    [[nodiscard]] Result<void> makeFolder(const std::string& path, const CancelToken& cancel);

    // None of these blocks.
    [[nodiscard]] virtual LinkState linkState() const { return {.phase = LinkState::Phase::Connected}; }
    /// `changed` is called on any thread, and must not call back.
    virtual void onLinkChange(const std::function<void()>& /*changed*/) {}
    /// Ends the connection until connect() is called.
    virtual void disconnect() {}
    /// Takes an edited profile, and connects anew if the way to the host has changed.
    virtual void configure(const Profile& /*profile*/) {}
};

} // namespace signalbox
