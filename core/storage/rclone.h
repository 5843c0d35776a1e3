#pragma once

#include "core/host/command.h"
#include "core/storage/storage_access.h"

namespace signalbox {

struct RcloneCall {
    std::vector<std::string> arguments; ///< After "rclone".
    std::string input = {};
    std::chrono::seconds timeLimit{300};
};

/// Runs rclone on this computer, and returns what it printed. Its failing is an error in the user's words.
/// A caller that writes has called BucketAccess::checkWritable().
[[nodiscard]] Result<std::string> runRclone(const BucketAccess& access, const RcloneCall& call,
                                            const CancelToken& cancel);

/// The whole command and its environment, for one that is run in another way.
[[nodiscard]] std::vector<std::string> rcloneCommand(const std::vector<std::string>& arguments);
[[nodiscard]] std::map<std::string, std::string> localEnvironment(const BucketAccess& access);
[[nodiscard]] Error noRclone();

/// The same words for what rclone has printed to its standard error, here or on a host.
[[nodiscard]] Error rcloneError(const BucketAccess& access, std::string_view said);

} // namespace signalbox
