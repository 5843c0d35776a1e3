#pragma once

#include "core/remote/stream.h"
#include "core/secrets/credentials.h"
#include "core/ssh/ssh_config.h"

// The two ways to log in. Both block until the user has answered whatever is asked.
namespace signalbox {

using SessionAttempt = Attempt<std::unique_ptr<Session>>;

/// With `mayHandOver` it gives up early, with Failures::needsOpenSsh(), wherever OpenSSH would do better.
[[nodiscard]] SessionAttempt connectWithLibssh2(const SshConfig& config, Credentials& credentials, bool mayHandOver,
                                                const CancelToken& cancel);

/// Shares the user's own connection if ControlPath has one that answers, or else starts one that ends with this
/// process.
[[nodiscard]] SessionAttempt connectWithOpenSsh(const SshConfig& config, Credentials& credentials,
                                                const CancelToken& cancel);

} // namespace signalbox
